package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/bracket"
)

// Awaited is a bout that a tournament's results will call for, and that its log does not name in full.
type Awaited struct {
	// Path and Index say which bout of which log it is: a booking with open places, or else the result that it follows on from.
	Path  string
	Index int
	// Sides has no fighter in a place that is not settled yet.
	Sides campaign.Sides[Corner]
	// Reset is true of the rematch of a grand final. Any other that follows on from a result is a replay.
	Reset bool
}

// awaited lists the bookings that a bracket fills in, and the pairs who must meet again.
func (p *pendingTournament) awaited() (list []Awaited) {
	add := func(number int, reset bool) {
		told := p.Bouts[number]
		source := p.sources[told]
		list = append(list, Awaited{source.log.Path, slices.Index(source.log.Bouts, source.Bout), told.Sides, reset})
	}
	if p.RoundRobin != nil {
		for _, b := range p.RoundRobin.Void() {
			add(b.Number, false)
		}
		return list
	}
	for _, tie := range p.elimination().Ties() {
		if b := tie.Latest(); tie.Through == bracket.Nobody && (tie.Fed || b.Outcome != campaign.Booked) {
			add(b.Number, false)
		}
	}
	if d := p.Double; d != nil && d.ResetDue() && d.Reset == nil {
		add(d.Grand.Latest().Number, true)
	}
	return list
}
