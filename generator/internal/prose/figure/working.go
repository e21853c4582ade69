package figure

import (
	"strings"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/rules/rating"
)

// maxTerms is the most ratings that a working adds up one by one.
const maxTerms = 8

// usualSize is room for most workings, in bytes.
const usualSize = 192

// working is a change as it is written out, a step to a line.
type working struct {
	*locale.Locale
	text strings.Builder
}

func (w *working) line(key string, blanks ...any) {
	w.text.Write(append(w.Append(make([]byte, 0, 128), key, blanks...), '\n'))
}

func (w *working) common(phrase locale.Common, blanks ...any) {
	w.text.Write(append(phrase.Append(w.Locale, make([]byte, 0, 128), blanks...), '\n'))
}

// fine prints a number in a working.
func (w *working) fine(x float64) string { return Decimal(w.Locale, x, 2) }

// plus prints a sum of two terms, with the second one's sign as the operator.
func (w *working) plus(x, y float64) string { return w.fine(x) + w.term(y) }

func (w *working) term(x float64) string {
	if x < 0 {
		return " − " + w.fine(-x)
	}
	return " + " + w.fine(x)
}

// Working writes out what a bout did to a fighter in the division's official system. It has
// the bout's own numbers, so that it can be checked by hand.
func Working(l *locale.Locale, e *history.Entry, before, after *history.Standing) string {
	switch {
	case e.Bout.Exhibition:
		return l.Say("working.exhibition")
	case !e.Bout.Counts():
		return l.Say("working.no_contest")
	}
	w := working{Locale: l}
	w.text.Grow(usualSize)
	if e.Repeats() {
		w.line("working.repeats")
	}
	switch system := before.Rules.System; {
	case system.ByRecord():
		w.record(before, after)
	case e.Bout.Hushed():
		w.line("working.unnamed")
	case !e.Rated:
		w.line("working.forfeit")
	case system == rating.Elo && e.Melee != nil:
		w.meleeElo(e)
	case system == rating.Elo:
		w.elo(e, &before.Rules.Elo)
	case e.Melee != nil:
		w.meleePoints(e)
		w.score(e)
	default:
		w.points(e, &before.Rules.Points)
		w.score(e)
	}
	if before.Rank < before.Allowed && after.Rank == after.Allowed {
		w.line("working.ends_idleness", "n", before.MonthsIdle)
	}
	w.text.WriteString(Held(l, after))
	return strings.TrimSuffix(w.text.String(), "\n")
}

var (
	leadLine     = locale.NewCommon("working.lead")
	expectedLine = locale.NewCommon("working.expected")
	scoredLine   = locale.NewCommon("working.scored")
	ratingLine   = locale.NewCommon("working.new_rating")
)

func (w *working) elo(e *history.Entry, rules *rating.EloRules) {
	c, others := &e.Elo, e.Opponents()
	if len(others) > maxTerms {
		w.line("working.mean_of_many", "mean", w.fine(c.Mean))
	} else if len(others) > 1 {
		terms := make([]string, len(others))
		for i := range others {
			terms[i] = w.fine(others[i].Before.Elo)
		}
		w.line("working.mean", "sum", strings.Join(terms, " + "), "n", len(others), "mean", w.fine(c.Mean))
	}
	if c.Extra != 0 {
		w.line("working.uneven",
			"sum", w.plus(c.Mean, float64(c.Extra)), "each", w.fine(rules.PerExtraFighter), "rating", w.fine(c.Effective))
	}
	before, lead := w.fine(c.Before), c.Before-c.Effective
	expected, score, most := Decimal(w.Locale, c.Expected, 4), w.fine(c.Score), Decimal(w.Locale, c.C, 3)
	w.common(leadLine, "sum", before+w.term(-c.Effective), "lead", w.fine(lead))
	w.common(expectedLine, "behind", w.fine(-lead), "expected", expected)
	w.common(scoredLine, "score", score, "c", most)
	w.common(ratingLine, "before", before, "c", most, "score", score, "expected", expected, "after", w.fine(c.After))
}

