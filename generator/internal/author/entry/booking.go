package entry

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/bracket"
)

// Booking is a booked bout, and the log that it is in.
type Booking struct {
	*campaign.Bout
	log *campaign.Log
	// announced has who takes each seat that the booking leaves open. It is nil if there is none to take.
	announced map[logbook.Seat]string
}

// Bookings returns the bookings between a bout's sides, the likeliest first: those from a day on, soonest
// first, and then earlier ones, latest first. A booking with a fighter yet to be announced could be
// anyone's, so it comes last, and counts only on that very day, or if the bout names its card or its stage.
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
			} else if fits && c.mayFill(b, day, booked, seats) {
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

// mayFill reports whether a result on some day is evidently the bout that a booking left open.
func (c *Clerk) mayFill(b *logbook.Bout, day campaign.Date, booked *campaign.Bout, seats map[logbook.Seat]string) bool {
	if b.Outcome == campaign.Booked {
		return false
	} else if bracket.SameStage(b.Stage, booked.Stage) {
		return true
	}
	// Unless the GM says that this is the final, only those who have won their way there are in it.
	if winners := c.winnersIn(booked.Tournament); bracket.IsFinal(booked.Stage) && len(winners) > 0 {
		for _, name := range seats {
			if !slices.Contains(winners, campaign.NewName(name).Key) {
				return false
			}
		}
	}
	return booked.Date == day && namesAnyone(booked) || pointsTo(b, booked)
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
	if len(bookings) == 0 {
		return nil, nil
	} else if bookings[0].announced == nil {
		return &bookings[0], nil
	}
	fewest := slices.MinFunc(bookings, func(a, b Booking) int { return len(a.announced) - len(b.announced) })
	var likely []Booking
	var choices []string
	for _, k := range bookings {
		if len(k.announced) == len(fewest.announced) && !slices.ContainsFunc(likely, k.isTwinOf) {
			likely, choices = append(likely, k), append(choices, k.describe())
		}
	}
	if len(likely) == 1 {
		return &likely[0], nil
	}
	chosen, err := c.Ask("this could settle more than one booking", choices,
		"Say which with --stage or --date, or put the names into the right one. To leave them all, add --new.")
	return &likely[chosen], err
}

// isTwinOf reports whether two bookings say the same, as the empty semifinals of a tournament do.
func (k Booking) isTwinOf(other Booking) bool {
	return k.Heading == other.Heading && k.Stage == other.Stage && k.Secrecy == other.Secrecy &&
		reflect.DeepEqual(k.Sides, other.Sides) && slices.Equal(k.Belts, other.Belts)
}

func (k Booking) describe() string {
	return "the " + cmp.Or(strings.TrimSpace(k.Tournament.Text+" "+k.Stage), "one") + " at " + k.At.Position().String()
}

// pointsTo reports whether a bout names a booking's card or tournament. The tournament is
// enough only with one of its fighters, since any bout in it could pass for an empty final.
func pointsTo(b *logbook.Bout, booked *campaign.Bout) bool {
	return isSame(b.Event, cmp.Or(booked.Event, booked.Venue).Text) && namesAnyone(booked) ||
		isSame(b.Tournament, booked.Tournament.Text) && namesAFighter(booked)
}

// isSame reports whether two names are given, and are one.
func isSame(a, b string) bool { return a != "" && campaign.NewName(a).Key == campaign.NewName(b).Key }

// namesAnyone reports whether a booking says enough to be told from any other: a fighter, or a tournament.
func namesAnyone(booked *campaign.Bout) bool {
	return booked.Tournament.Given() || namesAFighter(booked)
}

func namesAFighter(booked *campaign.Bout) bool {
	return slices.ContainsFunc(booked.Sides.Everyone(), func(name campaign.Name) bool { return !name.Unannounced() })
}

// isOpen reports whether a name in a booking stands for nobody yet.
func (c *Clerk) isOpen(name campaign.Name) bool {
	return name.Unannounced() && !c.Cast.Declared.Knows(name.Text)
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
		named := c.Cast.Fighters.Keys(slices.DeleteFunc(slices.Clone(names), c.isOpen))
		isNamed := func(name string) bool { return slices.Contains(named, campaign.NewName(name).Key) }
		spare := slices.DeleteFunc(slices.Clone(sides.Side(side)), isNamed)
		if len(names) != len(sides.Side(side)) || len(spare) != len(names)-len(named) {
			return nil, false
		}
		for i, name := range names {
			if c.isOpen(name) {
				if !c.isOpen(campaign.NewName(spare[0])) {
					seats[logbook.Seat{Side: side, Index: i}] = spare[0]
				}
				spare = spare[1:]
			}
		}
	}
	return seats, true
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

// Settle returns the booking's log, with the result in it.
func (c *Clerk) Settle(k *Booking, b *logbook.Bout) (*logbook.Log, error) {
	log, err := c.Desk.Open(k.log)
	if err != nil {
		return nil, err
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
