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
	Title string
	// Ranked is true of the teams, which are in order of strength.
	Ranked bool
	Groups []groupView
	Pager  markup.HTML
}

// groupView is a manager or a team in a list.
type groupView struct {
	Face, Name, Members markup.HTML
	Player              bool
	Strength            strengthView
}

// Plan adds their pages.
func Plan(s *page.Site) {
	planReports(s)
	planTeams(s)
}

// planList lists the managers, those of player characters first, after some that are ready.
func planList(s *page.Site, ahead []groupView) {
	views := sync.OnceValue(func() []groupView {
		sorted := lists.Ahead(locale.SortByName(s.L, s.Managers, edition.NameOf), (*edition.Group).HasPlayer)
		return append(ahead, lists.Map(sorted, func(g *edition.Group) groupView { return group(s, g) })...)
	})
	s.AddList(address.Managers, len(s.Managers)+len(ahead), address.RowsPerPage, func(part page.Part) page.Page {
		v := &listView{Title: s.Say("report.list"), Groups: page.Items(views(), part), Pager: part.Pager}
		return page.Page{Title: v.Title, Description: s.Say("groups.description"), Template: "groups.html", View: v}
	})
}

func group(s *page.Site, g *edition.Group) groupView {
	const mostNamed = 8
	v := groupView{
		Face: parts.SmallFace(s, &g.Profile), Name: s.HTML(tell.Group(g)), Members: s.Tell("groups.nobody"), Player: g.HasPlayer(),
	}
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
