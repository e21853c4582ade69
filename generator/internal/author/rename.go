package author

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
)

// rename puts a file, or a whole new folder, in place in one step, or takes one away.
type rename struct {
	folder        *folder
	draft, target string
	// files are by what follows the target in their paths. If the target is itself the file, that is "".
	files map[string][]byte
	// name is that of the first file, as its change gave it. Errors blame it.
	name string
	// was and mode are those of the file that is replaced. For something new, they are nil and, unless it is private, 0.
	was  []byte
	mode fs.FileMode
	// removal is set if the target is taken away, to become a draft.
	removal *removals
}

// findTarget has a new file take along the folders that it needs, and has an edit keep its file's links and mode.
func (r *rename) findTarget() error {
	if r.removal != nil {
		r.target = r.removal.outermost(r.name)
		return nil
	}
	if r.was == nil {
		r.target = r.folder.firstMissing(r.name)
		return nil
	}
	if r.folder.root == nil {
		return ErrChanged
	}
	info, err := r.folder.root.Stat(r.name)
	if err != nil {
		return err
	}
	r.target, r.mode = r.folder.followLinks(r.name), info.Mode().Perm()
	if r.mode&0o200 == 0 {
		return ErrReadOnly
	}
	return nil
}

func (r *rename) add(within string, data []byte) error {
	if r.files[within] != nil {
		return errTwice
	}
	if r.files == nil {
		r.files = map[string][]byte{}
	}
	r.files[within] = data
	return nil
}

func (r *rename) failure(err error) *FileError { return r.folder.failure(r.name, err) }

// backup holds what an edit replaces. It is written beforehand, so that undoing needs no room on the disk.
func (r *rename) backup() string { return r.draft + ".old" }

func (r *rename) writeDraft(mayBeUndone bool) error {
	if r.removal != nil {
		return nil
	}
	made := draftFolder
	for _, within := range slices.Sorted(maps.Keys(r.files)) {
		if dir := path.Dir(r.draft + within); dir != made {
			if err := r.folder.root.MkdirAll(dir, 0o777); err != nil {
				return err
			}
			made = dir
		}
		if err := r.write(r.draft+within, r.files[within]); err != nil {
			return err
		}
	}
	if r.was != nil && mayBeUndone {
		return r.write(r.backup(), r.was)
	}
	return nil
}

func (r *rename) write(name string, data []byte) error {
	file, err := r.folder.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if r.mode != 0 {
		_ = file.Chmod(r.mode) // some disks have no modes to keep
	}
	_, err = file.Write(data)
	// A new folder can hold thousands of files, and replaces nothing, so it does not wait for the disk.
	if err == nil && len(r.files) == 1 {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// targetIsAsExpected is false if an editor, which takes no lock, has saved or made the target meanwhile.
func (r *rename) targetIsAsExpected() bool {
	if r.removal != nil {
		return r.removal.isAsExpected(r.target)
	}
	if r.was == nil {
		return !r.folder.has(r.target)
	}
	now, err := r.folder.root.ReadFile(r.target)
	return err == nil && bytes.Equal(now, r.was)
}

func (r *rename) do() error {
	if r.removal != nil {
		return r.folder.root.Rename(r.target, r.draft)
	}
	return r.folder.root.Rename(r.draft, r.target)
}

func (r *rename) undo() error {
	if r.removal != nil {
		return r.folder.root.Rename(r.draft, r.target)
	}
	if r.was == nil {
		return r.folder.root.Rename(r.target, r.draft)
	}
	return r.folder.root.Rename(r.backup(), r.target)
}
