package bracket

import (
	"slices"
	"strconv"
	"strings"
)

// Double is a double elimination, as far as it is known. A first loss drops an entrant from the
// winners' bracket to the losers', and a second puts them out.
type Double struct {
	// Winners and Losers have only their rounds. A tie's From and Next keep within its own bracket.
	Winners, Losers *Knockout
	// Grand is the final between the two brackets, and Reset its rematch. Each is nil unless it is fought or booked.
	Grand, Reset *Tie
	Unplaced     []Unplaced

	// ties are all of them, last is each entrant's latest, and parts says where each is.
	ties  []*Tie
	last  map[int]*Tie
	parts map[*Tie]part
	// taken has the exits that lead somewhere, and feeds those that lead to a place yet to be announced.
	taken map[exit]bool
	feeds []feed
	// unbeaten has those who came to the grand final with no loss.
	unbeaten []int
}

// part is where in a double elimination a tie is.
type part uint8

const (
	inWinners part = iota
	inLosers
	inGrandFinal
	inReset
)

// NewDouble draws both brackets. Whole says that no bout is withheld, so that nobody can have a loss that is not seen.
func NewDouble(bouts []Bout, whole bool) *Double {
	undateFinal(bouts)
	d := &Double{last: map[int]*Tie{}, parts: map[*Tie]part{}, taken: map[exit]bool{}}
	for i := range bouts {
		if b := &bouts[i]; !d.last[b.Sides[0]].fightAgain(b) {
			d.place(b, whole)
		}
	}
	d.feedBookings()
	d.Winners, d.Losers = d.layOut(inWinners), d.layOut(inLosers)
	slices.SortFunc(d.Unplaced, func(a, b Unplaced) int { return a.Bout - b.Bout })
	return d
}

// Ties lists them all, in no set order.
func (d *Double) Ties() []*Tie { return d.ties }

// Winner returns who won the tournament, or Nobody.
func (d *Double) Winner() int {
	switch {
	case d.Reset != nil:
		return d.Reset.Through
	case d.Grand == nil || d.ResetDue():
		return Nobody
	}
	return d.Grand.Through
}

// ResetDue reports whether the grand final was its loser's first loss, so that the two must meet again.
func (d *Double) ResetDue() bool {
	return d.Grand != nil && slices.Contains(d.unbeaten, d.Grand.loser())
}

// StillIn returns the entrants who have yet to lose twice.
func (d *Double) StillIn() (entrants []int) {
	for entrant := range d.last {
		if d.losses(entrant) < 2 {
			entrants = append(entrants, entrant)
		}
	}
	slices.Sort(entrants)
	return entrants
}

// losses counts an entrant's, before the grand final. To be in the losers' bracket is to have one.
func (d *Double) losses(entrant int) (n int) {
	t := d.last[entrant]
	if t != nil && d.parts[t] == inLosers {
		n++
	}
	if t != nil && t.loser() == entrant {
		n++
	}
	return n
}

// partFor goes by a bout's stage, or else by the losses of those in it.
func (d *Double) partFor(b *Bout) part {
	one, other := d.losses(b.Sides[0]), d.losses(b.Sides[1])
	known, isFinal := b.pair()[0] != Nobody, stageOf(b.Stage) == final
	switch words := b.Stage.Key; {
	case resetWords.MatchString(words):
		return inReset
	case losersWords.MatchString(words):
		return inLosers
	case winnersWords.MatchString(words):
		return inWinners
	case d.Grand != nil && (isFinal || words == "desempate" || !d.Grand.booked()):
		return inReset
	case isFinal && (!known || one != other || strings.Contains(words, "grand")), known && one != other && len(d.StillIn()) == 2:
		return inGrandFinal
	case one+other > 0:
		return inLosers
	}
	return inWinners
}

func (d *Double) place(b *Bout, whole bool) {
	where := d.partFor(b)
	if why, entrant, earlier := d.objection(b, where, whole); earlier != nil {
		d.Unplaced = append(d.Unplaced, Unplaced{b.Number, why, entrant, earlier.Latest().Number})
		return
	}
	t := newTie(b)
	t.stage, d.parts[t], d.ties = unnamed, where, append(d.ties, t)
	for side, entrant := range b.Sides {
		if entrant == Nobody {
			continue
		}
		if from := d.last[entrant]; from != nil && where != inReset {
			// A draw may be settled outside the ring.
			if from.Through == Nobody && where == inLosers && d.parts[from] == inWinners {
				from.Through = from.opponent(entrant)
			} else if from.Through == Nobody {
				from.Through = entrant
			}
			d.take(t, side, exit{from, from.Through != entrant})
		}
		if where == inGrandFinal && d.losses(entrant) == 0 {
			d.unbeaten = append(d.unbeaten, entrant)
		}
		d.last[entrant] = t
	}
	switch where {
	case inGrandFinal:
		d.Grand = t
	case inReset:
		d.Reset = t
	}
}

// objection says why a bout cannot be in some part. The tie that it conflicts with is nil if it can.
func (d *Double) objection(b *Bout, where part, whole bool) (why Reason, entrant int, earlier *Tie) {
	fought := d.Grand != nil && !d.Grand.booked()
	switch {
	case d.Reset != nil && (where == inReset || !d.Reset.booked()):
		return AfterTheFinal, Nobody, d.Reset
	case fought && (where != inReset || d.Winner() != Nobody):
		return AfterTheFinal, Nobody, d.Grand
	}
	for _, entrant := range b.Sides {
		switch from := d.last[entrant]; {
		case entrant == Nobody, where == inReset && from == d.Grand:
		case where == inReset && fought:
			return AfterTheFinal, Nobody, d.Grand
		case d.losses(entrant) == 2:
			return KnockedOut, entrant, from
		case from == nil:
		case from.booked():
			return StillBooked, entrant, from
		case where == inWinners && d.losses(entrant) == 1:
			return HasLost, entrant, from
		case where == inLosers && whole && d.losses(entrant) == 0 && from.Through == entrant:
			return HasNotLost, entrant, from
		}
	}
	return 0, Nobody, nil
}

// layOut gives one of the two brackets its rounds, which go by number.
func (d *Double) layOut(where part) *Knockout {
	one := &drawing{Knockout: &Knockout{}}
	one.ties = slices.DeleteFunc(slices.Clone(d.ties), func(t *Tie) bool { return d.parts[t] != where })
	one.layOut()
	for n := range one.Rounds {
		one.Rounds[n].Name = RoundName{Number: strconv.Itoa(n + 1)}
	}
	return &Knockout{Rounds: one.Rounds}
}
