package author

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
)

// FreshStart is a fighter who has figures in one division, and whom a bout starts from nothing in another.
type FreshStart struct {
	Fighter, Known, Now campaign.Name
	// Home is the division whose figures they would bring as a guest. It is not given if they have none.
	Home campaign.Name
}

// findFreshStarts is for a result or a booking.
func findFreshStarts(h *history.History, b *history.Bout) (starts []FreshStart) {
	if b.Exhibition || b.Outcome == campaign.NoContest {
		return nil
	}
	for _, corner := range b.Sides.Everyone() {
		if corner.Fighter == nil {
			continue
		}
		division := b.DivisionOf(&corner)
		start, isFresh := FreshStart{Fighter: corner.Who.Name, Now: division.Name}, true
		for _, ledger := range h.Career(corner.Who).Ledgers {
			switch first := ledger.Steps[0]; {
			case first.Day > b.Card.Date, first.Entry != nil && first.Entry.Bout.Bout == b.Bout:
			case ledger.Division == division:
				isFresh = false
			case !start.Known.Given() || ledger.Division == corner.Fighter.Home:
				start.Known = ledger.Division.Name
			}
		}
		if home := corner.Fighter.Home; home != nil {
			start.Home = home.Name
		}
		if isFresh && start.Known.Given() {
			starts = append(starts, start)
		}
	}
	return starts
}
