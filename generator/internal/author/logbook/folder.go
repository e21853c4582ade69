package logbook

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"fightsheet/generator/internal/files/disk"
)

// draft is where files wait until they are whole. It is hidden, and so is never read as a log.
const draft = ".fightsheet-draft"

// Folder is a folder of the GM's that no other fightsheet is writing to.
type Folder struct {
	dir    string
	root   *os.Root
	unlock func()
}

// Open waits its turn for a folder, and calls waiting if that is slow.
func Open(ctx context.Context, dir string, waiting func()) (*Folder, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	unlock, err := disk.Lock(ctx, dir, waiting)
	if err != nil {
		return nil, errors.Join(err, root.Close())
	}
	return &Folder{dir, root, unlock}, nil
}

// Close gives the next writer its turn.
func (f *Folder) Close() {
	_ = f.root.Close() // nothing is left to write
	f.unlock()
}

// Read opens a log, to add to it.
func (f *Folder) Read(name string) (*Log, error) {
	data, err := f.root.ReadFile(name)
	if err != nil {
		return nil, f.fault(name, err)
	}
	return readLog(name, data)
}

// Has reports whether anything has a name.
func (f *Folder) Has(name string) bool {
	_, err := f.root.Lstat(name)
	return err == nil
}

// Free returns a name that nothing has, and that sorts after those with its stem.
func (f *Folder) Free(stem, extension string) string {
	name := stem + extension
	for n := 2; f.Has(name); n++ {
		name = stem + "_" + strconv.Itoa(n) + extension
	}
	return name
}

// LastNumber returns the highest that a name in a folder starts with, before a hyphen.
func (f *Folder) LastNumber(dir string) (last int) {
	entries, _ := fs.ReadDir(f.root.FS(), dir) // one that is not there holds none
	for _, entry := range entries {
		digits, _, _ := strings.Cut(entry.Name(), "-")
		n, _ := strconv.Atoi(digits) // any other name counts as 0
		last = max(last, n)
	}
	return last
}

// fault blames the file that was to be written, and not its draft.
func (f *Folder) fault(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w. Nothing was written", filepath.Join(f.dir, filepath.FromSlash(name)), disk.Cause(err))
}

// Save puts a log in place in one step, unless the file has changed since it was read.
func (f *Folder) Save(l *Log) error {
	name, mode := l.Path, fs.FileMode(0)
	if l.was != nil {
		info, err := f.root.Stat(name)
		if err != nil {
			return f.fault(name, err)
		}
		if mode = info.Mode().Perm(); mode&0o200 == 0 {
			return f.fault(name, errors.New("it is read-only"))
		}
		// Stat has followed the links already, so they do not go round.
		for target, err := f.root.Readlink(name); err == nil; target, err = f.root.Readlink(name) {
			name = path.Join(path.Dir(name), filepath.ToSlash(target))
		}
	}
	return f.fault(l.Path, f.publish(name, func() error {
		if err := f.writeDraft(l.Bytes(), mode); err != nil {
			return err
		}
		if now, _ := f.root.ReadFile(name); !bytes.Equal(now, l.was) {
			return errors.New("it was saved by another program just now, so try again")
		}
		return nil
	}))
}

func (f *Folder) writeDraft(data []byte, mode fs.FileMode) error {
	file, err := f.root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); mode != 0 {
		_ = file.Chmod(mode) // some disks have no modes to keep
	}
	return cmp.Or(err, file.Sync(), file.Close())
}

// SaveNew makes a file in one step, under a name that is Free.
func (f *Folder) SaveNew(name string, data []byte) error {
	return f.fault(name, f.publish(name, func() error { return f.writeDraft(data, 0) }))
}

// SaveFolder makes a new folder of files, all in one step. Their paths are from that folder.
func (f *Folder) SaveFolder(name string, files map[string][]byte) error {
	return f.fault(name, f.publish(name, func() error {
		made := map[string]bool{}
		for within, data := range files {
			if dir := path.Join(draft, path.Dir(within)); !made[dir] {
				if err := f.root.MkdirAll(dir, 0o777); err != nil {
					return err
				}
				made[dir] = true
			}
			if err := f.root.WriteFile(path.Join(draft, within), data, 0o666); err != nil {
				return err
			}
		}
		return nil
	}))
}

// publish has a draft written, and renames it. It first clears any that a killed command left.
func (f *Folder) publish(name string, write func() error) error {
	defer func() { _ = f.root.RemoveAll(draft) }() // the next command tries again
	if err := f.root.RemoveAll(draft); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	if err := f.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	return f.root.Rename(draft, name)
}
