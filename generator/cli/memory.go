package cli

import (
	"os"
	"runtime/debug"
	"sync"
)

// ballast is never touched, so it takes no real memory. The collector counts it
// as live, and so lets a small heap grow by more than its own size.
var ballast []byte

// paceCollector replaces Go's own pace, which would collect all the time in a small
// campaign and double the memory of a large one. GOGC overrides it.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		ballast = make([]byte, 80<<20)
		debug.SetGCPercent(40)
	}
})
