package cli

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/pipeline"
)

const nothingWritten = "Nothing was written."

// noteCommand runs before every command.
func (a *app) noteCommand(command *cobra.Command, args []string) {
	a.typed = strings.TrimPrefix(command.CommandPath(), command.Root().Name()+" ")
	for _, arg := range args {
		a.typed += " " + quote(arg)
	}
}

// begin starts a transaction, and shows on the terminal why it is slow, if it is.
func (a *app) begin(ctx context.Context, reading pipeline.Options) (*author.Transaction, error) {
	showProgress := func() (step func(total int), finish func()) {
		bar := newProgress(a.stderr, "Reading")
		return bar.step, bar.finish
	}
	t, err := author.Begin(ctx, a.dir, author.Options{Reading: reading, Command: a.typed, Waiting: a.sayWaiting, Progress: showProgress})
	if errors.Is(err, pipeline.ErrNoCampaign) {
		return nil, a.noCampaign()
	}
	return t, err
}

// mendFirst prints the errors that keep a command from changing the campaign.
func (a *app) mendFirst(t *author.Transaction) error {
	return a.report(t.Before.Problems, "Mend the campaign first. "+nothingWritten)
}

// save saves a proposal, or prints the errors that it would bring in.
func (a *app) save(p *author.Proposal) error {
	err := p.Save()
	if errors.Is(err, author.ErrNewErrors) {
		return a.report(p.Problems, nothingWritten)
	}
	return err
}

// inCampaign turns a path from the campaign's folder into one from the working folder.
func (a *app) inCampaign(path string) string { return filepath.Join(a.dir, filepath.FromSlash(path)) }
