package settle

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
)

// cast knows whom each name means.
type cast struct {
	declared map[string]*campaign.Fighter
	extras   campaign.Extras
}

func newCast(c *campaign.Campaign) cast {
	known := cast{map[string]*campaign.Fighter{}, c.Extras()}
	for _, log := range c.Logs {
		for _, f := range slices.Concat(log.Fighters, log.Extras) {
			for _, name := range f.Names() {
				known.declared[name.Key] = cmp.Or(known.declared[name.Key], f)
			}
		}
	}
	return known
}

// self returns a key that a fighter's names and masks all share. A mask may have come off since it was booked.
func (c cast) self(name campaign.Name) string {
	for range len(c.declared) { // masks that wear each other are reported later
		f := c.declared[name.Key]
		if f == nil {
			break
		} else if !f.MaskOf.Given() {
			return f.Name.Key
		}
		name = f.MaskOf
	}
	return name.Key
}

// isOpen reports whether anyone may take the place of a name in a bout.
func (c cast) isOpen(b *campaign.Bout, name campaign.Name) bool {
	if f := c.declared[name.Key]; f != nil {
		return b.Outcome == campaign.Booked && f.IsMystery()
	}
	return b.LeavesOpen(name)
}

func (c cast) openSeats(b *campaign.Bout) int {
	return len(lists.Keep(b.Sides.Everyone(), func(name campaign.Name) bool { return c.isOpen(b, name) }))
}

// seating is a booking's sides, in its own order and words, with the open places filled.
type seating struct {
	sides [][]campaign.Name
	// of gives the booking's side for each of the result's.
	of map[int]int
}

// seat pairs each side of a booking with one of a result's. It returns nil if that cannot be done.
func (c cast) seat(booking, result *campaign.Bout) *seating {
	count := booking.Sides.Count()
	if count != result.Sides.Count() {
		return nil
	}
	// The sides that name the most fighters choose first, since an open one would fit anyone.
	named := func(side int) int {
		return len(lists.Keep(booking.Sides.Side(side), func(name campaign.Name) bool { return !c.isOpen(booking, name) }))
	}
	var order []int
	for side := range count {
		order = append(order, side)
	}
	slices.SortStableFunc(order, func(a, b int) int { return named(b) - named(a) })
	s := &seating{make([][]campaign.Name, count), map[int]int{}}
	for _, side := range order {
		for given, fighters := range result.Sides.All() {
			if _, taken := s.of[given]; !taken {
				s.sides[side] = c.fill(booking, side, fighters)
			}
			if s.sides[side] != nil {
				s.of[given] = side
				break
			}
		}
		if s.sides[side] == nil {
			return nil
		}
	}
	return s
}

// fill returns one side of a booking with some fighters in it, or nil if they are not that side. A lone open place can take several.
func (c cast) fill(booking *campaign.Bout, side int, fighters []campaign.Name) []campaign.Name {
	booked, spare := booking.Sides.Side(side), c.extras.Expand(fighters)
	if len(booked) == 1 && c.isOpen(booking, booked[0]) {
		return fighters
	}
	var open []int
	for i, typed := range booked {
		if c.isOpen(booking, typed) {
			open = append(open, i)
			continue
		}
		for _, name := range c.extras.Expand(booked[i : i+1]) {
			at := slices.IndexFunc(spare, func(other campaign.Name) bool { return c.self(other) == c.self(name) })
			if at < 0 {
				return nil
			}
			spare = slices.Delete(spare, at, at+1)
		}
	}
	if len(spare) != len(open) {
		return nil
	}
	filled := slices.Clone(booked)
	for n, i := range open {
		filled[i] = spare[n]
	}
	return filled
}

// winningSide returns the number of the result's side that its winner is on, or -1.
func (c cast) winningSide(result *campaign.Bout) int {
	return result.WinningSide(func(names []campaign.Name) []string { return lists.Map(c.extras.Expand(names), c.self) })
}
