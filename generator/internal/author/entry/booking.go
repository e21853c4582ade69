package entry

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/rules/bracket"
)

// Booking is a booked bout, and the log that it is in.
type Booking struct {
	*campaign.Bout
	log *campaign.Log
	// announced has who takes each seat that the booking leaves open.
	announced map[logbook.Seat][]string
	// certain says that the booking names these very sides, or that its bracket has brought them to it.
	certain bool
	// settled is the sides of the bout that fits it, in that bout's order and the booking's words.
	settled campaign.Sides[string]
}

// Bookings returns the bookings between a bout's sides, the likeliest first: those from a day on, soonest
// first, and then earlier ones, latest first. A booking with a fighter yet to be announced could be
// anyone's, so it comes last, and counts only on that very day, or if the bout names its card or its stage.
func (c *Clerk) Bookings(b *logbook.Bout, day campaign.Date) []Booking {
	var named, open []Booking
	c.Unfilled, c.Akin = nil, nil
	for _, log := range c.Campaign.Logs {
		for _, booked := range log.Bouts {
			if booked.Outcome != campaign.Booked {
				continue
			}
			k := Booking{Bout: booked, log: log, announced: map[logbook.Seat][]string{}}
			switch {
			case !c.fit(&k, b.Sides):
				if b.Outcome != campaign.Booked && len(c.Cast.Extras.Names) > 0 && c.differsInExtras(booked, b) {
					c.Akin = booked
				}
			case b.Outcome == campaign.Booked && booked.Sides.Count() != b.Sides.Count():
			case len(k.announced) == 0 || c.isAwaited(booked, b):
				k.certain = true
				named = append(named, k)
			case c.mayFill(b, day, k):
				open = append(open, k)
			case b.Outcome != campaign.Booked && !booked.Secret && c.namesAFighter(booked) &&
				slices.ContainsFunc(booked.Sides.Everyone(), c.Cast.IsMystery):
				c.Unfilled = booked
			case b.Outcome == campaign.Booked && !booked.Tournament.Given() && c.namesAFighter(booked) && k.suits(b) &&
				(b.Date != 0 || b.Event != ""):
				c.Unfilled = booked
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

// mayFill reports whether a result on some day is evidently the bout that a booking left open.
func (c *Clerk) mayFill(b *logbook.Bout, day campaign.Date, k Booking) bool {
	booked := k.Bout
	if b.Outcome == campaign.Booked {
		return false
	} else if bracket.SameStage(b.Stage, booked.Stage) {
		return true
	} else if _, isFed := c.awaited[booked]; isFed || booked.Tournament.Given() && k.seatsATeam() {
		return false // only its bracket says who is in it
	}
	// Unless the GM says that this is the final, only those who have won their way there are in it.
	if winners := c.winnersIn(booked.Tournament); bracket.IsFinal(booked.Stage) && len(winners) > 0 {
		for _, names := range k.announced {
			if !slices.Contains(winners, campaign.NewName(names[0]).Key) {
				return false
			}
		}
	}
	return booked.Date == day && c.namesAnyone(booked) || c.pointsTo(b, booked)
}

func (k Booking) seatsATeam() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(k.announced)), func(side []string) bool { return len(side) > 1 })
}

// winnersIn returns the keys of those who have won a bout in a tournament.
func (c *Clerk) winnersIn(tournament campaign.Name) (keys []string) {
	for _, log := range c.Campaign.Logs {
		for _, b := range log.Bouts {
			if b.Outcome != campaign.Won || !isSame(tournament.Text, b.Tournament.Text) {
				continue
			}
			for side, names := range b.Sides.All() {
				own := c.Cast.Fighters.Keys(names)
				if b.Between && slices.Contains(own, c.Cast.Fighters.Keys(b.Winners)[0]) || !b.Between && side == 0 {
					keys = append(keys, own...)
				}
			}
		}
	}
	return keys
}

// Choose returns the booking that a bout settles or repeats, if any. Of those that have seats to
// fill, it takes the one that names most of the fighters, and asks if that leaves a real choice.
func (c *Clerk) Choose(bookings []Booking, b *logbook.Bout) (*Booking, error) {
	bookings = slices.DeleteFunc(slices.Clone(bookings), func(k Booking) bool { return !k.suits(b) })
	// One that the bout fits only if its sides are parted comes after one that it fits as it is.
	bookings = lists.Ahead(bookings, func(k Booking) bool { return k.certain && k.Sides.Count() == b.Sides.Count() })
	if len(bookings) == 0 {
		return nil, nil
	} else if bookings[0].certain {
		return &bookings[0], nil
	}
	fewest := slices.MinFunc(bookings, func(a, b Booking) int { return len(a.announced) - len(b.announced) })
	var likely []Booking
	var choices []string
	for _, k := range bookings {
		if len(k.announced) == len(fewest.announced) && !slices.ContainsFunc(likely, k.isTwinOf) {
			likely, choices = append(likely, k), append(choices, k.describe(c.Words()))
		}
	}
	if len(likely) == 1 {
		return &likely[0], nil
	}
	chosen, err := c.Ask(c.Words().Say("desk_ask.bookings"), choices,
		"Say which with --stage or --date, or put the names into the right one. To leave them all, add --new.")
	return &likely[chosen], err
}

// isTwinOf reports whether two bookings say the same, as the empty semifinals of a tournament do.
func (k Booking) isTwinOf(other Booking) bool {
	return k.Heading == other.Heading && k.Stage == other.Stage && k.Secrecy == other.Secrecy &&
		reflect.DeepEqual(k.Sides, other.Sides) && slices.Equal(k.Belts, other.Belts)
}

func (k Booking) describe(l *locale.Locale) string {
	if what := strings.TrimSpace(k.Tournament.Text + " " + k.Stage); what != "" {
		return l.Say("desk_ask.named_booking", "what", what, "place", k.At.Position().String())
	}
	return l.Say("desk_ask.booking", "place", k.At.Position().String())
}

// pointsTo reports whether a bout names a booking's card or tournament. The tournament is
// enough only with one of its fighters, since any bout in it could pass for an empty final.
func (c *Clerk) pointsTo(b *logbook.Bout, booked *campaign.Bout) bool {
	return isSame(b.Event, cmp.Or(booked.Event, booked.Venue).Text) && c.namesAnyone(booked) ||
		isSame(b.Tournament, booked.Tournament.Text) && c.namesAFighter(booked)
}

// isSame reports whether two names are given, and are one.
func isSame(a, b string) bool { return a != "" && campaign.NewName(a).Key == campaign.NewName(b).Key }

// namesAnyone reports whether a booking says enough to be told from any other: a fighter, or a tournament.
func (c *Clerk) namesAnyone(booked *campaign.Bout) bool {
	return booked.Tournament.Given() || c.namesAFighter(booked)
}

func (c *Clerk) namesAFighter(booked *campaign.Bout) bool {
	isFighter := func(name campaign.Name) bool { return !name.Unannounced() && !c.Cast.IsMystery(name) }
	return slices.ContainsFunc(booked.Sides.Everyone(), isFighter)
}

// suits reports whether a booking is on a bout's day and card, and in its tournament and stage, as far as those are given.
func (k Booking) suits(b *logbook.Bout) bool {
	// A result may add a stage to its booking. A booking with an open seat is told from another by nothing else.
	exact := b.Outcome == campaign.Booked && slices.ContainsFunc(directory.Read(b.Sides.Everyone()), campaign.Name.Unannounced)
	agree := func(typed, booked string) bool { return typed == "" || isSame(typed, booked) || booked == "" && !exact }
	onCard := b.Event == "" || isSame(b.Event, cmp.Or(k.Event, k.Venue).Text) || isSame(b.Event, k.Tournament.Text)
	return (b.Date == 0 || b.Date == k.Date) && onCard &&
		agree(b.Tournament, k.Tournament.Text) && (agree(b.Stage, k.Stage) || bracket.SameStage(b.Stage, k.Stage))
}

// Settle returns the booking's log, with the result in it. The bout takes the booking's sides and stage.
// It stays announced unless it is withheld, since then a preview would give it away.
func (c *Clerk) Settle(k *Booking, b *logbook.Bout) (*logbook.Log, error) {
	log, err := c.Desk.Open(k.log)
	if err != nil {
		return nil, err
	}
	b.Sides, b.Stage = k.settled, cmp.Or(k.Stage, b.Stage)
	if !b.Secret && !b.Hushed {
		b.Announced = k.Announced
	}
	result := *b
	result.Event = ""
	result.Order = c.day(k.Date).OrderAfter(k.Order, k.log.Bouts[:slices.Index(k.log.Bouts, k.Bout)])
	if k.Stage != "" {
		result.Stage = "" // it is the booking's, which may be spelt another way
	}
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
