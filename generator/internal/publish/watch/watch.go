// Package watch reads a campaign again whenever its files change, however they
// were saved.
//
// File events differ from system to system, and some drives send none. So an
// event, or a slow poll, only starts a look at the disk, and what counts is
// whether the bytes that the last reading used are still the same.
package watch

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site/theme"
)

// Pace is how long a watcher waits.
type Pace struct {
	// Quiet is the lull in events that ends a save. Busy is the longest wait for such a lull.
	Quiet, Busy time.Duration
	// Gone, Emptied and Shrunk are how long a file must stay missing, empty or shorter before
	// its save is taken to be over. One that is cut off in mid-line counts as gone.
	Gone, Emptied, Shrunk time.Duration
	// Added and Edited are how long a new file, and one with any other change, must stay as it is.
	Added, Edited time.Duration
	// Poll is the least time between looks when nothing is heard.
	Poll time.Duration
}

// Usual is the pace for someone with an editor.
var Usual = Pace{
	Quiet:   20 * time.Millisecond,
	Busy:    3 * time.Second,
	Gone:    500 * time.Millisecond,
	Emptied: 2 * time.Second,
	Poll:    2 * time.Second,
}

// Wary is the pace for a folder that may reach the players. A file that is only half
// written may lack the line that makes a bout secret.
func Wary() Pace {
	pace := Usual
	pace.Shrunk, pace.Added = pace.Gone, pace.Gone
	return pace
}

// Live is the pace for a site that the players have open, where what is shown cannot be taken back.
func Live() Pace {
	pace := Wary()
	pace.Edited, pace.Added = pace.Gone, pace.Emptied
	return pace
}

// rest returns the time to wait before the next poll. It grows with the time that a look takes, to keep
// polling cheap among many files, but not much past ten seconds, to keep it frequent on a slow drive.
func (p Pace) rest(lookTook time.Duration) time.Duration {
	return max(p.Poll, min(200*lookTook, 10*time.Second), 2*lookTook)
}

// Update is one reading of the campaign.
type Update struct {
	*pipeline.Result
	// First is true of the reading at the start.
	First bool
	// Edits are the files that were added, changed or removed since the last one.
	Edits []string
	// Noticed is when the first of the edits was noticed.
	Noticed time.Time
	// Deaf is the reason why changes may be found only by polling, or nil.
	Deaf error
}

// Watcher follows the campaign in a folder.
type Watcher struct {
	Dir     string
	Options pipeline.Options
	Pace    Pace
	// PollOnly does without file events.
	PollOnly bool
	// Owed is asked at each look whether a reading is wanted even if nothing has
	// changed. It may be nil.
	Owed func() bool
	// Hurry may be nil. A channel sent on it starts a look, as a file event does, and is closed once any change has been reported.
	Hurry <-chan chan struct{}

	notifier           *notifier
	content, templates *mirror
	problems           problem.List
	// lookTook is how long the latest look took, or zero if it led to a reading.
	lookTook time.Duration
}

// Run reports a first reading, and then each one that differs from the last,
// until the context ends or report fails. With no campaign to start on, it
// returns pipeline.ErrNoCampaign.
func (w *Watcher) Run(ctx context.Context, report func(Update) error) error {
	dir := filepath.Clean(w.Dir)
	w.notifier = newNotifier(dir)
	w.Options.Cache = &pipeline.Cache{}
	if !w.PollOnly {
		stop := w.notifier.listen()
		defer stop()
	}
	w.content = &mirror{name: load.Folder, dir: filepath.Join(dir, load.Folder), listing: w.notifier.watch}
	w.templates = &mirror{name: theme.Folder, dir: filepath.Join(dir, theme.Folder), listing: w.notifier.watch}

	update := Update{First: true, Noticed: time.Now()}
	content, templates := w.look(nil)
	if errors.Is(content.err, fs.ErrNotExist) {
		templates.close()
		return pipeline.ErrNoCampaign
	}
	var hurried chan struct{}
	for ctx.Err() == nil {
		if w.read(content, templates, &update) {
			if err := report(update); err != nil {
				return err
			}
		}
		if hurried != nil {
			close(hurried)
			hurried = nil
		}
		select {
		case <-w.notifier.woken:
		case hurried = <-w.Hurry:
		case <-time.After(w.Pace.rest(w.lookTook)):
		case <-ctx.Done():
			return nil
		}
		update = Update{Noticed: time.Now()}
		content, templates = w.settle(ctx)
	}
	content.close()
	templates.close()
	return nil
}

// wait reports whether something happened within a time.
func (w *Watcher) wait(ctx context.Context, most time.Duration) bool {
	select {
	case <-w.notifier.woken:
		return true
	case <-ctx.Done():
	case <-time.After(most):
	}
	return false
}

func (w *Watcher) look(touched touches) (content, templates *mirror) {
	w.notifier.repair()
	return w.content.refreshed(touched.cover), w.templates.refreshed(touched.cover)
}

// settle looks at the disk once the save seems to be over.
func (w *Watcher) settle(ctx context.Context) (content, templates *mirror) {
	var doubted map[string]doubt
	touched := touches{}
	for {
		for start := time.Now(); w.wait(ctx, w.Pace.Quiet); {
			if time.Since(start) > w.Pace.Busy {
				break
			}
		}
		w.notifier.collect(touched)
		start := time.Now()
		content, templates = w.look(touched)
		w.lookTook = time.Since(start)
		doubts, sure := map[string]doubt{}, true
		content.doubts(w.content, w.Pace, doubts)
		templates.doubts(w.templates, w.Pace, doubts)
		for name, d := range doubts {
			d.since = time.Now()
			if earlier, found := doubted[name]; found && bytes.Equal(earlier.data, d.data) {
				d.since = earlier.since
			}
			doubts[name] = d
			sure = sure && start.Sub(d.since) >= d.wait
		}
		if sure || ctx.Err() != nil {
			return content, templates
		}
		doubted = doubts
		content.close()
		templates.close()
	}
}

// read runs the pipeline if the result could differ, and reports whether it does.
func (w *Watcher) read(content, templates *mirror, u *Update) bool {
	defer func() {
		content.close()
		templates.close()
		w.content, w.templates = content, templates
	}()
	wanted := u.First || w.Owed != nil && !w.problems.Failed() && w.Owed()
	if !wanted && !content.differs(w.content) && !templates.differs(w.templates) {
		return false
	}
	u.Result = w.run(content, templates)
	content.forgetUnused()
	templates.forgetUnused()
	u.Deaf = w.notifier.deaf
	u.Edits = slices.Concat(content.edits(w.content), templates.edits(w.templates))
	slices.Sort(u.Edits)
	same := !wanted && u.Edits == nil && slices.Equal(u.Problems, w.problems)
	w.problems = u.Problems
	w.lookTook = 0
	return !same
}

func (w *Watcher) run(content, templates *mirror) *pipeline.Result {
	if errors.Is(content.err, fs.ErrNotExist) {
		result := &pipeline.Result{}
		result.Problems.Errorf(problem.At(problem.Position{File: load.Folder}), "this folder has gone").Advise("Put it back in %s.", w.Dir)
		return result
	}
	source := pipeline.Source{Content: content}
	// What lies beside the content folder can only draw a warning, so it is looked at with each reading and not followed.
	if around, err := disk.Open(filepath.Clean(w.Dir)); err == nil {
		defer around.Close()
		source.Around = around
	}
	if !errors.Is(templates.err, fs.ErrNotExist) {
		source.Templates = templates
	}
	return pipeline.Run(source, w.Options)
}
