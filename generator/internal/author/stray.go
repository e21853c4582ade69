package author

import (
	"slices"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
)

// Stray is a player character who has no home division, and whom a bout takes out of the usual one,
// though nobody asked for that. The usual one is that of their last bout, or else the default.
type Stray struct{ Fighter, Usual, Now campaign.Name }

// findStrays is for a bout that took its division from a heading, or from another fighter's home.
func findStrays(h *history.History, b *history.Bout, settings *campaign.Settings) (strays []Stray) {
	for _, corner := range b.Sides.Everyone() {
		if corner.Fighter == nil || b.Exhibition || !corner.Who.Played() || corner.Who.Home != nil {
			continue
		}
		var usual campaign.Name
		if len(settings.Divisions) > 0 {
			usual = settings.Divisions[0].Name
		}
		for _, e := range h.Career(corner.Who).Entries {
			if e.Ledger != nil && e.Bout.Index < b.Index {
				usual = e.Ledger.Division.Name
			}
		}
		if usual.Given() && usual.Key != b.Division.Name.Key {
			strays = append(strays, Stray{corner.Who.Name, usual, b.Division.Name})
		}
	}
	return strays
}

// hostsDivision is for a bout of guests. Those with no home would follow a guest into theirs, and start from nothing.
// So it returns where the first of them last fought, or nothing if none has.
func hostsDivision(h *history.History, b *logbook.Bout) string {
	if h == nil {
		return ""
	}
	for _, name := range directory.Read(b.Sides.Everyone()) {
		i := slices.IndexFunc(h.Fighters, func(f *edition.Fighter) bool { return f.Name.Key == name.Key })
		if i < 0 || h.Fighters[i].Self().Home != nil {
			continue
		}
		for _, e := range slices.Backward(h.Career(h.Fighters[i].Self()).Entries) {
			if e.Ledger != nil {
				return e.Ledger.Division.Name.Text
			}
		}
	}
	return ""
}

// findImportedStrays returns the first time that each player character strays in some bouts.
func findImportedStrays(h *history.History, bouts []*logbook.Bout, c *campaign.Campaign, cast *directory.Cast) (strays []Stray) {
	undivided := map[campaign.Date][]*logbook.Bout{}
	for _, b := range bouts {
		if b.Division == "" {
			undivided[b.Date] = append(undivided[b.Date], b)
		}
	}
	for _, f := range h.Fighters {
		if !f.Played() {
			continue
		}
		for _, e := range h.Career(f).Entries {
			if !slices.ContainsFunc(undivided[e.Bout.Card.Date], func(b *logbook.Bout) bool { return isSameBout(e.Bout, b, cast) }) {
				continue
			}
			found := findStrays(h, e.Bout, &c.Settings)
			if i := slices.IndexFunc(found, func(s Stray) bool { return s.Fighter == f.Name }); i >= 0 {
				strays = append(strays, found[i])
				break
			}
		}
	}
	return strays
}
