package pipeline

import (
	"io/fs"
	"path"
	"slices"
)

// without is a folder as it would be if some of its files were removed.
type without struct {
	folder  fs.FS
	removed map[string]bool
}

func gone(name string) error { return &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist} }

// Open implements fs.FS. A folder must be listed with ReadDir.
func (w without) Open(name string) (fs.File, error) {
	if w.removed[name] {
		return nil, gone(name)
	}
	return w.folder.Open(name)
}

// Stat implements fs.StatFS.
func (w without) Stat(name string) (fs.FileInfo, error) {
	if w.removed[name] {
		return nil, gone(name)
	}
	return fs.Stat(w.folder, name)
}

// ReadFile implements fs.ReadFileFS.
func (w without) ReadFile(name string) ([]byte, error) {
	if w.removed[name] {
		return nil, gone(name)
	}
	return fs.ReadFile(w.folder, name)
}

// ReadDir implements fs.ReadDirFS.
func (w without) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(w.folder, name)
	return slices.DeleteFunc(slices.Clone(entries), func(e fs.DirEntry) bool { return w.removed[path.Join(name, e.Name())] }), err
}
