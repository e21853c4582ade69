package bracket

import "slices"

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
				t.follow(side, slices.MinFunc(feeders, func(a, b *Tie) int { return a.height - b.height }))
			}
			places[t.stage]--
		}
	}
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
