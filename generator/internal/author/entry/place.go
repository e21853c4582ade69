package entry

import (
	"cmp"
	"slices"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
)

// Booking is a booked bout, and the log that it is in.
type Booking struct {
	*campaign.Bout
	log *campaign.Log
	// announced has who takes each seat that the booking leaves open.
	announced map[logbook.Seat]string
}

// open reads a log from the disk again, to add to it.
func (c *Clerk) open(log *campaign.Log) (*logbook.Log, error) {
	name := strings.TrimPrefix(log.Path, load.Folder+"/")
	data, err := c.Folder.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return logbook.ReadLog(name, data)
}

// Bookings returns the bookings between a bout's sides, the likeliest first: those from a day on, soonest
// first, and then earlier ones, latest first. A booking with a fighter yet to be announced could be
// anyone's, so it counts only if it is on that very day, and comes last.
func (c *Clerk) Bookings(b *logbook.Bout, day campaign.Date) []Booking {
	var named, open []Booking
	for _, log := range c.Campaign.Logs {
		for _, booked := range log.Bouts {
			if booked.Outcome != campaign.Booked {
				continue
			}
			seats, fits := c.fit(booked, b.Sides)
			if fits && len(seats) == 0 {
				named = append(named, Booking{booked, log, nil})
			} else if fits && booked.Date == day && b.Outcome != campaign.Booked && namesAnyone(booked) {
				open = append(open, Booking{booked, log, seats})
			}
		}
	}
	slices.SortStableFunc(named, func(a, b Booking) int {
		if min(a.Date, b.Date) < day {
			return cmp.Compare(b.Date, a.Date)
		}
		return cmp.Compare(a.Date, b.Date)
	})
	return append(named, open...)
}

// Choose returns the booking that a bout settles, if any. It asks where two could be filled in.
func (c *Clerk) Choose(bookings []Booking, b *logbook.Bout) (*Booking, error) {
	bookings = slices.DeleteFunc(slices.Clone(bookings), func(k Booking) bool { return !k.suits(b) })
	if len(bookings) == 0 {
		return nil, nil
	} else if len(bookings) == 1 || bookings[0].announced == nil {
		return &bookings[0], nil
	}
	var choices []string
	for _, k := range bookings {
		choices = append(choices, "the one at "+k.At.Position().String())
	}
	chosen, err := c.Ask("this could settle more than one booking", choices,
		"Put the names into the right one, or add --new to leave them all.")
	return &bookings[chosen], err
}

// namesAnyone reports whether a booking says enough to be told from any other: a fighter, or a tournament.
func namesAnyone(booked *campaign.Bout) bool {
	isNamed := func(name campaign.Name) bool { return !name.Unannounced() }
	return booked.Tournament.Given() || slices.ContainsFunc(booked.Sides.Everyone(), isNamed)
}

// fit reports whether a booking could be between some sides, whichever of them it bills first,
// and who would take its open seats.
func (c *Clerk) fit(booked *campaign.Bout, sides campaign.Sides[string]) (map[logbook.Seat]string, bool) {
	for side := range sides.All() {
		if seats, fits := c.fitInOrder(booked, sides.WithFirst(side)); fits {
			return seats, true
		}
	}
	return nil, false
}

func (c *Clerk) fitInOrder(booked *campaign.Bout, sides campaign.Sides[string]) (map[logbook.Seat]string, bool) {
	seats := map[logbook.Seat]string{}
	for side, names := range booked.Sides.All() {
		named := c.Cast.Fighters.Keys(slices.DeleteFunc(slices.Clone(names), campaign.Name.Unannounced))
		isNamed := func(name string) bool { return slices.Contains(named, campaign.NewName(name).Key) }
		spare := slices.DeleteFunc(slices.Clone(sides.Side(side)), isNamed)
		if len(names) != len(sides.Side(side)) || len(spare) != len(names)-len(named) {
			return nil, false
		}
		for i, name := range names {
			if name.Unannounced() {
				if !campaign.NewName(spare[0]).Unannounced() {
					seats[logbook.Seat{Side: side, Index: i}] = spare[0]
				}
				spare = spare[1:]
			}
		}
	}
	return seats, true
}

// suits reports whether a booking is on a bout's day and card, as far as those are given.
func (k Booking) suits(b *logbook.Bout) bool {
	return (b.Date == 0 || b.Date == k.Date) && (b.Event == "" || campaign.NewName(b.Event).Key == cmp.Or(k.Event, k.Venue).Key)
}

// Settle returns the booking's log, with the result in it.
func (c *Clerk) Settle(k *Booking, b *logbook.Bout) (*logbook.Log, error) {
	log, err := c.open(k.log)
	if err != nil {
		return nil, err
	}
	result := *b
	result.Event = ""
	if len(b.Belts) > 0 {
		for _, belt := range k.Belts {
			if !slices.ContainsFunc(directory.Read(b.Belts), func(name campaign.Name) bool { return name.Key == belt.Key }) {
				result.Belts = append(slices.Clone(result.Belts), belt.Text)
			}
		}
	}
	log.Settle(k.Bout, k.announced, &result)
	return log, nil
}

// Add returns a log with the bout at its end: its card's own, if one can take it, or else a new one.
func (c *Clerk) Add(b *logbook.Bout) (*logbook.Log, error) {
	card := c.card(b)
	for _, known := range slices.Backward(c.Campaign.Logs) {
		h := known.Heading
		if h.Date != b.Date || cmp.Or(h.Event, h.Venue).Key != card.Key || !hasPublicHeading(known) {
			continue
		}
		log, err := c.open(known)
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
	log := logbook.NewLog(c.Folder.FreeName(stem, ".toml"), h)
	log.Append(b, h)
	return log, nil
}

// hasPublicHeading reports whether any bout may inherit a log's heading. If all of the log's bouts are
// withheld, its story or venue may be a secret too, so it must have no more than a date and an event.
func hasPublicHeading(log *campaign.Log) bool {
	isPublic := func(b *campaign.Bout) bool { return !b.Secret && !b.Hushed }
	bare := log.Heading == campaign.Heading{Date: log.Heading.Date, Event: log.Heading.Event}
	return log.Secrecy == campaign.Secrecy{} && (len(log.Bouts) == 0 || slices.ContainsFunc(log.Bouts, isPublic) || bare)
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
