package tell

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/rules/rating"
)

// Mark is a result as one fighter's record shows it.
type Mark int

// The marks, and how many there are.
const (
	Won Mark = iota
	Drew
	Lost
	NoContest
	Booked
	Marks
)

// MarkOf returns a fighter's result.
func MarkOf(e *history.Entry) Mark {
	switch e.Bout.Outcome {
	case campaign.Booked:
		return Booked
	case campaign.NoContest:
		return NoContest
	default:
		return [...]Mark{rating.Win: Won, rating.Draw: Drew, rating.Loss: Lost}[e.Result]
	}
}

// Letter is as in "W".
func (m Mark) Letter(l *locale.Locale) string {
	return l.Say([...]string{"mark.won", "mark.drew", "mark.lost", "mark.no_contest", "mark.booked"}[m])
}

// On is as in "Won, 12 Mar 1994".
func (m Mark) On(l *locale.Locale, day string) string {
	return l.Say([...]string{"mark.won_on", "mark.drew_on", "mark.lost_on", "mark.no_contest_on", "mark.booked_on"}[m], "day", day)
}
