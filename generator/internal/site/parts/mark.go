package parts

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/recordbook"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

var markClasses = [...]markup.HTML{tell.Won: "w", tell.Drew: "d", tell.Lost: "l", tell.NoContest: "n", tell.Booked: "n"}

// Mark is a result's letter, linked to its bout.
func Mark(s *page.Site, e *history.Entry) markup.HTML {
	b, mark := s.MentionBout(e.Bout.Bout), tell.MarkOf(e)
	words := s.MentionMark(b.Card, mark)
	return `<a class="mark ` + markClasses[mark] + `" href="` + b.Href + `" title="` + words.Title + `">` + words.Letter + "</a>"
}

// Letter is a result's letter, for a row that links to its bout already.
func Letter(s *page.Site, e *history.Entry) markup.HTML {
	mark := tell.MarkOf(e)
	return `<b class="mark ` + markClasses[mark] + `">` + s.MentionMark(s.MentionCard(e.Bout.Card), mark).Letter + "</b>"
}

// Change links the change that a bout made to its working, on the card.
func Change(s *page.Site, e *history.Entry, before, after *history.Standing) markup.HTML {
	change, trend := figure.Change(s.L, &e.Change, before, after)
	return `<a class="` + markup.Escape(trend) + `" href="` + s.MentionBout(e.Bout.Bout).Href + `">` + markup.Escape(change) + "</a>"
}

// Trend prints a change, with its direction as a class.
func Trend(trend, change string) markup.HTML {
	return `<b class="` + markup.Escape(trend) + `">` + markup.Escape(change) + "</b>"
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
		return Trend(move.Trend, move.Change) + " <small>" + markup.Escape(move.Ends()) + "</small>" + NewRank(s, &before, &after)
	})
}
