package importer

import (
	"slices"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/bracket"
)

// withAPlaceOpen lists the bookings that some sides would complete: for each fighter, the one that lacks that name alone.
func withAPlaceOpen(names *directory.Directory, day campaign.Date, sides campaign.Sides[campaign.Name]) (all []meeting) {
	if slices.ContainsFunc(sides.Everyone(), campaign.Name.Unannounced) {
		return nil
	}
	for _, missing := range sides.Everyone() {
		booked := campaign.MapSides(sides, func(_ int, name *campaign.Name) campaign.Name {
			if *name == missing {
				return campaign.NewName("TBA")
			}
			return *name
		})
		all = append(all, meetingOf(names, day, booked, campaign.Booked))
	}
	return all
}

// dropFilled takes out each row with a place open that an earlier import logged, if that place has since been filled.
// Unmatched has the bouts of that import that no row has matched, and loses those that one now does.
func (s *Sheet) dropFilled(c *campaign.Campaign, names *directory.Directory, unmatched map[*campaign.Bout]bool) {
	filled := map[meeting][]*campaign.Bout{}
	for _, log := range c.Logs {
		for _, b := range lists.Keep(log.Bouts, func(b *campaign.Bout) bool { return unmatched[b] }) {
			for _, m := range withAPlaceOpen(names, b.Date, b.Sides) {
				filled[m] = append(filled[m], b)
			}
		}
	}
	s.Bouts = slices.DeleteFunc(s.Bouts, func(row *Bout) bool {
		for _, b := range filled[row.meeting(names)] {
			if unmatched[b] {
				delete(unmatched, b)
				return true
			}
		}
		return false
	})
}

// warnOfOpenBookings warns of each result that would complete a booking with a place open. One in another stage is
// another bout. Unmatched has the campaign's bouts that no row has matched, and loses those that one now does.
func (s *Sheet) warnOfOpenBookings(names *directory.Directory, unmatched map[meeting][]*campaign.Bout) {
	hasBookings := map[campaign.Date]bool{}
	for m := range unmatched {
		hasBookings[m.day] = hasBookings[m.day] || m.outcome == campaign.Booked
	}
	for _, b := range s.Bouts {
		if b.Outcome == campaign.Booked || !hasBookings[b.Date] {
			continue
		}
		for _, m := range withAPlaceOpen(names, b.Date, b.namedSides()) {
			if open := unmatched[m]; len(open) > 0 && (open[0].Stage == "" || bracket.SameStage(open[0].Stage, b.Stage)) {
				s.warnOfOtherResult(b, open[0])
				unmatched[m] = open[1:]
				break
			}
		}
	}
}
