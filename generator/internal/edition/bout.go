package edition

import (
	"regexp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// loggedBout is a bout as the GM logged it, secrets and all, with its names resolved.
// An edition gets a Bout, which has only what its audience knows.
type loggedBout struct {
	*campaign.Bout
	log *campaign.Log
	// logged is the bout's place in the order of files, then within its file.
	logged int
	// sides has the winners first.
	sides    campaign.Sides[seat]
	division campaign.Name
	// at is when it is fought.
	at moment
	// turns are the turns that have no errors, with no cast or notes yet.
	turns []Turn
}

// seat is one name in a bout. The person is nil for one yet to be announced.
type seat struct {
	person *person
	typed  campaign.Name
	// side is the number of the side as it was typed, before the winners were put first.
	side int
}

func (b *loggedBout) spot(s seat) problem.Spot { return b.SpotOf(s.side, s.typed) }

// lineUp seats the fighters, and reports whether the bout makes sense.
func (s *Script) lineUp(b *loggedBout, problems *problem.List) bool {
	before := len(*problems)
	b.sides = campaign.MapSides(b.Sides, func(side int, name *campaign.Name) seat { return seat{s.personIn(b.Bout, *name), *name, side} })
	seats := b.sides.Everyone()
	for i, next := range seats {
		b.checkSeat(next, seats[:i], problems)
	}
	if len(*problems) == before && len(b.Winners) > 0 {
		s.findWinners(b, seats, problems)
	}
	return len(*problems) == before
}

// checkSeat reports a fighter who has yet to debut, or who is in one of the seats already taken.
func (b *loggedBout) checkSeat(next seat, taken []seat, problems *problem.List) {
	if next.person == nil {
		return
	}
	if debut := next.person.Debut; b.Date < debut {
		problems.Errorf(b.spot(next), "this bout is on %s, before the debut of %s on %s", b.Date.Long(), next.person.Name, debut.Long()).
			Advise("Correct the bout's date, or the debut at %s.", next.person.At.In("debut").Position())
	}
	i := slices.IndexFunc(taken, func(other seat) bool { return other.person != nil && other.person.trueSelf() == next.person.trueSelf() })
	if i < 0 {
		return
	}
	first, at := taken[i], b.spot(next)
	if first.person != next.person {
		problems.Errorf(at, "%s and %s are one fighter, in and out of a mask, and cannot share a bout", first.typed, next.typed).
			Advise("Change one of the names. If someone else wore the mask that night, declare another mask for them.")
		return
	}
	if first.typed.Text == next.typed.Text && (b.Between || first.side == next.side) {
		at.Skip = 1 // the same text is typed twice under one key: point at the second
	}
	var p *problem.Problem
	if first.side == next.side {
		p = problems.Errorf(at, "%s is on this side twice", next.typed)
	} else {
		p = problems.Errorf(at, "%s is on both sides of this bout", next.typed)
	}
	if first.typed.Key == next.typed.Key {
		p.Advise("Change one of the names. Two nobodies can be numbered, as in \"Thug 1\" and \"Thug 2\".")
	} else {
		p.Advise("%s and %s are both names of %s. Change one.", first.typed, next.typed, next.person.Name)
	}
}

// findWinners puts first the side that "winner" names someone on.
func (s *Script) findWinners(b *loggedBout, seats []seat, problems *problem.List) {
	won := -1
	for _, name := range b.Winners {
		at := b.At.In("winner").Find(name.Text, 0)
		i := slices.IndexFunc(seats, func(other seat) bool { return other.person == s.people[name.Key] })
		switch {
		case i < 0:
			problems.Errorf(at, "the winner, %s, is on neither side of this bout", name).
				Advise("Name a fighter on the winning side, such as %s or %s.", b.sides.First()[0].typed, b.sides.Rest()[0].typed)
		case won >= 0 && seats[i].side != won:
			problems.Errorf(at, "the winners are on different sides of this bout").
				Advise("Name fighters from one side only. One of them is enough.")
		default:
			won = seats[i].side
		}
	}
	if won >= 0 {
		b.sides = b.sides.WithFirst(won)
	}
}

// shown returns the sides that the players see on the night.
func (b *loggedBout) shown() campaign.Sides[seat] {
	if b.Hushed {
		return b.sides.OnlyFirst()
	}
	return b.sides
}

// divisionAt returns the division that a bout names, or else the home of its fighters at
// a moment. The zero Name means the default division.
func (b *loggedBout) divisionAt(now moment, problems *problem.List) campaign.Name {
	if b.Division.Given() {
		return b.Division
	}
	var home campaign.Name
	var host seat
	for _, next := range b.shown().Everyone() {
		if next.person == nil {
			continue
		}
		switch theirs := next.person.home(now); {
		case !theirs.Given() || theirs.Key == home.Key:
		case !home.Given():
			home, host = theirs, next
		default:
			const message = "this bout could be in two divisions: %s fights in %s, and %s in %s"
			problems.Errorf(b.spot(next), message, host.typed, home.Text, next.typed, theirs.Text).
				Advise("Say which, with division = %s in the bout or at the top of the file.", home)
			return home
		}
	}
	return home
}

// onHeadingCard reports whether the bout is on the card that its file's heading describes.
func onHeadingCard(b *campaign.Bout, log *campaign.Log) bool {
	h := log.Heading
	return (h.Date == 0 || h.Date == b.Date) && (!h.Event.Given() || h.Event.Key == b.Event.Key)
}

// checkHeadingNotes warns of public notes at the top of a file that no card will print.
func checkHeadingNotes(log *campaign.Log, problems *problem.List) {
	if log.Notes.Public == nil || log.Notes.Secret || log.Partial {
		return
	}
	if !slices.ContainsFunc(log.Bouts, func(b *campaign.Bout) bool { return onHeadingCard(b, log) }) {
		const message = "these notes are for the top of a card, and no bout in this file is on that card, so they are not printed"
		problems.Warnf(log.Notes.Public.At, message).Advise("Move them under a [[bout]] or a [[fighter]], or make them gm_notes.")
	}
}

// checkHushedLosers warns where a card's notes, which are public, name a fighter
// who is on it only as a hushed loser.
func checkHushedLosers(log *campaign.Log, problems *problem.List) {
	notes := log.Notes.Public
	if notes == nil || log.Notes.Secret {
		return
	}
	seen, losers := map[string]bool{}, []campaign.Name{}
	for _, b := range log.Bouts {
		for side, names := range b.Sides.All() {
			won := typedAsWinners(b, side)
			for _, name := range names {
				seen[name.Key] = seen[name.Key] || !b.Secret && (won || !b.Hushed)
			}
			if b.Hushed && !won && onHeadingCard(b, log) {
				losers = append(losers, names...)
			}
		}
	}
	for _, name := range losers {
		if !seen[name.Key] && mentions(notes.Markdown, name) {
			problems.Warnf(notes.At.Find(name.Text, 0), "these notes are public, and name %s, whose loss on this card is hushed", name).
				Advise("Move them under that [[bout]], where they are kept back with the loser.")
		}
	}
}

// typedAsWinners reports whether a side of a bout is the one that "winner" names.
func typedAsWinners(b *campaign.Bout, side int) bool {
	if !b.Between {
		return side == 0
	}
	return len(b.Winners) > 0 && slices.ContainsFunc(b.Sides.Side(side), func(n campaign.Name) bool { return n.Key == b.Winners[0].Key })
}

// mentions reports whether a text has a name in it, as whole words.
func mentions(text string, name campaign.Name) bool {
	return regexp.MustCompile(`(^|\PL)` + regexp.QuoteMeta(name.Key) + `($|\PL)`).MatchString(campaign.NewName(text).Key)
}
