package edition

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
)

type cardKey struct {
	date campaign.Date
	name string
}

func (b *loggedBout) cardKey() cardKey { return cardKey{b.Date, cmp.Or(b.Event, b.Venue).Key} }

// cardHeading says that a file's heading is printed on a card. With a nil card, it says that it is printed on some card.
type cardHeading struct {
	card *Card
	log  *campaign.Log
}

// card returns the card that a bout is on, which it adds to the edition if it is new.
func (t *teller) card(b *loggedBout) *Card {
	name, key := cmp.Or(b.Event, b.Venue), b.cardKey()
	card := t.lastCard
	if card == nil || key != (cardKey{card.Date, card.Name.Key}) {
		card = t.cards[key]
	}
	if card == nil {
		card = &Card{Date: b.Date, Name: name}
		t.cards[key] = card
		t.edition.Cards = append(t.edition.Cards, card)
	}
	t.lastCard = card
	card.Venue = cmp.Or(card.Venue, b.Venue)
	card.Story = cmp.Or(card.Story, b.Story.Text)
	if heading := (cardHeading{card, b.log}); b.log.Notes.Given() && onHeadingCard(b.Bout, b.log) && !t.headings[heading] {
		t.headings[heading] = true
		t.headings[cardHeading{log: b.log}] = true
		if text := t.cardNotes(key, b.log); text != nil {
			card.Notes = append(card.Notes, text)
		}
	}
	return card
}

// untold is the cards that have a result dated after the players' today, and the logs that head an
// event with such a result, since an event may run over several days.
type untold struct {
	cards map[cardKey]bool
	logs  map[*campaign.Log]bool
}

// untoldAfter leaves out secret bouts, since notes that went missing would show that there is one.
func (s *Script) untoldAfter(today campaign.Date) untold {
	u := untold{map[cardKey]bool{}, map[*campaign.Log]bool{}}
	for _, f := range slices.Backward(s.facts) {
		if f.day <= today {
			break
		}
		if b := f.bout; f.phase == phaseBout && !b.Secret {
			u.cards[b.cardKey()] = true
			u.logs[b.log] = u.logs[b.log] || b.log.Heading.Event.Given() && onHeadingCard(b.Bout, b.log)
		}
	}
	return u
}

// cardNotes returns what the audience may read of a log's heading on a card. The notes may
// tell how the night went, so the players wait for them as they do for its results.
func (t *teller) cardNotes(card cardKey, log *campaign.Log) *Text {
	held := t.untold.cards[card] || t.untold.logs[log]
	if held && !t.GM {
		return nil
	}
	text := t.text(log.Notes, card.date)
	if held {
		text.Withheld = true
	}
	return text
}

// bout puts a bout on its card, with the managers and teams that its fighters had on the
// night. If it is told in part, as a hushed bout is at first, it has only its winners.
func (t *teller) bout(b *loggedBout, division campaign.Name, night moment, inPart bool) *Bout {
	card := t.card(b)
	told := &Bout{
		Card: card, Number: len(card.Bouts) + 1, Venue: b.Venue, Division: t.division(division),
		Outcome: b.Outcome, Finish: b.Finish, Exhibition: b.Exhibition, Index: t.boutsTold,
		Order: b.Order, Place: b.logged, main: b.MainEvent, late: b.Secret && !t.GM,
	}
	t.boutsTold++
	sides := b.sides
	if inPart {
		sides = b.shown()
		t.hushed[b] = told
	} else {
		told.Notes = t.text(b.Notes, b.Date)
		told.Story, told.Guests = b.Story.Text, b.Guests
		told.Awards = b.awards
	}
	told.Sides = campaign.MapSides(sides, func(_ int, s *seat) Corner {
		if s.person == nil {
			return Corner{}
		}
		return t.corner(*s, night)
	})
	t.markGuests(b, told, sides, night)
	t.markTeams(told, night)
	if !inPart {
		t.tellTurns(b, told)
		t.stakeBelts(b, told)
		t.enterTournament(b, told)
	}
	if first := t.hushed[b]; first != nil && !inPart {
		told.Number = first.Number
		told.Prequel, first.Sequel = first, told
		card.Bouts[first.Number-1] = told
	} else {
		card.Bouts = append(card.Bouts, told)
	}
	if t.GM && (b.Secret || b.Hushed) {
		t.edition.Secrets.Bouts[told] = Veil{Hushed: b.Hushed, Revealed: b.Revealed}
	}
	return told
}

