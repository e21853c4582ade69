// Package rankings lays out each division's rankings: today's, at the end of each season, and
// under all four systems.
package rankings

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type divisionsView struct {
	Divisions          []parts.Leaders
	Rules, Data, Pager markup.HTML
}

type rankingsView struct {
	Name                string
	System, Notes, More markup.HTML
	Active, Inactive    ladderView
	Pager               markup.HTML
}

// ladderView is a table of standings.
type ladderView struct {
	Label string
	Rows  []*parts.Standing
}

// Plan adds their pages.
func Plan(s *page.Site) {
	planSystems(s)
	s.AddList(address.Rankings, len(s.Divisions), address.StablePerPage, func(part page.Part) page.Page { return divisions(s, part) })
	for i := range s.Ranked.Tables {
		table := &s.Ranked.Tables[i]
		s.AddList(table.Division.Address, len(table.Rows), address.RowsPerPage,
			func(part page.Part) page.Page { return division(s, table, part) })
	}
	planSeasons(s)
}

func divisions(s *page.Site, part page.Part) page.Page {
	const leaders = 5
	v := &divisionsView{
		Divisions: parts.NewLeaders(s, page.Items(s.Ranked.Tables, part), leaders), Rules: markup.Join(" · ", parts.SystemsLinks(s)...),
		Data:  s.Tell("rankings.data", "csv", prose.LinkTo(address.StandingsCSV, ""), "json", prose.LinkTo(address.Standings, "")),
		Pager: part.Pager,
	}
	v.Rules = markup.Join(" · ", renownLink(s), v.Rules)
	return page.Page{Title: s.Say("rankings.title"), Description: s.Say("rankings.description"), Template: "divisions.html", View: v}
}

func division(s *page.Site, table *history.Table, part page.Part) page.Page {
	d, system := table.Division, table.Rules().System
	label := figure.Label(s.L, system)
	v := &rankingsView{
		Name: d.Name.Text, System: s.Link(parts.RulesAddress(s, d), figure.RankedBy(s.L, system)), Notes: s.Notes(d.Notes, 2),
		Active: ladderView{Label: label}, Inactive: ladderView{Label: label}, Pager: part.Pager,
		More: s.Link(address.SeasonsOf(d.Address), s.Say("rankings.past_seasons")) + " · " +
			s.Link(address.SystemsOf(d.Address), s.Say("rankings.all_systems")),
	}
	v.More = markup.Join(" · ", v.More, renownLink(s))
	for i := part.From; i < part.To; i++ {
		ladder := &v.Active
		if !table.Rows[i].Active {
			ladder = &v.Inactive
		}
		ladder.Rows = append(ladder.Rows, parts.NewStanding(s, &table.Rows[i]))
	}
	description := s.Say("rankings.nobody_active")
	if table.Contenders > 0 {
		description = s.Say("rankings.leader", "fighter", table.Rows[0].Fighter.Name.Text, "n", table.Contenders)
	}
	if table.Contenders > 0 && table.Rows[0].Shared {
		description = s.Say("rankings.shared_lead", "n", table.Contenders)
	}
	return page.Page{Title: s.Say("rankings.of", "division", d.Name.Text), Description: description, Template: "rankings.html", View: v}
}

// renownLink leads to the most renowned, in a campaign that has them.
func renownLink(s *page.Site) markup.HTML {
	if !s.UsesRenown() {
		return ""
	}
	return s.Link(address.Renown, s.Say("renown.most"))
}

// fighterRow opens a table's row, which stands out if it is a player character's.
func fighterRow(f *edition.Fighter) markup.HTML {
	if f.Player != "" {
		return `<tr class="player">`
	}
	return "<tr>"
}
