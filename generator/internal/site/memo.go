package site

import (
	"html/template"
	"slices"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// The sentences of a manager's report. They say only what the log says, and
// have no word for he or she.

func (w writer) tellStanding(rows []*history.Row) template.HTML {
	const mostElsewhere = 3
	row := rows[0]
	told := w.where(row) + escape(": "+figure.Rank(row.Rank)+", on "+figure.WithUnit(&row.Standing)+", with a record of ") + whole(row.Record.String()) + "."
	told = join(" ", told, escape(figure.Status(&row.Standing)), escape(figure.Held(&row.Standing)), w.billed(row))
	if others := rows[1:min(len(rows), 1+mostElsewhere)]; len(others) > 0 {
		told += " Also " + and(each(others, func(other *history.Row) template.HTML {
			return whole(other.Record.String()) + " in " + w.linkTo(&other.Division.Profile)
		})) + "."
	}
	return told
}

func tellResults(r rating.Record) string {
	var parts []string
	for i, count := range []int32{r.Wins, r.Draws, r.Losses} {
		if noun := [...]string{"win", "draw", "loss"}[i]; count == 1 {
			parts = append(parts, "a "+noun)
		} else if count > 1 {
			parts = append(parts, english.Spelt(int(count), noun))
		}
	}
	return english.List(parts)
}

// tellRun says what the recent bouts amount to.
func (w writer) tellRun(run []*history.Entry) template.HTML {
	if len(run) == 0 {
		return ""
	}
	var record rating.Record
	for _, e := range run {
		record = record.Plus(rating.RecordOf(e.Result, false))
	}
	from, _ := run[0].Standings()
	_, to := run[len(run)-1].Standings()
	opening := english.Capital(tellResults(record))
	if len(run) > 1 && int(max(record.Wins, record.Draws, record.Losses)) < len(run) {
		opening += " in " + english.Spelt(len(run), "bout")
	}
	if unbroken(run) {
		opening += " " + tellMove(&from, &to)
	}
	return join(" ", escape(opening+"."), escape(tellAgainstOdds(run)), w.tellTurningPoint(run))
}

// unbroken reports whether bouts alone moved the official figure during a run.
func unbroken(run []*history.Entry) bool {
	for i, e := range run[1:] {
		rules := e.Bout.Rules()
		left, found := run[i].After.Published(rules, e.Bout.Day), e.Before.Published(rules, e.Bout.Day)
		if left.Official() != found.Official() || left.Earned != found.Earned {
			return false
		}
	}
	return true
}

func tellMove(from, to *history.Standing) string {
	system := to.Rules.System
	what := [...]string{"the rating", "the score", "the win rate", "the weighted win rate"}[system]
	move := figure.Between(system, from.Official(), to.Official())
	span := " from " + figure.Exact(system, from.Official()) + " to " + figure.Exact(system, to.Official())
	ranks := ""
	if to.Allowed != from.Allowed {
		ranks = ", and " + figure.Rank(from.Allowed) + " became " + figure.Rank(to.Allowed)
	}
	switch {
	case system == rating.Points && to.Rung.Rank != from.Rung.Rank:
		return "turned " + figure.WithUnit(from) + " at " + figure.Rank(from.Rung.Rank) + " into " + figure.WithUnit(to) + " at " + figure.Rank(to.Rung.Rank)
	case system.ByRecord() && from.Record.Fights() == 0:
		return "put " + what + " at " + move.After + ranks
	case move.Trend == "up":
		return "lifted " + what + span + ranks
	case move.Trend == "down":
		return "dragged " + what + span + ranks
	}
	return "left " + what + " at " + move.After + ranks
}

func tellAgainstOdds(run []*history.Entry) string {
	const leastBouts, margin = 3, 0.75
	bouts, expected, scored := 0, 0.0, 0.0
	for _, e := range run {
		if e.Rated {
			bouts, expected, scored = bouts+1, expected+e.Elo.Expected, scored+e.Elo.Score
		}
	}
	figures := figure.Decimal(scored, 1) + " scored, " + figure.Decimal(expected, 1) + " expected."
	switch {
	case bouts < leastBouts:
		return ""
	case scored > expected+margin:
		return "That is better than the odds allowed: " + figures
	case scored < expected-margin:
		return "The odds promised more: " + figures
	}
	return "That is about what the odds said: " + figures
}

// tellTurningPoint picks out the least likely win, or failing that the least likely loss.
func (w writer) tellTurningPoint(run []*history.Entry) template.HTML {
	const even = 0.5
	rated := slices.DeleteFunc(slices.Clone(run), func(e *history.Entry) bool { return !e.Rated })
	var best, worst *history.Entry
	for _, e := range rated {
		if e.Result == rating.Win && e.Elo.Expected < even && (best == nil || e.Elo.Expected < best.Elo.Expected) {
			best = e
		}
		if e.Result == rating.Loss && e.Elo.Expected > even && (worst == nil || e.Elo.Expected > worst.Elo.Expected) {
			worst = e
		}
	}
	against := func(e *history.Entry) template.HTML {
		return w.sideName(e.Against()) + ", with the chance at " + escape(figure.Chance(e.Elo.Expected)) + "."
	}
	switch {
	case len(rated) < 2:
	case best != nil:
		return "The best of it was beating " + against(best)
	case worst != nil:
		return "The one that hurt was losing to " + against(worst)
	}
	return ""
}

func tellProgress(share float64) string {
	switch {
	case share >= 0.85:
		return "On the doorstep of "
	case share > 0.505:
		return "More than halfway to "
	case share >= 0.495:
		return "Halfway to "
	case share > 0.15:
		return "Not yet halfway to "
	}
	return "A long way from "
}

// tellNext says what the next rank takes.
func tellNext(s *history.Standing) string {
	idle := ""
	if s.Rank < s.Allowed {
		idle = "Any bout at all ends the idleness, which is what costs " + figure.Rank(s.Allowed) + "."
	}
	goal, system := s.Goal(), s.Rules.System
	if goal.Rank == 0 {
		return sentences(idle, "There is no rank above 10. The job now is to keep it.")
	}
	rank, told := figure.Rank(goal.Rank), ""
	switch {
	case goal.OutOfReach:
		return sentences(idle, english.Capital(rank)+" takes a perfect record, and that has gone.")
	case goal.Gap == 0:
		return sentences(idle, "The figures are good for "+rank+" already. It takes "+english.Spelt(goal.Fights, "more fight")+" to hold it.")
	case system.ByRecord():
		table := &s.Rules.Classic
		told = english.Capital(rank) + " takes " + english.Count(int(table.Fights.For(goal.Rank)), "fight") + " and " +
			figure.Of(system, table.Percent.For(goal.Rank)) + ". From here that is " + english.Spelt(int(goal.Gap), "straight win") + "."
	default:
		told = tellProgress(goal.Progress) + rank + ", which takes " + figure.Of(system, s.Official()+goal.Gap) + ": " + figure.Of(system, goal.Gap) + " to go."
		if wins, near := matchmaker.WinsOverEquals(s); near && wins == 1 {
			told += " One win over an equal would do it."
		} else if near {
			told += " " + english.Capital(english.Spelt(wins, "straight win")) + " over equals would do it."
		}
	}
	if goal.Fights > 0 {
		told += " The fight minimum asks for " + english.Spelt(goal.Fights, "more bout") + " in any case."
	}
	return sentences(idle, told)
}
