package campaign

import (
	"regexp"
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

func newFinishWord(words string) finishWord {
	return finishWord{
		regexp.MustCompile(`^(` + words + `)($|[^\pL])`),
		regexp.MustCompile(`^([^,;(]*?)(?:[ -]| \()(` + words + `)` +
			`($|\d| ?[,;:()!.–—-]| (in|at|with|from|after|on|due|via|by|win|victory|stoppage)\b)`),
	}
}

var (
	knockout = newFinishWord(`t?ko|(t\.)?k\.o\.?|t?k/o|kayo|(technical )?knock[ -]?out|knocked out`)
	forfeit  = newFinishWord(`forfeit(ed|ure|s)?|walk[ -]?over|w/o|w\.o\.?|wo`)

	// without is "w/o" where it stands for that word, as in "w/o a scratch".
	without = regexp.MustCompile(`\bw/o (a|an|the|any|\pL+ing)\b`)
	// hedge finds words after which a finish is one that did not happen, or not here: "nearly a KO", "refusing to forfeit".
	hedge = regexp.MustCompile(`\b(no|not|non|never|near|nearly|almost|without|w/o|failed|missed|attempted|would|fake|faked|staged|` +
		`overturned|(avoid|escap|surviv|refus)\pL+|decision|after|before|despite|than|but|or|then)\b|\b(to|of|for|from)( an?)?$`)
)

// isMeantBy reports whether text starts with the word, or describes it, as "first-round knockout" does.
func (w finishWord) isMeantBy(text string) bool {
	text = without.ReplaceAllString(text, "without")
	if w.opening.MatchString(text) {
		return true
	}
	found := w.closing.FindStringSubmatch(text)
	return found != nil && !hedge.MatchString(found[1])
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
