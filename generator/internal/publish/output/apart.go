package output

import (
	"io/fs"
	"path/filepath"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem"
)

// checkApart keeps the editions out of each other's folders, since whoever uploads
// one would upload what is inside it.
func (f *Folder) checkApart() error {
	theirs := "the GM's edition"
	if f.Edition == edition.GM {
		theirs = "the players' edition"
	}
	refuse := func(other string) error {
		reason := f.Dir + " is inside " + other + ", which is for " + theirs
		if Within(other, f.Dir) {
			reason = f.Dir + " holds " + other + ", which is for " + theirs
			if Within(f.Dir, other) {
				reason = f.Dir + " is for " + theirs
			}
		}
		return &problem.Refusal{Reason: reason, Advice: "Keep the two editions apart. " + chooseAnother}
	}
	if f.Rival != "" && (Within(f.Dir, f.Rival) || Within(f.Rival, f.Dir)) {
		return refuse(f.Rival)
	}
	top := resolveLinks(f.Dir)
	for dir := top; ; dir = filepath.Dir(dir) {
		if f.holdsOther(dir) {
			return refuse(dir)
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return filepath.WalkDir(top, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // what cannot be read cannot be uploaded either
		case entry.Name() == ".git" && entry.IsDir():
			return fs.SkipDir
		case entry.Name() == ManifestName && filepath.Dir(name) != top && f.holdsOther(filepath.Dir(name)):
			return refuse(filepath.Dir(name))
		}
		return nil
	})
}

// holdsOther reports whether a folder has the manifest of the other edition.
func (f *Folder) holdsOther(dir string) bool {
	m, err := readManifest(dir)
	return err == nil && m != nil && m.Edition != f.Edition
}
