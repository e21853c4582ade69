package matchmaker

import (
	"math"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// nerve is how bold a voice is, in chances of winning.
type nerve struct {
	// A bout is sought from low to high, and the nearer to ideal the better.
	low, ideal, high float64
	// It is avoided below tooHard, and above tooSoft.
	tooHard, tooSoft float64
}

// nerves has no entry for the plain voice, which goes by what the division's system pays.
var nerves = [...]nerve{
	campaign.Anxious: {low: 0.55, ideal: 0.85, high: 1, tooHard: 0.5, tooSoft: 1},
	campaign.Smooth:  {low: 0.5, ideal: 0.65, high: 0.85, tooHard: 0.35, tooSoft: 1},
	campaign.Gruff:   {low: 0.3, ideal: 0.48, high: 0.65, tooHard: 0, tooSoft: 0.75},
	campaign.Brash:   {low: 0.05, ideal: 0.22, high: 0.45, tooHard: 0, tooSoft: 0.6},
}

// appeal is above zero for a fight that a voice would seek for the first side, and below for one that it would avoid.
func appeal(voice campaign.Voice, m history.Matchup) float64 {
	if voice == campaign.Plain {
		return profit(m)
	}
	switch n, chance := nerves[voice], m.Chance(); {
	case chance < n.tooHard:
		return chance - n.tooHard
	case chance > n.tooSoft:
		return n.tooSoft - chance
	case chance < n.low || chance > n.high:
		return 0
	case m.Rules.System == rating.Points && m.Points(rating.Win).Points == 0: // nobody fights for nothing
		return 0
	default:
		return 1 - math.Abs(chance-n.ideal)
	}
}

// profit is a fight's appeal to someone who looks only at the figures.
func profit(m history.Matchup) float64 {
	switch system, chance := m.Rules.System, m.Chance(); {
	case system == rating.Points:
		return float64(chance*m.Points(rating.Win).Points) + float64((1-chance)*m.Points(rating.Loss).Points) + 1e-6
	case system.ByRecord():
		// Every win counts the same, so the likeliest is the best.
		return chance - idealChance
	case chance >= heavyFavorite:
		return -chance
	case chance < longShot:
		return 0
	default:
		return 1 - math.Abs(chance-idealChance)
	}
}

// firstAppeal is a fight's appeal as somebody's first. It is always above zero, since a career has to start somewhere.
func firstAppeal(voice campaign.Voice, m history.Matchup) float64 {
	ideal := evenBand.ideal
	if voice != campaign.Plain {
		ideal = nerves[voice].ideal
	}
	return 1 - math.Abs(m.Chance()-ideal)
}
