package site

import (
	"html/template"
	"strconv"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// stakesView is what a booked bout could do to one fighter.
type stakesView struct {
	Fighter template.HTML
	Now     string
	// Outcomes are for a win, a draw and a loss, and Why is why there are none.
	Outcomes []template.HTML
	Why      string
}

// inBrief gives a standing in a few words, as in "rank 2 · 1450 · 5-1-0".
func inBrief(s *history.Standing) string {
	return "rank " + strconv.Itoa(s.Rank) + " · " + figure.WithUnit(s) + " · " + s.Record.String()
}

// stakes takes the fighter's place on their side.
func (w writer) stakes(e *history.Entry, place int) stakesView {
	now, _ := e.Standings()
	v := stakesView{Fighter: w.cornerLink(*e.Corner), Now: inBrief(&now)}
	switch m, known := e.Bout.Matchup(e.Side); {
	case e.Bout.Exhibition:
		v.Why = "Nothing but pride."
	case !known:
		v.Why = "That depends who turns up."
	default:
		v.Outcomes = outcomes(m.Stakes(place, now.Day), now.Rules, now.Day)
	}
	return v
}

// booking tells a booked bout in a line, from one fighter's corner.
func (w writer) booking(e *history.Entry) template.HTML {
	b := e.Bout
	told := w.link(w.boutAddress(b.Bout), cardTitle(b.Card)) + ", against " + w.sideName(b.Sides.Opponents(e.Side))
	if m, known := b.Matchup(e.Side); known {
		told += ", with the chance at " + escape(figure.Chance(m.Chance()))
	}
	return told + "."
}

// outcomes prints what a win, a draw and a loss would do.
func outcomes(stakes [3]history.Change, rules *rating.Rules, day campaign.Date) []template.HTML {
	return each(stakes[:], func(c history.Change) template.HTML {
		before, after := c.Before.Published(rules, day), c.After.Published(rules, day)
		move := figure.Moved(&c, &before, &after)
		text := `<b class="` + move.Trend + `">` + move.Change + `</b> <small>` + move.After + `</small>`
		if after.Rank != before.Rank {
			text += ` <small class="shift">` + figure.Rank(after.Rank) + `</small>`
		}
		return template.HTML(text)
	})
}
