package page

import (
	"cmp"
	"path"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/site/markup"
)

type menuItem struct {
	Name, Address string
	Current       bool
}

// choices is how many sections fit across a phone, beside More and Search.
const choices = 4

// sectionOf says which section a folder with no list of its own belongs to.
var sectionOf = map[string]string{
	"reports": "managers", "about": "pages", "seasons": "history", "systems": "rankings", "renown": "rankings",
}

// sections lists every section of the site in two rows, as seen from a folder.
func (s *Site) sections(folder string) (first, second []menuItem) {
	add := func(row *[]menuItem, key, at string, wanted bool) {
		if wanted {
			*row = append(*row, menuItem{s.Say(key), at, path.Dir(at) == cmp.Or(sectionOf[folder], folder)})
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

// divide parts the sections into those that the menu shows and the rest. The GM's secrets are always shown.
func (s *Site) divide(folder string) (shown, rest []menuItem) {
	all := slices.Concat(s.sections(folder))
	if at := slices.IndexFunc(all, func(item menuItem) bool { return item.Address == address.Secrets }); at >= 0 {
		secrets := all[at]
		all = slices.Insert(slices.Delete(all, at, at+1), 0, secrets)
	}
	return slices.Clip(all[:choices]), all[choices:]
}

// menu is a few sections and then More, which leads to the rest.
func (s *Site) menu(folder string) []menuItem {
	shown, rest := s.divide(folder)
	inRest := slices.ContainsFunc(rest, func(item menuItem) bool { return item.Current })
	return append(shown, menuItem{s.Say("menu.more"), address.Pages, inRest})
}

// MoreSections links to the sections that the menu has no room for, from the page that More leads to.
func (s *Site) MoreSections() []markup.HTML {
	_, rest := s.divide("")
	others := lists.Keep(rest, func(item menuItem) bool { return item.Address != address.Pages })
	return lists.Map(others, func(item menuItem) markup.HTML { return s.Link(item.Address, item.Name) })
}
