package secrets

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Past is a turn in a career that could be made into a plot: a losing record that was left behind
// by a move or a comeback, or a manager who let the fighter go. The event is the players'.
type Past struct {
	*edition.CareerEvent
	// Truly is the fighter in the GM's edition, and Had the record on the eve.
	Truly *edition.Fighter
	Had   rating.Record
}

// Pasts lists those of the fighters who have not retired, latest first.
func (b *Book) Pasts() (pasts []Past) {
	for _, f := range b.truth.Fighters {
		billed := b.Billed(f)
		if billed == nil || slices.ContainsFunc(b.BilledRows(f), func(row history.Row) bool { return row.Away == edition.Retired }) {
			continue
		}
		career := b.players.Career(billed)
		for _, e := range career.CareerEvents {
			past := Past{CareerEvent: e, Truly: f, Had: recordOnTheEve(career, e)}
			isFresh := e.Kind == edition.ComesBack || e.Kind == edition.Moves && e.From != nil
			if isFresh && past.Had.Losses > past.Had.Wins || e.Kind == edition.ChangesManager && e.Group == nil && e.Former != nil {
				pasts = append(pasts, past)
			}
		}
	}
	slices.SortStableFunc(pasts, func(a, b Past) int { return int(b.Day - a.Day) })
	return pasts
}

func recordOnTheEve(career *history.Career, e *edition.CareerEvent) (record rating.Record) {
	for _, l := range career.Ledgers {
		if standing, open := l.On(e.Day.Eve()); open && (e.Kind != edition.Moves || l.Division == e.From) {
			record = record.Plus(standing.Record)
		}
	}
	return record
}