func (w *working) effectiveRank(key string, side, other rating.Force, rules *rating.PointsRules) {
	sum := Whole(w.Locale, side.RankSum) + " ÷ " + Whole(w.Locale, min(side.Size, other.Size))
	if side.Size != other.Size {
		sum += w.term(float64(side.Size-other.Size)) + " × " + Decimal(w.Locale, rules.PerExtraFighter, 4)
	}
	w.line(key, "sum", sum, "rank", w.fine(rules.EffectiveRank(side, other)))
}

func (w *working) points(e *history.Entry, rules *rating.PointsRules) {
	c := &e.Points
	if !e.Bout.Sides.IsDuel() {
		w.effectiveRank("working.own_ranks", c.Own, c.Other, rules)
		w.effectiveRank("working.their_ranks", c.Other, c.Own, rules)
	}
	ranks := w.plus(rules.EffectiveRank(c.Other, c.Own), -rules.EffectiveRank(c.Own, c.Other))
	w.line("working.gap", "sum", ranks, "gap", w.fine(c.Gap))
	switch worth := Signed(w.Locale, c.Points, 2); {
	case c.OutOfReach:
		w.line("working.out_of_reach", "reach", w.fine(rules.Reach))
	case e.Result == rating.Draw && c.Gap == 0:
		w.line("working.equal_draw", "worth", worth)
	case e.Result == rating.Draw:
		w.line("working.draw", "gap", w.fine(c.Gap), "worth", worth)
	case e.Result == rating.Win:
		w.line("working.win", "sum", w.plus(rules.Stake, c.Gap), "floored", rules.Stake+c.Gap/2 < 0, "worth", worth)
	default:
		w.line("working.loss", "sum", w.plus(rules.Stake, -c.Gap), "floored", rules.Stake-c.Gap/2 < 0, "worth", worth)
	}
}

// score adds a bout's points to the score.
func (w *working) score(e *history.Entry) {
	c, from, to := &e.Points, e.Before.Rung, e.After.Rung
	rules := &e.Rules().Points
	reached := w.fine(from.Score + c.Points)
	w.line("working.score", "sum", w.plus(from.Score, c.Points), "score", reached)
	switch {
	case to.Rank > from.Rank:
		w.line("working.promoted", "points", points(w.Locale, rules.Promotion(from.Rank)), "rank", to.Rank)
	case to.Rank < from.Rank:
		w.line("working.demoted", "points", points(w.Locale, rules.DemoteAt), "rank", to.Rank)
	case reached != w.fine(to.Score):
		w.line("working.capped", "rank", to.Rank, "score", w.fine(to.Score))
	}
}

// Percentage writes out a winning percentage.
func Percentage(l *locale.Locale, t rating.Tally) string {
	if t.Total() == 0 {
		return l.Say("working.no_fights")
	}
	won := Decimal(l, t.Wins, 3)
	if t.Draws > 0 {
		won = "(" + won + " + " + Decimal(l, t.Draws, 3) + " ÷ 2)"
	}
	return won + " ÷ " + Decimal(l, t.Total(), 3) + " = " + Of(l, rating.Classic, t.Percent())
}

// Tally prints a record whose results may count in part.
func Tally(l *locale.Locale, t rating.Tally) string {
	return Decimal(l, t.Wins, 3) + "-" + Decimal(l, t.Losses, 3) + "-" + Decimal(l, t.Draws, 3)
}

func (w *working) record(before, after *history.Standing) {
	l, system, table := w.Locale, after.Rules.System, &after.Rules.Classic
	from, to := before.Record.Over(1), after.Record.Over(1)
	if system == rating.Weighted {
		from, to = before.Adjusted, after.Adjusted
		w.line("working.faded", "before", Tally(l, from), "after", Tally(l, to))
	}
	w.line("working.before", "sum", Percentage(l, from))
	w.line("working.after", "sum", Percentage(l, to))
	rank := after.Own[system]
	asks := max(rank, rating.Bottom+1)
	w.line("working.makes", "fights", Fights(l, after.Record.Fights()), "rank", rank,
		"next", asks, "needed", Fights(l, int(table.Fights.For(asks))), "rate", Of(l, system, table.Percent.For(asks)))
}
