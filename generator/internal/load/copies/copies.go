// Package copies finds the second version of a file that a sync program, or a file
// manager, leaves beside the first. Read together, the two would count a bout twice, or
// show what the newer one has made secret.
//
// A name alone seldom tells, since "night 2" may well be another night. So a file is
// a copy if its name builds on another's and the two overlap. Only files with such
// names are compared, which keeps the search cheap.
package copies

import (
	"slices"

	"fightsheet/generator/internal/campaign"
)

// File is a file that has been read. It has at most one of Log, Page and Issue.
type File struct {
	// Path is under the content folder.
	Path, Text string
	Log        *campaign.Log
	Page       *campaign.Page
	Issue      *campaign.Issue
	// Settings says that the file has settings in it, whether or not they belong there.
	Settings bool
}

// Copy is a file that seems to be a version of another. There is no telling which is the newer.
type Copy struct {
	File *File
	// Path and Of are the paths of the two files, or of their folders if it is a folder that was copied.
	Path, Of string
}

// Find lists the files that are copies, in the order given.
func Find(files []*File) (found []Copy) {
	fam, s := newFamily(files), &search{files: files}
	for _, f := range files {
		relatives := fam.kinOf(f)
		if i := slices.IndexFunc(relatives, func(k kin) bool { return s.overlap(f, k.file, k.likeness) }); i >= 0 {
			found = append(found, Copy{f, relatives[i].own, relatives[i].theirs})
		} else if other := s.elsewhere(f, relatives); other != nil {
			found = append(found, Copy{f, f.Path, other.Path})
		}
	}
	return withoutEchoes(found)
}

// withoutEchoes keeps one of two files that are each taken for a copy of the other.
func withoutEchoes(found []Copy) []Copy {
	originals := map[string]string{}
	return slices.DeleteFunc(found, func(c Copy) bool {
		if originals[c.Of] == c.Path {
			return true
		}
		originals[c.Path] = c.Of
		return false
	})
}

// search keeps what it has worked out about the files.
type search struct {
	files   []*File
	entries map[*File][]entry
	phrases map[*File]phrases
	// byDay lists the logs that have a bout on each day. It is made when first needed.
	byDay map[campaign.Date][]*File
}

func (s *search) overlap(f, other *File, like likeness) bool {
	switch {
	case f.Log != nil && other.Log != nil:
		return like == declared || s.logsOverlap(f, other, like)
	case !f.isPublicProse() && !other.isPublicProse():
		return false
	case f.Page != nil && other.Page != nil, f.Issue != nil && other.Issue != nil:
		return like == declared || s.proseOverlaps(f, other, like)
	}
	return false
}

// elsewhere looks further for the original of a file that is named like a copy. The original may
// have been renamed, or what it shared with the copy may have been moved to a secret file.
func (s *search) elsewhere(f *File, relatives []kin) *File {
	saysSo := ownMark(f) != unrelated
	if !saysSo && !slices.ContainsFunc(relatives, func(k kin) bool { return k.likeness >= numbered }) {
		return nil
	}
	if f.Log != nil {
		for _, other := range s.sameDays(f) {
			if shared := s.compare(f, other, numbered); shared.exposes || saysSo && shared.telling() {
				return other
			}
		}
	} else if f.isPublicProse() && saysSo {
		for _, other := range s.files {
			if other.withholds() && other != f && s.sameWords(f, other) {
				return other
			}
		}
	}
	return nil
}

// sameDays lists the other logs that have a bout on the day of one of f's.
func (s *search) sameDays(f *File) (others []*File) {
	if s.byDay == nil {
		s.byDay = map[campaign.Date][]*File{}
		for _, other := range s.files {
			for _, day := range other.days() {
				s.byDay[day] = append(s.byDay[day], other)
			}
		}
	}
	seen := map[*File]bool{f: true}
	for _, day := range f.days() {
		for _, other := range s.byDay[day] {
			if !seen[other] {
				seen[other] = true
				others = append(others, other)
			}
		}
	}
	return others
}

func (f *File) days() (days []campaign.Date) {
	if f.Log != nil {
		for _, b := range f.Log.Bouts {
			days = append(days, b.Date)
		}
	}
	slices.Sort(days)
	return slices.Compact(days)
}
