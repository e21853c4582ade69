package importer

import (
	"cmp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// Verdict is what a cell says of a bout, in the words that --result takes.
type Verdict string

// The verdicts. An empty one says nothing.
const (
	firstWon  Verdict = "first"
	secondWon Verdict = "second"
	drawn     Verdict = "draw"
	noContest Verdict = "no contest"
	booked    Verdict = "booked"
)

// Verdicts lists what --result can make of a word.
var Verdicts = []Verdict{firstWon, secondWon, drawn, noContest, booked}

var verdictWords = map[string]Verdict{
	"draw": drawn, "drawn": drawn, "drew": drawn, "tie": drawn, "tied": drawn, "d": drawn, "stalemate": drawn, "double ko": drawn,
	"no contest": noContest, "nc": noContest, "n c": noContest,
	"booked": booked, "scheduled": booked, "tba": booked, "tbd": booked,
}

// ownWords tell a result from the first fighter's corner.
var ownWords = map[string]Verdict{
	"w": firstWon, "win": firstWon, "won": firstWon,
	"l": secondWon, "loss": secondWon, "lose": secondWon, "lost": secondWon,
}

// ParseVerdict reads a verdict, or any other word for a side or a result.
func ParseVerdict(typed string) (Verdict, bool) {
	words := strings.TrimSuffix(strings.TrimSuffix(plain(typed), " wins"), " won")
	bySide := map[Role]Verdict{first: firstWon, second: secondWon}
	byNumber := map[string]Verdict{"1": firstWon, "2": secondWon}
	v := cmp.Or(verdictWords[words], ownWords[words], bySide[recognise(words).role], byNumber[words])
	return v, v != ""
}

// verdictIn finds a draw or a no-contest in free text.
func verdictIn(text string) Verdict {
	outcome, said := campaign.OutcomeIn(text)
	switch {
	case said && outcome == campaign.NoContest, strings.Contains(text, "(NC)"):
		return noContest
	case said, verdictWords[strings.ToLower(text)] == drawn && len(text) > 1:
		return drawn
	}
	return ""
}

// mapped returns what --result says that a word means.
func (l line) mapped(text string) Verdict {
	// The word is the first half, unless only the second can be.
	for half := range 2 {
		for _, m := range l.Results {
			_, plainly := ParseVerdict(m[1])
			mayBeWord := half == 0 || !plainly || slices.Contains(Verdicts, Verdict(m[0]))
			if v, ok := ParseVerdict(m[1-half]); ok && mayBeWord && strings.EqualFold(campaign.Tidy(m[half]), text) {
				return v
			}
		}
	}
	return ""
}

// opposite returns the same result, as the other side tells it.
func (v Verdict) opposite() Verdict {
	return cmp.Or(map[Verdict]Verdict{firstWon: secondWon, secondWon: firstWon}[v], v)
}

// pairedVerdict reads a word for each side, such as W and L, if the two agree.
func pairedVerdict(one, other string) Verdict {
	own := func(word string) Verdict { return cmp.Or(ownWords[plain(word)], verdictWords[plain(word)]) }
	if v := own(one); v == own(other).opposite() {
		return v
	}
	return ""
}
