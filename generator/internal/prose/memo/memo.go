// Package memo words a manager's report, in the manager's voice. It says only what the log says, and guesses no gender.
package memo

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
)

// Standing says where a fighter stands in the first of some rows, and in brief in a few more.
func (w *Writer) Standing(flags tell.Flags, today *history.Rankings, rows []*history.Row) prose.Text {
	const mostElsewhere = 3
	l, row := w.l, rows[0]
	here := w.fact("memo.standing", "where", tell.Where(l, row, today.Contenders(row.Division)),
		"rank", row.Rank, "figure", figure.WithUnit(l, &row.Standing), "record", tell.Record(row.Record))
	var elsewhere prose.Text
	if len(rows) > 1 {
		records := lists.Map(lists.First(rows[1:], mostElsewhere), func(other *history.Row) prose.Text {
			return prose.Say(l, "standing.record_in", "record", tell.Record(other.Record),
				"division", tell.Profile(&other.Division.Profile))
		})
		elsewhere = w.fact("memo.elsewhere", "records", prose.List(l, records))
	}
	status := ""
	if row.Away != edition.Present { // otherwise it is for the warning to tell
		status = figure.Status(l, &row.Standing)
	}
	return sentences(here, prose.Words(status), w.unlessSaid(prose.Words(figure.Held(l, &row.Standing))), flags.Standing(row), elsewhere)
}

// Unranked stands in for the standing of a fighter who has none.
func (w *Writer) Unranked() prose.Text { return w.fact("memo.unranked") }

// Run says what some recent bouts amount to.
func (w *Writer) Run(run history.Run) prose.Text {
	// A forfeit, or a win over an unnamed opponent, is on the record. It moves no rating or score.
	moving, aside := run, prose.Text{}
	rated := history.Run(lists.Keep(run, func(e *history.Entry) bool { return e.Rated }))
	if system := run[len(run)-1].Rules().System; !system.ByRecord() && len(rated) > 0 && len(rated) < len(run) {
		moving, aside = rated, w.fact("memo.unrated", "n", len(run)-len(rated))
	}
	return sentences(w.move(run, results(w.l, moving)), aside, w.againstOdds(run), w.turningPoint(run))
}

func results(l *locale.Locale, run history.Run) string {
	record := run.Record()
	if int(max(record.Wins, record.Draws, record.Losses)) < len(run) {
		return l.Say("memo.mixed_results", "results", tell.Results(l, record), "n", len(run))
	}
	return tell.Results(l, record)
}

// move says what some results did to the official figure, if they alone did it.
func (w *Writer) move(run history.Run, results string) prose.Text {
	l := w.l
	if !run.Unbroken() {
		return w.fact("memo.results", "results", results)
	}
	from, to := run.Ends()
	system := to.Rules.System
	if system == rating.Points && to.Rung.Rank != from.Rung.Rank {
		return w.fact("memo.turned", "results", results,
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
	return w.fact(key, "results", results, "figure", l.Say(what), "before", figure.Exact(l, system, from.Official()),
		"after", after, "from", from.Allowed, "to", newRank)
}

func (w *Writer) againstOdds(run history.Run) prose.Text {
	const leastBouts, margin = 3, 0.75
	bouts, expected, scored := run.AgainstOdds()
	key := "memo.as_expected"
	switch {
	case bouts < leastBouts:
		return prose.Text{}
	case scored > expected+margin:
		key = "memo.better"
	case scored < expected-margin:
		key = "memo.worse"
	}
	rated := 0 // it goes without saying, unless some were not
	if bouts < len(run) {
		rated = bouts
	}
	return w.once(key, 0, []any{"n", rated, "scored", figure.Decimal(w.l, scored, 1), "expected", figure.Decimal(w.l, expected, 1)})
}

func (w *Writer) turningPoint(run history.Run) prose.Text {
	e := run.TurningPoint()
	if e == nil {
		return prose.Text{}
	}
	key := "memo.hurt"
	if e.Won() {
		key = "memo.best"
	}
	return w.once(key, 0, []any{"b", tell.Side(w.l, e.Against()), "chance", figure.Chance(w.l, e.Elo.Expected)})
}

// Booking tells a booked bout in a line, from one fighter's corner.
func (w *Writer) Booking(e *history.Entry) prose.Text {
	l, chance := w.l, ""
	if m, known := e.Matchup(); known {
		chance = figure.Chance(l, m.Chance())
	}
	card := prose.LinkTo(e.Bout.Address(), tell.CardTitle(l, e.Bout.Card))
	return w.fact("memo.booking", "card", card, "b", tell.Side(l, e.Against()), "chance", chance)
}
