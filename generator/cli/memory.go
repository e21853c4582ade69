package cli

import (
	"os"
	"runtime/debug"
	"sync"
)

// ballast is never touched, so it takes no real memory. The collector counts it
// as live, and so lets a small heap grow by far more than its own size.
var ballast []byte

// paceCollector trades memory for time where there is little of either at stake,
// and time for memory in a large campaign: garbage may reach two fifths of what
// is live and the ballast together. GOGC overrides it.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		ballast = make([]byte, 128<<20)
		debug.SetGCPercent(40)
	}
})
