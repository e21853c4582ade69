package entry

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
)

// isOpen reports whether a name in a booking stands for nobody yet.
func (c *Clerk) isOpen(name campaign.Name) bool {
	return name.Unannounced() && !c.Cast.Declared.Knows(name.Text)
}

// fit pairs each side of a booking with one of a bout's, in whatever order they come, and reports whether that can be done.
func (c *Clerk) fit(k *Booking, sides campaign.Sides[string]) bool {
	if k.Sides.Count() != sides.Count() {
		return c.fitUnparted(k, sides)
	}
	// Sides with no open seat choose first, since an open one would fit anyone.
	openSeats := func(side int) int {
		return len(lists.Keep(k.Sides.Side(side), func(name campaign.Name) bool { return c.isOpen(name) || c.Cast.IsMystery(name) }))
	}
	var order []int
	for side := range k.Sides.Count() {
		order = append(order, side)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(openSeats(a), openSeats(b)) })
	given, settled := sides.List(), make([][]string, sides.Count())
	for _, side := range order {
		if !c.fitToOneOf(k, side, given, settled) {
			return false
		}
	}
	k.settled = campaign.SidesOf(settled)
	return true
}

// fitToOneOf finds the first of the given sides that is not yet settled, and that can be one side of a booking.
func (c *Clerk) fitToOneOf(k *Booking, side int, given, settled [][]string) bool {
	for i, fighters := range given {
		if settled[i] != nil {
			continue
		}
		seated, fits := c.seat(k.Sides.Side(side), fighters, k.Tournament.Given())
		if !fits {
			continue
		}
		for index, name := range k.Sides.Side(side) {
			if seated[index] == nil {
				settled[i] = append(settled[i], name.Text)
			} else {
				settled[i] = append(settled[i], seated[index]...)
				k.announced[logbook.Seat{Side: side, Index: index}] = seated[index]
			}
		}
		return true
	}
	return false
}

// seat reports whether some fighters can be a side that was booked, and says who takes each of its open seats.
// A lone open seat can take several, if it is in a tournament or is a mystery fighter's.
func (c *Clerk) seat(booked []campaign.Name, fighters []string, inTournament bool) (map[int][]string, bool) {
	spare := c.Cast.Lineup(directory.Read(fighters))
	var open []int
	for i, name := range booked {
		rest, present := without(spare, c.Cast.Lineup(booked[i:i+1]))
		switch {
		case present:
			spare = rest
		case c.isOpen(name) || c.Cast.IsMystery(name):
			open = append(open, i)
		default:
			return nil, false
		}
	}
	if len(booked) == 1 && len(open) == 1 && len(spare) > 1 && (inTournament || c.Cast.IsMystery(booked[0])) {
		return map[int][]string{0: fighters}, true
	} else if len(spare) != len(open) {
		return nil, false
	}
	seated := map[int][]string{}
	for _, typed := range fighters {
		name := typed
		if count, extra := c.Cast.Extra(typed); count > 0 {
			name = extra.Text
		}
		for _, key := range c.Cast.Lineup(directory.Read([]string{typed})) {
			rest, isSpare := without(spare, []string{key})
			if !isSpare {
				continue
			}
			if !c.isOpen(campaign.NewName(name)) || !c.isOpen(booked[open[0]]) {
				seated[open[0]] = []string{name}
			}
			spare, open = rest, open[1:]
		}
	}
	return seated, true
}

// without takes some keys out of a list, once each, and reports whether it had them all.
func without(list, keys []string) ([]string, bool) {
	list = slices.Clone(list)
	for _, key := range keys {
		i := slices.Index(list, key)
		if i < 0 {
			return nil, false
		}
		list = slices.Delete(list, i, i+1)
	}
	return list, true
}

// fitUnparted fits "A beat B and C" to a booking of "A vs B vs C", which says who was on whose side.
func (c *Clerk) fitUnparted(k *Booking, sides campaign.Sides[string]) bool {
	if sides.IsMelee() {
		return false
	}
	for side, names := range k.Sides.All() {
		if c.sameSide(names, sides.First()) && c.sameSide(k.Sides.Opponents(side), sides.Rest()) {
			k.settled = campaign.MapSides(k.Sides.WithFirst(side), func(_ int, name *campaign.Name) string { return name.Text })
			return true
		}
	}
	return false
}

func (c *Clerk) sameSide(logged []campaign.Name, typed []string) bool {
	return slices.Equal(c.Cast.Lineup(logged), c.Cast.Lineup(directory.Read(typed)))
}
