package importer

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
)

// meeting is who met on a day, and result is how it went: the winners, or the outcome.
type meeting struct {
	day    campaign.Date
	sides  [2]string
	result string
}

func meetingOf(names *directory.Directory, day campaign.Date, sides campaign.Sides[campaign.Name], outcome campaign.Outcome) meeting {
	one, other := strings.Join(names.Keys(sides.First()), "\n"), strings.Join(names.Keys(sides.Rest()), "\n")
	m := meeting{day, [2]string{min(one, other), max(one, other)}, string(rune(outcome))}
	if outcome == campaign.Won {
		m.result = one
	}
	return m
}

// DropKnown takes out the bouts that a campaign has already, one row for each of
// its bouts, so that two identical rows are still a rematch. It returns how many.
// Earlier reports whether a file came from an import of the same name.
func (s *Sheet) DropKnown(c *campaign.Campaign, names *directory.Directory, earlier func(path string) bool) int {
	logged, untaken := map[meeting][]*campaign.Bout{}, map[*campaign.Bout]bool{}
	for _, log := range c.Logs {
		for _, b := range log.Bouts {
			sides := b.Sides
			if len(b.Winners) > 0 && slices.Contains(names.Keys(sides.Rest()), names.Keys(b.Winners)[0]) {
				sides = sides.WithFirst(1)
			}
			m := meetingOf(names, b.Date, sides, b.Outcome)
			if logged[m] = append(logged[m], b); earlier(log.Path) {
				untaken[b] = true
			}
		}
	}
	of := func(b *Bout) meeting {
		return meetingOf(names, b.Date, campaign.NewSides(directory.Read(b.Sides[0]), directory.Read(b.Sides[1])), b.Outcome)
	}
	take := func(m meeting) (b *campaign.Bout) {
		if known := logged[m]; len(known) > 0 {
			b, logged[m] = known[0], known[1:]
			delete(untaken, b)
		}
		return b
	}
	rows := len(s.Bouts)
	s.Bouts = slices.DeleteFunc(s.Bouts, func(b *Bout) bool { return s.same(b, take(of(b))) })
	// What is left may be logged with another result.
	s.Bouts = slices.DeleteFunc(s.Bouts, func(b *Bout) bool {
		m := of(b)
		for _, m.result = range []string{m.sides[0], m.sides[1], string(rune(campaign.Drawn)), string(rune(campaign.NoContest)), string(rune(campaign.Booked))} {
			if other := take(m); other != nil {
				return s.meet(b, other)
			}
		}
		return false
	})
	// A sheet that shares no bout with the earlier one only shares its name.
	for b := range untaken {
		if len(s.Bouts) > 0 && rows > len(s.Bouts) && !s.Problems.Failed() {
			s.Problems.Warnf(b.At, "this bout came from an earlier import, and is no longer in the sheet").Advise("If its row was corrected, it now counts twice: take this one out.")
		}
	}
	return rows - len(s.Bouts)
}

// same reports whether a row has been logged, and warns if it has changed in what matters since.
func (s *Sheet) same(b *Bout, logged *campaign.Bout) bool {
	const advice = "An import changes no log of yours. Put that right there."
	switch {
	case logged == nil:
	case b.Secret && !logged.Secret && b.Revealed == 0, b.Hushed && !logged.Hushed && !logged.Secret:
		s.Problems.Warnf(s.At(b.Row, 0), "this row is kept from the players, and its bout is public at %s", logged.At.Position()).Advise(advice)
	case b.Division != "" && logged.Division.Given() && campaign.NewName(b.Division).Key != logged.Division.Key:
		s.Problems.Warnf(s.At(b.Row, 0), "this row is skipped as the bout at %s, which is in another division", logged.At.Position()).Advise(advice)
	}
	return logged != nil
}

// meet reports whether a row is only the booking of a bout that has been fought. If not, it warns.
func (s *Sheet) meet(b *Bout, logged *campaign.Bout) bool {
	switch {
	case b.Outcome == campaign.Booked:
		return true
	case logged.Outcome == campaign.Booked:
		s.Problems.Warnf(s.At(b.Row, 0), "this bout is still booked at %s", logged.At.Position()).Advise("An import changes no log of yours. Take the booking out, now that this has its result.")
	default:
		s.Problems.Warnf(s.At(b.Row, 0), "the campaign has another result between these sides on this day, at %s", logged.At.Position()).
			Advise("This row is logged as a rematch. If it is a correction, take the old bout out.")
	}
	return false
}
