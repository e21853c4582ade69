// Package disk reads and locks the GM's folders. No path or link leads out of one,
// and no file is read that could exhaust memory or never end.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"sync"
	"syscall"
)

const maxFile = 64 << 20

var (
	// ErrTooLarge is the error for a file that is too large to be read whatever its kind.
	ErrTooLarge = fmt.Errorf("it is too large: the limit for any file is %d MB", maxFile>>20)
	errNotAFile = errors.New("it is not an ordinary file")
)

// openFolders is how many subfolders are kept open, well inside any system's allowance.
const openFolders = 100

// Folder is an fs.FS that may be used from any goroutine.
type Folder struct {
	root *os.Root

	mutex sync.Mutex
	// inner keeps subfolders open, so that opening a file need not resolve its whole path again.
	inner map[string]*os.Root
}

// Open opens a folder, which must be closed.
func Open(dir string) (*Folder, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	return &Folder{root: root, inner: map[string]*os.Root{}}, nil
}

// Close lets go of the folder, which Windows could otherwise not rename.
func (f *Folder) Close() {
	for _, root := range f.inner {
		_ = root.Close() // only read
	}
	_ = f.root.Close()
}

// Open implements fs.FS. It has no limits, so read files with ReadFile.
func (f *Folder) Open(name string) (fs.File, error) { return f.root.FS().Open(name) }

// ReadDir implements fs.ReadDirFS.
func (f *Folder) ReadDir(name string) ([]fs.DirEntry, error) {
	// Listing through the root would stat every entry, so the root only checks that the path stays inside.
	if _, err := f.Stat(name); err != nil {
		return nil, err
	}
	return os.ReadDir(f.root.Name() + "/" + name)
}

// Stat implements fs.StatFS.
func (f *Folder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.root.FS(), name) }

// Not blocking keeps a named pipe from hanging the open.
const readFlags = os.O_RDONLY | syscall.O_NONBLOCK

// ReadFile implements fs.ReadFileFS.
func (f *Folder) ReadFile(name string) ([]byte, error) {
	near, rest := f.nearest(name)
	file, err := near.OpenFile(rest, readFlags, 0)
	if err != nil { // it may be a link to another subfolder
		file, err = f.root.OpenFile(name, readFlags, 0)
	}
	if err != nil {
		return nil, err
	}
	return readAndClose(file)
}

// nearest returns a file's own folder if that can be kept open, or else the top one, and the file's path from there.
func (f *Folder) nearest(name string) (*os.Root, string) {
	dir := path.Dir(name)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.inner[dir] == nil && len(f.inner) < openFolders {
		if root, err := f.root.OpenRoot(dir); err == nil {
			f.inner[dir] = root
		}
	}
	if root := f.inner[dir]; root != nil {
		return root, path.Base(name)
	}
	return f.root, name
}

// ReadFile reads one file anywhere, within the same limits.
func ReadFile(name string) ([]byte, error) {
	file, err := os.OpenFile(name, readFlags, 0)
	if err != nil {
		return nil, err
	}
	return readAndClose(file)
}

// ReadInput is ReadFile for a name that was typed, which may be a pipe's.
func ReadInput(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read
	data, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if len(data) > maxFile {
		return nil, &fs.PathError{Op: "read", Path: name, Err: ErrTooLarge}
	}
	return data, err
}

func readAndClose(file *os.File) ([]byte, error) {
	defer func() { _ = file.Close() }() // only read
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "read", Path: file.Name(), Err: errNotAFile}
	case info.Size() > maxFile:
		return nil, &fs.PathError{Op: "read", Path: file.Name(), Err: ErrTooLarge}
	}
	data := make([]byte, info.Size())
	if n, err := io.ReadFull(file, data); err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	} else if n < len(data) { // an editor has just cut it short, to save it again
		data = data[:n]
	}
	return data, nil
}

// Cause returns the system's own reason for an error, without the call or the path.
func Cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
