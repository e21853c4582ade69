// Package tournaments lays out each tournament, as a bracket or a cross table, and the list of them.
package tournaments

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type listView struct {
	Count       string
	Tournaments []parts.Stand
	Pager       markup.HTML
}

type tournamentView struct {
	Name  string
	Now   parts.Stand
	Cards []parts.Bill
	Pager markup.HTML

	// Only the first page has the rest.
	Bracket     *bracketView
	Table       *crossTableView
	Others      []parts.Bill
	OthersTitle string
}

// Plan adds their pages.
func Plan(s *page.Site) {
	for _, t := range s.Tournaments {
		s.AddList(t.Address, len(t.Bouts), address.BoutsPerPage, func(part page.Part) page.Page { return tournament(s, t, part) })
	}
	s.AddList(address.Tournaments, len(s.Tournaments), address.BoutsPerPage, func(part page.Part) page.Page {
		byDate := slices.SortedStableFunc(slices.Values(s.Tournaments), func(a, b *edition.Tournament) int {
			return cmp.Compare(a.Last().Card.Date, b.Last().Card.Date)
		})
		v := &listView{Count: s.Say("count.tournaments", "n", len(byDate)), Pager: part.Pager}
		v.Tournaments = lists.Map(page.NewestFirst(byDate, part), func(t *edition.Tournament) parts.Stand { return parts.NewStand(s, t) })
		return page.Page{
			Title: s.Say("tournament.list"), Description: s.Say("tournament.list_description"), Template: "tournaments.html", View: v,
		}
	})
}

func tournament(s *page.Site, t *edition.Tournament, part page.Part) page.Page {
	v := &tournamentView{Name: t.Name.Text, Now: parts.NewStand(s, t), Cards: bills(s, page.Items(t.Bouts, part)), Pager: part.Pager}
	if part.Number == 1 {
		v.Others = bills(s, lists.First(t.Others, address.BoutsPerPage))
		if t.Knockout != nil || t.Double != nil {
			v.Bracket, v.OthersTitle = drawBracket(s, t), s.Say("tournament.outside_bracket")
		} else if t.RoundRobin != nil {
			v.Table, v.OthersTitle = crossTable(s, t), s.Say("tournament.outside_table")
		}
	}
	winner := ""
	if t.Winner() != nil {
		winner = tell.Names(s.L, t.Winner())
	}
	description := s.Say("tournament.description", "winner", winner, "dateline", v.Now.Dateline)
	return page.Page{Title: t.Name.Text, Description: description, Template: "tournament.html", View: v}
}

// bills groups a tournament's bouts by their cards, and keeps their order.
func bills(s *page.Site, bouts []*edition.Bout) (bills []parts.Bill) {
	for i, b := range bouts {
		if i == 0 || b.Card != bouts[i-1].Card {
			bills = append(bills, parts.NewBill(s, b.Card))
		}
		last := &bills[len(bills)-1]
		last.Bouts = append(last.Bouts, parts.NewBrief(s, b, prose.Join(" · ", tell.AtStake(s.L, b), prose.Words(b.Stage))))
	}
	return bills
}
