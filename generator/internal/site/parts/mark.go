package parts

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/recordbook"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

// Verdict is a result as one fighter's record shows it.
type Verdict struct {
	// Code is what scripts know it by.
	Code          string
	class         markup.HTML
	letter, title string
}

var (
	booked    = Verdict{"vs", "n", "mark.booked", "mark.booked_on"}
	noContest = Verdict{"NC", "n", "mark.no_contest", "mark.no_contest_on"}
	results   = [...]Verdict{
		rating.Win:  {"W", "w", "mark.won", "mark.won_on"},
		rating.Draw: {"D", "d", "mark.drew", "mark.drew_on"},
		rating.Loss: {"L", "l", "mark.lost", "mark.lost_on"},
	}
)

// VerdictOf returns a fighter's result.
func VerdictOf(e *history.Entry) *Verdict {
	switch e.Bout.Outcome {
	case campaign.Booked:
		return &booked
	case campaign.NoContest:
		return &noContest
	default:
		return &results[e.Result]
	}
}

// Mark is a result's letter, linked to its bout.
func Mark(s *page.Site, e *history.Entry) markup.HTML {
	v, b := VerdictOf(e), e.Bout.Bout
	title, letter := markup.Escape(s.Say(v.title, "day", s.CardDay(b.Card))), markup.Escape(s.Say(v.letter))
	return `<a class="mark ` + v.class + `" href="` + s.Href("") + markup.Escape(b.Page()) + "#bout-" + markup.Int(b.Number) +
		`" title="` + title + `">` + letter + "</a>"
}

// Change links the change that a bout made to its working, on the card.
func Change(s *page.Site, e *history.Entry, before, after *history.Standing) markup.HTML {
	change, trend := figure.Change(s.L, &e.Change, before, after)
	return `<a class="` + markup.Escape(trend) + `" href="` + s.Href("") + markup.Escape(e.Bout.Page()) + "#bout-" +
		markup.Int(e.Bout.Number) + `">` + markup.Escape(change) + "</a>"
}

// NewRank follows a figure with the rank that it leads to, if that is another.
func NewRank(s *page.Site, before, after *history.Standing) markup.HTML {
	if after.Rank == before.Rank {
		return ""
	}
	return ` <small class="shift">` + markup.Escape(figure.Rank(s.L, after.Rank)) + "</small>"
}

// Proof is a bout in a line, after its mark.
func Proof(s *page.Site, p recordbook.Proof) markup.HTML {
	return Mark(s, p.Entry) + " <span>" + s.HTML(p.Text) + "</span>"
}

// Outcomes prints what a win, a draw and a loss would do.
func Outcomes(s *page.Site, stakes [3]history.Change, rules *rating.Rules, day campaign.Date) []markup.HTML {
	return lists.Map(stakes[:], func(c history.Change) markup.HTML {
		before, after := c.Before.Published(rules, day), c.After.Published(rules, day)
		move := figure.Moved(s.L, &c, &before, &after)
		return `<b class="` + markup.Escape(move.Trend) + `">` + markup.Escape(move.Change) + "</b> <small>" +
			markup.Escape(move.After) + "</small>" + NewRank(s, &before, &after)
	})
}
