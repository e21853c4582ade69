package load

import (
	"io/fs"
	"path"
	"slices"
	"testing/fstest"
)

// isPicture tells an unsaved picture, which is read only if something shows it, from unsaved text.
func isPicture(name string) bool {
	return slices.Contains([]string{".jpg", ".png", ".gif", ".webp"}, path.Ext(name))
}

// withUnsaved is the content folder, with some files that are yet to be saved in it.
// It is enough for finding and reading a picture by its path: no folder lists those files.
type withUnsaved struct {
	fs.FS
	unsaved map[string][]byte
}

func (w withUnsaved) holderOf(name string) fs.FS {
	if data := w.unsaved[name]; data != nil {
		return fstest.MapFS{name: {Data: data}}
	}
	return w.FS
}

func (w withUnsaved) Stat(name string) (fs.FileInfo, error) { return fs.Stat(w.holderOf(name), name) }

func (w withUnsaved) ReadFile(name string) ([]byte, error) {
	return fs.ReadFile(w.holderOf(name), name)
}

func (w withUnsaved) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(w.FS, name) }
