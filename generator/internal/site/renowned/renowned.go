// Package renowned lays out the table of those with the most Glory and Honor.
package renowned

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/renown"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type tableView struct {
	Rows  []notableView
	Rules []string
	Pager markup.HTML
}

type notableView struct {
	Place                 string
	Fighter, Glory, Honor markup.HTML
	Player                bool
}

// Plan adds its pages, if the campaign uses Glory and Honor.
func Plan(s *page.Site) {
	if !s.UsesRenown() {
		return
	}
	ranked := s.MostRenowned()
	s.AddList(address.Renown, len(ranked), address.RowsPerPage, func(part page.Part) page.Page {
		v := &tableView{Rules: explain(s, &s.RenownRules), Pager: part.Pager}
		v.Rows = lists.Map(page.Items(ranked, part), func(n history.Notable) notableView {
			return notableView{
				Place: figure.Whole(s.L, n.Place), Fighter: parts.Listed(s, n.Fighter), Player: n.Player != "",
				Glory: score(s, n.Renown()[renown.Glory]), Honor: score(s, n.Renown()[renown.Honor]),
			}
		})
		return page.Page{Title: s.Say("renown.most"), Description: s.Say("renown.description"), Template: "renown.html", View: v}
	})
}

func score(s *page.Site, of renown.Score) markup.HTML {
	return `<b class="badge">` + markup.Int(of.Level) + "</b> " + markup.Small(s.Tell("figure.points", "n", of.Points))
}

// explain words the campaign's settings, a paragraph at a time.
func explain(s *page.Site, r *renown.Rules) []string {
	levels := s.Say("renown.levels_by_ruling")
	if r.LevelAt > 0 {
		levels = s.Say("renown.levels", "n", r.LevelAt)
	}
	said := []string{figure.Sentences(s.Say("renown.about", "top", renown.TopLevel), levels)}
	if r.Win != [3]int{} {
		said = append(said, s.Say("renown.wins", "even", r.Win[0], "near", r.Win[1], "far", r.Win[2], "gap", r.Far))
	}
	if r.Loss != [3]int{} {
		said = append(said, s.Say("renown.losses", "even", r.Loss[0], "near", r.Loss[1], "far", r.Loss[2], "gap", r.Far))
	}
	return said
}
