package entry

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/bracket"
)

func (c *Clerk) day(date campaign.Date) logbook.Day { return logbook.Days(c.Campaign)[date] }

// Add returns a log with the bout at its end: its card's own, if one can take it, or else a new one.
func (c *Clerk) Add(b *logbook.Bout) (*logbook.Log, error) {
	c.announce(b)
	card, day, own := c.card(b), c.day(b.Date), *b
	for _, known := range slices.Backward(c.Campaign.LogsInOrder()) {
		h := known.Heading
		if h.Date != b.Date || cmp.Or(h.Event, h.Venue).Key != card.Key || !hasPublicHeading(known) {
			continue
		}
		log, err := c.Desk.Open(known)
		if err != nil {
			return nil, err
		}
		if log.TakesBouts() {
			own.Event, own.Tournament = "", cmp.Or(b.Tournament, h.Tournament.Text)
			own.Order = day.OrderAfter(h.Order, known.Bouts)
			err = c.keepMainEvent(day.Headliners(card), &own)
			log.Append(&own, logbook.HeadingOf(h))
			return log, err
		}
	}
	h, stem := logbook.Heading{Date: b.Date, Event: card.Text, Order: day.NextOrder()}, "bouts/"+b.Date.String()
	if card.Given() {
		stem += "-" + address.Slug(card.Key)
	}
	err := c.keepMainEvent(day.Headliners(card), &own)
	log := c.Desk.Start(stem, h)
	log.Append(&own, h)
	return log, err
}

// NextCard returns the first day, from today on, that has a card of some name. It is 0 if none has.
func (c *Clerk) NextCard(name string, today campaign.Date) (next campaign.Date) {
	for date, day := range logbook.Days(c.Campaign) {
		onCard := func(b logbook.Logged) bool { return isSame(name, b.Event.Text) }
		if date >= today && (next == 0 || date < next) && slices.ContainsFunc(day, onCard) {
			next = date
		}
	}
	return next
}

// MakeRoom readies bouts for new files of their own: each is rated after its day's, and takes no main event's place.
func (c *Clerk) MakeRoom(bouts []*logbook.Bout) error {
	days := logbook.Days(c.Campaign)
	for _, b := range bouts {
		day := days[b.Date]
		b.Order = day.NextOrder()
		c.announce(b)
		if err := c.keepMainEvent(day.Headliners(campaign.NewName(cmp.Or(b.Event, b.Venue))), b); err != nil {
			return err
		}
	}
	return nil
}

// announce lets issues preview a booking from today, if it is public and its fighters are settled.
func (c *Clerk) announce(b *logbook.Bout) {
	if b.Outcome != campaign.Booked || b.Secret || b.Hushed || b.Date < c.Today {
		return
	}
	unfit := func(name campaign.Name) bool { return c.isOpen(name) || c.Cast.IsMystery(name) || c.isSecret(name) }
	if !slices.ContainsFunc(directory.Read(b.Sides.Everyone()), unfit) {
		b.Announced = c.Today
	}
}

// isSecret reports whether a name is that of a fighter or an extra whom the players do not know today.
func (c *Clerk) isSecret(name campaign.Name) bool {
	if c.secret == nil {
		c.secret = &directory.Directory{}
		for _, log := range c.Campaign.Logs {
			for _, f := range slices.Concat(log.Fighters, log.Extras) {
				if f.HiddenOn(c.Today) {
					c.secret.Add(f.Names()...)
				}
			}
		}
	}
	_, extra := c.Cast.Extra(name.Text)
	return c.secret.Has(name) || c.secret.Has(extra)
}

// keepMainEvent marks the bookings that top a card, so that a new bout does not take their place. It
// does take it if the GM says so, or if it goes on with their tournament, which has yet to reach its final.
func (c *Clerk) keepMainEvent(headliners []logbook.Logged, b *logbook.Bout) error {
	for _, main := range headliners {
		goesOn := isSame(b.Tournament, main.Tournament.Text) && !bracket.IsFinal(main.Stage)
		if goesOn && main.MainEvent && bracket.IsFinal(b.Stage) {
			b.MainEvent = true // of two that are marked, the later is last
		}
		if goesOn || b.MainEvent {
			continue
		}
		if err := c.Desk.MarkMainEvent(main); err != nil {
			return err
		}
		if !main.MainEvent && c.KeptOnTop == nil {
			c.KeptOnTop = main.Bout
		}
	}
	return nil
}

// hasPublicHeading reports whether any bout may inherit a log's heading. If all of the log's bouts are
// withheld, its story or venue may be a secret too, so it must have no more than a date and an event.
func hasPublicHeading(log *campaign.Log) bool {
	isPublic := func(b *campaign.Bout) bool { return !b.Secret && !b.Hushed }
	bare := log.Heading == campaign.Heading{Date: log.Heading.Date, Event: log.Heading.Event, Order: log.Heading.Order}
	return log.Secrecy == campaign.Secrecy{} && (len(log.Bouts) == 0 || slices.ContainsFunc(log.Bouts, isPublic) || bare)
}

// card returns the bout's event, or else the name of the day's last public card.
func (c *Clerk) card(b *logbook.Bout) (name campaign.Name) {
	if b.Event != "" {
		return campaign.NewName(b.Event)
	}
	for _, log := range c.Campaign.LogsInOrder() {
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
