package campaign

import (
	"regexp"
	"strings"
	"unicode"

	"fightsheet/generator/internal/problem"
)

// Outcome is how a bout ended, if it has.
type Outcome uint8

// The outcomes.
const (
	Booked Outcome = iota
	Won
	Drawn
	NoContest
)

// Format is how a tournament is run.
type Format uint8

// The formats.
const (
	Unformatted Format = iota
	Knockout
	RoundRobin
)

// String gives the words that a GM types for the format.
func (f Format) String() string { return [...]string{"", "knockout", "round robin"}[f] }

// Bout is one [[bout]], with its file's heading filled in.
type Bout struct {
	Heading
	Secrecy
	// Hushed means that only the winners are known, until the bout is revealed.
	// A secret bout is never hushed as well.
	Hushed     bool
	Sides      Sides[Name]
	Outcome    Outcome
	Finish     Finish
	Exhibition bool
	Belts      []Name
	Stage      string
	Notes      Notes
	Turns      []Turn
	Resolves   []*Resolve
	At         problem.Spot
	// Between says that the sides were typed as "between". Then Winners names
	// some of the winning side; otherwise the first side won.
	Between bool
	Winners []Name
}

// SpotOf returns where a fighter is named. The side is numbered as it was typed.
func (b *Bout) SpotOf(side int, name Name) problem.Spot {
	key := "loser"
	if b.Between {
		key = "between"
	} else if side == 0 {
		key = "winner"
	}
	return b.At.In(key).Find(name.Text, 0)
}

// Finish is how and when a bout ended.
type Finish struct {
	By, Move    string
	Round       int // 0: not logged
	KO, Forfeit bool
}

const wordEnd = `($|[^\pL\pN])`

// Every word that these match has a k or an f in it, so NewFinish skips text that has neither.
var (
	knockout = regexp.MustCompile(`(?i)^(t?ko|(t\.)?k\.o\.?|(technical )?knock[ -]?out|knocked out)` + wordEnd)
	forfeit  = regexp.MustCompile(`(?i)^(forfeit(ed|ure|s)?|walk[ -]?over)` + wordEnd)
)

// NewFinish reads the free text of "by".
func NewFinish(by string) Finish {
	if !strings.ContainsFunc(by, func(r rune) bool { return r > unicode.MaxASCII || strings.ContainsRune("kKfF", r) }) {
		return Finish{By: by}
	}
	words := NewName(by).Key
	return Finish{By: by, KO: knockout.MatchString(words), Forfeit: forfeit.MatchString(words)}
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
