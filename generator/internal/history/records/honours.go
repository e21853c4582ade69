package records

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Tenure is all that one fighter has had of one belt.
type Tenure struct {
	Fighter                *edition.Fighter
	Reigns, Days, Defences int
}

// Tenures adds up each holder's reigns with a belt, longest first.
func Tenures(belt *edition.Belt, today campaign.Date) (tenures []*Tenure) {
	byFighter := map[*edition.Fighter]*Tenure{}
	for _, r := range belt.Lineage {
		for _, c := range r.Holders {
			t := byFighter[c.Who.Self()]
			if t == nil {
				t = &Tenure{Fighter: c.Who.Self()}
				byFighter[t.Fighter] = t
				tenures = append(tenures, t)
			}
			t.Reigns++
			t.Days += r.Days(today)
			t.Defences += r.Defences
		}
	}
	slices.SortStableFunc(tenures, func(a, b *Tenure) int { return b.Days - a.Days })
	return tenures
}

// TournamentsWon lists those that each fighter and each team has won.
func TournamentsWon(e *edition.Edition) map[*edition.Profile][]*edition.Tournament {
	won := map[*edition.Profile][]*edition.Tournament{}
	for _, t := range e.Tournaments {
		side := t.Winner()
		if team := edition.SharedTeam(side); team != nil {
			won[&team.Profile] = append(won[&team.Profile], t)
		}
		for _, c := range side {
			for f := c.Fighter; f != nil; f = f.Wearer {
				won[&f.Profile] = append(won[&f.Profile], t)
			}
		}
	}
	return won
}

// Team is what was fought in a team's colours.
type Team struct {
	// Members counts each member's part in any bout, and AsOne each bout fought as a side.
	Members, AsOne rating.Record
	// Together are those bouts, oldest first.
	Together []*edition.Bout
	Reigns   []*edition.Reign
	// Strength is filled in by RankTeams.
	Strength
}

// Teams works out every team's.
func Teams(h *history.History) map[*edition.Group]*Team {
	teams := map[*edition.Group]*Team{}
	for _, team := range h.Teams {
		teams[team] = &Team{}
	}
	for _, b := range h.Bouts {
		for side, entries := range b.Entries.All() {
			var result rating.Record
			if b.Counts() && len(entries) > 0 {
				result = rating.RecordOf(entries[0].Result, b.Finish.KO)
			}
			for i := range entries {
				if team := teams[entries[i].Team]; team != nil {
					team.Members = team.Members.Plus(result)
				}
			}
			if team := teams[edition.SharedTeam(b.Sides.Side(side))]; team != nil {
				team.AsOne = team.AsOne.Plus(result)
				team.Together = append(team.Together, b.Bout)
			}
		}
	}
	for _, belt := range h.Belts {
		for _, r := range belt.Lineage {
			if team := teams[edition.SharedTeam(r.Holders)]; team != nil {
				team.Reigns = append(team.Reigns, r)
			}
		}
	}
	return teams
}
