// Package site turns a history into a list of addresses, each able to render
// itself. A page's view is worked out only when the page is rendered, from data
// that never changes, so any pages may be rendered in any order or at once.
//
// Views hold text that is ready to print. A template action costs far more than
// joining strings does, so links and other small fragments arrive as HTML that
// this package has escaped.
package site

import (
	"bytes"
	"html/template"
	"maps"
	"slices"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/history/standings"
	"fightsheet/generator/internal/site/theme"
)

// File is one address of a site.
type File struct {
	Address string
	// Render appends the file's bytes.
	Render func(*bytes.Buffer) error
}

// plan is what every page may draw on.
type plan struct {
	*history.History
	theme *theme.Theme
	files []File

	tables []history.Table // by the division's index
	rows   map[*history.Ledger]*history.Row
	fields func() []matchmaker.Field
	// sheets gives the page of its card that a bout is on, if not the first.
	sheets map[*edition.Bout]int
	// stableSheets does the same for a fighter in a manager's report.
	stableSheets map[*edition.Fighter]int
	frames       sync.Map // by folder
	billedNames  func() map[string]*edition.Fighter
	winners      func() map[*edition.Profile][]*edition.Tournament
	desk         *news.Rankings
	gathered     sync.Map // of func() *news.News, by issue
	// posters gives the whole address of a page's picture for link previews.
	posters map[string]string
}

// writer makes the views of pages at one depth in the site.
type writer struct {
	*plan
	// root leads from the page to the top of the site.
	root  string
	stock *stock
	// pad is nil but in a writer that is making one page of a long list.
	*pad
}

// newPlan knows where everything is, and nothing of how it stands today.
func newPlan(h *history.History, look *theme.Theme) *plan {
	p := &plan{History: h, theme: look, desk: &news.Rankings{History: h}, sheets: map[*edition.Bout]int{}, stableSheets: map[*edition.Fighter]int{}}
	for _, card := range h.Cards {
		for n := boutsPerPage; n < len(card.Bouts); n++ {
			p.sheets[card.Bouts[len(card.Bouts)-1-n]] = n/boutsPerPage + 1
		}
	}
	return p
}

// Plan lists the files of a site.
func Plan(h *history.History, look *theme.Theme) []File {
	p := newPlan(h, look)
	p.tables, p.rows = h.Tables(), map[*history.Ledger]*history.Row{}
	for _, table := range p.tables {
		for i := range table.Rows {
			p.rows[table.Rows[i].Ledger] = &table.Rows[i]
		}
	}
	p.fields = sync.OnceValue(func() []matchmaker.Field {
		fields := make([]matchmaker.Field, len(p.tables))
		for i := range fields {
			fields[i] = matchmaker.NewField(&p.tables[i])
		}
		return fields
	})

	p.billedNames, p.winners = sync.OnceValue(p.indexBilledNames), sync.OnceValue(p.indexWinners)

	newWriter(p, "").planFront()
	w := newWriter(p, "../")
	// The slowest files come first, so that no core is left alone with one at the end.
	p.add(Inventory, w.inventory)
	p.add(address.Standings, func(b *bytes.Buffer) error { return standings.JSON(b, h, p.tables) })
	p.add(address.StandingsCSV, func(b *bytes.Buffer) error { return standings.CSV(b, p.tables) })
	p.add(address.BoutsCSV, func(b *bytes.Buffer) error { return importer.Export(b, h) })
	w.planRecords()
	w.planSystems()
	w.planRankings()
	w.planCards()
	w.planFighters()
	w.planReports()
	w.planTeams()
	w.planBelts()
	w.planTournaments()
	w.planSeasons()
	w.planTape()
	w.planSearch()
	w.planPages()
	w.planIssues()
	w.planRules()
	w.planHouseRules()
	w.planRingside()
	if p.hasFeed() {
		w.planPosters()
		p.add(address.Feed, w.feed)
	}
	if h.Secrets != nil {
		w.planSecrets()
		p.addBytes(".gitignore", []byte("*\n"))
	}
	for _, image := range h.Images {
		p.addBytes(imageFolder+image.Name, image.Bytes)
	}
	for _, name := range slices.Sorted(maps.Keys(look.Assets)) {
		if name != gmSheet || h.Secrets != nil {
			p.addBytes(name, look.Assets[name])
		}
	}
	return p.files
}

func (p *plan) add(at string, render func(*bytes.Buffer) error) {
	p.files = append(p.files, File{at, render})
}

func (p *plan) addBytes(at string, data []byte) {
	p.add(at, func(b *bytes.Buffer) error {
		_, err := b.Write(data)
		return err
	})
}

// planRedirects points the addresses of former names at the present one.
func (w writer) planRedirects(profile *edition.Profile) {
	type redirectView struct {
		Name string
		Link template.HTML
	}
	for _, former := range profile.Former {
		w.addPage(former, func() page {
			view := redirectView{profile.Name.Text, w.linkTo(profile)}
			return page{Title: profile.Name.Text, Redirect: w.root + profile.Address, template: "redirect.html", view: view}
		})
	}
}
