package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/publish/watch"
)

// untilInterrupted ends a context at Ctrl-C. A second one ends the program.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// follow reads the campaign at every save, until the context ends, and hands each reading to use.
// It then prints a line with the outcome that use returns, unless that is empty. If the campaign
// has errors, the line gives the consequence instead.
func (a *app) follow(ctx context.Context, watcher *watch.Watcher, consequence string, use func(watch.Update) (string, error)) error {
	bar, collector := newProgress(a.stderr, "Reading"), newIdleCollector()
	defer collector.close()
	watcher.Dir = a.dir
	watcher.Options.Progress = func(total int) {
		collector.busy()
		bar.step(total)
	}
	var last watch.Update
	err := watcher.Run(ctx, func(u watch.Update) error {
		defer collector.idle()
		bar.finish()
		outcome, err := use(u)
		if err != nil || outcome == "" && !u.Problems.Failed() {
			return err
		}
		// Warnings that stand from one save to the next are only counted.
		sameMessage := func(a, b problem.Problem) bool { return a.Message == b.Message }
		if u.First || u.Problems.Failed() || !slices.EqualFunc(u.Problems, last.Problems, sameMessage) {
			a.warnf("%s", u.Problems)
		}
		if u.Deaf != nil && last.Deaf == nil {
			a.warnf("This computer will not report every save (%v), so some will take a few seconds to show.\n", u.Deaf)
		}
		if u.Problems.Failed() {
			outcome = consequence
		} else if u.First {
			a.sayf("%s", heldBack(u.HeldBack, watcher.Options.AsOf != 0))
		}
		a.sayf("%s\n", tellUpdate(u, outcome))
		if u.First {
			a.sayf("Watching for saves. Press Ctrl-C to stop.\n")
		}
		last = watch.Update{Result: &pipeline.Result{Problems: u.Problems}, Deaf: u.Deaf}
		return nil
	})
	if errors.Is(err, pipeline.ErrNoCampaign) {
		return a.noCampaign()
	}
	if err == nil {
		a.sayf("\nStopped.\n")
	}
	return err
}

func tellUpdate(u watch.Update, outcome string) string {
	line := time.Now().Format(time.TimeOnly) + " "
	switch {
	case u.First:
	case len(u.Edits) == 1:
		line += problem.Printable(u.Edits[0]) + " changed. "
	case len(u.Edits) > 1:
		line += english.Count(len(u.Edits), "file") + " changed. "
	}
	if u.Problems.Failed() {
		return line + "Found " + u.Problems.Tally() + " in " + took(u.Noticed) + ". " + outcome + "."
	}
	line += outcome + " in " + took(u.Noticed) + ": " + english.Count(len(u.History.Bouts), "bout")
	if held := u.HeldBack; held.Bouts > 0 {
		line += ", and " + english.Number(held.Bouts) + " held back until today moves on"
	}
	if len(u.Problems) > 0 {
		line += ", " + u.Problems.Tally()
	}
	return line + "."
}
