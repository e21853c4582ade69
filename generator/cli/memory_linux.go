package cli

import (
	"runtime"
	"sync"
	"syscall"
)

// askForHugePages spares a build most of its page faults, which are a tenth of its time. Many
// Linux systems give huge pages only to memory that asks, and Go does not ask. So this asks for
// a block, without touching it, and frees it for the heap to grow into.
var askForHugePages = sync.OnceFunc(func() {
	_ = syscall.Madvise(make([]byte, 2*fixedRoom), syscall.MADV_HUGEPAGE) // a refusal only leaves the build as it was
	runtime.GC()
})
