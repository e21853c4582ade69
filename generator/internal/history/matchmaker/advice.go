package matchmaker

import (
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Advice is what to do about a bout.
type Advice string

// The kinds of advice, as JSON has them.
const (
	Seek    Advice = "seek"
	Avoid   Advice = "avoid"
	Neither Advice = "neither"
)

func advise(m history.Matchup) Advice {
	switch appeal := appeal(m); {
	case appeal > 0:
		return Seek
	case appeal < 0:
		return Avoid
	}
	return Neither
}

// Why gives the reason to seek a bout, or to avoid it, under a system.
func (a Advice) Why(system rating.System) string {
	seek, avoid := "Every win counts the same here, so the likeliest is the best.", "A win here counts no more than any other, and is far less likely."
	switch system {
	case rating.Elo:
		seek, avoid = "Close enough to beat, and rated high enough to pay.", "A win here earns little, and a loss costs plenty."
	case rating.Points:
		seek, avoid = "At these odds, the points on offer outweigh the points at risk.", "At these odds, more points are likely to go than to come."
	}
	switch a {
	case Seek:
		return seek
	case Avoid:
		return avoid
	default:
		return ""
	}
}
