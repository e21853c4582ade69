package edition

import (
	"regexp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/renown"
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
	// awards is nil, or has the Glory and Honor that the GM gives to each seat.
	awards []renown.Award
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
		case b.Guests:
			return campaign.Name{}
		default:
			const message = "this bout could be in two divisions: %s fights in %s, and %s in %s"
			problems.Errorf(b.spot(next), message, host.typed, home.Text, next.typed, theirs.Text).
				Advise("Say which, with division = %s in the bout or at the top of the file.\n"+
					"For each to fight with the figures of their own division, add guests = true.", home)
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
