// Package output owns the output folder. It keeps a manifest of what it wrote
// there, and replaces or removes nothing else.
//
// The manifest lists a file before it is written and until after it is removed,
// so that the build after an interrupted one gives what a clean one would.
package output

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"sync/atomic"
	"syscall"

	"fightsheet/generator/internal/site"
)

const (
	fileMode   = 0o666
	folderMode = 0o777
)

// Folder is where one edition is built.
type Folder struct {
	Dir     string
	Edition string
	// Sources are the folders that it must not overlap.
	Sources []string
	// Rival is the usual folder of the other edition.
	Rival string
}

// Tally counts what a build did to the folder's files.
type Tally struct{ Written, Unchanged, Removed int }

// Write makes the folder hold these files. A *Refusal means that nothing was
// touched. Progress is told of each file, from any goroutine.
func (f *Folder) Write(files []site.File, progress func(total int)) (Tally, error) {
	if err := f.checkPlace(); err != nil {
		return Tally{}, err
	}
	old, err := readManifest(f.Dir)
	if err == nil && old == nil {
		old, err = &manifest{}, f.checkEmpty()
	}
	if err != nil {
		return Tally{}, err
	}
	wanted, ours := make([]string, len(files)), map[string]bool{}
	for i, file := range files {
		wanted[i] = file.Address
	}
	slices.Sort(wanted)
	for _, name := range old.Files {
		ours[name] = true
	}
	folders := foldersOf(wanted)
	present, err := f.survey(wanted, folders, ours)
	if err != nil {
		return Tally{}, err
	}

	if err := os.MkdirAll(f.Dir, folderMode); err != nil {
		return Tally{}, err
	}
	root, err := os.OpenRoot(f.Dir)
	if err != nil {
		return Tally{}, err
	}
	defer closeFolder(root)
	var tally Tally
	// Stale files go first: one may be something that has since become a secret.
	if tally.Removed, err = removeStale(root, old.Files, wanted); err != nil {
		return tally, err
	}
	if !slices.Equal(old.Files, wanted) {
		if err := (&manifest{Format: 1, Edition: f.Edition, Files: wanted}).write(root); err != nil {
			return tally, err
		}
	}
	tally.Written, err = writeAll(root, folders, files, present, progress)
	tally.Unchanged = len(files) - tally.Written
	return tally, err
}

// closeFolder ignores an error, since a folder is only read.
func closeFolder(root *os.Root) { _ = root.Close() }

// foldersOf lists the folders that files need, parents first.
func foldersOf(files []string) []string {
	folders := map[string]bool{}
	for _, name := range files {
		for dir := path.Dir(name); dir != "." && !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return append([]string{"."}, slices.Sorted(maps.Keys(folders))...)
}

func removeStale(root *os.Root, old, wanted []string) (removed int, err error) {
	stale := slices.DeleteFunc(slices.Clone(old), func(name string) bool {
		_, stays := slices.BinarySearch(wanted, name)
		return stays
	})
	// A link or a folder where we left a file is someone else's doing.
	genuine := map[string]bool{".": true}
	folders := foldersOf(stale)[1:]
	for _, dir := range folders {
		info, err := root.Lstat(dir)
		genuine[dir] = err == nil && info.IsDir() && genuine[path.Dir(dir)]
	}
	for _, name := range stale {
		if info, err := root.Lstat(name); err != nil || !info.Mode().IsRegular() || !genuine[path.Dir(name)] {
			continue
		}
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return removed, err
		}
		removed++
	}
	for _, dir := range slices.Backward(folders) {
		if genuine[dir] {
			_ = root.Remove(dir) // fails, as it should, if anything is left in it
		}
	}
	return removed, nil
}

func writeAll(root *os.Root, folders []string, files []site.File, present map[string]bool, progress func(total int)) (int, error) {
	open := map[string]*os.Root{}
	for _, dir := range folders {
		if err := root.MkdirAll(dir, folderMode); err != nil {
			return 0, err
		}
		sub, err := root.OpenRoot(dir)
		if err != nil {
			return 0, err
		}
		defer closeFolder(sub)
		open[dir] = sub
	}
	var written atomic.Int64
	err := site.RenderAll(files, func(at string, data []byte) error {
		defer progress(len(files))
		folder, name := open[path.Dir(at)], path.Base(at)
		if present[at] {
			if there, err := folder.ReadFile(name); err == nil && bytes.Equal(there, data) {
				return nil
			}
		}
		written.Add(1)
		return writeFile(folder, name, data)
	})
	return int(written.Load()), err
}

func writeFile(folder *os.Root, name string, data []byte) error {
	file, err := folder.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NONBLOCK, fileMode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Close())
}
