package importer

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale/refusal"
)

// meeting identifies a bout, whatever order its fighters are in and whichever names they go by.
type meeting struct {
	day campaign.Date
	// sides has a line for each fighter's key, and sideBreak between the sides.
	sides   string
	outcome campaign.Outcome
	// winners is one of the sides, or empty if nobody won.
	winners string
}

const sideBreak = "\n\n"

// meetingOf takes the winners, if there are any, to be the first side.
func meetingOf(names *directory.Directory, day campaign.Date, sides campaign.Sides[campaign.Name], outcome campaign.Outcome) meeting {
	sides = campaign.MapSides(sides, func(_ int, name *campaign.Name) campaign.Name {
		if name.Unannounced() && !names.Knows(name.Text) {
			return campaign.NewName("TBA")
		}
		return *name
	})
	var keys []string
	for _, side := range sides.All() {
		keys = append(keys, strings.Join(names.Keys(oneByOne(side)), "\n"))
	}
	m := meeting{day: day, outcome: outcome}
	if outcome == campaign.Won {
		m.winners = keys[0]
	}
	slices.Sort(keys)
	m.sides = strings.Join(keys, sideBreak)
	return m
}

func (b *Bout) meeting(names *directory.Directory) meeting {
	return meetingOf(names, b.Date, b.namedSides(), b.Outcome)
}

func (b *Bout) namedSides() campaign.Sides[campaign.Name] {
	return campaign.MapSides(b.Sides, func(_ int, name *string) campaign.Name { return campaign.NewName(*name) })
}

// withEachResult lists every way that the same sides could be logged on the same day.
func (m meeting) withEachResult() (all []meeting) {
	for winners := range strings.SplitSeq(m.sides, sideBreak) {
		all = append(all, meeting{m.day, m.sides, campaign.Won, winners})
	}
	for _, outcome := range []campaign.Outcome{campaign.Drawn, campaign.NoContest, campaign.Booked} {
		all = append(all, meeting{m.day, m.sides, outcome, ""})
	}
	return all
}

// winnersFirst reorders the sides of a bout that was typed with "between" and a winner.
func winnersFirst(names *directory.Directory, b *campaign.Bout) campaign.Sides[campaign.Name] {
	for side, fighters := range b.Sides.All() {
		if len(b.Winners) > 0 && slices.Contains(names.Keys(oneByOne(fighters)), names.Keys(oneByOne(b.Winners))[0]) {
			return b.Sides.WithFirst(side)
		}
	}
	return b.Sides
}

// DropKnown takes out the bouts that a campaign has already, one row for each of
// its bouts, so that two identical rows are still a rematch. It returns how many.
// Earlier reports whether a file came from an import of the same name.
func (s *Sheet) DropKnown(c *campaign.Campaign, names *directory.Directory, earlier func(path string) bool) int {
	// A logged bout leaves both of these once a row has matched it.
	logged, importedEarlier := map[meeting][]*campaign.Bout{}, map[*campaign.Bout]bool{}
	for _, log := range c.Logs {
		for _, b := range log.Bouts {
			m := meetingOf(names, b.Date, winnersFirst(names, b), b.Outcome)
			logged[m] = append(logged[m], b)
			if earlier(log.Path) {
				importedEarlier[b] = true
			}
		}
	}
	take := func(m meeting) (b *campaign.Bout) {
		if known := logged[m]; len(known) > 0 {
			b, logged[m] = known[0], known[1:]
			delete(importedEarlier, b)
		}
		return b
	}
	rows := len(s.Bouts)
	s.Bouts = slices.DeleteFunc(s.Bouts, func(b *Bout) bool {
		match := take(b.meeting(names))
		if match != nil {
			s.warnIfChanged(b, match)
		}
		return match != nil
	})
	// What is left may be logged with another result.
	s.Bouts = slices.DeleteFunc(s.Bouts, func(b *Bout) bool {
		for _, m := range b.meeting(names).withEachResult() {
			if other := take(m); other != nil {
				s.warnOfOtherResult(b, other)
				return b.Outcome == campaign.Booked
			}
		}
		return false
	})
	for _, b := range s.Bouts {
		if booking := openBookingOf(b, names, logged); booking != nil {
			delete(importedEarlier, booking)
			s.warnOfOtherResult(b, booking)
		}
	}
	// If no row matched, this is another sheet that only has the same name as the earlier one.
	for b := range importedEarlier {
		if len(s.Bouts) > 0 && rows > len(s.Bouts) && !s.Problems.Failed() {
			refusal.Warn(&s.Problems, b.At, refusal.Say("desk_refusal.row_gone"))
		}
	}
	return rows - len(s.Bouts)
}

// warnIfChanged warns of a row that is skipped as a logged bout, and differs from it in secrecy or division.
func (s *Sheet) warnIfChanged(b *Bout, logged *campaign.Bout) {
	row := s.At(b.Row, 0)
	switch {
	case b.Secret && !logged.Secret && b.Revealed == 0, b.Hushed && !logged.Hushed && !logged.Secret:
		refusal.Warn(&s.Problems, row, refusal.Say("desk_refusal.row_secret", "place", logged.At.Position().String()))
	case b.Division != "" && logged.Division.Given() && campaign.NewName(b.Division).Key != logged.Division.Key:
		refusal.Warn(&s.Problems, row, refusal.Say("desk_refusal.row_division", "place", logged.At.Position().String()))
	}
}

// warnOfOtherResult warns of a row whose sides are logged on its day with another result.
func (s *Sheet) warnOfOtherResult(b *Bout, logged *campaign.Bout) {
	row := s.At(b.Row, 0)
	switch {
	case b.Outcome == campaign.Booked: // the row is only the booking of a bout that has since been fought
	case logged.Outcome == campaign.Booked:
		refusal.Warn(&s.Problems, row, refusal.Say("desk_refusal.row_booked", "place", logged.At.Position().String()))
	default:
		refusal.Warn(&s.Problems, row, refusal.Say("desk_refusal.row_rematch", "place", logged.At.Position().String()))
	}
}
