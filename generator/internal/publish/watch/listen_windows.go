package watch

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sys/windows"
)

// listen starts to hear events, and returns the way to stop. Windows will not rename a folder while one
// inside it is open, and fsnotify holds each open. So this opens only the campaign's, and hears all below it.
func (n *notifier) listen() (stop func()) {
	t := &tree{}
	if n.deaf = t.open(n.dir); n.deaf != nil {
		return t.close
	}
	var listening sync.WaitGroup
	listening.Go(func() {
		// After a failure, as when a drive goes away, the poll carries on alone.
		for names, err := t.next(); err == nil; names, err = t.next() {
			if names == nil {
				n.touch(n.dir) // events were lost, so anything may have changed
			}
			for _, name := range names {
				top, _, _ := strings.Cut(name, `\`)
				if path := filepath.Join(n.dir, name); n.matters(filepath.Join(n.dir, top)) && n.matters(path) {
					n.touch(path)
				}
			}
		}
	})
	return func() {
		_ = windows.SetEvent(t.stopped) // fails only for a bad handle
		listening.Wait()
		t.close()
	}
}

// tree is an open folder that reports the changes at any depth.
type tree struct {
	folder, stopped windows.Handle
	// Windows writes to these two for as long as a request is out. No network drive takes a larger buffer.
	request windows.Overlapped
	buffer  [64 << 10]byte
}

func (t *tree) open(dir string) error {
	const shared = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	const flags = windows.FILE_FLAG_BACKUP_SEMANTICS | windows.FILE_FLAG_OVERLAPPED
	name, err := windows.UTF16PtrFromString(dir)
	if err != nil {
		return err
	}
	if t.folder, err = windows.CreateFile(name, windows.FILE_LIST_DIRECTORY, shared, nil, windows.OPEN_EXISTING, flags, 0); err != nil {
		return err
	}
	if t.stopped, err = windows.CreateEvent(nil, 1, 0, nil); err != nil {
		return err
	}
	if t.request.HEvent, err = windows.CreateEvent(nil, 1, 0, nil); err != nil {
		return err
	}
	return t.ask()
}

func (t *tree) ask() error {
	const changes = windows.FILE_NOTIFY_CHANGE_FILE_NAME | windows.FILE_NOTIFY_CHANGE_DIR_NAME |
		windows.FILE_NOTIFY_CHANGE_SIZE | windows.FILE_NOTIFY_CHANGE_LAST_WRITE
	return windows.ReadDirectoryChanges(t.folder, &t.buffer[0], uint32(len(t.buffer)), true, changes, nil, &t.request, 0)
}

// next waits for changes, and returns their paths from the folder, or nil if there were too many to list.
func (t *tree) next() (names []string, err error) {
	first, err := windows.WaitForMultipleObjects([]windows.Handle{t.stopped, t.request.HEvent}, false, windows.INFINITE)
	if err != nil || first == windows.WAIT_OBJECT_0 {
		return nil, errors.Join(err, context.Canceled)
	}
	var size uint32
	err = windows.GetOverlappedResult(t.folder, &t.request, &size, true)
	if err != nil && !errors.Is(err, windows.ERROR_NOTIFY_ENUM_DIR) {
		return nil, err
	}
	// A record is three numbers (the distance to the next, an action and the name's length), and the name in UTF-16.
	for records := t.buffer[:size]; len(records) > 0; {
		distance, length := binary.LittleEndian.Uint32(records), binary.LittleEndian.Uint32(records[8:])
		name := make([]uint16, length/2)
		if _, err := binary.Decode(records[12:], binary.LittleEndian, name); err != nil {
			return nil, err
		}
		names = append(names, windows.UTF16ToString(name))
		records = records[cmp.Or(int(distance), len(records)):]
	}
	return names, t.ask()
}

func (t *tree) close() {
	if windows.CancelIoEx(t.folder, &t.request) == nil {
		_ = windows.GetOverlappedResult(t.folder, &t.request, new(uint32), true) // waits for the request to end
	}
	for _, handle := range []windows.Handle{t.folder, t.stopped, t.request.HEvent} {
		_ = windows.CloseHandle(handle) // it may never have opened
	}
}
