package copies

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// likeness is how much a name looks like one that a program gave to a copy. The more it
// does, the less two files need have in common.
type likeness uint8

const (
	unrelated likeness = iota
	continued          // another's name with words that say what comes next: "night-2", "night, part two"
	worded             // another's name with other words, which may be a computer's name: "night-laptop"
	numbered           // another's name with a space and a number, as iCloud has it: "night 2"
	marked             // "night (1)", "night - Copy", "night-DESKTOP-4F2"
	declared           // the name says that two versions clashed: "night (conflicted copy 2026-03-01)"
)

// Programs translate their marks, so these are the roots of the words. A language that is
// missing here is still caught, by what the files have in common.
var (
	copyRoots     = strings.Fields("copy copi cópi kopi копи копі コピー 副本 複製 사본")
	conflictRoots = strings.Fields("confli konfli конфл 競合 冲突 衝突 충돌")
	// longerWord is one that only starts as "copy" does, such as "copycat".
	longerWord = regexp.MustCompile(`(copy|c[oó]pi|kopi|коп[иі])\pL{3,}`)
)

var (
	dateStamp = regexp.MustCompile(`20\d\d-?\d\d-?\d\d`)
	counter   = regexp.MustCompile(`[(\[]\d{1,3}[)\]]$`)
	computer  = regexp.MustCompile(`^-[A-Z][A-Z0-9]{3,}|^-[A-Z][\w-]*-[A-Z0-9]+$|^-PC\b`)
	number    = regexp.MustCompile(`^ \d{1,3}$`)
	// taken is what fightsheet itself adds to a name that is taken.
	taken = regexp.MustCompile(`^_\d+$`)
	// sequel matches a count, a letter, or words for a later part of the day. No sync program adds only those.
	sequel = regexp.MustCompile(`(?i)^(?:[ _,()-]*(?:\d{1,2}[a-z]{0,2}|[a-z]|i+|two|three|second|third|the|` +
		`(?:part|pt|round|session|half|game|bout|fight|card)\d*|rematch(?:es)?|again|cont(?:inued|d)?|finals?|` +
		`later?|afternoon|evening|night|extra)(?:[ _,()-]+|$))+$`)
)

// markIn returns what a name, or a part of one, says of itself.
func markIn(name string) likeness {
	lower := strings.ToLower(name)
	has := func(word string) bool { return strings.Contains(lower, word) }
	if slices.ContainsFunc(copyRoots, has) {
		lower = longerWord.ReplaceAllString(lower, " ")
	}
	switch copied := slices.ContainsFunc(copyRoots, has); {
	case slices.ContainsFunc(conflictRoots, has) && (copied || has("conflicted)") || has("conflicted]") || dateStamp.MatchString(name)):
		return declared
	case copied, strings.ContainsAny(name, "([") && counter.MatchString(name):
		return marked
	}
	return unrelated
}

// judge returns the likeness of a name that is another's with something added.
func judge(added string) likeness {
	switch mark := markIn(added); {
	case mark != unrelated:
		return mark
	case taken.MatchString(added):
		return unrelated
	case number.MatchString(added):
		return numbered
	case sequel.MatchString(added):
		return continued
	case computer.MatchString(added):
		return marked
	}
	return worded
}

// kin is a file that another may be a copy of, to go by their paths.
type kin struct {
	file *File
	likeness
	// own and theirs are the two paths as far as the step in which they differ: a folder, or the file.
	own, theirs string
}

// family finds files by their paths, in any letter case.
type family map[string]*File

func newFamily(files []*File) family {
	byPath := make(family, len(files))
	for _, f := range files {
		byPath[strings.ToLower(f.Path)] = f
	}
	return byPath
}

// kinOf lists the files whose path is f's with the start or the end of one name taken off, or,
// for a log, with a whole folder's name taken out.
func (fam family) kinOf(f *File) (found []kin) {
	stem, start := strings.TrimSuffix(f.Path, path.Ext(f.Path)), 0
	for name := range strings.SplitSeq(stem, "/") {
		end := start + len(name)
		try := func(kept, added string) {
			other := fam[strings.ToLower(f.Path[:start]+kept+f.Path[end:])]
			if other == nil {
				return
			}
			k := kin{other, judge(added), f.Path, other.Path}
			if end < len(stem) {
				k.own, k.theirs = f.Path[:end], f.Path[:start]+kept
			}
			if k.likeness != unrelated {
				found = append(found, k)
			}
		}
		for i, r := range name {
			if i > 0 && strings.ContainsRune(" -_.,([~（の的", r) {
				try(name[:i], name[i:])
			}
			if r == ' ' {
				try(name[i+1:], name[:i+1])
			}
		}
		if end < len(stem) && f.Log != nil {
			if other := fam[strings.ToLower(f.Path[:start]+f.Path[end+1:])]; other != nil {
				found = append(found, kin{other, max(continued, judge(name)), f.Path, other.Path})
			}
		}
		start = end + 1
	}
	return found
}

// ownMark returns what a file's path says of itself, whether or not the original is still there.
func ownMark(f *File) (mark likeness) {
	for name := range strings.SplitSeq(strings.TrimSuffix(f.Path, path.Ext(f.Path)), "/") {
		mark = max(mark, markIn(name))
	}
	return mark
}
