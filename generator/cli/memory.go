package cli

import (
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

// Between collections, the heap may grow by fixedRoom plus a percentage of what is live.
//
// One percentage cannot serve both a build and a watcher. A build needs a low one,
// to keep its peak down. A watcher makes the whole campaign anew at each save, and with a
// low one it would collect several times while the GM waits for the page.
const (
	fixedRoom       = 90 << 20
	buildingPercent = 20
	watchingPercent = 150
)

// watchers counts the commands in this process that are watching for saves.
var watchers atomic.Int32

// paceCollector replaces Go's own pace, which would collect all the time in a small
// campaign and double the memory of a large one. GOGC overrides it.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") != "" {
		return
	}
	setPace()
	go func() {
		for range time.Tick(paceEvery) {
			setPace()
		}
	}()
})

// paceEvery is less than a build takes to fill fixedRoom.
const paceEvery = 100 * time.Millisecond

// setPace must follow the live heap, since Go takes only a percentage, and fixedRoom is a size.
func setPace() {
	const leastHeap = 4 << 20 // Go treats a smaller heap as this large
	percent := buildingPercent
	if watchers.Load() > 0 {
		percent = watchingPercent
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(percent + int(100*fixedRoom/max(live[0].Value.Uint64(), leastHeap)))
}

// idleCollector has a watcher collect its garbage between saves, when nobody is waiting.
// Each reading then starts with all of its room free.
type idleCollector struct{ timer *time.Timer }

// idleAfter is long enough for a browser to fetch the new page.
const idleAfter = 300 * time.Millisecond

// newIdleCollector also sets the watcher's pace, until it is closed.
func newIdleCollector() idleCollector {
	watchers.Add(1)
	return idleCollector{time.AfterFunc(idleAfter, runtime.GC)}
}

func (c idleCollector) busy() { c.timer.Stop() }

func (c idleCollector) idle() { c.timer.Reset(idleAfter) }

// between collects between a handler's requests.
func (c idleCollector) between(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Upgrade") == "" { // a tab's socket stays open, and nobody is waiting on it
			c.busy()
			defer c.idle()
		}
		handler.ServeHTTP(w, r)
	})
}

func (c idleCollector) close() {
	c.timer.Stop()
	watchers.Add(-1)
}
