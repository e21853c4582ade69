package cli

import (
	"context"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/publish/output"
	"fightsheet/generator/internal/publish/watch"
)

// keepBuilt gives up on a folder that it cannot write at the start. Later, it goes
// on trying, and says what is wrong only when that is news.
func (a *app) keepBuilt(ctx context.Context, options pipeline.Options, folder *output.Folder) error {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	pointed, failure := false, ""
	watcher := &watch.Watcher{Options: options, Pace: watch.Wary(), Owed: func() bool { return failure != "" || !folder.Built() }}
	return a.follow(ctx, watcher, "Nothing was written", func(u watch.Update) (string, error) {
		if u.Problems.Failed() {
			return "", nil
		}
		tally, err := a.write(ctx, u.Files, folder)
		switch {
		case ctx.Err() != nil && err != nil:
			return "", nil
		case err != nil && u.First:
			return "", err
		case err != nil && err.Error() == failure && u.Edits == nil:
			return "", nil
		case err != nil:
			failure = err.Error()
			a.explain(err)
			return "Failed to write the site", nil
		case !pointed:
			a.pointTo(folder)
		}
		pointed, failure = true, ""
		return "Built" + changes(tally), nil
	})
}
