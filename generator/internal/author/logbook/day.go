package logbook

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
)

// Day is the bouts of one day, in the order of their logs.
type Day []Logged

// Logged is a bout, and the log that it is in.
type Logged struct {
	*campaign.Bout
	Log *campaign.Log
}

// Days sorts a campaign's bouts by their dates.
func Days(c *campaign.Campaign) map[campaign.Date]Day {
	days := map[campaign.Date]Day{}
	for _, log := range c.LogsInOrder() {
		for _, b := range log.Bouts {
			days[b.Date] = append(days[b.Date], Logged{b, log})
		}
	}
	return days
}

// NextOrder returns the order for a new file, which puts it after all that the day has.
func (d Day) NextOrder() (order int) {
	for _, b := range d {
		order = max(order, b.Order+1)
	}
	return order
}

// OrderAfter returns the order that rates a bout after the day's results. It is given the one that the
// bout would inherit, and the bouts above it in its file, and returns that same order if it will do.
func (d Day) OrderAfter(inherited int, above []*campaign.Bout) int {
	order := inherited
	for _, b := range d {
		isEarlier := b.Order < inherited || b.Order == inherited && !b.MainEvent && slices.Contains(above, b.Bout)
		if b.Outcome != campaign.Booked && !isEarlier {
			order = max(order, b.Order+1)
		}
	}
	return order
}

// Headliners returns what tops a card, as long as that is booked: its last public bout, and any secret ones after that.
func (d Day) Headliners(card campaign.Name) (booked []Logged) {
	var undercard, marked Day
	for _, b := range d {
		switch {
		case cmp.Or(b.Event, b.Venue).Key != card.Key:
		case b.MainEvent:
			marked = append(marked, b)
		default:
			undercard = append(undercard, b)
		}
	}
	for _, b := range slices.Backward(append(undercard, marked...)) {
		if b.Outcome == campaign.Booked {
			booked = append(booked, b)
		}
		if !b.Secret {
			break
		}
	}
	return booked
}
