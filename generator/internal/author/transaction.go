// Package author is the one way to change a campaign's content and templates. It prints nothing.
//
//	t, err := author.Begin(ctx, dir, options) // takes the lock, and reads the campaign
//	defer t.Close()
//	p, err := t.Propose(changes)              // reads it again, as if the changes were saved
//	err = p.Save()                            // saves all of them, or none
//
// A dry run leaves out the last step. ProposeBout, ProposeImport, ProposeIssue and
// ProposeThemeCopies work out the changes for one job each, and then call Propose.
//
// Every save is also a step in a journal, from which LastStep takes it back.
//
// # If saving is cut short
//
// Save writes everything into a hidden draft folder, and then renames it into place. If a write or
// a rename fails, it puts back what it has replaced.
//
// A kill leaves it no time for that. Every file is still whole, as it was or as it was to be.
// A set that is one file, or that lies in one new folder, takes one rename, and so is saved in full
// or not at all. Any other set takes several renames in a row, and a kill between two of them
// leaves the earlier changes saved and the later ones not. Undoing the step takes the earlier ones back.
// So put files that must not be parted in one new folder.
package author

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/site/theme"
)

// Options say how a transaction reads the campaign, and whom it tells of delays. All may be left out.
type Options struct {
	// Reading chooses the edition and the day. The transaction itself decides whether it needs pages.
	Reading pipeline.Options
	// Command names the save in the journal, as in "import club.csv".
	Command string
	// Waiting is called if another writer keeps the lock for long.
	Waiting func()
	// Progress is called at the start of each reading. Step is then called for each file, and finish once.
	Progress func() (step func(total int), finish func())
}

// Transaction is one writer's turn at a campaign. It can save one proposal.
type Transaction struct {
	// Before is the campaign as the transaction found it. If it has errors, it has only its problems.
	Before *pipeline.Result

	dir                string
	options            Options
	content, templates *folder
	unlock             func()
	// over is true once Before may be out of date: after a save, or with the lock let go.
	over bool
}

// ErrBroken is the error for a job that needs the campaign's figures, when the campaign has errors.
var ErrBroken = errors.New("the campaign has errors")

// Begin waits until no other writer has the campaign in a folder, and then reads it. With no
// campaign there, the error is pipeline.ErrNoCampaign. The transaction must be closed.
func Begin(ctx context.Context, dir string, options Options) (*Transaction, error) {
	if options.Waiting == nil {
		options.Waiting = func() {}
	}
	if options.Reading.Cache == nil {
		options.Reading.Cache = &pipeline.Cache{}
	}
	options.Reading.Pages = false
	t := &Transaction{
		dir: dir, options: options, unlock: func() {},
		content: &folder{dir: filepath.Join(dir, load.Folder)}, templates: &folder{dir: filepath.Join(dir, theme.Folder)},
	}
	if err := t.lockAndRead(ctx); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// lockAndRead locks the content folder, which every campaign has. That lock covers the templates too.
func (t *Transaction) lockAndRead(ctx context.Context) error {
	if err := t.content.open(); errors.Is(err, fs.ErrNotExist) {
		return pipeline.ErrNoCampaign
	} else if err != nil {
		return err
	}
	unlock, err := disk.Lock(ctx, t.content.dir, t.options.Waiting)
	if err != nil {
		return err
	}
	t.unlock = unlock
	if err := t.templates.open(); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	t.Before, err = t.read(t.options.Reading)
	return err
}

// Close gives the next writer its turn.
func (t *Transaction) Close() {
	t.content.close()
	t.templates.close()
	t.unlock()
	t.over = true
}

// end uses up the transaction's one save.
func (t *Transaction) end() error {
	if t.over {
		return errors.New("the transaction is over")
	}
	t.over = true
	return nil
}

func (t *Transaction) read(options pipeline.Options) (*pipeline.Result, error) {
	if t.options.Progress != nil {
		step, finish := t.options.Progress()
		defer finish()
		options.Progress = step
	}
	return pipeline.Read(t.dir, options)
}
