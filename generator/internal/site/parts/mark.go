package parts

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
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
	v := VerdictOf(e)
	return `<a class="mark ` + v.class + `" href="` + s.Href(e.Bout.Address()) +
		`" title="` + markup.Escape(s.Say(v.title, "day", e.Bout.Card.Date)) + `">` + markup.Escape(s.Say(v.letter)) + "</a>"
}

// Change links a move to the bout that has its working.
func Change(s *page.Site, move figure.Move, b *edition.Bout) markup.HTML {
	return `<a class="` + markup.Escape(move.Trend) + `" href="` + s.Href(b.Address()) + `">` + markup.Escape(move.Change) + "</a>"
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
