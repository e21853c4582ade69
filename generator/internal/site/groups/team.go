package groups

import (
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type teamView struct {
	Face, Notes markup.HTML
	Name        string
	Facts       []parts.Fact
	Members     []parts.Tile
	Honours     []parts.News
	Pools       []parts.Pool
	Together    []parts.Bill
	Pager       markup.HTML
}

func planTeams(s *page.Site) {
	all := sync.OnceValue(func() league { return newLeague(s) })
	for _, g := range s.Teams {
		longest := max(len(g.Members), len(s.Pools(g)))
		s.AddList(g.Address, longest, address.StablePerPage, func(part page.Part) page.Page { return team(s, g, all().teams[g], part) })
		s.AddRedirects(&g.Profile)
	}
	planRanking(s, all)
}

func team(s *page.Site, g *edition.Group, fought *records.Team, part page.Part) page.Page {
	const mostBouts = 30
	v := &teamView{
		Face: parts.Face(s, &g.Profile), Name: g.Name.Text, Notes: s.Notes(g.Notes, 2), Pager: part.Pager,
		Members:  parts.Tiles(s, page.Items(edition.PlayersFirst(g.Members), part)),
		Pools:    parts.NewPools(s, page.Items(s.Pools(g), part)),
		Together: parts.Bills(s, lists.Reversed(lists.Last(fought.Together, mostBouts))),
		Honours:  parts.Honours(s, &g.Profile, fought.Reigns),
	}
	parts.AddFact(s, &v.Facts, "team.members_record", prose.Words(fought.Members.String()))
	figures := strength(s, fought)
	parts.AddFact(s, &v.Facts, "team.record", prose.Words(figures.Record))
	if fought.Place > 0 {
		parts.AddFact(s, &v.Facts, "team.standing", prose.LinkTo(address.Teams, s.Say("team.place", "n", fought.Place)))
	}
	parts.AddFact(s, &v.Facts, "team.average_rank", prose.Words(figures.Rank))
	parts.AddFact(s, &v.Facts, "team.average_rating", prose.Words(figures.Rating))
	parts.AddFact(s, &v.Facts, "label.aka", prose.Words(s.L.Series(g.Akas())))
	parts.AddFact(s, &v.Facts, "team.former", tell.FormerMembers(s.L, g))
	return page.Page{Title: g.Name.Text, Description: s.Say("team.description", "n", len(g.Members)), Template: "team.html", View: v}
}
