package figure

import (
	"strconv"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/rules/rating"
)

// Rank prints a rank, as in "rank 3".
func Rank(rank int) string { return "rank " + strconv.Itoa(rank) }

// Next says in a few words what the next rank takes.
func Next(s *history.Standing) string {
	if s.Rank < s.Allowed {
		return "1 bout back to " + Rank(s.Allowed)
	}
	goal := s.Goal()
	var needs []string
	switch system := s.Rules.System; {
	case goal.Rank == 0:
		return "top rank"
	case goal.OutOfReach:
		return Rank(goal.Rank) + " is out of reach"
	case goal.Gap == 0:
	case system == rating.Elo:
		needs = append(needs, Of(system, goal.Gap))
	case system == rating.Points:
		needs = append(needs, points(goal.Gap))
	case int(goal.Gap) >= goal.Fights:
		return english.Count(int(goal.Gap), "win") + " to " + Rank(goal.Rank)
	default:
		needs = append(needs, english.Count(int(goal.Gap), "win"))
	}
	if goal.Fights > 0 {
		needs = append(needs, english.Count(goal.Fights, "fight"))
	}
	return english.List(needs) + " to " + Rank(goal.Rank)
}

// Held says why the published rank is not the official system's, if it is not.
func Held(s *history.Standing) string {
	var reasons []string
	if s.Allowed < s.Earned {
		reasons = append(reasons, "too few fights")
	}
	if s.Rank < s.Allowed {
		reasons = append(reasons, english.Count(s.MonthsIdle, "month")+" idle")
	}
	switch {
	case reasons != nil:
		return "Held down from " + Rank(s.Earned) + " by " + english.List(reasons) + "."
	case s.Rank > s.Own[s.Rules.System]:
		return "Holds " + Rank(s.Rank) + " on reputation: the record alone makes " + Rank(s.Own[s.Rules.System]) + "."
	}
	return ""
}

// Status says why a ledger is inactive, if it is.
func Status(s *history.Standing) string {
	switch {
	case s.Active:
		return ""
	case s.Away == edition.Retired:
		return "Retired."
	case s.Away == edition.Left:
		return "Left the division."
	}
	return "Last fought " + s.LastFought.Short() + "."
}
