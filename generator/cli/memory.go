package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

// The heap may grow by room, and by a percentage of its size, between collections. A
// single build keeps memory low. Watching leaves space for a whole new reading.
const (
	room          = 90 << 20
	buildingShare = 20
	watchingShare = 150
)

var watchers atomic.Int32

// paceCollector replaces Go's own pace, which would collect all the time in a small
// campaign and double the memory of a large one. GOGC overrides it.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		leaveRoom(struct{}{})
	}
})

// leaveRoom sets the pace, and runs again after each collection.
func leaveRoom(struct{}) {
	const leastHeap = 4 << 20
	share := buildingShare
	if watchers.Load() > 0 {
		share = watchingShare
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(share + int(100*room/max(live[0].Value.Uint64(), leastHeap)))
	runtime.AddCleanup(new(*byte), leaveRoom, struct{}{})
}

// sweeper moves collection to the lull after a reading, when nobody is waiting.
type sweeper struct{ timer *time.Timer }

const lull = 300 * time.Millisecond

func newSweeper() sweeper {
	watchers.Add(1)
	return sweeper{time.AfterFunc(lull, runtime.GC)}
}

func (s sweeper) reading() { s.timer.Stop() }

func (s sweeper) shown() { s.timer.Reset(lull) }

func (s sweeper) close() {
	s.timer.Stop()
	watchers.Add(-1)
}
