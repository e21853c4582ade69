package campaign

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Finish is how and when a bout ended.
type Finish struct {
	By, Move    string
	Round       int // 0: not logged
	KO, Forfeit bool
}

// NewFinish reads the free text of "by".
func NewFinish(by string) Finish {
	// Every word for a knockout or a forfeit has one of these letters, and "decision" has none.
	if !strings.ContainsFunc(by, func(r rune) bool { return r > unicode.MaxASCII || strings.ContainsRune("kKfFwW", r) }) {
		return Finish{By: by}
	}
	text := NewName(by).Key
	return Finish{By: by, KO: knockout.isMeantBy(text), Forfeit: forfeit.isMeantBy(text)}
}

// finishWord finds one kind of finish in free text.
type finishWord struct {
	// opening finds it as the first word. closing finds it as the last of the
	// first phrase, and captures the words before it.
	opening, closing *regexp.Regexp
}

func newFinishWord(opening, closing string) finishWord {
	return finishWord{
		regexp.MustCompile(`^(` + opening + `)($|[^\pL\pN])`),
		regexp.MustCompile(`^([^,;]*?)[ -](` + closing + `)($| ?[,;:(!.]| (in|at|with|from|after|on|win|victory|[-–—])\b| [-–—] )`),
	}
}

const (
	knockoutWords = `t?ko|(t\.)?k\.o\.?|t?k/o|(technical )?knock[ -]?out|knocked out`
	forfeitWords  = `forfeit(ed|ure|s)?|walk[ -]?over`
	// In "w/o a scratch" it is short for "without", so it counts only where its phrase ends.
	shortWalkover = `(w/o|w\.o|wo)\.?($| ?[,;:(-])`
)

var (
	knockout = newFinishWord(knockoutWords, knockoutWords)
	forfeit  = newFinishWord(forfeitWords+`|`+shortWalkover+`.*`, forfeitWords)

	// hedges are the words after which a finish is one that did not happen, or not here.
	hedges = strings.Fields(`no not non never near nearly almost without w/o failed missed attempted would
		to of for from after before despite than but or and then avoiding escaping surviving refusing
		avoided escaped survived refused fake faked staged overturned`)
)

// isMeantBy reports whether text starts with the word, or describes it, as "first-round knockout" does.
func (w finishWord) isMeantBy(text string) bool {
	if w.opening.MatchString(text) {
		return true
	}
	found := w.closing.FindStringSubmatch(text)
	if found == nil || strings.Contains(found[1], "(") {
		return false
	}
	before := strings.FieldsFunc(found[1], func(r rune) bool { return r == ' ' || r == '-' })
	return !slices.ContainsFunc(before, func(word string) bool { return slices.Contains(hedges, word) })
}

var (
	drawWords      = regexp.MustCompile(`(?i)\b(draw|drawn|tied)\b|^(a )?tie$`)
	noContestWords = regexp.MustCompile(`(?i)\bno[ -]contest\b|^nc\b`)
)

// OutcomeIn reports whether free text, such as "majority draw", says that nobody won.
func OutcomeIn(text string) (Outcome, bool) {
	if noContestWords.MatchString(text) {
		return NoContest, true
	}
	return Drawn, drawWords.MatchString(text)
}
