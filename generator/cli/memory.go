package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// paceCollector replaces Go's own pace, which would collect all the time in a small
// campaign and double the memory of a large one. GOGC overrides it.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		leaveRoom(struct{}{})
	}
})

// leaveRoom lets the heap grow by a fixed amount and a share of its size, and runs
// again after each collection.
func leaveRoom(struct{}) {
	const room, share, leastHeap = 90 << 20, 20, 4 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(share + int(100*room/max(live[0].Value.Uint64(), leastHeap)))
	runtime.AddCleanup(new(*byte), leaveRoom, struct{}{})
}
