package page

import (
	"bytes"
	"cmp"
	"path"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/theme"
)

// frame is the part of a page that its whole folder shares.
type frame struct {
	Site, Language           string
	Head, Masthead, Colophon markup.HTML
}

// frameView is what masthead.html and the parts in frame.html are given.
type frameView struct {
	Root, Title, Tagline, AsOf string
	Front, Feed                bool
	// Circuit is the second row of the menu.
	Nav, Circuit []menuItem
}

type menuItem struct {
	Name, Address string
	Current       bool
}

// sections says which item of the menu a folder with no list of its own belongs to.
var sections = map[string]string{"reports": "managers", "about": "pages", "seasons": "history", "systems": "rankings", "renown": "rankings"}

func (s *Site) menu(folder string) (first, second []menuItem) {
	add := func(row *[]menuItem, key, at string, wanted bool) {
		if wanted {
			*row = append(*row, menuItem{s.Say(key), at, path.Dir(at) == cmp.Or(sections[folder], folder)})
		}
	}
	rankings := address.Rankings
	if len(s.Divisions) == 1 { // a list of one division is not worth a visit
		rankings = s.Divisions[0].Address
	}
	add(&first, "menu.news", address.Issues, len(s.Issues) > 0)
	add(&first, "menu.rankings", rankings, true)
	add(&first, "menu.cards", address.Cards, true)
	add(&first, "menu.fighters", address.Fighters, true)
	add(&first, "menu.reports", address.Managers, true)
	add(&first, "menu.teams", address.Teams, len(s.Teams) > 0)
	add(&first, "menu.read", address.Pages, true)
	add(&first, "secrets.title", address.Secrets, s.Secrets != nil)
	add(&second, "menu.belts", address.Belts, len(s.Belts) > 0)
	add(&second, "menu.tournaments", address.Tournaments, len(s.Tournaments) > 0)
	add(&second, "menu.records", address.Records, true)
	add(&second, "menu.history", address.History, true)
	add(&second, "menu.compare", address.Tape, true)
	return first, second
}

func (s *Site) frame(folder string) (*frame, error) {
	if known, ok := s.frames.Load(folder); ok {
		return known.(*frame), nil
	}
	view := frameView{Root: s.Root, Title: s.Title, Tagline: s.Tagline, AsOf: s.L.Date(s.Today), Front: s.Root == "", Feed: s.HasFeed()}
	view.Nav, view.Circuit = s.menu(folder)
	f := &frame{Site: s.Title, Language: s.L.Tag.String()}
	for _, part := range []struct {
		name string
		into *markup.HTML
	}{{"head", &f.Head}, {"masthead", &f.Masthead}, {"colophon", &f.Colophon}} {
		var b bytes.Buffer
		if err := s.Theme.Execute(&b, part.name, view); err != nil {
			return nil, err
		}
		*part.into = markup.Rendered(b.String())
	}
	if s.Theme.Assets[theme.ColourSheet] != nil {
		f.Head += s.styleSheet(theme.ColourSheet)
	}
	if s.Secrets != nil {
		f.Head += "\n" + `<meta name="robots" content="noindex">` + s.styleSheet(theme.GMSheet)
	}
	s.frames.Store(folder, f)
	return f, nil
}

func (s *Site) styleSheet(at string) markup.HTML {
	return "\n" + `<link rel="stylesheet" href="` + s.Href(at) + `">`
}
