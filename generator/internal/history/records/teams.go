package records

import (
	"cmp"
	"math"
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
)

// Strength is how a team stands today. Each active member counts once, by the division that they go by.
type Strength struct {
	// Active counts those members. Rank and Rating are their averages.
	Active       int
	Rank, Rating float64
	// Place counts from 1, and is 0 for a team with nobody active. Those that are level share one.
	Place int
}

// RankTeams fills in the strength of every team, and returns them all, strongest first: by average
// rank, and then by average rating. Those that are level keep the order that they are given in.
func RankTeams(groups []*edition.Group, teams map[*edition.Group]*Team, today *history.Rankings) []*edition.Group {
	for _, g := range groups {
		teams[g].Strength = strengthOf(g, today)
	}
	order := func(a, b *edition.Group) int {
		const grain = 1e6 // ratings that differ only by the noise of arithmetic are level
		one, other := teams[a], teams[b]
		return cmp.Or(cmp.Compare(other.Rank, one.Rank), cmp.Compare(math.Round(other.Rating*grain), math.Round(one.Rating*grain)))
	}
	ranked := slices.SortedStableFunc(slices.Values(groups), order)
	for i, g := range ranked {
		switch team := teams[g]; {
		case team.Active == 0:
		case i > 0 && order(ranked[i-1], g) == 0:
			team.Place = teams[ranked[i-1]].Place
		default:
			team.Place = i + 1
		}
	}
	return ranked
}

func strengthOf(g *edition.Group, today *history.Rankings) (s Strength) {
	for _, f := range g.Members {
		if row := today.Main(f); row != nil && row.Active {
			s.Active++
			s.Rank += float64(row.Rank)
			s.Rating += row.Elo
		}
	}
	s.Rank /= float64(max(s.Active, 1))
	s.Rating /= float64(max(s.Active, 1))
	return s
}
