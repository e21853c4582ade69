package matchmaker

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
)

// Advice is whether a manager would seek a bout, avoid it, or neither.
type Advice string

// The kinds of advice, as JSON has them.
const (
	Seek    Advice = "seek"
	Avoid   Advice = "avoid"
	Neither Advice = "neither"
)

func advise(voice campaign.Voice, m history.Matchup) Advice {
	switch appeal := appeal(voice, m); {
	case appeal > 0:
		return Seek
	case appeal < 0:
		return Avoid
	}
	return Neither
}
