package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// advance names each "TBA" in a bracket whose feeding bout is decided. It goes by this edition's
// bracket, so a withheld bout settles nothing for the players.
func (t *teller) advance(p *pendingTournament) {
	places := p.elimination().Settled()
	if len(places) == 0 {
		return
	}
	// A hushed win on one of its cards may be a tie that the bracket lacks.
	inDoubt := slices.ContainsFunc(p.Bouts, func(b *Bout) bool { return slices.ContainsFunc(b.Card.Bouts, (*Bout).Hushed) })
	booked := map[*Bout]campaign.Sides[seat]{}
	for _, place := range places {
		if place.Gap && inDoubt {
			continue
		}
		feeder, told := place.From.Latest(), p.Bouts[place.Tie.Latest().Number]
		seats := p.sources[p.Bouts[feeder.Number]].sides.Side(slices.Index(feeder.Sides[:], place.Entrant))
		corners := lists.Map(seats, func(s seat) Corner {
			c := t.corner(s, t.now)
			c.Fighter, c.Advanced = c.Fighter.KnownAs(), true
			return c
		})
		if slices.ContainsFunc(corners, func(c Corner) bool { return !c.IsExtra() && Has(told.Sides.Everyone(), c.Who) }) {
			continue // a mask has come through to meet its own wearer
		}
		side := place.Fill()
		told.Sides = told.Sides.With(side, corners)
		t.markTeams(told, t.now)

		logged := *p.sources[told]
		if sides, begun := booked[told]; begun {
			logged.sides = sides
		}
		logged.sides = logged.sides.With(side, seats)
		booked[told] = logged.sides
		// Homes that differ are an error only once the GM names the fighters.
		var clash problem.List
		if home := logged.divisionAt(t.now, &clash); len(clash) == 0 {
			told.Division = t.division(home)
		}
		t.markGuests(&logged, told, logged.sides, t.now)
	}
}
