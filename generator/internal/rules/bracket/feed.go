package bracket

import "slices"

// exit is one way out of a tie in a double elimination: its winner's, or its loser's.
type exit struct {
	tie  *Tie
	lost bool
}

// feed is an exit that leads to a place yet to be announced.
type feed struct {
	from exit
	to   *Tie
}

// take makes one side of a tie whoever leaves by an exit.
func (d *Double) take(t *Tie, side int, from exit) {
	d.taken[from] = true
	if !from.lost && d.parts[from.tie] == d.parts[t] {
		t.follow(side, from.tie)
	}
}

// feedBookings says who is to take each place that is still to be announced. It goes by the order logged, so a
// result changes no other pairing. If any place is left over, a bout must be missing, so none is given out.
func (d *Double) feedBookings() {
	logged := slices.SortedFunc(slices.Values(d.ties), func(a, b *Tie) int { return a.Bouts[0].Number - b.Bouts[0].Number })
	complete := true
	for i, t := range logged {
		var open []int
		for side, entrant := range t.Sides {
			if entrant == Nobody {
				open = append(open, side)
			}
		}
		if open == nil {
			continue
		}
		chosen := d.choose(t, len(open), d.waiting(t, logged[:i]))
		for n, from := range chosen {
			d.take(t, open[n], from)
			d.feeds = append(d.feeds, feed{from, t})
		}
		complete = complete && len(chosen) == len(open)
	}
	if !complete {
		d.feeds = nil
	}
	for _, f := range d.feeds {
		f.to.Fed = true
	}
}

// waiting lists the exits from some earlier ties that lead nowhere yet, and could lead to this one.
func (d *Double) waiting(t *Tie, earlier []*Tie) (exits []exit) {
	where := d.parts[t]
	for _, from := range earlier {
		offer := func(wanted, lost bool) {
			if wanted && !d.taken[exit{from, lost}] && (d.parts[from] != where || !from.inStageOf(t)) {
				exits = append(exits, exit{from, lost})
			}
		}
		switch d.parts[from] {
		case inWinners:
			offer(where == inWinners || where == inGrandFinal, false)
			offer(where == inLosers || where == inGrandFinal, true)
		case inLosers:
			offer(where == inLosers || where == inGrandFinal, false)
		case inGrandFinal:
			offer(where == inReset, false)
			offer(where == inReset, true)
		}
	}
	return exits
}

// choose picks the exits for a tie's open places: those that have waited longest. In the losers' bracket the first
// meets the last who is from another round, and is not from the tie that the first one's conqueror went on to.
func (d *Double) choose(t *Tie, open int, waiting []exit) []exit {
	places := 0
	for _, other := range d.ties {
		if other == t || other.inStageOf(t) || !t.Bouts[0].Stage.Given() && d.parts[other] == d.parts[t] {
			places += other.unfedSides()
		}
	}
	switch {
	case len(waiting) < open, len(waiting) > places && d.parts[t] != inLosers && d.parts[t] != inReset:
		return nil
	case d.parts[t] == inReset && open == 1:
		return slices.DeleteFunc(waiting, func(e exit) bool { return slices.Contains(t.Sides[:], e.entrant()) })
	case d.parts[t] == inLosers && open == 2:
		first := waiting[0]
		for _, last := range slices.Backward(waiting[1:]) {
			if !first.tie.inStageOf(last.tie) && first.tie.Next != last.tie {
				return []exit{first, last}
			}
		}
	}
	return waiting[:open]
}

// entrant returns who leaves by an exit, or Nobody while its tie is open.
func (e exit) entrant() int {
	if e.lost {
		return e.tie.loser()
	}
	return e.tie.Through
}

// Settled lists the places that were left to be announced, and that an earlier result has settled.
func (d *Double) Settled() (places []Place) {
	for _, f := range d.feeds {
		if entrant := f.from.entrant(); entrant != Nobody {
			places = append(places, Place{Tie: f.to, From: f.from.tie, Entrant: entrant})
		}
	}
	return places
}

// inStageOf reports whether the GM gave two ties the same words.
func (t *Tie) inStageOf(other *Tie) bool {
	return t.Bouts[0].Stage.Given() && t.Bouts[0].Stage.Key == other.Bouts[0].Stage.Key
}
