package importer

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/bracket"
)

// withAPlaceOpen lists the bookings that a row's result would complete: for each fighter, the one that lacks that name alone.
func (b *Bout) withAPlaceOpen(names *directory.Directory) (all []meeting) {
	sides := b.namedSides()
	if b.Outcome == campaign.Booked || slices.ContainsFunc(sides.Everyone(), campaign.Name.Unannounced) {
		return nil
	}
	for _, missing := range sides.Everyone() {
		booked := campaign.MapSides(sides, func(_ int, name *campaign.Name) campaign.Name {
			if *name == missing {
				return campaign.NewName("TBA")
			}
			return *name
		})
		all = append(all, meetingOf(names, b.Date, booked, campaign.Booked))
	}
	return all
}

// openBookingOf returns the booking with a place open that a row's result would complete, if there is one. It takes
// that out of unmatched, which has the campaign's bouts that no row has matched.
func openBookingOf(b *Bout, names *directory.Directory, unmatched map[meeting][]*campaign.Bout) *campaign.Bout {
	for _, m := range b.withAPlaceOpen(names) {
		if i := slices.IndexFunc(unmatched[m], b.mayBeBookedAs); i >= 0 {
			booking := unmatched[m][i]
			unmatched[m] = slices.Delete(unmatched[m], i, i+1)
			return booking
		}
	}
	return nil
}

// mayBeBookedAs reports whether a row names a booking's stage, if that has one, and no other card or tournament.
func (b *Bout) mayBeBookedAs(booking *campaign.Bout) bool {
	agree := func(typed string, booked campaign.Name) bool {
		return typed == "" || campaign.NewName(typed).Key == booked.Key
	}
	return agree(cmp.Or(b.Event, b.Venue), cmp.Or(booking.Event, booking.Venue)) && agree(b.Tournament, booking.Tournament) &&
		(booking.Stage == "" || bracket.SameStage(booking.Stage, b.Stage))
}
