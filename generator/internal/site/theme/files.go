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

// systemFiles are what Windows leaves in folders.
var systemFiles = []string{"thumbs.db", "desktop.ini"}

func read(folder fs.FS, problems *problem.List) map[string][]byte {
	files := map[string][]byte{}
	if folder == nil {
		return files
	}
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error { // reports its own errors
		switch {
		case err != nil:
		case name != "." && load.Skipped(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir(), load.Skipped(entry.Name()), slices.Contains(systemFiles, strings.ToLower(entry.Name())), slices.Contains([]string{".go", ".md"}, path.Ext(name)):
		case !utf8.ValidString(name):
			problems.Errorf(inFile(name), "this name is in an old encoding, so no page could link to it").Advise("Rename the file.")
		default:
			files[name], err = fs.ReadFile(folder, name)
		}
		if err == nil {
			return nil
		}
		if delete(files, name); entry != nil && entry.Type() == fs.ModeSymlink {
			problems.Errorf(inFile(name), "this link leads to no file in %s", Folder).Advise("Put the file itself here instead.")
		} else {
			problems.Errorf(inFile(name), "this cannot be read: %v", disk.Cause(err)).Advise("Check that you may open it.")
		}
		return nil
	})
	return files
}

// respell has a file replace the built-in one that Windows or macOS would take it for,
// and warns of a name that such a disk could not hold.
func respell(own, builtIn map[string][]byte, problems *problem.List) map[string][]byte {
	respelt, typed := map[string][]byte{}, map[string]string{}
	for name := range builtIn {
		typed[path.Dir(name)] = path.Dir(name)
	}
	clashes := func(name, spelt string) bool {
		other := typed[strings.ToLower(spelt)]
		if typed[strings.ToLower(spelt)] = cmp.Or(other, spelt); other == "" || other == spelt {
			return false
		}
		problems.Warnf(inFile(name), "this name differs from %s only in letter case, so Windows and macOS cannot hold both", other).Advise("Rename one of them.")
		return true
	}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		placed := name
		if lower := strings.ToLower(name); builtIn[lower] != nil {
			placed = lower
		}
		if !clashes(name, name) && !clashes(path.Dir(name), path.Dir(placed)) && !address.Portable(name) {
			problems.Warnf(inFile(name), "Windows cannot hold a file of this name").Advise(`Rename it. Avoid < > : " \ | ? *, and names such as con and aux.`)
		}
		respelt[placed] = own[name]
	}
	return respelt
}
