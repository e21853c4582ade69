package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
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
	"draw": drawn, "drawn": drawn, "drew": drawn, "tie": drawn, "tied": drawn, "d": drawn,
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

// decide sets the outcome, on which every cell that speaks of it must agree.
func (l line) decide(b *Bout) {
	var said []Verdict
	for _, c := range l.byRole[result] {
		said = append(said, l.readResult(b, c))
	}
	if !l.winnerFirst {
		said = append(said, l.readLoser(b))
	}
	if !l.exported() {
		said = append(said, verdictIn(l.text("by")))
	}
	if l.yes(draw) {
		said = append(said, drawn)
	}
	said = slices.DeleteFunc(said, func(v Verdict) bool { return v == "" })
	if l.winnerFirst && (len(said) == 0 || said[0] == secondWon) {
		said = append(said, firstWon)
	}
	if scored := l.readScores(b); scored != "" && !slices.Contains(said, noContest) {
		said = append(said, scored)
	}
	if len(slices.Compact(said)) > 1 {
		l.errorf(result, "this row gives the bout two results").
			Advise("Make the winner, the result and the scores agree, or leave a column out with --column \"Its Header=ignore\".")
	}
	switch cmp.Or(said...) {
	case secondWon:
		b.Sides, b.Outcome = b.Sides.WithFirst(1), campaign.Won
	case firstWon:
		b.Outcome = campaign.Won
	case drawn:
		b.Outcome = campaign.Drawn
	case noContest:
		b.Outcome = campaign.NoContest
	}
}

// verdictIn finds a draw or a no-contest in free text.
func verdictIn(text string) Verdict {
	if outcome, said := campaign.OutcomeIn(text); said {
		return map[campaign.Outcome]Verdict{campaign.Drawn: drawn, campaign.NoContest: noContest}[outcome]
	}
	return ""
}

// readLoser reads a column that names the loser, beside the two sides.
func (l line) readLoser(b *Bout) Verdict {
	text := l.text(loser)
	v := cmp.Or(map[Verdict]Verdict{firstWon: secondWon, secondWon: firstWon}[l.sideNamed(b, text)], verdictIn(text))
	if v == "" && !isNothing(text) {
		l.errorf(loser, "the loser, %q, is neither fighter", text).Advise("Correct it.")
	}
	return v
}

var calledOff = regexp.MustCompile(`(?i)cancel|postpon|abandon|void|not (played|fought)|called off`)

func (l line) readResult(b *Bout, c *Column) Verdict {
	text := l.cell(c)
	if text == "" {
		return ""
	}
	if l.exported() && slices.Contains(Verdicts, Verdict(text)) {
		return Verdict(text)
	}
	v := cmp.Or(l.mapped(text), l.sideNamed(b, text))
	if v != "" || isNothing(text) {
		return v
	}
	if v := cmp.Or(verdictWords[plain(text)], l.sideHeaded(c, plain(text))); v != "" {
		return v
	}
	if v := verdictIn(text); v != "" {
		b.By = cmp.Or(b.By, text)
		return v
	}
	if calledOff.MatchString(text) {
		l.Problems.Errorf(l.At(l.row.Number, c.index), "%q is no result", text).
			Advise(`Take the row out, or say what it counts as, with --result "%s=no contest" or =booked.`, text)
		return ""
	}
	// Beside a named winner, a score may be written from either side.
	if scores := scoreLine.FindStringSubmatch(text); scores != nil && l.winnerFirst && scores[1] == scores[2] {
		return drawn
	} else if scores != nil && !l.winnerFirst {
		return l.compare(b, result, scores[1], scores[2])
	}
	// Beside a winner and a loser, or a column that names the winner, a result says how.
	if b.By == "" && (l.winnerFirst || len(l.byRole[result]) > 1 && recognise(c.Header).role != winner) {
		b.By = text
		return ""
	}
	l.Problems.Errorf(l.At(l.row.Number, c.index), "the winner, %q, is neither fighter", text).
		Advise(`Correct it. If it is a word for a result, say which, as in --result "%s=first", `+
			`or =second, =draw, =no contest or =booked.`, text)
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

// sideNamed reads a cell that names the winner, or the winners.
func (l line) sideNamed(b *Bout, text string) Verdict {
	named := l.keys(l.fighters(text))
	for side, v := range []Verdict{firstWon, secondWon} {
		keys := l.keys(b.Sides.Side(side))
		if len(named) > 0 && !slices.ContainsFunc(named, func(key string) bool { return !slices.Contains(keys, key) }) {
			return v
		}
	}
	return ""
}

// sideHeaded reads a cell that gives the winner by its header, as "Player 2", "2" or
// "Red" does. W and L mean something only beside an opponent.
func (l line) sideHeaded(c *Column, words string) Verdict {
	words = strings.TrimSuffix(strings.TrimSuffix(words, " wins"), " won")
	for side, role := range l.sideRoles() {
		header := plain(l.byRole[role][0].Header)
		v, sure := ParseVerdict(words)
		endsCell := func(word string) bool { return word == words || strings.HasSuffix(words, " "+word) }
		if sure && v == Verdicts[side] && slices.ContainsFunc(strings.Fields(header), endsCell) || header == words {
			return Verdicts[side]
		}
	}
	if v := ownWords[words]; recognise(c.Header).role != winner && (l.winnerFirst && v == firstWon || l.ownResults()) {
		return v
	}
	return ""
}

const number = `(\d+(?:[.,]\d+)?½?|½|1/2)`

var (
	scoreLine = regexp.MustCompile(`^` + number + ` ?[-–—:] ?` + number + `$`)
	thousands = regexp.MustCompile(`^(\d{1,3})[,. ](\d{3})$`)
	asDecimal = strings.NewReplacer(",", ".", "½", ".5", "1/2", ".5", "−", "-")
)

func (l line) readScores(b *Bout) Verdict {
	if one, other := l.text(firstScore), l.text(secondScore); !isNothing(one) || !isNothing(other) {
		return l.compare(b, firstScore, one, other)
	}
	text := l.text(score)
	switch scores := scoreLine.FindStringSubmatch(text); {
	case isNothing(text):
	case l.winnerFirst || len(l.byRole[result]) > 0:
		// Beside a named winner, it may be written from either side.
		b.By = cmp.Or(b.By, text)
	case scores == nil:
		l.errorf(score, "%q is not two scores", text).Advise("Write one pair, as in 3-1, or give the winner a column.")
	default:
		return l.compare(b, score, scores[1], scores[2])
	}
	return ""
}

// compare gives the bout to the higher score, and keeps the scores as how it ended.
func (l line) compare(b *Bout, role Role, texts ...string) Verdict {
	var scores [2]float64
	for i, text := range texts {
		var err error
		scores[i], err = strconv.ParseFloat(asDecimal.Replace(thousands.ReplaceAllString(text, "$1$2")), 64)
		if err != nil || strings.ContainsAny(text, "nN") { // ParseFloat takes "NaN" and "Inf"
			l.errorf(role, "the scores, %q and %q, are not both numbers", texts[0], texts[1]).
				Advise("Fill in both, or neither for a booking.")
			return ""
		}
	}
	v := [...]Verdict{secondWon, drawn, firstWon}[cmp.Compare(scores[0], scores[1])+1]
	if v == secondWon {
		slices.Reverse(texts)
	}
	b.By = cmp.Or(b.By, strings.Join(texts, "–"))
	return v
}
