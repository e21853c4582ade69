package scripted

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/page"
)

// ringsideBooking is a booked bout, as the ringside page offers it. It is the Booking of templates/assets/ringside/sheet.js.
type ringsideBooking struct {
	Date       string           `json:"date"`
	Event      string           `json:"event"`
	Story      string           `json:"story"`
	Division   string           `json:"division"`
	Tournament string           `json:"tournament"`
	Stage      string           `json:"stage"`
	Sides      [][]ringsideSeat `json:"sides"`
	// Terms says in words what the bout is for.
	Terms string `json:"terms"`
	// Place numbers it among the bouts of its stage on its card, as "settles" does. It is 0 if none could be taken for it.
	Place      int  `json:"place"`
	ForBelt    bool `json:"forBelt,omitempty"`
	Exhibition bool `json:"exhibition,omitempty"`
	Guests     bool `json:"guests,omitempty"`
	// Veil is the key by which the booking is withheld, and Announced says that its result cannot be. Only the GM's edition has them.
	Veil      string `json:"veil,omitempty"`
	Announced bool   `json:"announced,omitempty"`
}

type ringsideSeat struct {
	// Name is empty for a fighter yet to be announced. Open is true of any place that the booking's log leaves to whoever turns up.
	Name string `json:"name"`
	Open bool   `json:"open,omitempty"`
}

func bookings(s *page.Site) []ringsideBooking {
	return lists.Map(s.Bookings, func(b *edition.Bout) ringsideBooking {
		stage := tell.Stage(s.L, b)
		hasEvent := !b.Card.NamedByDate() && b.Card.Name.Key != b.Venue.Key
		if hasEvent && b.Tournament != nil && b.Tournament.Name.Key == b.Card.Name.Key { // the event names it already
			stage = prose.Words(b.Stage)
		}
		v := ringsideBooking{
			Date: b.Card.Date.String(), Story: b.Story, Division: b.Division.Name.Text, Stage: b.Stage,
			Sides: seats(b), Terms: prose.Series(s.L, tell.Belts(s.L, b.Titles), stage).Plain(), Place: place(s.Edition, b),
			ForBelt: len(b.Titles) > 0, Exhibition: b.Exhibition, Guests: b.Guests,
		}
		if hasEvent {
			v.Event = b.Card.Name.Text
		}
		if b.Tournament != nil {
			v.Tournament = b.Tournament.Name.Text
		}
		if s.Secrets != nil {
			v.Announced = s.Secrets.Bookings[b].Announced
		}
		if isSecret(s.Edition, b) {
			v.Veil = "secret"
		}
		return v
	})
}

func seats(b *edition.Bout) [][]ringsideSeat {
	return lists.Map(b.Sides.List(), func(side []edition.Corner) []ringsideSeat {
		return lists.Map(side, func(c edition.Corner) ringsideSeat {
			if c.Fighter == nil {
				return ringsideSeat{Open: true}
			}
			return ringsideSeat{c.Fighter.Name.Text, isOpen(c)}
		})
	})
}

func isOpen(c edition.Corner) bool {
	return c.Fighter == nil || c.Advanced || c.IsExtra() && c.Fighter.Name.SaysMystery()
}

// isSecret reports whether a bout's own log makes it secret, as far as the edition knows.
func isSecret(e *edition.Edition, b *edition.Bout) bool {
	if e.Secrets == nil {
		return false
	} else if !b.Fought() {
		return e.Secrets.Bookings[b].Secret
	}
	veil, veiled := e.Secrets.Bouts[b]
	return veiled && !veil.Hushed
}

func place(e *edition.Edition, b *edition.Bout) int {
	alike := lists.Keep(b.Card.Bouts, func(other *edition.Bout) bool {
		return other.Tournament == b.Tournament && other.Stage == b.Stage && isSecret(e, other) == isSecret(e, b)
	})
	corners := b.Sides.Everyone()
	isTwin := func(other *edition.Bout) bool {
		lacks := func(c edition.Corner) bool { return !isOpen(c) && !edition.Has(other.Sides.Everyone(), c.Who) }
		return other != b && !slices.ContainsFunc(corners, lacks)
	}
	if !slices.ContainsFunc(alike, isTwin) {
		return 0
	}
	return len(lists.Keep(alike, func(other *edition.Bout) bool { return other.Number <= b.Number }))
}
