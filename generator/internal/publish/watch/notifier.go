package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/fsnotify/fsnotify"

	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/site/theme"
)

// notifier hears the system's file events. An event is only a hint to look again.
type notifier struct {
	// dir is the campaign's folder.
	dir    string
	events *fsnotify.Watcher // nil unless folders are watched one by one
	// woken has a value once something has happened.
	woken chan struct{}

	mutex   sync.Mutex
	touched touches
	watched map[string]fs.FileInfo
	// deaf is the reason why some changes will be found only by polling, or nil.
	deaf error
}

// touches is a set of paths. A folder stands for all that is in it.
type touches map[string]bool

func (t touches) cover(name string) bool {
	for ; len(t) > 0; name = filepath.Dir(name) {
		if t[name] || name == filepath.Dir(name) {
			return t[name]
		}
	}
	return false
}

func newNotifier(dir string) *notifier {
	return &notifier{dir: dir, woken: make(chan struct{}, 1), touched: touches{}, watched: map[string]fs.FileInfo{}}
}

func (n *notifier) matters(name string) bool {
	base := filepath.Base(name)
	if filepath.Dir(name) == n.dir {
		return strings.EqualFold(base, load.Folder) || strings.EqualFold(base, theme.Folder)
	}
	return !load.Skipped(base)
}

func (n *notifier) touch(name string) {
	n.mutex.Lock()
	n.touched[name] = true
	n.mutex.Unlock()
	select {
	case n.woken <- struct{}{}:
	default:
	}
}

// collect moves what was touched into a set.
func (n *notifier) collect(into touches) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for name := range n.touched {
		into[name] = true
	}
	n.touched = touches{}
}

// watch asks for events about the changes directly inside a folder.
func (n *notifier) watch(dir string) {
	info, err := identify(dir)
	if n.events == nil || err != nil {
		return
	}
	err = n.events.Add(dir)
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.watched[dir] = info
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		n.deaf = err
	}
}

// repair drops the watch on each folder that has moved or gone. It would go on
// reporting under the old path, and stand in the way of a watch on the new one.
func (n *notifier) repair() {
	for dir, was := range n.watched {
		if now, err := identify(dir); err != nil || !os.SameFile(was, now) {
			_ = n.events.Remove(dir) // the system may have dropped it already
			delete(n.watched, dir)
		}
	}
	n.watch(n.dir)
}

// identify returns a folder's identity as it is now. It opens the folder, because on Windows os.Stat
// puts off finding the identity until os.SameFile asks, and by then the path may be another folder.
func identify(dir string) (fs.FileInfo, error) {
	folder, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }() // only read
	return folder.Stat()
}
