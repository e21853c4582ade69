package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// decide sets the outcome, on which every cell that speaks of it must agree.
func (l line) decide(b *Bout, status meaning) {
	if status&unfought != 0 && l.isUnplayed() {
		b.By = ""
		return
	}
	said := l.verdicts(b, status)
	if l.winnerFirst && (len(said) == 0 || said[0] == secondWon) {
		said = append(said, firstWon)
	}
	named := slices.ContainsFunc(slices.Concat(l.byRole[result], l.byRole[loser]), func(c *Column) bool { return !isOpen(l.cell(c)) })
	if scored := l.readScores(b, named || l.winnerFirst); scored != "" && !slices.Contains(said, noContest) {
		said = append(said, scored)
	}
	isNo := func(c *Column) bool { yes, ok := yesOrNo(l.cell(c)); return c.ticks && ok && !yes }
	if ticks := l.byRole[result]; len(ticks) > 1 && all(ticks, isNo) {
		l.errorf(result, "neither side is marked as the winner").Advise("Write Draw in both cells, or empty them for a booking.")
	} else if len(slices.Compact(said)) > 1 {
		l.errorf(result, "this row gives the bout two results").
			Advise(`Make the winner, the result, the status and the scores agree, or leave one out with --column "Its Header=ignore".`)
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
	l.finish(b, status)
}

// isUnplayed reports whether a row has no result but the zeros that a sheet starts with.
func (l line) isUnplayed() bool {
	return all(slices.Concat(l.byRole[result], l.byRole[score], l.byRole[firstScore], l.byRole[secondScore]), func(c *Column) bool {
		text := l.cell(c)
		return isOpen(text) || c.Role != result && strings.Trim(text, "0-–: ") == "" || l.readingOf(text).stated == unfought
	})
}

// verdicts returns what each of a row's cells says of who won, the scores aside.
func (l line) verdicts(b *Bout, status meaning) (said []Verdict) {
	for _, c := range l.byRole[result] {
		said = append(said, l.readResult(b, c))
	}
	if !l.winnerFirst {
		said = append(said, l.readLoser(b))
	}
	if !l.exported() {
		said = append(said, verdictIn(l.text("by")))
	}
	if l.winnerFirst {
		said = append(said, verdictIn(l.text(score)))
	}
	if l.yes(draw) {
		status |= level
	}
	for m, v := range map[meaning]Verdict{level: drawn, voided: noContest, unfought: booked} {
		if status&m != 0 {
			said = append(said, v)
		}
	}
	return slices.DeleteFunc(said, func(v Verdict) bool { return v == "" })
}

// leadIn matches the words before how a bout was won, as in "def. (KO)".
var leadIn = regexp.MustCompile(`^(?i)(?:def\.?|defeated|beat|w|win|won|l|loss|lost)(?: by| via)?[ (:,-]+([^()]+)\)?$`)

// finish adds what other columns say of how a bout was won.
func (l line) finish(b *Bout, status meaning) {
	if b.Outcome != campaign.Won || l.exported() {
		return
	}
	if found := leadIn.FindStringSubmatch(b.By); found != nil && (isForfeit(found[1]) || campaign.NewFinish(found[1]).KO) {
		b.By = found[1]
	}
	for _, c := range l.byRole[knockout] {
		if yes, _ := yesOrNo(l.cell(c)); yes && !campaign.NewFinish(b.By).KO {
			b.By = strings.TrimSuffix(strings.ToUpper(plain(c.Header))+", "+b.By, ", ")
		}
	}
	if _, inScore := withoutForfeit(b.By); inScore || status&forfeited != 0 {
		b.forfeit()
	}
}

// readLoser reads a column that names the loser, beside the two sides.
func (l line) readLoser(b *Bout) Verdict {
	text := l.text(loser)
	if l.isYetToCome(text) {
		return ""
	}
	v := cmp.Or(l.sideNamed(b, text).opposite(), verdictIn(text))
	if v == "" {
		l.errorf(loser, "the loser, %q, is neither fighter", text).Advise("Correct it.")
	}
	return v
}

func (l line) isYetToCome(text string) bool { return isOpen(text) && !l.known.Knows(text) }
