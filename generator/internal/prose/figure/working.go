package figure

import (
	"strconv"
	"strings"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/rules/rating"
)

// maxTerms is the most ratings that a working adds up one by one.
const maxTerms = 8

// sum is a working as it is written out, a step to a line.
type sum struct {
	text  []byte
	begun bool
}

func (s *sum) line(parts ...string) {
	if s.begun {
		s.text = append(s.text, '\n')
	}
	for _, part := range parts {
		s.text = append(s.text, part...)
	}
	s.begun = true
}

func fine(x float64) string { return Decimal(x, 2) }

// plus prints a term with its sign as the operator.
func plus(x float64) string {
	if x < 0 {
		return " " + minus + " " + fine(-x)
	}
	return " + " + fine(x)
}

// AppendWorking writes out a change in the division's official system, with the
// bout's own numbers, so that it can be checked by hand.
func AppendWorking(text []byte, e *history.Entry, before, after *history.Standing) []byte {
	s := sum{text: text}
	if e.Repeats() {
		s.line("The win has been on the record since the night.")
	}
	switch system := before.Rules.System; {
	case system.ByRecord():
		s.record(before, after)
	case e.Bout.Hushed():
		s.line("The win goes on the record. Ratings and points cannot move without a name.")
	case !e.Rated:
		s.line("A forfeit goes on the record, and moves neither ratings nor points.")
	case system == rating.Elo:
		s.elo(e, &before.Rules.Elo)
	default:
		s.points(e, &before.Rules.Points)
	}
	if before.Rank < before.Allowed && after.Rank == after.Allowed {
		s.line("The bout ends ", english.Count(before.MonthsIdle, "idle month"), ", and the rank that they cost comes back.")
	}
	if held := Held(after); held != "" {
		s.line(held)
	}
	return s.text
}

func (s *sum) elo(e *history.Entry, rules *rating.EloRules) {
	c, others := &e.Elo, e.Opponents()
	if len(others) > maxTerms {
		s.line("Their mean rating: ", fine(c.Mean))
	} else if len(others) > 1 {
		terms := make([]string, len(others))
		for i := range others {
			terms[i] = fine(others[i].Before.Elo)
		}
		s.line("Their mean: (", strings.Join(terms, " + "), ") ÷ ", strconv.Itoa(len(others)), " = ", fine(c.Mean))
	}
	if c.Extra != 0 {
		s.line("For uneven sides: ", fine(c.Mean), plus(float64(c.Extra)), " × ", fine(rules.PerExtraFighter), " = ", fine(c.Effective))
	}
	before, lead, expected := fine(c.Before), c.Before-c.Effective, Decimal(c.Expected, 4)
	s.line("Lead: ", before, plus(-c.Effective), " = ", fine(lead))
	s.line("Expected: 1 ÷ (1 + 10^(", fine(-lead), " ÷ 400)) = ", expected)
	s.line("Scored ", fine(c.Score), ", and C is ", Decimal(c.C, 3))
	s.line("New rating: ", before, " + ", Decimal(c.C, 3), " × (", fine(c.Score), " − ", expected, ") = ", fine(c.After))
}

func (s *sum) effectiveRank(whose string, side, other rating.Force, rules *rating.PointsRules) {
	extra := ""
	if side.Size != other.Size {
		extra = plus(float64(side.Size-other.Size)) + " × " + Decimal(rules.PerExtraFighter, 4)
	}
	s.line(whose, " ranks: ", strconv.Itoa(side.RankSum), " ÷ ", strconv.Itoa(min(side.Size, other.Size)), extra, " = ", fine(rules.EffectiveRank(side, other)))
}

func (s *sum) points(e *history.Entry, rules *rating.PointsRules) {
	c, from, to := &e.Points, e.Before.Rung, e.After.Rung
	if c.Own.Size+c.Other.Size > 2 {
		s.effectiveRank("Own side's", c.Own, c.Other, rules)
		s.effectiveRank("Their", c.Other, c.Own, rules)
	}
	s.line("Gap in rank: ", fine(rules.EffectiveRank(c.Other, c.Own)), plus(-rules.EffectiveRank(c.Own, c.Other)), " = ", fine(c.Gap))
	worth := Signed(c.Points, 2)
	switch {
	case c.OutOfReach:
		s.line("A gap of more than ", fine(rules.Reach), " makes this result worth nothing")
	case e.Result == rating.Draw && c.Gap == 0:
		s.line("A draw between equals: ", worth)
	case e.Result == rating.Draw:
		s.line("A draw: ", fine(c.Gap), " ÷ 4 = ", worth)
	case e.Result == rating.Win:
		s.line("A win: ", fine(rules.Stake), plus(c.Gap), " ÷ 2", atLeastZero(rules.Stake+c.Gap/2), " = ", worth)
	default:
		s.line("A loss: −(", fine(rules.Stake), plus(-c.Gap), " ÷ 2", atLeastZero(rules.Stake-c.Gap/2), ") = ", worth)
	}
	reached := from.Score + c.Points
	s.line("Score: ", fine(from.Score), plus(c.Points), " = ", fine(reached))
	switch {
	case to.Rank > from.Rank:
		s.line(points(rules.Promotion(from.Rank)), " earn ", Rank(to.Rank), ", and the score goes back to 0.")
	case to.Rank < from.Rank:
		s.line(points(rules.DemoteAt), " mean ", Rank(to.Rank), ", and the score goes back to 0.")
	case fine(reached) != fine(to.Score):
		s.line("At ", Rank(to.Rank), " the score stops at ", fine(to.Score), ".")
	}
}

func atLeastZero(x float64) string {
	if x < 0 {
		return ", but never below 0"
	}
	return ""
}

// Percentage writes out a winning percentage.
func Percentage(t rating.Tally) string {
	if t.Total() == 0 {
		return "0%, with no fights"
	}
	won := Decimal(t.Wins, 3)
	if t.Draws > 0 {
		won = "(" + won + " + " + Decimal(t.Draws, 3) + " ÷ 2)"
	}
	return won + " ÷ " + Decimal(t.Total(), 3) + " = " + Of(rating.Classic, t.Percent())
}

// Tally prints a record whose results may count in part.
func Tally(t rating.Tally) string {
	return Decimal(t.Wins, 3) + "-" + Decimal(t.Losses, 3) + "-" + Decimal(t.Draws, 3)
}

func (s *sum) record(before, after *history.Standing) {
	system, table := after.Rules.System, &after.Rules.Classic
	from, to := before.Record.Over(1), after.Record.Over(1)
	if system == rating.Weighted {
		from, to = before.Adjusted, after.Adjusted
		s.line("With old results faded, ", Tally(from), " becomes ", Tally(to))
	}
	s.line("Before: ", Percentage(from))
	s.line("After: ", Percentage(to))
	rank := after.Own[system]
	asks := max(rank, rating.Bottom+1)
	s.line("With ", english.Count(after.Record.Fights(), "fight"), " that makes ", Rank(rank), ". ", english.Capital(Rank(asks)), " takes ",
		english.Count(int(table.Fights.For(asks)), "fight"), " and ", Of(system, table.Percent.For(asks)), ".")
}
