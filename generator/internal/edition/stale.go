package edition

import (
	"slices"
	"sort"
)

// warnOfStale warns of a booking whose day has passed. If its result may be logged apart from it, giving
// the booking one too would count the bout twice, so the advice is to keep one, or to join the two.
func (t *teller) warnOfStale(b *loggedBout) {
	p := t.problems.Warnf(b.At, "this bout was booked for %s, and today is %s", b.Date.Long(), t.edition.Today.Long())
	if result := t.nearestResult(b); result != nil {
		p.Advise("These fighters have a result on %s, at %s. If that is this bout, give that one any belt at stake, and take this out.\n"+
			"If it is another, give this one its own result or a new date, or take it out.\n"+
			"By hand, you can join the two instead, and keep any preview: add settles = true there, and give them one date.",
			result.Date.Long(), result.At.Position())
		return
	}
	p.Advise("If it was run at Ringside, save it from there. If not, give it its result or a new date, or take it out.\n" +
		`By hand, put Ringside's log in content, or else add winner = "Name" or result = "draw".`)
}

// nearestResult returns the first result between a booking's fighters from its day on, or else the
// last in the month before. One that was itself booked is another bout.
func (s *Script) nearestResult(booking *loggedBout) (nearest *loggedBout) {
	from := booking.Date.DaysOn(-31)
	for _, f := range s.facts[sort.Search(len(s.facts), func(i int) bool { return s.facts[i].day >= from }):] {
		if b := f.bout; f.phase == phaseBout && b.SettledBy == nil && b.Announced == 0 && b.hasAllOf(booking) {
			nearest = b
			if b.Date >= booking.Date {
				break
			}
		}
	}
	return nearest
}

// hasAllOf reports whether a bout has everyone whom a booking names. Where that leaves a place open, they must share a day.
func (b *loggedBout) hasAllOf(booking *loggedBout) bool {
	seats, booked := b.sides.Everyone(), booking.sides.Everyone()
	return len(seats) == len(booked) && !slices.ContainsFunc(booked, func(wanted seat) bool {
		if wanted.person == nil {
			return b.Date != booking.Date || b.Between
		}
		return !slices.ContainsFunc(seats, func(s seat) bool { return s.person.trueSelf() == wanted.person.trueSelf() })
	})
}
