package entry

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/author/fixtures"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/bracket"
)

// MayBeAwaited reports whether a tournament could be waiting for a bout, or be mistaken for its place. Only then is Await needed.
func (c *Clerk) MayBeAwaited(b *logbook.Bout) bool {
	first := campaign.NewName(b.Sides.First()[0]).Key
	inPlay := func(other *campaign.Bout) bool {
		switch {
		case !other.Tournament.Given():
			return false
		case other.Outcome == campaign.Booked:
			return slices.ContainsFunc(other.Sides.Everyone(), c.isOpen)
		}
		return (other.Outcome != campaign.Won || other.Format == campaign.DoubleElimination || other.Stage != "") &&
			slices.Contains(c.Cast.Fighters.Keys(other.Sides.Everyone()), first)
	}
	return slices.ContainsFunc(c.Campaign.Logs, func(log *campaign.Log) bool { return slices.ContainsFunc(log.Bouts, inPlay) })
}

// Await tells the clerk what the tournaments of the GM's edition are waiting for.
func (c *Clerk) Await(tournaments []*edition.Tournament) {
	c.awaited = map[*campaign.Bout]edition.Awaited{}
	for _, t := range tournaments {
		for _, a := range t.Awaited {
			i := slices.IndexFunc(c.Campaign.Logs, func(log *campaign.Log) bool { return log.Path == a.Path })
			if i >= 0 && a.Index < len(c.Campaign.Logs[i].Bouts) { // an editor may have saved between the two readings
				c.awaited[c.Campaign.Logs[i].Bouts[a.Index]] = a
			}
		}
	}
}

// isAwaited reports whether a bout is between the very two that a tournament has brought to a booking, or must have meet again.
func (c *Clerk) isAwaited(logged *campaign.Bout, b *logbook.Bout) bool {
	a, found := c.awaited[logged]
	if !found || b.Sides.IsMelee() {
		return false
	}
	sides := campaign.MapSides(a.Sides, func(_ int, corner *edition.Corner) campaign.Name {
		return cmp.Or(corner.Fighter, &edition.Fighter{}).Name
	})
	return c.sameSide(sides.First(), b.Sides.First()) && c.sameSide(sides.Rest(), b.Sides.Rest()) ||
		c.sameSide(sides.Rest(), b.Sides.First()) && c.sameSide(sides.First(), b.Sides.Rest())
}

// Unfinished returns the result that a bout on some day follows on from, or nil: a draw that put nobody through,
// a no-contest, or a grand final that needs its reset. Long after a draw, or on another card, the bout must name its tournament.
func (c *Clerk) Unfinished(b *logbook.Bout, day campaign.Date) *campaign.Bout {
	var all []*campaign.Bout
	for _, log := range c.Campaign.Logs {
		all = append(all, lists.Keep(log.Bouts, func(other *campaign.Bout) bool { return other.Tournament.Given() })...)
	}
	for _, earlier := range all {
		if earlier.Outcome == campaign.Booked || b.Exhibition || !c.isAwaited(earlier, b) || b.Date != 0 && b.Date < earlier.Date {
			continue
		}
		goesOn := func(other *campaign.Bout) bool {
			return other.Outcome == campaign.Booked && other.Tournament.Key == earlier.Tournament.Key
		}
		isLive := day <= earlier.Date || c.awaited[earlier].Reset || slices.ContainsFunc(all, goesOn)
		onItsCard := b.Event == "" || isSame(b.Event, cmp.Or(earlier.Event, earlier.Venue).Text)
		inItsStage := b.Stage == "" || bracket.SameStage(b.Stage, earlier.Stage) || c.awaited[earlier].Reset
		if inItsStage && (isSame(b.Tournament, earlier.Tournament.Text) || b.Tournament == "" && isLive && onItsCard) {
			return earlier
		}
	}
	return nil
}

// FollowOn puts a bout where an unfinished one was, and on its terms. It is no earlier than that one.
func (c *Clerk) FollowOn(earlier *campaign.Bout, b *logbook.Bout, day campaign.Date) {
	b.Date, b.Tournament, b.Format, b.Stage = max(day, earlier.Date), earlier.Tournament.Text, earlier.Format.String(), earlier.Stage
	if c.awaited[earlier].Reset {
		b.Stage = fixtures.StagesIn(c.Campaign.Settings.Language).Reset
	}
	if b.Date == earlier.Date {
		b.Event, b.MainEvent = cmp.Or(b.Event, earlier.Event.Text, earlier.Venue.Text), b.MainEvent || earlier.MainEvent
	}
	b.Division, b.Guests = cmp.Or(b.Division, earlier.Division.Text), b.Guests || earlier.Guests
	if earlier.HiddenOn(b.Date) {
		b.Secret, b.Revealed = true, cmp.Or(b.Revealed, earlier.Revealed)
	}
	if len(b.Belts) == 0 {
		b.Belts = lists.Map(earlier.Belts, func(belt campaign.Name) string { return belt.Text })
	}
}
