package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/problem"
)

const chooseAnother = "Build somewhere else, with --out."

// resolveLinks follows the links in as much of a path as exists.
func resolveLinks(name string) string {
	name, _ = filepath.Abs(name) // fails only with no working folder, and then opening the path fails too
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(resolveLinks(parent), filepath.Base(name))
	}
	return name
}

// Within reports whether a path is, or lies inside, a folder. Either may not
// exist yet, and letter case may not matter on this disk.
func Within(inner, outer string) bool {
	outer = resolveLinks(outer)
	outerInfo, outerErr := os.Stat(outer)
	for dir := resolveLinks(inner); ; dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); dir == outer || err == nil && outerErr == nil && os.SameFile(info, outerInfo) {
			return true
		}
		if dir == filepath.Dir(dir) {
			return false
		}
	}
}

func (f *Folder) checkPlace() error {
	for _, source := range f.Sources {
		if Within(f.Dir, source) || Within(source, f.Dir) {
			return &problem.Refusal{Reason: fmt.Sprintf("%s overlaps %s, where your own files are", f.Dir, source), Advice: chooseAnother}
		}
	}
	if info, err := os.Stat(f.Dir); err == nil && !info.IsDir() {
		return &problem.Refusal{Reason: f.Dir + " is a file, not a folder", Advice: chooseAnother}
	}
	return f.checkApart()
}

// checkEmpty is for a folder with no manifest. It refuses one that holds anything but dot files, a CNAME
// and the system's clutter.
func (f *Folder) checkEmpty() error {
	entries, err := os.ReadDir(f.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if name := entry.Name(); !strings.HasPrefix(name, ".") && name != "CNAME" && !onlyClutter(f.Dir, entry) {
			if f.lostManifest() {
				return unusableManifest(f.Dir, "is missing")
			}
			return &problem.Refusal{
				Reason: fmt.Sprintf("%s holds files that fightsheet did not write, such as %s", f.Dir, name),
				Advice: "Empty it, or build somewhere else with --out.",
			}
		}
	}
	return err
}

// onlyClutter reports whether an entry of a folder is the system's own, or is a folder with nothing else in it.
func onlyClutter(dir string, entry fs.DirEntry) bool {
	if disk.IsClutter(entry.Name()) {
		return true
	}
	if !entry.IsDir() {
		return false
	}
	dir = filepath.Join(dir, entry.Name())
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has no entries, and so is someone's
	return len(entries) > 0 && !slices.ContainsFunc(entries, func(inner fs.DirEntry) bool { return !onlyClutter(dir, inner) })
}

// findPresent finds which wanted files are there already, and refuses if anything of
// someone else's is where a file or a folder has to go.
func (f *Folder) findPresent(wanted, folders []string, ours map[string]bool) (present map[string]bool, err error) {
	found := map[string]fs.FileMode{}
	spelt := map[string]string{} // the names that are not ours, by their lower case
	inTheWay := func(name string) error {
		return &problem.Refusal{
			Reason: fmt.Sprintf("%s is not fightsheet's, and is where the site has to go", filepath.Join(f.Dir, filepath.FromSlash(name))),
			Advice: "Move it or rename it, and build again.",
		}
	}
	for _, folder := range folders {
		if mode, there := found[folder]; there && !mode.IsDir() && !ours[folder] {
			return nil, inTheWay(folder)
		} else if folder != "." && !mode.IsDir() {
			continue
		}
		entries, err := os.ReadDir(filepath.Join(f.Dir, filepath.FromSlash(folder)))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			found[name] = entry.Type()
			if !ours[name] {
				spelt[strings.ToLower(name)] = name
			}
		}
	}
	present = map[string]bool{}
	for _, name := range wanted {
		mode, there := found[name]
		if mode.IsDir() && f.willGo(name, ours) {
			continue
		}
		if other := spelt[strings.ToLower(name)]; other != "" {
			return nil, inTheWay(other)
		} else if there && !mode.IsRegular() {
			return nil, inTheWay(name)
		}
		present[name] = there
	}
	return present, nil
}

// willGo reports whether a folder has only our files, and so will be removed with them.
func (f *Folder) willGo(folder string, ours map[string]bool) bool {
	at := filepath.Join(f.Dir, filepath.FromSlash(folder))
	if info, err := os.Lstat(at); err != nil || !info.IsDir() {
		return false
	}
	entries, _ := os.ReadDir(at) // a folder that cannot be read has no entries, and so stays
	return len(entries) > 0 && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := path.Join(folder, entry.Name())
		return (!ours[name] || !entry.Type().IsRegular()) && !f.willGo(name, ours)
	})
}
