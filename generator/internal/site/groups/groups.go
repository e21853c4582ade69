// Package groups lays out the managers' reports, the teams' pages, and the list of each.
package groups

import (
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type listView struct {
	Title  string
	Groups []groupView
	Pager  markup.HTML
}

// groupView is a manager or a team in a list.
type groupView struct{ Face, Name, Members markup.HTML }

// Plan adds their pages.
func Plan(s *page.Site) {
	planReports(s)
	planTeams(s)
}

// planList lists managers or teams, those of player characters first, after some that are ready.
func planList(s *page.Site, at, title string, groups []*edition.Group, ahead []groupView) {
	views := sync.OnceValue(func() []groupView {
		sorted := lists.Ahead(locale.SortByName(s.L, groups, edition.NameOf), (*edition.Group).HasPlayer)
		return append(ahead, lists.Map(sorted, func(g *edition.Group) groupView { return group(s, g) })...)
	})
	s.AddList(at, len(groups)+len(ahead), address.RowsPerPage, func(part page.Part) page.Page {
		v := &listView{title, page.Items(views(), part), part.Pager}
		return page.Page{Title: title, Description: s.Say("groups.description"), Template: "groups.html", View: v}
	})
}

func group(s *page.Site, g *edition.Group) groupView {
	const mostNamed = 8
	v := groupView{parts.Face(s, &g.Profile), s.HTML(tell.Group(g)), s.Tell("groups.nobody")}
	names := lists.Map(lists.First(edition.PlayersFirst(g.Members), mostNamed), func(f *edition.Fighter) prose.Text {
		return tell.Listed(s.L, f, s.Today)
	})
	if more := len(g.Members) - mostNamed; more > 0 {
		names = append(names, prose.Say(s.L, "list.others", "n", more))
	}
	if len(names) > 0 {
		v.Members = s.Tell("groups.members", "members", prose.List(s.L, names))
	}
	return v
}
