// Package memo words a manager's report. It says only what the log says, and has no word for he or she.
package memo

import (
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
)

// Standing says where a fighter stands in the first of some rows, and in brief in a few more.
func Standing(l *locale.Locale, flags tell.Flags, today *history.Rankings, rows []*history.Row) prose.Text {
	const mostElsewhere = 3
	row := rows[0]
	here := prose.Say(l, "memo.standing", "where", tell.Where(l, row, today.Contenders(row.Division)),
		"rank", row.Rank, "figure", figure.WithUnit(l, &row.Standing), "record", tell.Record(row.Record))
	var elsewhere prose.Text
	if len(rows) > 1 {
		records := lists.Map(lists.First(rows[1:], mostElsewhere), func(other *history.Row) prose.Text {
			return prose.Say(l, "standing.record_in", "record", tell.Record(other.Record),
				"division", tell.Profile(&other.Division.Profile))
		})
		elsewhere = prose.Say(l, "memo.elsewhere", "records", prose.List(l, records))
	}
	return prose.Join(" ", here, prose.Words(figure.Remarks(l, &row.Standing)), flags.Standing(row), elsewhere)
}

// Run says what some recent bouts amount to.
func Run(l *locale.Locale, run history.Run) prose.Text {
	// A forfeit, or a win over an unnamed opponent, is on the record. It moves no rating or score.
	moving, aside := run, ""
	rated := history.Run(lists.Keep(run, func(e *history.Entry) bool { return e.Rated }))
	if system := run[len(run)-1].Rules().System; !system.ByRecord() && len(rated) > 0 && len(rated) < len(run) {
		moving, aside = rated, l.Say("memo.unrated", "n", len(run)-len(rated))
	}
	said := figure.Sentences(move(l, run, results(l, moving)), aside, againstOdds(l, run))
	return prose.Join(" ", prose.Words(said), turningPoint(l, run))
}

func results(l *locale.Locale, run history.Run) string {
	record := run.Record()
	if int(max(record.Wins, record.Draws, record.Losses)) < len(run) {
		return l.Say("memo.mixed_results", "results", tell.Results(l, record), "n", len(run))
	}
	return tell.Results(l, record)
}

// move says what some results did to the official figure, if they alone did it.
func move(l *locale.Locale, run history.Run, results string) string {
	if !run.Unbroken() {
		return l.Say("memo.results", "results", results)
	}
	from, to := run.Ends()
	system := to.Rules.System
	if system == rating.Points && to.Rung.Rank != from.Rung.Rank {
		return l.Say("memo.turned", "results", results,
			"before", figure.WithUnit(l, &from), "from", from.Rung.Rank, "after", figure.WithUnit(l, &to), "to", to.Rung.Rank)
	}
	moved := figure.Between(l, system, from.Official(), to.Official())
	key, after := "memo.left", moved.After
	switch {
	case system.ByRecord() && from.Record.Fights() == 0:
		key = "memo.put"
	case moved.Trend == figure.Up:
		key, after = "memo.lifted", figure.Exact(l, system, to.Official())
	case moved.Trend == figure.Down:
		key, after = "memo.dragged", figure.Exact(l, system, to.Official())
	}
	newRank := 0
	if to.Allowed != from.Allowed {
		newRank = to.Allowed
	}
	what := [...]string{"memo.the_rating", "memo.the_score", "memo.the_win_rate", "memo.the_weighted_rate"}[system]
	return l.Say(key, "results", results, "figure", l.Say(what), "before", figure.Exact(l, system, from.Official()),
		"after", after, "from", from.Allowed, "to", newRank)
}

func againstOdds(l *locale.Locale, run history.Run) string {
	const leastBouts, margin = 3, 0.75
	bouts, expected, scored := run.AgainstOdds()
	key := "memo.as_expected"
	switch {
	case bouts < leastBouts:
		return ""
	case scored > expected+margin:
		key = "memo.better"
	case scored < expected-margin:
		key = "memo.worse"
	}
	rated := 0 // it goes without saying, unless some were not
	if bouts < len(run) {
		rated = bouts
	}
	return l.Say(key, "n", rated, "scored", figure.Decimal(l, scored, 1), "expected", figure.Decimal(l, expected, 1))
}

func turningPoint(l *locale.Locale, run history.Run) prose.Text {
	e := run.TurningPoint()
	if e == nil {
		return prose.Text{}
	}
	key := "memo.hurt"
	if e.Won() {
		key = "memo.best"
	}
	return prose.Say(l, key, "b", tell.Side(l, e.Against()), "chance", figure.Chance(l, e.Elo.Expected))
}

// Booking tells a booked bout in a line, from one fighter's corner.
func Booking(l *locale.Locale, e *history.Entry) prose.Text {
	chance := ""
	if m, known := e.Matchup(); known {
		chance = figure.Chance(l, m.Chance())
	}
	card := prose.LinkTo(e.Bout.Address(), tell.CardTitle(l, e.Bout.Card))
	return prose.Say(l, "memo.booking", "card", card, "b", tell.Side(l, e.Against()), "chance", chance)
}

// Why gives the reason to seek a bout, or to avoid it, under a system.
func Why(l *locale.Locale, advice matchmaker.Advice, system rating.System) string {
	seek, avoid := "memo.seek_by_record", "memo.avoid_by_record"
	switch system {
	case rating.Elo:
		seek, avoid = "memo.seek_by_elo", "memo.avoid_by_elo"
	case rating.Points:
		seek, avoid = "memo.seek_by_points", "memo.avoid_by_points"
	default:
	}
	if advice == matchmaker.Seek {
		return l.Say(seek)
	}
	return l.Say(avoid)
}
