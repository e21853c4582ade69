package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// seat is one name in a bout. The person is nil for one yet to be announced.
type seat struct {
	person *person
	typed  campaign.Name
	// side is the number of the side as it was typed, before the winners were put first.
	side int
}

func (b *loggedBout) spot(s seat) problem.Spot { return b.SpotOf(s.side, s.typed) }

// lineUp seats the fighters, and reports whether the bout makes sense.
func (s *Script) lineUp(b *loggedBout, problems *problem.List) bool {
	before := len(*problems)
	b.sides = campaign.MapSides(b.Sides, func(side int, name *campaign.Name) seat {
		_, one := s.extras.Count(*name)
		return seat{s.personIn(b.Bout, one), *name, side}
	})
	if slices.ContainsFunc(b.sides.Everyone(), seat.isExtra) {
		b.sides = campaign.SidesOf(lists.Map(b.sides.List(), s.spread))
	}
	seats := b.sides.Everyone()
	for i, next := range seats {
		b.checkSeat(next, seats[:i], problems)
	}
	if len(*problems) == before && len(b.Winners) > 0 {
		s.findWinners(b, problems)
	}
	if i := slices.IndexFunc(b.sides.First(), seat.isExtra); i >= 0 && b.Outcome == campaign.Won && len(b.Belts) > 0 {
		problems.Errorf(b.At.In("belt"), "%s is an extra, and cannot win a belt", b.sides.First()[i].person.Name).
			Advise("Put a fighter's name in its place, or take the belt out.")
	}
	return len(*problems) == before
}

func (s seat) isExtra() bool { return s.person != nil && s.person.Extra }

// spread gives each of "3 x Dock Hand" a seat.
func (s *Script) spread(side []seat) (seats []seat) {
	for _, next := range side {
		n, _ := s.extras.Count(next.typed)
		seats = append(seats, slices.Repeat([]seat{next}, min(max(n, 1), campaign.MostOnASide))...)
	}
	return seats
}

// checkSeat reports a fighter who has yet to debut, or who is in one of the seats already taken.
func (b *loggedBout) checkSeat(next seat, taken []seat, problems *problem.List) {
	if next.person == nil || next.isExtra() {
		return
	}
	if debut := next.person.Debut; b.Date < debut {
		problems.Errorf(b.spot(next), "this bout is on %s, before the debut of %s on %s", b.Date.Long(), next.person.Name, debut.Long()).
			Advise("Correct the bout's date, or the debut at %s.", next.person.At.In("debut").Position())
	}
	i := slices.IndexFunc(taken, func(other seat) bool { return other.person != nil && other.person.trueSelf() == next.person.trueSelf() })
	if i < 0 {
		return
	}
	first, at := taken[i], b.spot(next)
	if first.person != next.person {
		problems.Errorf(at, "%s and %s are one fighter, in and out of a mask, and cannot share a bout", first.typed, next.typed).
			Advise("Change one of the names. If someone else wore the mask that night, declare another mask for them.")
		return
	}
	if first.typed.Text == next.typed.Text && (b.Between || first.side == next.side) {
		at.Skip = 1 // the same text is typed twice under one key: point at the second
	}
	var p *problem.Problem
	switch {
	case first.side == next.side:
		p = problems.Errorf(at, "%s is on this side twice", next.typed)
	case b.sides.IsMelee():
		p = problems.Errorf(at, "%s is on two sides of this bout", next.typed)
	default:
		p = problems.Errorf(at, "%s is on both sides of this bout", next.typed)
	}
	if first.typed.Key == next.typed.Key {
		p.Advise("Change one of the names. For several nobodies, declare an [[extra]], and write \"2 x Thug\".")
	} else {
		p.Advise("%s and %s are both names of %s. Change one.", first.typed, next.typed, next.person.Name)
	}
}

// findWinners puts first the side that "winner" names someone on.
func (s *Script) findWinners(b *loggedBout, problems *problem.List) {
	var won []int // the sides that have every winner so far: more than one only while they are all extras
	for n, name := range b.Winners {
		at, on := b.At.In("winner").Find(name.Text, 0), s.sidesWith(b, name)
		if n > 0 {
			on = lists.Keep(on, func(side int) bool { return slices.Contains(won, side) })
		}
		switch {
		case len(s.sidesWith(b, name)) == 0:
			where := "neither side"
			if b.sides.IsMelee() {
				where = "no side"
			}
			problems.Errorf(at, "the winner, %s, is on %s of this bout", name, where).
				Advise("Name a fighter on the winning side, such as %s or %s.", b.sides.First()[0].typed, b.sides.Rest()[0].typed)
			return
		case len(on) == 0:
			problems.Errorf(at, "the winners are on different sides of this bout").
				Advise("Name fighters from one side only. One of them is enough.")
			return
		}
		won = on
	}
	sameNames := func(a, b seat) bool { return a.person == b.person }
	if len(won) > 1 && !slices.EqualFunc(b.sides.Side(won[0]), b.sides.Side(won[1]), sameNames) {
		problems.Errorf(b.At.In("winner"), "%s is on more than one side, so this does not say which won", b.Winners[0]).
			Advise("Name someone else on the winning side, or write its count as it is in \"between\".")
	}
	b.sides = b.sides.WithFirst(won[0])
}

// sidesWith returns the numbers of the sides that have a name. With a count, it must be just as it was typed there.
func (s *Script) sidesWith(b *loggedBout, name campaign.Name) (sides []int) {
	for side, seats := range b.sides.All() {
		has := func(next seat) bool {
			return next.person != nil && (next.person == s.people[name.Key] || next.typed.Key == name.Key)
		}
		if slices.ContainsFunc(seats, has) {
			sides = append(sides, side)
		}
	}
	return sides
}
