package load

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"fightsheet/generator/internal/problem"
)

// checkBeside warns of logs that were saved next to the content folder: loose in the campaign's
// folder, or in a folder that is named like one inside content. Any other folder is the GM's own.
func checkBeside(around fs.FS, files []*file, problems *problem.List) {
	entries, _ := fs.ReadDir(around, ".") // what cannot be listed is no concern of a build
	for _, entry := range entries {
		name := entry.Name()
		inside := func(f *file) bool { return strings.HasPrefix(f.path, name+"/") }
		switch {
		case Skipped(name) || strings.EqualFold(name, Folder):
		case !entry.IsDir():
			checkOutside(around, name, files, problems)
		case strings.EqualFold(name, "bouts") || slices.ContainsFunc(files, inside):
			_ = fs.WalkDir(around, name, func(inner string, entry fs.DirEntry, err error) error { // it skips what fails
				if err == nil && !entry.IsDir() && !Skipped(entry.Name()) {
					checkOutside(around, inner, files, problems)
				}
				return nil
			})
		}
	}
}

// checkOutside passes over another program's TOML, notes that quote a log, and a spare copy of a log that is read.
func checkOutside(around fs.FS, name string, files []*file, problems *problem.List) {
	typed, added := CutAdded(name)
	meant := typed
	if !isLog(meant) && (added != "" || path.Ext(name) == "") {
		meant = nameByContents(around, name)
	}
	if !isLog(meant) {
		return
	}
	text := sniff(around, name)
	if !isLog(typed) && !startsAsLog.MatchString(text) {
		return
	}
	if looksLikeLog(meant, text) && !slices.ContainsFunc(files, func(f *file) bool { return f.text == text }) {
		problems.Warnf(problem.InFile(name), "this file is not read, because it is outside the folder %s", Folder).
			Advise("Move it to %s. If it is not meant to be read, move it out of the campaign's folder.", path.Join(Folder, meant))
	}
}
