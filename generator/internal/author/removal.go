package author

import (
	"bytes"
	"io/fs"
	"path"

	"fightsheet/generator/internal/files/disk"
)

// removals works out which of a folder's subfolders go with the files that are removed from it.
type removals struct {
	folder *folder
	// files has what each is expected to hold, by its name.
	files   map[string][]byte
	emptied map[string]bool
}

// removalsAmong sorts out the changes that remove a file, for the content and for the templates.
func (t *Transaction) removalsAmong(changes []Change) map[*folder]*removals {
	leaving := map[*folder]*removals{}
	for _, f := range []*folder{t.content, t.templates} {
		leaving[f] = &removals{folder: f, files: map[string][]byte{}, emptied: map[string]bool{}}
	}
	for _, c := range changes {
		if f, name := t.locate(c.Path); c.remove {
			leaving[f].files[name] = c.Was
		}
	}
	return leaving
}

// outermost returns the outermost of a file's folders that would be left empty, or else the file itself.
func (r *removals) outermost(name string) string {
	for dir := path.Dir(name); dir != "." && r.empties(dir); dir = path.Dir(dir) {
		name = dir
	}
	return name
}

func (r *removals) empties(dir string) bool {
	if _, known := r.emptied[dir]; !known {
		r.emptied[dir] = r.holdsOnly(dir, func(name string) bool { return r.files[name] != nil })
	}
	return r.emptied[dir]
}

// isAsExpected reports whether a file, or all that is in a folder, is to be removed and has not changed.
func (r *removals) isAsExpected(target string) bool {
	unchanged := func(name string) bool {
		now, err := r.folder.root.ReadFile(name)
		return err == nil && r.files[name] != nil && bytes.Equal(now, r.files[name])
	}
	if r.files[target] != nil {
		return unchanged(target)
	}
	return r.holdsOnly(target, unchanged)
}

// holdsOnly reports whether every file under a folder passes a test, or is a file manager's own.
// A folder that is empty already, or is a link, is the GM's, and fails.
func (r *removals) holdsOnly(dir string, passes func(name string) bool) bool {
	if info, err := r.folder.root.Lstat(dir); err != nil || !info.IsDir() {
		return false
	}
	entries, err := fs.ReadDir(r.folder.root.FS(), dir)
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if entry.IsDir() && !r.holdsOnly(name, passes) || !entry.IsDir() && !disk.IsClutter(entry.Name()) && !passes(name) {
			return false
		}
	}
	return err == nil && len(entries) > 0
}
