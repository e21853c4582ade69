package theme

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/disk"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/spelling"
)

func inFile(name string) problem.Spot { return problem.InFile(path.Join(Folder, name)) }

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
		case !entry.IsDir() && !load.Skipped(entry.Name()) && !slices.Contains([]string{".go", ".md"}, path.Ext(name)):
			files[name], err = fs.ReadFile(folder, name)
		}
		if err != nil {
			delete(files, name)
			problems.Errorf(inFile(name), "this cannot be read: %v", disk.Cause(err)).Advise("Check that you may open it, and that it is no link out of %s.", Folder)
		}
		return nil
	})
	return files
}

// respell has a file replace the built-in one that Windows or macOS would take it for,
// and warns of a name that such a disk could not hold.
func respell(own, builtIn map[string][]byte, problems *problem.List) map[string][]byte {
	respelt, typed := map[string][]byte{}, map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		lower := strings.ToLower(name)
		if other := typed[lower]; other != "" {
			problems.Warnf(inFile(name), "this name differs from %s only in letter case, so Windows and macOS cannot hold both", other).Advise("Rename one of them.")
		} else if !address.Portable(name) {
			problems.Warnf(inFile(name), "Windows cannot hold a file of this name").Advise(`Rename it. Avoid < > : " \ | ? *, and names such as con and aux.`)
		}
		if typed[lower] = name; builtIn[lower] != nil {
			respelt[lower] = own[name]
		} else {
			respelt[name] = own[name]
		}
	}
	return respelt
}

func warnOfStray(name string, builtIn map[string][]byte, problems *problem.List) {
	p := problems.Warnf(inFile(name), "the theme has no file of this name, so this one is not used")
	if builtIn[AssetFolder+name] != nil {
		p.Advise("Move it into %s.", path.Join(Folder, AssetFolder))
	} else if meant, ok := spelling.Closest(name, slices.Sorted(maps.Keys(builtIn))); ok {
		p.Advise("Did you mean %s?", path.Join(Folder, meant))
	} else {
		p.Advise("A file to publish as it is goes in %s.", path.Join(Folder, AssetFolder))
	}
}
