package scripted

import (
	"html/template"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/houserules"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

type ringsideView struct {
	Root  string
	Sheet template.JS
}

// ringsideSheet is all that the ringside page knows of the campaign. It is the Sheet of
// templates/assets/ringside/sheet.js.
type ringsideSheet struct {
	Title     string            `json:"title"`
	Edition   string            `json:"edition"`
	Today     string            `json:"today"`
	House     *houserules.Rules `json:"house"`
	Story     string            `json:"story"`
	Stories   []string          `json:"stories"`
	Divisions []string          `json:"divisions"`
	Roster    []ringsideFighter `json:"roster"`
	Spent     []ringsidePool    `json:"spent"`
	// Veils are the ways to withhold a bout, which only the GM's edition offers.
	Veils []ringsideVeil `json:"veils,omitempty"`
}

type ringsideFighter struct {
	Name string   `json:"name"`
	Aka  []string `json:"aka,omitempty"`
	Home string   `json:"home,omitempty"`
	// Hero is true of one who has Heroic Resolve, and Team is whose it is.
	Hero bool   `json:"hero,omitempty"`
	Team string `json:"team,omitempty"`
	// Wearer is who is known to be under a mask.
	Wearer    string   `json:"wearer,omitempty"`
	Maneuvers []string `json:"maneuvers,omitempty"`
}

type ringsidePool struct {
	Team  string `json:"team"`
	Story string `json:"story"`
	Uses  int    `json:"uses"`
	// Rolls are the dice of each use that is on the record.
	Rolls [][]int `json:"rolls,omitempty"`
}

type ringsideVeil struct {
	Label       string `json:"label"`
	Key         string `json:"key"`
	NeedsWinner bool   `json:"needsWinner"`
}

func planRingside(s *page.Site) {
	s.AddPage(address.Ringside, func() page.Page {
		v := &ringsideView{s.Root, markup.JSON(newRingsideSheet(s))}
		return page.Page{Title: s.Say("ring.title"), Description: s.Say("ring.description"), Template: "ringside.html", View: v}
	})
}

func newRingsideSheet(s *page.Site) *ringsideSheet {
	roster := s.Roster()
	sheet := &ringsideSheet{
		Title: s.Title, Edition: s.Name(), House: &s.House, Story: s.Story.Name.Text, Stories: []string{}, Spent: spent(s.Edition),
		Divisions: lists.Map(s.Divisions, func(d *edition.Division) string { return d.Name.Text }),
		Roster:    lists.Map(roster, func(f *edition.Fighter) ringsideFighter { return newRingsideFighter(s.History, f) }),
	}
	if s.Today != 0 {
		sheet.Today = s.Today.String()
	}
	for _, story := range slices.Backward(s.Stories) {
		if story.Name.Given() {
			sheet.Stories = append(sheet.Stories, story.Name.Text)
		}
	}
	if s.Secrets != nil {
		sheet.Veils = []ringsideVeil{{s.Say("gm.veil_secret"), "secret", false}, {s.Say("gm.veil_hushed"), "hushed", true}}
	}
	return sheet
}

func spent(e *edition.Edition) []ringsidePool {
	pools := []ringsidePool{}
	for _, team := range e.PlayersTeams() {
		for _, pool := range e.Pools(team) {
			next := ringsidePool{Team: edition.NameOf(team).Text, Story: pool.Story.Name.Text, Uses: len(pool.Uses)}
			for _, r := range pool.Uses {
				if r != nil {
					next.Rolls = append(next.Rolls, r.Dice)
				}
			}
			pools = append(pools, next)
		}
	}
	return pools
}

func newRingsideFighter(h *history.History, f *edition.Fighter) ringsideFighter {
	v := ringsideFighter{Name: f.Name.Text, Aka: f.Akas(), Maneuvers: specials(h, f)}
	if f.Home != nil {
		v.Home = f.Home.Name.Text
	}
	if f.Wearer != nil {
		v.Wearer = f.Self().Name.Text
	}
	for hero := f; hero != nil && !v.Hero; hero = hero.Wearer {
		if hero.Played() {
			v.Hero, v.Team = true, edition.NameOf(hero.Team).Text
		}
	}
	return v
}

// specials lists the maneuvers that a fighter has been seen to use of late.
func specials(h *history.History, f *edition.Fighter) (names []string) {
	const most, lately = 4, 8
	add := func(name string) {
		if name != "" && len(names) < most && !slices.Contains(names, name) && !h.House.IsBasic(name) {
			names = append(names, name)
		}
	}
	for _, e := range slices.Backward(lists.Last(h.Career(f).Entries, lately)) {
		if e.Won() && len(e.Own()) == 1 {
			add(e.Bout.Finish.Move)
		}
		for _, turn := range e.Bout.Turns {
			for _, m := range turn.Moves {
				if turn.Cast[m.Fighter] == e.Fighter {
					add(m.Maneuver)
				}
			}
		}
	}
	return names
}
