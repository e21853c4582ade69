package bracket

import (
	"cmp"
	"math"
	"slices"
)

// fillBookings gives each place that is still to be announced to the winner of an
// earlier tie, in the order logged. If there are more winners than places, a round
// must be missing between them, so no place is given out.
func (d *drawing) fillBookings() {
	var places [thirdPlace]int
	for _, t := range d.ties {
		for _, entrant := range t.Sides {
			if entrant == Nobody {
				places[t.stage]++
			}
		}
	}
	for i, t := range d.ties {
		for side, entrant := range t.Sides {
			if entrant != Nobody {
				continue
			}
			feeders := slices.DeleteFunc(slices.Clone(d.ties[:i]), func(from *Tie) bool { return !t.couldFollow(side, from) })
			// In an unnamed round, if only one winner could fill two unknown places, both may as well be newcomers.
			alone := t.stage == unnamed && t.From[1-side] == nil && len(feeders) < 2
			if len(feeders) > 0 && len(feeders) <= places[t.stage] && !alone {
				t.follow(side, slices.MinFunc(feeders, func(a, b *Tie) int {
					return cmp.Or(cmp.Compare(t.level(a), t.level(b)), a.Bouts[0].Number-b.Bouts[0].Number)
				}))
			}
			places[t.stage]--
		}
		t.Fed = slices.Contains(t.Sides[:], Nobody) && t.unfedSides() == 0
	}
}

// level ranks the ties that could lead to this one: the lowest goes first. Those of a known stage are level, whoever had a bye.
func (t *Tie) level(from *Tie) int {
	if t.stage != unnamed && from.stage != unnamed {
		return math.MaxInt
	}
	return from.height
}

// Place is a side of a booking that was left to be announced, and that an earlier result has settled.
type Place struct {
	// Tie is the booking's, and From the tie that settled it.
	Tie, From *Tie
	Entrant   int
	// Gap is true if several bookings in the round have places, and there are too few ties to fill them.
	// Were a tie missing from the bracket, its winner might belong in this place instead.
	Gap bool
}

// Settled lists those places. The winner of a tie goes to the one that it leads to, and the loser of a semifinal to third place.
func (k *Knockout) Settled() (places []Place) {
	var semifinals []*Tie
	for _, round := range k.Rounds {
		open := slices.DeleteFunc(slices.Clone(round.Ties), func(t *Tie) bool { return !slices.Contains(t.Sides[:], Nobody) })
		gap := len(open) > 1 && slices.ContainsFunc(open, func(t *Tie) bool { return t.unfedSides() > 0 })
		for _, t := range round.Ties {
			if t.stage == semifinal || t.Next != nil && t.Next == k.Final {
				semifinals = append(semifinals, t)
			}
			for side, from := range t.From {
				if t.Sides[side] == Nobody && from != nil && from.Through != Nobody {
					places = append(places, Place{t, from, from.Through, gap})
				}
			}
		}
	}
	return append(places, k.settledForThird(semifinals)...)
}

func (k *Knockout) settledForThird(semifinals []*Tie) (places []Place) {
	if k.Third == nil {
		return nil
	}
	// A loser who is named there already takes no second place.
	open := len(k.Third.Sides)
	for _, named := range k.Third.Sides {
		if named != Nobody {
			open--
			semifinals = slices.DeleteFunc(semifinals, func(t *Tie) bool { return slices.Contains(t.Sides[:], named) })
		}
	}
	for _, from := range semifinals {
		if from.Through != Nobody && len(semifinals) <= open {
			places = append(places, Place{Tie: k.Third, From: from, Entrant: from.loser()})
		}
	}
	return places
}

// unfed reports whether a side is to be announced, with no tie that leads to it.
func (t *Tie) unfed(side int) bool { return t.Sides[side] == Nobody && t.From[side] == nil }

func (t *Tie) unfedSides() (n int) {
	for side := range t.Sides {
		if t.unfed(side) {
			n++
		}
	}
	return n
}

// Fill puts the entrant in the place, and returns which side of the tie's booking that is.
func (p Place) Fill() (side int) {
	inTie := slices.Index(p.Tie.From[:], p.From)
	if inTie < 0 {
		inTie = slices.IndexFunc([]int{0, 1}, p.Tie.unfed)
	}
	booking := p.Tie.Latest()
	side = inTie
	if booking.Sides[side] != Nobody {
		side = 1 - side
	}
	p.Tie.Sides[inTie], booking.Sides[side] = p.Entrant, p.Entrant
	return side
}

// couldFollow reports whether the winner of an earlier tie could take one side of this one.
func (t *Tie) couldFollow(side int, from *Tie) bool {
	words := t.Bouts[0].Stage
	switch other := t.From[1-side]; {
	case from.Next != nil:
		return false
	case t.stage != unnamed:
		return from.stage == unnamed || from.stage == t.stage-1
	case words.Given() && words.Key == from.Bouts[0].Stage.Key:
		return false
	case other != nil:
		return from.height <= other.height
	}
	return t.Sides[1-side] == Nobody
}
