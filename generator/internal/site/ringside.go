package site

import (
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/houserules"
)

// ringsideSheet is all that the ringside page knows of the campaign. It is the
// Sheet of templates/assets/ringside/sheet.js.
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

func (w writer) planRingside() {
	w.addPage(address.Ringside, func() page {
		view := struct {
			Root  string
			Sheet *ringsideSheet
		}{w.root, w.ringsideSheet()}
		return page{Title: "Ringside", Description: "Run a bout at the table, and get its log.", template: "ringside.html", view: view}
	})
}

func teamName(team *edition.Group) string {
	if team == nil {
		return ""
	}
	return team.Name.Text
}

func (p *plan) ringsideSheet() *ringsideSheet {
	s := &ringsideSheet{Title: p.Title, Edition: p.Name(), House: &p.House, Story: p.Story.Name.Text, Stories: []string{}, Spent: []ringsidePool{}}
	if p.Today != 0 {
		s.Today = p.Today.String()
	}
	for _, story := range slices.Backward(p.Stories) {
		if story.Name.Given() {
			s.Stories = append(s.Stories, story.Name.Text)
		}
	}
	s.Divisions = each(p.Divisions, func(d *edition.Division) string { return d.Name.Text })
	s.Roster = each(sortByName(p.Fighters, func(f *edition.Fighter) campaign.Name { return f.Name }), p.ringsideFighter)
	for _, team := range p.playersTeams() {
		for _, pool := range p.poolsOf(team) {
			spent := ringsidePool{Team: teamName(team), Story: pool.Story.Name.Text, Uses: len(pool.Uses)}
			for _, r := range pool.Uses {
				if r != nil {
					spent.Rolls = append(spent.Rolls, r.Dice)
				}
			}
			s.Spent = append(s.Spent, spent)
		}
	}
	if p.Secrets != nil {
		s.Veils = []ringsideVeil{{"Nobody: it is secret", "secret", false}, {"Only the winner: it is hushed", "hushed", true}}
	}
	return s
}

func (p *plan) ringsideFighter(f *edition.Fighter) ringsideFighter {
	v := ringsideFighter{Name: f.Name.Text, Aka: each(f.Aka, func(name campaign.Name) string { return name.Text }), Maneuvers: p.specials(f)}
	if f.Home != nil {
		v.Home = f.Home.Name.Text
	}
	if f.Wearer != nil {
		v.Wearer = f.Self().Name.Text
	}
	for hero := f; hero != nil && !v.Hero; hero = hero.Wearer {
		if v.Hero = hero.Played(); v.Hero {
			v.Team = teamName(hero.Team)
		}
	}
	return v
}

// specials lists the maneuvers that a fighter has been seen to use of late.
func (p *plan) specials(f *edition.Fighter) (names []string) {
	const most, lately = 4, 8
	add := func(name string) {
		if name != "" && len(names) < most && !slices.Contains(names, name) && !p.House.IsBasic(name) {
			names = append(names, name)
		}
	}
	entries := p.Career(f).Entries
	for _, e := range slices.Backward(entries[max(len(entries)-lately, 0):]) {
		if b := e.Bout; e.Side == 0 && b.Outcome == campaign.Won && len(b.Sides.First()) == 1 {
			add(b.Finish.Move)
		}
		for _, play := range e.Bout.Turns {
			for _, m := range play.Moves {
				if play.Cast[m.Fighter] == e.Fighter {
					add(m.Maneuver)
				}
			}
		}
	}
	return names
}
