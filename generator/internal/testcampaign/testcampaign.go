// Package testcampaign invents campaigns for tests and benchmarks. The same seed gives
// the same files.
package testcampaign

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

// Files holds the text of each file in a folder, by its path.
type Files map[string]string

// Read returns the files in a folder on disk.
func Read(t testing.TB, dir string) Files {
	t.Helper()
	files, folder := Files{}, os.DirFS(dir)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// FS returns the files as a folder.
func (f Files) FS() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// Write saves the files, in place, under a folder on disk.
func (f Files) Write(t testing.TB, dir string) {
	t.Helper()
	for name, text := range f {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
