package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/publish/diff"
	"fightsheet/generator/internal/publish/output"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/theme"
)

func (a *app) buildCommand() *cobra.Command {
	options, out, watching := pipeline.Options{Pages: true}, "", false
	command := &cobra.Command{
		Use:   "build",
		Short: "Write the site",
		Long: `Build checks the campaign and writes its site into public. Pages that no longer
belong are removed. Files of your own there are never touched.

With --gm it writes the GM's edition, secrets and all, into private.`,
		Example: `  fightsheet build
  fightsheet build --gm
  fightsheet build --watch
  fightsheet build --as-of 1994-03-12 --out spring-1994`,
		Args: noArguments,
		RunE: action(func(command *cobra.Command, _ []string) error {
			if watching {
				return a.keepBuilt(command.Context(), options, a.outputFolder(out, options.GM))
			}
			return a.build(command.Context(), options, a.outputFolder(out, options.GM))
		}),
	}
	readingFlags(command, &options)
	strictFlag(command, &options)
	command.Flags().StringVar(&out, "out", "", "write into this `folder` instead")
	command.Flags().BoolVar(&watching, "watch", false, "build again at every save, until Ctrl-C")
	return command
}

func (a *app) outputFolder(out string, gm bool) *output.Folder {
	name, own, rival := edition.Players, "public", "private"
	if gm {
		name, own, rival = edition.GM, rival, own
	}
	return &output.Folder{
		Dir: cmp.Or(out, filepath.Join(a.dir, own)), Edition: name, Rival: filepath.Join(a.dir, rival),
		Sources: []string{filepath.Join(a.dir, load.Folder), filepath.Join(a.dir, theme.Folder)},
	}
}

func (a *app) build(ctx context.Context, options pipeline.Options, folder *output.Folder) error {
	start := time.Now()
	result, err := a.read(options, nothingWritten)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	rewritten := diff.NoteRewrites(os.DirFS(folder.Dir), result.Files)
	tally, err := a.write(ctx, result.Files, folder)
	switch {
	case errors.Is(err, context.Canceled):
		a.warnf("Stopped. %s\n", nothingWritten)
		return errReported
	case err != nil:
		return err
	case ctx.Err() != nil: // fail, so that a script does not go on to its next command
		a.warnf("Stopped. The site is whole.\n")
		return errReported
	}
	a.sayf("%s%s", heldBack(result.HeldBack, options.AsOf != 0), tellRewritten(rewritten()))
	if h := result.History; h.BaseURL == "" && len(h.Issues) > 0 && !options.GM {
		a.sayf("Note: the site has no feed and no link posters. For those, set base_url in %s/%s.\n", load.Folder, load.SettingsFile)
	}
	a.sayf("Built %s from %s, in %s%s.\n", english.Count(countPages(result.Files), "page"), describe(result), took(start), changes(tally))
	a.pointTo(folder)
	return nil
}

func (a *app) write(ctx context.Context, files []site.File, folder *output.Folder) (output.Tally, error) {
	bar := newProgress(a.stderr, "Writing")
	defer bar.finish()
	interrupted := sync.OnceFunc(func() {
		a.warnf("\nFinishing the site first. A second Ctrl-C stops at once, and leaves it unfit to publish.\n")
	})
	return folder.Write(ctx, files, func(total int) {
		bar.step(total)
		if ctx.Err() != nil {
			interrupted()
		}
	}, a.sayWaiting)
}

func tellRewritten(numbers []int) string {
	switch len(numbers) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("Note: this rewrote back issue No. %d. A copy that you have sent is as it was.\n", numbers[0])
	}
	return fmt.Sprintf("Note: this rewrote %s, from No. %d on. Copies that you have sent are as they were.\n",
		english.Count(len(numbers), "back issue"), numbers[0])
}

func (a *app) pointTo(folder *output.Folder) {
	if folder.Edition == edition.GM {
		a.sayf("This is the GM's edition. Keep it from the players.\n")
	}
	a.sayf("Open %s\n", fileURL(filepath.Join(folder.Dir, address.Front)))
}

func countPages(files []site.File) int {
	pages := 0
	for _, file := range files {
		if path.Ext(file.Address) == ".html" {
			pages++
		}
	}
	return pages
}

func took(start time.Time) string {
	elapsed := time.Since(start)
	if elapsed < time.Second {
		return elapsed.Round(time.Millisecond).String()
	}
	return elapsed.Round(100 * time.Millisecond).String()
}

// changes says what a build did to a site that was there already.
func changes(tally output.Tally) string {
	switch {
	case tally.Unchanged == 0 && tally.Removed == 0:
		return ""
	case tally.Written == 0 && tally.Removed == 0:
		return " (nothing changed)"
	case tally.Removed == 0:
		return " (" + english.Count(tally.Written, "file") + " changed)"
	}
	return " (" + english.Count(tally.Written, "file") + " changed, " + english.Number(tally.Removed) + " removed)"
}

// fileURL gives an address that a terminal makes a link of.
func fileURL(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(name), "/")}).String()
}
