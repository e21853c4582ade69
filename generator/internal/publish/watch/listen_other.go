//go:build !windows

package watch

import (
	"path/filepath"
	"sync"

	"github.com/fsnotify/fsnotify"
)

// listen starts to hear events, and returns the way to stop.
func (n *notifier) listen() (stop func()) {
	n.events, n.deaf = fsnotify.NewWatcher()
	if n.deaf != nil {
		return func() {}
	}
	var listening sync.WaitGroup
	listening.Go(func() {
		for event := range n.events.Events {
			if n.matters(event.Name) {
				n.touch(filepath.Clean(event.Name))
			}
		}
	})
	listening.Go(func() {
		for range n.events.Errors {
			n.touch(n.dir) // events were lost, so anything may have changed
		}
	})
	return func() {
		_ = n.events.Close() // nothing more is wanted of it
		listening.Wait()
	}
}
