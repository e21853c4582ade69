// Package site turns a history into a list of addresses, each able to render itself.
//
// Each package inside this one lays out a family of pages. It takes facts from history and
// sentences from prose, and makes the views that the theme's templates print. A view is worked
// out only when its page is rendered, from data that never changes, so any pages may be rendered
// in any order or at once.
package site

import (
	"bytes"
	"maps"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/standings"
	"fightsheet/generator/internal/site/belts"
	"fightsheet/generator/internal/site/book"
	"fightsheet/generator/internal/site/cards"
	"fightsheet/generator/internal/site/fighters"
	"fightsheet/generator/internal/site/front"
	"fightsheet/generator/internal/site/groups"
	"fightsheet/generator/internal/site/inventory"
	"fightsheet/generator/internal/site/issues"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/rankings"
	"fightsheet/generator/internal/site/reading"
	"fightsheet/generator/internal/site/renowned"
	"fightsheet/generator/internal/site/scripted"
	"fightsheet/generator/internal/site/theme"
	"fightsheet/generator/internal/site/tournaments"
)

// File is one address of a site.
type File = page.File

// Plan lists the files of a site.
func Plan(h *history.History, look *theme.Theme) []File {
	s := page.NewSite(h, look)
	front.Plan(s.WithRoot(""))
	// The slowest files come first, so that no core is left alone with one at the end.
	s.Add(inventory.Address, func(b *bytes.Buffer) error { return inventory.Write(b, h, s.Writer) })
	s.Add(address.Standings, func(b *bytes.Buffer) error { return standings.JSON(b, h, s.Ranked.Tables) })
	s.Add(address.StandingsCSV, func(b *bytes.Buffer) error { return standings.CSV(b, h, s.Ranked.Tables) })
	s.Add(address.BoutsCSV, func(b *bytes.Buffer) error { return importer.Export(b, h) })
	for _, plan := range []func(*page.Site){
		book.Plan, rankings.Plan, cards.Plan, fighters.Plan, groups.Plan, belts.Plan, tournaments.Plan,
		renowned.Plan, scripted.Plan, reading.Plan, issues.Plan,
	} {
		plan(s)
	}
	if s.HasFeed() {
		planPosters(s)
	}
	planImages(s)
	for _, name := range slices.Sorted(maps.Keys(look.Assets)) {
		if name != theme.GMSheet || h.Secrets != nil {
			s.AddBytes(name, look.Assets[name])
		}
	}
	if h.Secrets != nil {
		s.AddBytes(".gitignore", []byte("*\n"))
	}
	return s.Files()
}
