package author

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

// draftFolder is where files wait until they are whole. It is hidden, so no reading sees it.
// Content and templates have one each, since they may be on different disks.
const draftFolder = ".fightsheet-draft"

// The reasons that a file is not saved, besides the system's own.
var (
	ErrChanged  = errors.New("it was saved by another program just now, so try again")
	ErrReadOnly = errors.New("it is read-only")
	errTwice    = errors.New("two of the changes are to this file")
)

// FileError names the file that stopped a set of changes.
type FileError struct {
	// Path is from the working folder, and is never that of a draft.
	Path string
	Err  error
	// NotRestored lists what was saved first, and then could not be put back.
	NotRestored []string
}

func (e *FileError) Error() string {
	if len(e.NotRestored) > 0 {
		return fmt.Sprintf("%s: %v. These were written, and could not be put back: %s", e.Path, e.Err, strings.Join(e.NotRestored, ", "))
	}
	return fmt.Sprintf("%s: %v. Nothing was written", e.Path, e.Err)
}

func (e *FileError) Unwrap() error { return e.Err }

// save does all that is slow or likely to fail before the first rename.
func (t *Transaction) save(changes []Change) error {
	renames, err := t.plan(changes)
	if err != nil {
		return err
	}
	for _, f := range []*folder{t.content, t.templates} {
		first := slices.IndexFunc(renames, func(r *rename) bool { return r.folder == f })
		if first < 0 {
			continue
		}
		if f.root == nil {
			if err := f.create(); err != nil {
				return err
			}
			defer f.removeIfEmpty()
		} else if f == t.templates && renames[first].removal != nil {
			defer f.removeIfEmpty()
		}
		defer func() { _ = f.root.RemoveAll(draftFolder) }() // the next save tries again
		// A killed command may have left its drafts.
		if err := cmp.Or(f.root.RemoveAll(draftFolder), f.root.Mkdir(draftFolder, 0o777)); err != nil {
			return renames[first].failure(err)
		}
		_ = f.root.WriteFile(draftFolder+"/.gitignore", []byte(ignoreAll), 0o666) // it matters only after a kill
	}
	// The journal's step is first in the list and last here, so that a full disk is blamed on a file that the GM knows.
	for i, r := range slices.Backward(renames) {
		mayBeUndone := i < len(renames)-1
		if err := r.writeDraft(mayBeUndone); err != nil {
			return r.failure(err)
		}
	}
	for _, r := range renames {
		if !r.targetIsAsExpected() {
			return r.failure(ErrChanged)
		}
	}
	return apply(renames)
}

// plan returns the fewest renames that make some changes, in the order of the changes.
func (t *Transaction) plan(changes []Change) ([]*rename, error) {
	var renames []*rename
	byTarget := map[string]*rename{}
	leaving := t.removalsAmong(changes)
	for _, c := range changes {
		f, name := t.locate(c.Path)
		r := &rename{folder: f, draft: path.Join(draftFolder, strconv.Itoa(len(renames))), name: name, was: c.Was}
		if c.remove {
			r.removal = leaving[f]
		}
		if err := r.findTarget(); err != nil {
			return nil, r.failure(err)
		}
		// The files in one new folder, or in one that goes, have the same target, and share a rename.
		if earlier := byTarget[f.onDisk(r.target)]; earlier == nil {
			byTarget[f.onDisk(r.target)] = r
			renames = append(renames, r)
		} else {
			r = earlier
		}
		if c.remove {
			continue
		}
		if c.private {
			r.mode = 0o600
		}
		within := ""
		if c.Was == nil {
			within = strings.TrimPrefix(name, r.target)
		}
		if err := r.add(within, c.Data); err != nil {
			return nil, r.failure(err)
		}
	}
	return renames, nil
}

// apply makes each rename. If one fails, it undoes those before it.
func apply(renames []*rename) error {
	for i, r := range renames {
		err := r.do()
		if err == nil {
			continue
		}
		failure := r.failure(err)
		for _, done := range slices.Backward(renames[:i]) {
			if err := done.undo(); err != nil {
				failure.NotRestored = append(failure.NotRestored, done.folder.onDisk(done.target))
			}
		}
		return failure
	}
	return nil
}
