// Package cards lays out each fight card, and the list of them.
package cards

import (
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type cardView struct {
	Name, Date, Venue, Story string
	Booked                   bool
	Notes                    markup.HTML
	Bouts                    []*boutView
	Pager, Earlier, Later    markup.HTML
}

type listView struct {
	Count       string
	Years       []yearView
	Pager, Data markup.HTML
}

type yearView struct {
	Year  string
	Cards []parts.Bill
}

// Plan adds their pages.
func Plan(s *page.Site) {
	for _, c := range s.Cards {
		s.AddList(c.Address, len(c.Bouts), address.BoutsPerPage, func(part page.Part) page.Page { return card(s, c, part) })
	}
	s.AddList(address.Cards, len(s.Cards), address.BoutsPerPage, func(part page.Part) page.Page { return list(s, part) })
}

func card(s *page.Site, c *edition.Card, part page.Part) page.Page {
	v := &cardView{Name: tell.CardName(s.L, c), Story: c.Story, Booked: c.Booked(), Pager: part.Pager}
	v.Date, v.Venue = tell.DateAndVenue(s.L, c, c.Venue)
	for _, text := range c.Notes {
		v.Notes += s.Notes(text, 2)
	}
	v.Bouts = lists.Map(page.NewestFirst(c.Bouts, part), func(b *edition.Bout) *boutView { return bout(s, s.Bout(b)) })
	if c.Index > 0 {
		v.Earlier = link(s, s.Cards[c.Index-1])
	}
	if c.Index+1 < len(s.Cards) {
		v.Later = link(s, s.Cards[c.Index+1])
	}
	return page.Page{Title: tell.CardTitle(s.L, c), Description: tell.Headline(s.L, c.MainEvent()), Template: "card.html", View: v}
}

func list(s *page.Site, part page.Part) page.Page {
	v := &listView{
		Count: s.Say("count.cards", "n", len(s.Cards)), Pager: part.Pager, Data: s.Link(address.BoutsCSV, s.Say("cards.csv")),
	}
	for _, c := range page.NewestFirst(s.Cards, part) {
		if year := strconv.Itoa(c.Date.Year()); len(v.Years) == 0 || v.Years[len(v.Years)-1].Year != year {
			v.Years = append(v.Years, yearView{Year: year})
		}
		last := &v.Years[len(v.Years)-1]
		last.Cards = append(last.Cards, parts.TopOfBill(s, c, c.Bouts, 1))
	}
	return page.Page{Title: s.Say("cards.title"), Description: s.Say("cards.description"), Template: "cards.html", View: v}
}

func link(s *page.Site, c *edition.Card) markup.HTML {
	return `<a href="` + s.Href(c.Address) + `">` + s.MentionCard(c).Title + "</a>"
}
