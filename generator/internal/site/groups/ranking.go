package groups

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/page"
)

// league is every team's figures, and their order.
type league struct {
	teams  map[*edition.Group]*records.Team
	ranked []*edition.Group
}

func newLeague(s *page.Site) league {
	teams := records.Teams(s.History)
	return league{teams, records.RankTeams(locale.SortByName(s.L, s.Teams, edition.NameOf), teams, s.Ranked)}
}

// strengthView is a team's figures. One with nobody active has only a Record, and one that never fought as a side has none.
type strengthView struct{ Place, Rank, Rating, Record string }

func strength(s *page.Site, team *records.Team) (v strengthView) {
	if team.Place > 0 {
		v.Place = figure.Whole(s.L, team.Place)
		v.Rank, v.Rating = figure.Decimal(s.L, team.Rank, 1), figure.Of(s.L, rating.Elo, team.Rating)
	}
	if team.AsOne.Fights() > 0 {
		v.Record = team.AsOne.String()
	}
	return v
}

func planRanking(s *page.Site, all func() league) {
	s.AddList(address.Teams, len(s.Teams), address.RowsPerPage, func(part page.Part) page.Page {
		v := &listView{Title: s.Say("team.list"), Ranked: len(s.Teams) > 0, Pager: part.Pager}
		v.Groups = lists.Map(page.Items(all().ranked, part), func(g *edition.Group) groupView {
			row := group(s, g)
			row.Strength = strength(s, all().teams[g])
			return row
		})
		return page.Page{Title: v.Title, Description: s.Say("team.order"), Template: "groups.html", View: v}
	})
}
