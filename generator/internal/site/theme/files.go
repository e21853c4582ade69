package theme

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
)

func inFile(name string) problem.Spot { return problem.InFile(path.Join(Folder, name)) }

// ignored reports whether a file is no part of a theme.
func ignored(name string) bool {
	base := path.Base(name)
	return load.Skipped(base) || slices.Contains([]string{".go", ".md"}, path.Ext(name))
}

// read returns a theme's files, by their paths. The folder may be nil.
func read(folder fs.FS, problems *problem.List) map[string][]byte {
	files := map[string][]byte{}
	if folder == nil {
		return files
	}
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error { // the function reports errors, and returns none
		switch {
		case err != nil:
		case name != "." && load.Skipped(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir(), ignored(name):
		case !utf8.ValidString(name):
			problems.Errorf(inFile(name), "this name is in an old encoding, so no page could link to it").Advise("Rename the file.")
		default:
			files[name], err = fs.ReadFile(folder, name)
		}
		if err == nil {
			return nil
		}
		delete(files, name)
		if entry != nil && entry.Type() == fs.ModeSymlink {
			problems.Errorf(inFile(name), "this link leads to no file in %s", Folder).Advise("Put the file itself here instead.")
		} else {
			problems.Errorf(inFile(name), "this cannot be read: %v", disk.Cause(err)).Advise("Check that you may open it.")
		}
		return nil
	})
	return files
}

// respell renames each of the GM's files that differs from a built-in one only in letter case, so that it replaces
// that file on every system. It warns of names that Windows or macOS could not hold.
func respell(own, builtIn map[string][]byte, problems *problem.List) map[string][]byte {
	// typed has the first spelling of each file and folder, by its lower-case form.
	typed := map[string]string{}
	for name := range builtIn {
		typed[path.Dir(name)] = path.Dir(name)
	}
	clashes := func(name, spelt string) bool {
		other := typed[strings.ToLower(spelt)]
		typed[strings.ToLower(spelt)] = cmp.Or(other, spelt)
		if other == "" || other == spelt {
			return false
		}
		problems.Warnf(inFile(name), "this name differs from %s only in letter case, so Windows and macOS cannot hold both", other).
			Advise("Rename one of them.")
		return true
	}
	respelt := map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		placed := name
		if lower := strings.ToLower(name); builtIn[lower] != nil {
			placed = lower
		}
		if !clashes(name, name) && !clashes(path.Dir(name), path.Dir(placed)) && !address.Portable(name) {
			problems.Warnf(inFile(name), "Windows cannot hold a file of this name").
				Advise(`Rename it. Avoid < > : " \ | ? *, and names such as con and aux.`)
		}
		respelt[placed] = own[name]
	}
	return respelt
}
