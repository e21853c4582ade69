package copies

import (
	"cmp"
	"strings"
	"unicode"

	"fightsheet/generator/internal/campaign"
)

func (f *File) isPublicProse() bool {
	return f.Page != nil && !f.Page.Secret && !f.Page.Draft || f.Issue != nil && !f.Issue.Draft
}

// withholds reports whether a page or an issue keeps any of its text from the players.
func (f *File) withholds() bool {
	return (f.Page != nil || f.Issue != nil) && (!f.isPublicProse() || f.notes().Whole != nil)
}

func (f *File) notes() campaign.Notes {
	if f.Page != nil {
		return f.Page.Notes
	}
	return f.Issue.Notes
}

// title is empty for a page that takes its title from its file's name, which a copy cannot share.
func (f *File) title() string {
	switch {
	case f.Issue != nil:
		return f.Issue.Title
	case strings.Contains(f.Text, f.Page.Title):
		return f.Page.Title
	}
	return ""
}

// stub is the number of phrases below which two pages may well say the same, such as "More to come."
const stub = 8

// proseOverlaps compares two pages, or two issues, of which at least one is public.
func (s *search) proseOverlaps(f, other *File, like likeness) bool {
	sameDay := f.Issue != nil && f.Issue.Date == other.Issue.Date
	shared, fewer, more := s.phrasesOf(f).shared(s.phrasesOf(other))
	mostOfOne := fewer > 0 && 2*shared >= fewer
	switch {
	case like <= worded && more < stub && !f.withholds() && !other.withholds():
		return false
	case f.Text == other.Text:
		return true
	case like == marked:
		return sameDay || mostOfOne || f.Page != nil && f.title() != "" && f.title() == other.title()
	case f.title() != other.title() && f.title() != "" && other.title() != "", f.Issue != nil && !sameDay:
		return false
	case like == numbered:
		return sameDay || mostOfOne && (f.withholds() || other.withholds()) || nearlyAll(shared, more)
	}
	// A GM may keep a private version under a longer name, or cut a public one down from a secret one.
	return f.isPublicProse() && nearlyAll(shared, more)
}

// sameWords reports whether two texts are nearly the same throughout.
func (s *search) sameWords(f, other *File) bool {
	shared, _, more := s.phrasesOf(f).shared(s.phrasesOf(other))
	return nearlyAll(shared, more)
}

func nearlyAll(part, whole int) bool { return whole > 0 && 4*part >= 3*whole }

// phrases is the set of a text's words, each with the one before it.
type phrases map[[2]string]bool

func (s *search) phrasesOf(f *File) phrases {
	if s.phrases == nil {
		s.phrases = map[*File]phrases{}
	}
	if s.phrases[f] == nil {
		notes, set, last := f.notes(), phrases{}, ""
		text := cmp.Or(notes.Whole, notes.Public, &campaign.Text{}).Markdown
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }) {
			set[[2]string{last, word}] = true
			last = word
		}
		s.phrases[f] = set
	}
	return s.phrases[f]
}

// shared counts the phrases in both sets, and gives the sizes of the smaller set and the larger.
func (p phrases) shared(other phrases) (both, fewer, more int) {
	for phrase := range p {
		if other[phrase] {
			both++
		}
	}
	return both, min(len(p), len(other)), max(len(p), len(other))
}
