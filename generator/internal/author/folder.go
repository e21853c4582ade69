package author

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/load"
)

// folder is a campaign's content or templates. Names are paths within it, and no link leads out of it.
type folder struct {
	dir string
	// root is nil while there is no such folder.
	root *os.Root
}

func (f *folder) open() (err error) {
	f.root, err = os.OpenRoot(f.dir)
	return err
}

func (f *folder) create() error {
	if err := os.Mkdir(f.dir, 0o777); err != nil {
		return err
	}
	return f.open()
}

func (f *folder) removeIfEmpty() {
	f.close()
	if info, err := os.Lstat(f.dir); err == nil && info.IsDir() { // a link would go whatever it led to
		_ = os.Remove(f.dir) // which fails if there is anything in it
	}
}

func (f *folder) close() {
	if f.root != nil {
		_ = f.root.Close() // nothing is left to write
		f.root = nil
	}
}

// onDisk returns a name as the GM would type it, from the working folder.
func (f *folder) onDisk(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// has reports whether a name is taken, even by a link that leads nowhere.
func (f *folder) has(name string) bool {
	if f.root == nil {
		return false
	}
	_, err := f.root.Lstat(name)
	return err == nil
}

// ReadFile returns a file that is to be edited.
func (f *folder) ReadFile(name string) ([]byte, error) {
	data, err := f.root.ReadFile(name)
	if err != nil {
		return nil, f.failure(name, err)
	}
	return data, nil
}

func (f *folder) failure(name string, err error) *FileError {
	return &FileError{Path: f.onDisk(name), Err: disk.Cause(err)}
}

// FreeName returns a name that is not taken. Those with one stem sort in the order that they were given out.
func (f *folder) FreeName(stem, extension string) string {
	name := stem + extension
	for n := 2; f.has(name); n++ {
		name = stem + "_" + strconv.Itoa(n) + extension
	}
	return name
}

// lastNumber returns the highest number in a subfolder whose names are like "007-results".
func (f *folder) lastNumber(dir string) (last int) {
	entries, _ := fs.ReadDir(f.root.FS(), dir) // one that is not there holds none
	for _, entry := range entries {
		digits, _, _ := strings.Cut(entry.Name(), "-")
		n, _ := strconv.Atoi(digits) // any other name counts as 0
		last = max(last, n)
	}
	return last
}

// readAll returns the files that can be read, less the hidden ones.
func (f *folder) readAll() map[string][]byte {
	files := map[string][]byte{}
	limited, err := disk.Open(f.dir)
	if err != nil {
		return files
	}
	defer limited.Close()
	_ = fs.WalkDir(limited, ".", func(name string, entry fs.DirEntry, _ error) error { // it skips what fails
		if name != "." && load.Skipped(entry.Name()) && entry.IsDir() {
			return fs.SkipDir
		}
		if data, err := limited.ReadFile(name); err == nil {
			files[name] = data
		}
		return nil
	})
	return files
}

// firstMissing returns the outermost of a name's folders that does not exist, or else the name itself.
func (f *folder) firstMissing(name string) string {
	for dir := path.Dir(name); dir != "." && !f.has(dir); dir = path.Dir(dir) {
		name = dir
	}
	return name
}

// followLinks returns the file that a name leads to. The caller has found that there is one, so the links do not loop.
func (f *folder) followLinks(name string) string {
	for {
		target, err := f.root.Readlink(name)
		if err != nil {
			return name
		}
		name = path.Join(path.Dir(name), filepath.ToSlash(target))
	}
}
