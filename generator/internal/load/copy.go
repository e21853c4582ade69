package load

import (
	"slices"

	"fightsheet/generator/internal/load/copies"
	"fightsheet/generator/internal/problem"
)

// withoutCopies reports each file that is a second version of another, and leaves it out so that
// its other problems do not bury the cause. It is an error, since either version may be the one with a secret in it.
func withoutCopies(files []*file, problems *problem.List) []*file {
	read := make([]*copies.File, len(files))
	for i, f := range files {
		read[i] = &copies.File{Path: f.path, Text: f.text, Log: f.log, Page: f.page, Issue: f.issue, Settings: f.hasSettings}
	}
	isCopy, reported := map[string]bool{}, map[string]bool{}
	for _, c := range copies.Find(read) {
		isCopy[c.File.Path] = true
		if reported[c.Path] {
			continue
		}
		reported[c.Path] = true
		what, subject := "file", "this file"
		if c.Path != c.File.Path {
			what, subject = "folder", "the folder "+shown(c.Path)
		}
		const message = "%s looks like a copy of %s, and reading both could count things twice, or give away a secret"
		problems.Errorf(problem.InFile(shown(c.File.Path)), message, subject, shown(c.Of)).
			Advise("A sync program makes one when two computers change the same %s, and either may be the newer.\n"+
				"Put what you want to keep in one of them, and move the other out of the campaign's folder.\n"+
				"If this is no copy, give it a name of its own, unlike the other's.", what)
	}
	return slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return isCopy[f.path] })
}

// checkTwins warns of two logs with the same text and unlike names, since each of
// their bouts would count twice.
func checkTwins(files []*file, problems *problem.List) {
	first := map[string]*file{}
	for _, f := range files {
		if f.log == nil || len(f.log.Bouts) == 0 {
			continue
		}
		if original := first[f.text]; original != nil {
			problems.Warnf(problem.InFile(f.shown), "this file is the same as %s, so its bouts count twice", original.shown).
				Advise("If it is a spare copy, move it out of %s.", Folder)
		} else {
			first[f.text] = f
		}
	}
}
