package desk

import (
	"context"
	"net/http"
	"sync"
	"time"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/publish/preview"
	"fightsheet/generator/internal/publish/watch"
)

// livePreview is one edition. It starts to follow the campaign when it is first asked for.
type livePreview struct {
	server *preview.Server
	// follow runs until the desk closes or the watcher fails, and calls ready once it has shown a site.
	follow func(ready func())

	mutex     sync.Mutex
	following bool
}

func (d *Desk) newPreview(ctx context.Context, folder string, gm bool) *livePreview {
	server := preview.NewServer(d.audience, gm)
	server.Base, server.Desk = d.Base+folder+"/", d.Base
	options := pipeline.Options{Options: edition.Options{Drafts: true}, GM: gm, Pages: true, OnDemand: true}
	hurry := make(chan chan struct{})
	server.CatchUp = func(request context.Context) { catchUp(request, hurry) }
	return &livePreview{server: server, follow: func(ready func()) {
		watcher := &watch.Watcher{Dir: d.dir, Options: options, Pace: watch.Usual, Hurry: hurry}
		// It fails only if there is no campaign yet, and then the next request tries again.
		_ = watcher.Run(ctx, func(u watch.Update) error {
			server.Show(u.Result)
			if u.First {
				ready()
			}
			return nil
		})
	}}
}

// catchUp waits for a watcher to read the latest save. The page that tells of a save shows what it made, and a browser asks
// for that first. If files keep changing, it gives up, and the tab reloads when the watcher is done.
func catchUp(ctx context.Context, hurry chan<- chan struct{}) {
	const patience = 2 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	caughtUp := make(chan struct{})
	select {
	case hurry <- caughtUp:
	case <-ctx.Done():
		return
	}
	select {
	case <-caughtUp:
	case <-ctx.Done():
	}
}

func (p *livePreview) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mutex.Lock()
	if !p.following {
		started := make(chan bool, 1)
		go func() {
			p.follow(func() { started <- true })
			close(started)
		}()
		p.following = <-started
	}
	p.mutex.Unlock()
	p.server.ServeHTTP(w, r)
}
