package author

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"

	"fightsheet/generator/internal/author/revert"
	"fightsheet/generator/internal/load"
)

// The reasons that there is no step to take back.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrDamagedStep   = errors.New("the record of the last step is damaged, or is from a later version of fightsheet")
)

// Undo is the last save in the journal.
type Undo struct {
	// Command made it, and Earlier made the one before. Either is empty if it is not known.
	Command, Earlier string
	// Left counts the steps before it.
	Left int

	transaction *Transaction
	step        *step // nil if it is damaged
	// forget removes it from the journal.
	forget Change
}

// UndoProposal takes a save back. Its problems include every error that the campaign would be left with.
// Its paths are from the campaign's folder.
type UndoProposal struct {
	*Proposal
	// Restored files go back to what they were. Merged ones keep the GM's later edits.
	Restored, Merged []string
	Removed          []Removed
	// Missing files were made by the command, and are no longer there.
	Missing []string

	forget Change
}

// Removed is a file, or a folder that goes with all of its files.
type Removed struct {
	Path string
	// Files is 0 for a file.
	Files int
}

// Conflict is a file in which the command's own lines have since been edited.
type Conflict struct {
	Path string
	// Missing is true if the whole file has gone. Otherwise Wrote may have the lines as they were written.
	Missing bool
	Wrote   []string
}

// ConflictError lists the files that keep a save from being taken back.
type ConflictError struct{ Conflicts []Conflict }

func (e *ConflictError) Error() string { return e.Conflicts[0].Path + " has been edited since" }

// LastStep returns the save that is next to be taken back.
func (t *Transaction) LastStep() (*Undo, error) {
	numbers, err := t.stepNumbers()
	if err != nil {
		return nil, err
	}
	if len(numbers) == 0 {
		return nil, ErrNothingToUndo
	}
	u := &Undo{transaction: t, Left: len(numbers) - 1}
	name := stepName(numbers[u.Left])
	data, err := t.content.ReadFile(name)
	if err != nil {
		return nil, err
	}
	u.forget = Change{Path: path.Join(load.Folder, name), Was: data, remove: true}
	if s, ok := t.decodeStep(data); ok {
		u.step, u.Command = &s, s.Command
	}
	if u.Left > 0 {
		data, _ := t.content.ReadFile(stepName(numbers[u.Left-1])) // what is wrong with it is told in its turn
		earlier, _ := t.decodeStep(data)
		u.Earlier = earlier.Command
	}
	return u, nil
}

// Skip leaves what the save wrote as it is, and makes the one before it the next to be taken back.
func (u *Undo) Skip() error {
	if err := u.transaction.end(); err != nil {
		return err
	}
	return u.transaction.save([]Change{u.forget})
}

// Propose checks the campaign as it would be without the save. The error may be a *ConflictError.
func (u *Undo) Propose() (*UndoProposal, error) {
	if u.step == nil {
		return nil, ErrDamagedStep
	}
	t, p := u.transaction, &UndoProposal{forget: u.forget}
	var changes []Change
	var conflicts []Conflict
	for _, file := range u.step.Files {
		now, err := t.readIfThere(file.Path)
		switch {
		case err != nil:
			return nil, err
		case now == nil && file.Before == nil:
			p.Missing = append(p.Missing, file.Path)
			continue
		case now == nil:
			conflicts = append(conflicts, Conflict{Path: file.Path, Missing: true})
			continue
		}
		data, err := revert.File(file.Path, file.Before, file.After, now)
		if edited, ok := errors.AsType[*revert.EditedError](err); ok {
			conflicts = append(conflicts, Conflict{Path: file.Path, Wrote: edited.Wrote})
			continue
		}
		switch {
		case data == nil:
		case bytes.Equal(data, now):
			continue
		case bytes.Equal(data, file.Before):
			p.Restored = append(p.Restored, file.Path)
		default:
			p.Merged = append(p.Merged, file.Path)
		}
		changes = append(changes, Change{Path: file.Path, Data: data, Was: now, remove: data == nil})
	}
	if conflicts != nil {
		return nil, &ConflictError{conflicts}
	}
	// Backwards, so that a kill among them leaves what a kill among the first changes could have.
	slices.Reverse(changes)
	var err error
	if p.Proposal, err = t.Propose(changes); err != nil {
		return nil, err
	}
	if len(changes) > 0 && p.After.Problems.Failed() { // an error that is there already can hide a new one
		p.Problems = p.After.Problems
	}
	p.Removed = t.listRemoved(changes)
	return p, nil
}

// readIfThere returns nil for a file that is not there.
func (t *Transaction) readIfThere(path string) ([]byte, error) {
	f, name := t.locate(path)
	if f.root == nil {
		return nil, nil
	}
	data, err := f.root.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, f.failure(name, err)
	}
	return append([]byte{}, data...), nil
}

func (t *Transaction) listRemoved(changes []Change) (removed []Removed) {
	leaving := t.removalsAmong(changes)
	listedAt := map[string]int{}
	for _, c := range slices.Backward(changes) {
		if !c.remove {
			continue
		}
		f, name := t.locate(c.Path)
		outermost := c.Path[:len(c.Path)-len(name)] + leaving[f].outermost(name)
		if _, listed := listedAt[outermost]; !listed {
			listedAt[outermost] = len(removed)
			removed = append(removed, Removed{Path: outermost})
		}
		if outermost != c.Path {
			removed[listedAt[outermost]].Files++
		}
	}
	return removed
}

// IsEmpty reports whether nothing is left of the save to take back.
func (p *UndoProposal) IsEmpty() bool { return len(p.changes) == 0 }

// Save takes the save back, and then out of the journal. So after a kill, the next undo goes on with the same step.
func (p *UndoProposal) Save() error {
	if err := p.ready(); err != nil {
		return err
	}
	return p.transaction.save(append(slices.Clone(p.changes), p.forget))
}
