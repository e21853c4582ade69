package author

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing/fstest"

	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site/theme"
)

// Change is a new file, or an edit to one. In the content folder, it must be a log, Markdown or a picture.
type Change struct {
	// Path is from the campaign's folder, as in "content/bouts/night.toml" or "templates/card.html".
	Path string
	// Data is all that the file is to hold. It may be empty, but not nil.
	Data []byte
	// Was is what the file held when the edit was worked out, and is nil for a new file.
	// Nothing is saved if the disk no longer agrees with it.
	Was []byte

	// remove takes the file away, with any folder that is then empty. Only undoing does that.
	remove bool
	// private keeps a new file from the computer's other users.
	private bool
}

// Proposal is a set of changes that has been checked, and what it would move.
type Proposal struct {
	// Before and After are the campaign without the changes and with them.
	Before, After *pipeline.Result
	// Problems are those that the changes would bring in. The campaign's present ones are left out.
	Problems problem.List

	transaction *Transaction
	changes     []Change
}

// ErrNewErrors is the error for saving a proposal that has an error among its problems.
var ErrNewErrors = errors.New("the changes would bring errors into the campaign")

// Propose checks the campaign as it would be with some changes, and writes nothing. A campaign that
// has errors can still be changed, though those may hide some that the changes bring.
func (t *Transaction) Propose(changes []Change) (*Proposal, error) {
	return t.propose(changes, t.options.Reading)
}

func (t *Transaction) propose(changes []Change, reading pipeline.Options) (*Proposal, error) {
	content, templates := map[string][]byte{}, map[string][]byte{}
	for _, c := range changes {
		if c.remove {
			continue
		}
		f, name := t.locate(c.Path)
		switch f {
		case t.content:
			content[name] = c.Data
		case t.templates:
			templates[name] = c.Data
		default:
			return nil, fmt.Errorf("%s is not a file in %s or %s", c.Path, load.Folder, theme.Folder)
		}
		if c.Data == nil {
			return nil, fmt.Errorf("the change to %s has no data", c.Path)
		}
	}
	// Templates are checked only when pages are asked for, which takes longer.
	leaving := t.removalsAmong(changes)
	removedTemplates := leaving[t.templates].files
	reading.Pages = len(templates)+len(removedTemplates) > 0
	changed := reading
	changed.Unsaved = content
	changed.Removed = map[string]bool{}
	for name := range leaving[t.content].files {
		changed.Removed[name] = true
	}
	if reading.Pages {
		saved := t.templates.readAll()
		reading.Templates = inMemory(saved)
		for name := range removedTemplates {
			delete(saved, name)
		}
		changed.Templates = inMemory(saved, templates)
	}
	after, err := t.read(changed)
	if err != nil {
		return nil, err
	}
	unchanged := t.Before
	if reading.Pages && len(after.Problems) > 0 { // Before does not list the templates' present problems
		unchanged, err = t.read(reading)
		if err != nil {
			return nil, err
		}
	}
	problems := newProblems(unchanged.Problems, after.Problems)
	return &Proposal{Before: t.Before, After: after, Problems: problems, transaction: t, changes: changes}, nil
}

// locate returns the folder that a change's path is in, and its name there. For any other path, the folder is nil.
func (t *Transaction) locate(path string) (*folder, string) {
	top, name, _ := strings.Cut(path, "/")
	switch {
	case name == "" || !fs.ValidPath(path):
	case top == load.Folder:
		return t.content, name
	case top == theme.Folder:
		return t.templates, name
	}
	return nil, ""
}

// inMemory makes a folder of some sets of files. A later set replaces what an earlier one has.
func inMemory(sets ...map[string][]byte) fs.FS {
	folder := fstest.MapFS{}
	for _, files := range sets {
		for name, data := range files {
			folder[name] = &fstest.MapFile{Data: data}
		}
	}
	return folder
}

// newProblems tells problems apart by file and message. An edit moves the lines below it, so those do not count.
func newProblems(before, after problem.List) problem.List {
	type identity struct{ file, message string }
	known := map[identity]int{}
	for _, p := range before {
		known[identity{p.File, p.Message}]++
	}
	return slices.DeleteFunc(slices.Clone(after), func(p problem.Problem) bool {
		known[identity{p.File, p.Message}]--
		return known[identity{p.File, p.Message}] >= 0
	})
}

// Paths lists the files that the proposal would write, from the campaign's folder.
func (p *Proposal) Paths() []string {
	paths := make([]string, len(p.changes))
	for i, c := range p.changes {
		paths[i] = c.Path
	}
	return paths
}

// Save puts all of the changes in place, or none. Warnings do not stop it.
func (p *Proposal) Save() error {
	if err := p.ready(); err != nil {
		return err
	}
	return p.transaction.saveAndRecord(p.changes)
}

// ready returns the reason that the proposal cannot be saved, or else uses up its transaction.
func (p *Proposal) ready() error {
	if p.Problems.Failed() {
		return ErrNewErrors
	}
	return p.transaction.end()
}
