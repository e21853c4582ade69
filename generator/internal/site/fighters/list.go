package fighters

import (
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type listView struct {
	Count string
	Rows  []listingView
	Pager markup.HTML
}

type listingView struct {
	Fighter, Division markup.HTML
	Player            bool
	Rank, Record      string
}

func planList(s *page.Site) {
	sorted := sync.OnceValue(func() []*edition.Fighter {
		return edition.PlayersFirst(s.Roster())
	})
	s.AddList(address.Fighters, len(s.Fighters), address.RowsPerPage, func(part page.Part) page.Page {
		v := &listView{Count: s.Say("count.fighters", "n", len(s.Fighters)), Pager: part.Pager}
		v.Rows = lists.Map(page.Items(sorted(), part), func(f *edition.Fighter) listingView { return listing(s, f) })
		return page.Page{Title: s.Say("fighters.title"), Description: s.Say("fighters.description"), Template: "fighters.html", View: v}
	})
}

func listing(s *page.Site, f *edition.Fighter) listingView {
	v := listingView{Fighter: parts.Listed(s, f), Player: f.Player != ""}
	var where prose.Text
	if row := s.Ranked.Main(f); row != nil {
		where, v.Rank, v.Record = parts.Where(s, row), figure.Whole(s.L, row.Rank), row.Record.String()
	} else {
		where = parts.Unranked(s, f)
	}
	v.Division = s.HTML(prose.Join(" ", where, s.Flags.Fighter(f)))
	return v
}
