package cli

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
)

const nothingWritten = "Nothing was written."

// desk is a sound campaign that one command has to itself, to write to.
type desk struct {
	*app
	folder  *logbook.Folder
	options pipeline.Options
	before  *pipeline.Result
}

// lockContent waits for any other writer.
func (a *app) lockContent(ctx context.Context) (*logbook.Folder, error) {
	folder, err := logbook.Open(ctx, filepath.Join(a.dir, load.Folder), a.sayWaiting)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, a.noCampaign()
	}
	return folder, err
}

// atDesk reads the campaign once it has it to itself.
func (a *app) atDesk(ctx context.Context, options pipeline.Options, work func(*desk) error) error {
	folder, err := a.lockContent(ctx)
	if err != nil {
		return err
	}
	defer folder.Close()
	if options.Cache == nil {
		options.Cache = &pipeline.Cache{}
	}
	d := &desk{app: a, folder: folder, options: options}
	if d.before, err = a.open(options); err != nil {
		return err
	}
	if problems := d.before.Problems; problems.Failed() {
		return a.report(problems, "Mend the campaign first. "+nothingWritten)
	}
	return work(d)
}

// try reads the campaign as it would be with some files saved. Its problems are the new ones alone.
func (d *desk) try(unsaved map[string][]byte) (*pipeline.Result, error) {
	options := d.options
	options.Unsaved = unsaved
	after, err := d.open(options)
	if err != nil {
		return nil, err
	}
	known := map[[2]string]int{}
	for _, p := range d.before.Problems {
		known[[2]string{p.File, p.Message}]++
	}
	after.Problems = slices.DeleteFunc(after.Problems, func(p problem.Problem) bool {
		known[[2]string{p.File, p.Message}]--
		return known[[2]string{p.File, p.Message}] >= 0
	})
	return after, nil
}
