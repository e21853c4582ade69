package watch

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"fightsheet/generator/internal/files/disk"
)

// mirror is a folder that remembers what it was asked, and what it answered.
// Asking the disk the same questions again tells whether a new reading could
// come out differently. No path or link leads out of it.
type mirror struct {
	// name is the folder's name within the campaign's folder, and dir is its path on disk.
	name, dir string
	// root is nil if the folder cannot be opened, and err says why.
	root *disk.Folder
	err  error
	// listing is told of a folder before it is listed.
	listing func(dir string)

	mutex   sync.Mutex
	answers map[question]*answer
}

type question struct {
	about subject
	name  string
}

type subject uint8

const (
	entries subject = iota
	status
	contents
)

type answer struct {
	err     error
	entries []fs.DirEntry
	info    fs.FileInfo
	data    []byte
	// fresh means that the file was so new when read that a second save could have
	// the same time stamp.
	fresh bool
	// used means that the pipeline has asked for it, since the mirror was made.
	used bool
}

// coarsestStamp is the longest tick of any file system's clock.
const coarsestStamp = 2 * time.Second

func (m *mirror) onDisk(name string) string { return filepath.Join(m.dir, filepath.FromSlash(name)) }

func (m *mirror) ask(q question) *answer {
	a := &answer{err: m.err}
	switch {
	case m.root == nil:
	case q.about == entries:
		m.listing(m.onDisk(q.name))
		a.entries, a.err = m.root.ReadDir(q.name)
	case q.about == status:
		a.info, a.err = m.root.Stat(q.name)
	default:
		// The stamp comes first, so that it cannot be newer than the bytes.
		a.info, _ = os.Stat(m.onDisk(q.name)) // with no stamp, the file is read every time
		a.fresh = a.info == nil || time.Since(a.info.ModTime()).Abs() < coarsestStamp
		a.data, a.err = m.root.ReadFile(q.name)
	}
	return a
}

// recall returns the remembered answer to a question, and asks the disk if there is none.
func (m *mirror) recall(q question) *answer {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	a := m.answers[q]
	if a == nil {
		m.mutex.Unlock()
		a = m.ask(q)
		m.mutex.Lock()
		m.answers[q] = a
	}
	a.used = true
	return a
}

// Open implements fs.FS, and always fails. Package fs uses the three methods below in its place.
func (m *mirror) Open(name string) (fs.File, error) {
	return nil, &fs.PathError{Op: "open", Path: name, Err: errors.ErrUnsupported}
}

// ReadDir implements fs.ReadDirFS.
func (m *mirror) ReadDir(name string) ([]fs.DirEntry, error) {
	a := m.recall(question{entries, name})
	return a.entries, a.err
}

// Stat implements fs.StatFS.
func (m *mirror) Stat(name string) (fs.FileInfo, error) {
	a := m.recall(question{status, name})
	return a.info, a.err
}

// ReadFile implements fs.ReadFileFS, except that the bytes must not be changed.
func (m *mirror) ReadFile(name string) ([]byte, error) {
	a := m.recall(question{contents, name})
	return a.data, a.err
}

// refreshed opens the folder anew, and brings every answer up to date. A file whose
// stamp is the same is read only if it was touched.
func (m *mirror) refreshed(touched func(path string) bool) *mirror {
	next := &mirror{name: m.name, dir: m.dir, listing: m.listing, answers: make(map[question]*answer, len(m.answers))}
	next.root, next.err = disk.Open(m.dir)
	questions := slices.Collect(maps.Keys(m.answers))
	var asking sync.WaitGroup
	for share := range slices.Chunk(questions, 1+len(questions)/runtime.GOMAXPROCS(0)) {
		asking.Go(func() {
			for _, q := range share {
				a := next.renew(q, m.answers[q], touched)
				next.mutex.Lock()
				next.answers[q] = a
				next.mutex.Unlock()
			}
		})
	}
	asking.Wait()
	return next
}

func (m *mirror) renew(q question, old *answer, touched func(path string) bool) *answer {
	if name := m.onDisk(q.name); q.about == contents && old.err == nil && !old.fresh && !touched(name) && sameStamp(old.info, name) {
		return &answer{info: old.info, data: old.data}
	}
	a := m.ask(q)
	if a.err == nil && old.data != nil && bytes.Equal(a.data, old.data) {
		a.data = old.data // the parsed file holds the old bytes, so keep only one copy
	}
	return a
}

func sameStamp(old fs.FileInfo, name string) bool {
	now, err := os.Stat(name)
	return err == nil && os.SameFile(old, now) && old.Size() == now.Size() && old.Mode() == now.Mode() && old.ModTime().Equal(now.ModTime())
}

func (m *mirror) close() {
	if m.root != nil {
		m.root.Close()
	}
}

func (m *mirror) forgetUnused() {
	maps.DeleteFunc(m.answers, func(_ question, a *answer) bool { return !a.used })
}
