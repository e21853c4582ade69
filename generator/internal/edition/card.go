package edition

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
)

type cardKey struct {
	date campaign.Date
	name string
}

// cardHeading is one file's heading, printed on one card, or on any if that is nil.
type cardHeading struct {
	card *Card
	log  *campaign.Log
}

func (t *teller) card(b *loggedBout) *Card {
	name := cmp.Or(b.Event, b.Venue)
	key := cardKey{b.Date, name.Key}
	card := t.lastCard
	if card == nil || key != (cardKey{card.Date, card.Name.Key}) {
		card = t.cards[key]
	}
	if card == nil {
		card = &Card{Date: b.Date, Name: name}
		t.cards[key], t.edition.Cards = card, append(t.edition.Cards, card)
	}
	t.lastCard = card
	card.Venue, card.Story = cmp.Or(card.Venue, b.Venue), cmp.Or(card.Story, b.Story.Text)
	if heading := (cardHeading{card, b.log}); b.log.Notes.Given() && headed(b.Bout, b.log) && !t.headings[heading] {
		t.headings[heading], t.headings[cardHeading{log: b.log}] = true, true
		if text := t.text(b.log.Notes, b.Date); text != nil {
			card.Notes = append(card.Notes, text)
		}
	}
	return card
}

// bout puts a bout on its card, with the managers and teams of a moment. One that
// is told in part has only its winners.
func (t *teller) bout(b *loggedBout, division campaign.Name, night moment, inPart bool) *Bout {
	card := t.card(b)
	told := &Bout{
		Card: card, Number: len(card.Bouts) + 1, Venue: b.Venue, Division: t.division(division),
		Outcome: b.Outcome, Finish: b.Finish, Exhibition: b.Exhibition, Index: t.bouts, logged: b.logged,
	}
	t.bouts++
	sides := b.sides
	if inPart {
		sides, t.hushed[b] = b.shown(), told
	} else {
		told.Notes, told.Story = t.text(b.Notes, b.Date), b.Story.Text
	}
	told.Sides = campaign.MapSides(sides, func(_ int, s *seat) Corner {
		if s.person == nil {
			return Corner{}
		}
		return t.corner(*s, night)
	})
	told.markDivided()
	if !inPart {
		t.tellTurns(b, told)
		t.contest(b, told)
		t.enter(b, told)
	}
	if first := t.hushed[b]; first != nil && !inPart {
		told.Number, told.Prequel, first.Sequel = first.Number, first, told
		card.Bouts[first.Number-1] = told
	} else {
		card.Bouts = append(card.Bouts, told)
	}
	if t.GM && (b.Secret || b.Hushed) {
		t.edition.Secrets.Bouts[told] = Veil{Hushed: b.Hushed, Revealed: b.Revealed}
	}
	return told
}

func (b *Bout) markDivided() {
	for side, corners := range b.Sides.All() {
		for i := range corners {
			c := &corners[i]
			c.Divided = c.Team != nil && slices.ContainsFunc(b.Sides.Opponents(side), func(other Corner) bool { return other.Team == c.Team })
		}
	}
}

func (t *teller) corner(s seat, night moment) Corner {
	f, backed := t.fighter(s.person, s.typed), s.person.known(night)
	c := Corner{Fighter: f, Who: f.Self(), Manager: f.Manager, Team: f.Team, Champion: t.champion(f.Self(), night)}
	// Most fighters are with whom they have always been.
	if len(backed.managers)+len(backed.teams) > 0 || backed != s.person || f.Unmasked != 0 {
		c.Manager, c.Team = t.manager(backed.manager(night)), t.team(backed.team(night))
	}
	return c
}

func (t *teller) tellBout(b *loggedBout, revealed bool) {
	told := t.bout(b, b.division, b.at, b.Hushed && !t.GM && !revealed)
	if revealed {
		told.Revealed = t.day
	}
	t.add(told)
	if !told.Counts() {
		return
	}
	for side, corners := range told.Sides.All() {
		for i := range corners {
			r := t.role(b.sides.Side(side)[i].person)
			if !revealed {
				r.returnTo(told.Division)
			}
			if !told.WonBy(side) || told.Prequel == nil {
				r.lastDivision, r.lastBout = told.Division, t.now
			}
			corners[i].Away = r.away(told.Division)
		}
	}
}

func (t *teller) tellBooking(b *loggedBout) {
	today := t.edition.Today
	if !t.GM && b.Date < today {
		t.problems.Warnf(b.At, "this bout was booked for %s, and today is %s", b.Date.Long(), today.Long()).
			Advise(`If it was fought, add winner = "Name" or result = "draw". If not, give it a new date or take it out.`)
	}
	division := b.divisionAt(t.now, t.problems)
	if !t.GM && b.hiddenOn(today) {
		t.held.Bookings++
		return
	}
	told := t.bout(b, division, t.now, false)
	corners := told.Sides.Everyone()
	for i := range corners {
		corners[i].Fighter = corners[i].Fighter.KnownAs()
	}
	if t.GM && b.hiddenOn(t.edition.Secrets.Today) {
		t.edition.Secrets.Bouts[told] = Veil{Revealed: b.Revealed}
	} else if t.GM {
		delete(t.edition.Secrets.Bouts, told)
	}
	t.edition.Bookings = append(t.edition.Bookings, told)
}

// hiddenOn reports whether a booking, or anyone in it, is still a secret on a day.
func (b *loggedBout) hiddenOn(day campaign.Date) bool {
	return b.HiddenOn(day) || slices.ContainsFunc(b.sides.Everyone(), func(s seat) bool { return s.person != nil && s.person.HiddenOn(day) })
}