// arrange puts the card's bouts as they were logged, but with any main event last.
//
// It also numbers them, for their anchors. Settling a booking must not change a number, so they go as logged,
// fought or not. Those that were secret come after, in the order that they came out.
func (c *Card) arrange() {
	open := lists.Keep(c.Bouts, func(b *Bout) bool { return !b.late })
	slices.SortFunc(open, func(a, b *Bout) int { return a.Place - b.Place })
	for i, b := range append(open, lists.Keep(c.Bouts, func(b *Bout) bool { return b.late })...) {
		b.Number = i + 1
	}
	slices.SortFunc(c.Bouts, func(a, b *Bout) int {
		switch {
		case a.main == b.main:
			return a.Place - b.Place
		case a.main:
			return 1
		}
		return -1
	})
	for place, b := range c.Bouts {
		b.Place = place
		if b.Prequel != nil {
			b.Prequel.Place, b.Prequel.Number = place, b.Number
		}
	}
}

// markGuests notes who brings the figures of another division to a bout.
func (t *teller) markGuests(b *loggedBout, told *Bout, sides campaign.Sides[seat], night moment) {
	for i, s := range sides.Everyone() {
		if !b.Guests || s.person == nil || !s.person.home(night).Given() {
			continue
		}
		corner := &told.Sides.Everyone()[i]
		corner.Guest = t.division(s.person.home(night))
		if corner.Guest == told.Division {
			corner.Guest = nil
		}
	}
}

// corner returns the fighter in a seat, with their manager and team on the night.
func (t *teller) corner(s seat, night moment) Corner {
	f := t.fighter(s.person, s.typed)
	known := s.person.knownAs(night)
	c := Corner{Fighter: f, Who: f.Self(), Manager: f.Manager, Team: f.Team, Champion: t.champion(f.Self(), night)}
	// Most fighters never change manager or team, and need no look-up.
	if len(known.managers)+len(known.teams) > 0 || known != s.person || f.Unmasked != 0 {
		c.Manager = t.manager(known.manager(night))
		c.Team = t.team(known.team(night))
	}
	return c
}

// tellBout adds a fought bout to the events: on its night, or on the day that it is revealed.
func (t *teller) tellBout(b *loggedBout, revealed bool) {
	told := t.bout(b, b.division, b.at, b.Hushed && !t.GM && !revealed)
	if revealed {
		told.Revealed = t.day
	}
	t.addEvent(told)
	if !told.Counts() {
		return
	}
	for side, corners := range told.Sides.All() {
		for i := range corners {
			state, division := t.stateOf(b.sides.Side(side)[i].person), told.DivisionOf(&corners[i])
			if !revealed {
				state.returnTo(division)
			}
			// A hushed win joined the record on the night, and does not join it again at the reveal.
			if !told.WonBy(side) || told.Prequel == nil {
				state.lastDivision, state.lastBout = division, t.now
			}
			corners[i].Away = state.away(division)
		}
	}
}

func (t *teller) tellBooking(b *loggedBout) {
	today := t.edition.Today
	if !t.GM && b.Date < today {
		t.warnOfStale(b)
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
	if t.GM {
		t.edition.Secrets.Bookings[told] = Booking{Secret: b.Secret, Announced: b.Announced != 0}
	}
	t.edition.Bookings = append(t.edition.Bookings, told)
}

// hiddenOn reports whether a booking, or anyone in it, is still a secret on a day.
func (b *loggedBout) hiddenOn(day campaign.Date) bool {
	hidden := func(s seat) bool { return s.person != nil && s.person.HiddenOn(day) }
	return b.HiddenOn(day) || slices.ContainsFunc(b.sides.Everyone(), hidden)
}
