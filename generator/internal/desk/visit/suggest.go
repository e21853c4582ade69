package visit

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
)

// The ids of the usual Suggestions.
const (
	Fighters    = "fighters"
	Managers    = "managers"
	Teams       = "teams"
	Divisions   = "divisions"
	Belts       = "belts"
	Tournaments = "tournaments"
)

// Suggest lists the names that a history has, for a Page. The player characters come first, and the extras last.
func Suggest(h *history.History) map[string][]string {
	all := map[string][]string{}
	add := func(id string, p *edition.Profile) { all[id] = append(all[id], p.Name.Text) }
	for _, f := range slices.Concat(edition.PlayersFirst(h.Fighters), h.Extras) {
		add(Fighters, &f.Profile)
	}
	for _, g := range h.Managers {
		add(Managers, &g.Profile)
	}
	for _, g := range h.Teams {
		add(Teams, &g.Profile)
	}
	for _, d := range h.Divisions {
		add(Divisions, &d.Profile)
	}
	for _, b := range h.Belts {
		add(Belts, &b.Profile)
	}
	for _, t := range h.Tournaments {
		add(Tournaments, &t.Profile)
	}
	return all
}
