// Package output owns the output folder. It keeps a manifest of what it wrote
// there, and replaces or removes nothing else.
//
// The manifest lists a file before it is written and until after it is removed,
// so that the build after an interrupted one gives what a clean one would.
package output

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/inventory"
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

// Write makes the folder hold these files, once any other build has finished with it.
// Progress is called once for each file, from any goroutine. Waiting is called if it has to wait.
func (f *Folder) Write(ctx context.Context, files []site.File, progress func(total int), waiting func()) (Tally, error) {
	if err := f.checkPlace(); err != nil {
		return Tally{}, err
	}
	if err := os.MkdirAll(f.Dir, folderMode); err != nil {
		return Tally{}, err
	}
	unlock, err := disk.Lock(ctx, f.Dir, waiting)
	if err != nil {
		return Tally{}, err
	}
	defer unlock()
	if f.holdsOther(f.Dir) { // the build that this one waited for may have been of the other edition
		return Tally{}, f.checkApart()
	}
	return f.replace(files, progress)
}

func (f *Folder) replace(files []site.File, progress func(total int)) (Tally, error) {
	old, err := readManifest(f.Dir)
	if err == nil && old == nil {
		// The inventory is a hidden file, which someone who empties the folder by hand leaves behind.
		old = &manifest{Files: []string{inventory.Address}}
		err = f.checkEmpty()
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
	present, err := f.findPresent(wanted, folders, ours)
	if err != nil {
		return Tally{}, err
	}

	root, err := os.OpenRoot(f.Dir)
	if err != nil {
		return Tally{}, err
	}
	defer closeFolder(root)
	var tally Tally
	// Stale files go first: one may be something that has since become a secret.
	tally.Removed, err = removeStale(root, old.Files, wanted)
	if err != nil {
		return tally, err
	}
	if err := newManifest(f.Edition, wanted).write(root); err != nil {
		return tally, blame(root, ManifestName, err)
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
	// Only a regular file in real folders is removed. Anything else was put there by someone else.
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
			return removed, blame(root, name, err)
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
