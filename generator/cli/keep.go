package cli

import (
	"context"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/publish/output"
	"fightsheet/generator/internal/publish/watch"
)

// keepBuilt builds the site again at every save. If the first write fails, it gives up. After a
// later failure it goes on trying, and repeats the error only if that changes or the GM saves again.
func (a *app) keepBuilt(ctx context.Context, options pipeline.Options, folder *output.Folder) error {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	toldWhere, failure := false, ""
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
		case !toldWhere:
			a.pointTo(folder)
		}
		toldWhere, failure = true, ""
		return "Built" + changes(tally), nil
	})
}
