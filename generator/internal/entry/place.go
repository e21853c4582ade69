package entry

import (
	"cmp"
	"slices"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/directory"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/logbook"
)

// Booking is a booked bout, and the log that it is in.
type Booking struct {
	*campaign.Bout
	log *campaign.Log
}

func pathOf(log *campaign.Log) string { return strings.TrimPrefix(log.Path, load.Folder+"/") }

// Bookings returns those between a bout's sides, soonest first. One with a fighter
// yet to be announced could be anyone's, so it counts only on the given day, and last.
func (c *Clerk) Bookings(b *logbook.Bout, day campaign.Date) []Booking {
	var named, open []Booking
	for _, log := range c.Campaign.Logs {
		for _, booked := range log.Bouts {
			if booked.Outcome != campaign.Booked || !c.fits(booked, b, 0) && !c.fits(booked, b, 1) {
				continue
			}
			if !slices.ContainsFunc(slices.Concat(booked.Sides[:]...), campaign.Name.Unannounced) {
				named = append(named, Booking{booked, log})
			} else if booked.Date == day && b.Outcome != campaign.Booked && c.namesAnyone(booked) {
				open = append(open, Booking{booked, log})
			}
		}
	}
	slices.SortStableFunc(named, func(a, b Booking) int { return cmp.Compare(a.Date, b.Date) })
	return append(named, open...)
}

func (c *Clerk) namesAnyone(booked *campaign.Bout) bool {
	return booked.Tournament.Given() || slices.ContainsFunc(slices.Concat(booked.Sides[:]...), func(name campaign.Name) bool { return !name.Unannounced() })
}

// fits reports whether a booking's sides could be a bout's, starting from one of them.
func (c *Clerk) fits(booked *campaign.Bout, b *logbook.Bout, first int) bool {
	for n, side := range booked.Sides {
		keys := c.Cast.Fighters.Keys(directory.Read(b.Sides[(first+n)%2]))
		named := c.Cast.Fighters.Keys(slices.DeleteFunc(slices.Clone(side), campaign.Name.Unannounced))
		if len(side) != len(keys) || slices.ContainsFunc(named, func(key string) bool { return !slices.Contains(keys, key) }) {
			return false
		}
	}
	return true
}

// Suits reports whether a booking is on a bout's day and card, as far as those are given.
func (k Booking) Suits(b *logbook.Bout) bool {
	return (b.Date == 0 || b.Date == k.Date) && (b.Event == "" || campaign.NewName(b.Event).Key == cmp.Or(k.Event, k.Venue).Key)
}

// Settle returns the booking's log, with the result in it.
func (k Booking) Settle(folder *logbook.Folder, b *logbook.Bout) (*logbook.Log, error) {
	log, err := folder.Read(pathOf(k.log))
	if err != nil {
		return nil, err
	}
	result := *b
	if result.Event = ""; len(b.Belts) > 0 {
		for _, belt := range k.Belts {
			if !slices.ContainsFunc(directory.Read(b.Belts), func(name campaign.Name) bool { return name.Key == belt.Key }) {
				result.Belts = append(slices.Clone(result.Belts), belt.Text)
			}
		}
	}
	log.Settle(k.Bout, &result)
	return log, nil
}

// Add returns a log with the bout at its end: that of the card, if it has a plain one, or else a new one.
func (c *Clerk) Add(folder *logbook.Folder, b *logbook.Bout) (*logbook.Log, error) {
	card := c.card(b)
	for _, known := range slices.Backward(c.Campaign.Logs) {
		h := known.Heading
		if h.Date != b.Date || cmp.Or(h.Event, h.Venue).Key != card.Key || known.Secrecy != (campaign.Secrecy{}) {
			continue
		}
		log, err := folder.Read(pathOf(known))
		if err != nil {
			return nil, err
		}
		if log.TakesBouts() {
			own := *b
			own.Event = ""
			log.Append(&own, logbook.HeadingOf(h))
			return log, nil
		}
	}
	h, stem := logbook.Heading{Date: b.Date, Event: card.Text}, "bouts/"+b.Date.String()
	if card.Given() {
		stem += "-" + address.Slug(card.Key)
	}
	log := logbook.NewLog(folder.Free(stem, ".toml"), h)
	log.Append(b, h)
	return log, nil
}

// card returns the bout's event, or else the name of the day's last public card.
func (c *Clerk) card(b *logbook.Bout) (name campaign.Name) {
	if b.Event != "" {
		return campaign.NewName(b.Event)
	}
	for _, log := range c.Campaign.Logs {
		if h := log.Heading; h.Date == b.Date && len(log.Bouts) == 0 && !log.Secrecy.Secret {
			name = cmp.Or(h.Event, h.Venue, name)
		}
		for _, other := range log.Bouts {
			if other.Date == b.Date && !other.Secret {
				name = cmp.Or(other.Event, other.Venue)
			}
		}
	}
	return name
}
