// Package settle joins each result that says "settles" to its booking, which may be in another log.
// Every later stage then sees one bout, in the booking's place, as if the result had been typed there.
package settle

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// Bookings settles them, and reports each result that has none to settle. The logs may be shared with an earlier
// reading, so it changes none of them, and gives the campaign copies instead.
func Bookings(c *campaign.Campaign, problems *problem.List) {
	var results []*campaign.Bout
	for _, log := range c.Logs {
		results = append(results, lists.Keep(log.Bouts, isSettling)...)
	}
	if len(results) == 0 {
		return
	}
	s := settler{cast: newCast(c), days: map[campaign.Date][]*campaign.Bout{}, settled: map[*campaign.Bout]*campaign.Bout{}}
	for _, log := range c.LogsInOrder() {
		for _, b := range log.Bouts {
			if !isSettling(b) {
				s.days[b.Date] = append(s.days[b.Date], b)
			}
		}
	}
	// With part of a log unread, the booking may be in that part.
	unsure := c.Incomplete || slices.ContainsFunc(c.Logs, func(log *campaign.Log) bool { return log.Partial })
	for _, result := range results {
		if booking, found := s.find(result); found {
			s.settled[booking] = s.join(booking, result, problems)
		} else if !unsure {
			s.explain(result, booking, c, problems)
		}
	}
	for i, log := range c.Logs {
		c.Logs[i] = s.rewrite(log)
	}
}

func isSettling(b *campaign.Bout) bool { return b.Settles.Given }

type settler struct {
	cast
	// days has every bout but the results that settle, in the order of the cards.
	days map[campaign.Date][]*campaign.Bout
	// settled has what each booking has become.
	settled map[*campaign.Bout]*campaign.Bout
}

// now returns a bout as it stands, with any result that it has been given.
func (s *settler) now(b *campaign.Bout) *campaign.Bout { return cmp.Or(s.settled[b], b) }

// find returns the booking that a result settles. If there is none, it returns the bout that has that result's place, if any has.
func (s *settler) find(result *campaign.Bout) (b *campaign.Bout, free bool) {
	fits := lists.Keep(s.days[result.Date], func(b *campaign.Bout) bool { return s.fits(s.now(b), result) })
	fits = narrow(fits, func(b *campaign.Bout) bool { return b.Secret == result.Secret })
	fits = narrow(fits, func(b *campaign.Bout) bool { return cardOf(b) == cardOf(result) })
	fits = narrow(fits, func(b *campaign.Bout) bool {
		return b.Tournament.Key == result.Tournament.Key && stageOf(b) == stageOf(result)
	})
	fits = narrow(fits, func(b *campaign.Bout) bool { return s.place(b) == result.Settles.Place })
	if len(fits) == 0 {
		return nil, false
	}
	// A bout with these very sides comes first, even if it is fought. Otherwise a result that is logged twice could fill an open place.
	fewest := slices.Min(lists.Map(fits, func(b *campaign.Bout) int { return s.openSeats(s.now(b)) }))
	fits = narrow(fits, func(b *campaign.Bout) bool { return s.openSeats(s.now(b)) == fewest })
	fits = narrow(fits, func(b *campaign.Bout) bool { return s.now(b).Outcome == campaign.Booked })
	return fits[0], s.now(fits[0]).Outcome == campaign.Booked
}

// narrow keeps the bouts that are preferred, or all of them if none is.
func narrow(bouts []*campaign.Bout, preferred func(*campaign.Bout) bool) []*campaign.Bout {
	if kept := lists.Keep(bouts, preferred); len(kept) > 0 {
		return kept
	}
	return bouts
}

func cardOf(b *campaign.Bout) string { return cmp.Or(b.Event, b.Venue).Key }

func stageOf(b *campaign.Bout) string { return campaign.NewName(b.Stage).Key }

// place numbers a bout, from 1, among those of its stage on its card. Secret bouts are numbered apart.
func (s *settler) place(b *campaign.Bout) int {
	alike := lists.Keep(s.days[b.Date], func(other *campaign.Bout) bool {
		return cardOf(other) == cardOf(b) && other.Tournament.Key == b.Tournament.Key &&
			stageOf(other) == stageOf(b) && other.Secret == b.Secret
	})
	return 1 + slices.Index(alike, b)
}

// fits reports whether a result could be that of a bout, whatever their dates. An open place
// could be anyone's, so a booking that has one must be in the very stage that the result names.
func (s *settler) fits(b, result *campaign.Bout) bool {
	exact := s.openSeats(b) > 0
	agree := func(booked, given string) bool { return booked == given || !exact && (booked == "" || given == "") }
	return agree(b.Tournament.Key, result.Tournament.Key) && agree(stageOf(b), stageOf(result)) && s.seat(b, result) != nil
}

// explain says why a result settles nothing. Taken is the bout that has its place, or nil.
func (s *settler) explain(result, taken *campaign.Bout, c *campaign.Campaign, problems *problem.List) {
	const keepOne = `If that is the same bout, delete one of the two results. If this is a rematch, take out "settles".`
	at := result.At.Key("settles")
	if taken != nil {
		problems.Errorf(at, "this settles a booking that has a result already, at %s", s.now(taken).ResultAt().Position()).Advise(keepOne)
		return
	}
	var moved *campaign.Bout
	for _, log := range c.Logs {
		for _, b := range log.Bouts {
			if s.now(b).Outcome == campaign.Booked && s.openSeats(b) == 0 && s.fits(b, result) {
				moved = cmp.Or(moved, b)
			}
		}
	}
	if moved != nil {
		problems.Errorf(at, "this settles a booking on %s, but these sides are booked for %s", result.Date.Long(), moved.Date.Long()).
			Advise(`The booking is at %s. If it is this bout, give the two the same date. If not, take out "settles".`, moved.At.Position())
		return
	}
	problems.Errorf(at, "this settles a booking on %s, and that day has none between these sides", result.Date.Long()).
		Advise("If the booking's fighters or stage have changed, make the two agree. If the bout is logged elsewhere, delete this one.\n" +
			`If the booking is gone, take out "settles", and give this bout any belt that was at stake.`)
}

// rewrite returns a log with its bookings settled, and without the results that settle.
func (s *settler) rewrite(log *campaign.Log) *campaign.Log {
	if !slices.ContainsFunc(log.Bouts, func(b *campaign.Bout) bool { return isSettling(b) || s.settled[b] != nil }) {
		return log
	}
	copied := *log
	copied.Bouts = lists.Map(slices.DeleteFunc(slices.Clone(log.Bouts), isSettling), s.now)
	copied.Resolves = lists.Map(log.Resolves, func(r *campaign.Resolve) *campaign.Resolve {
		moved := *r
		moved.After -= len(lists.Keep(log.Bouts[:r.After], isSettling))
		return &moved
	})
	return &copied
}
