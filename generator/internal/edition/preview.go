package edition

import (
	"cmp"
	"slices"
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// Previews returns the cards of the first day after an issue's that had any bout announced by then. They have those bouts
// alone, as bookings, and as they stood on the issue's day. So they are copies, with no address and no place in a history.
// So is any fighter, belt or tournament in them that the audience had yet to hear of.
func (e *Edition) Previews(issue *Issue) []*Card { return e.previews[issue] }

// checkAnnounced reports whether an announced bout can be previewed. One with a place to fill cannot, since filling it
// would rewrite the preview. Only "TBA" and "?" make that an error. Some other spellings were once read as fighters,
// and a campaign that announced a bout against one must still open.
func (b *loggedBout) checkAnnounced(problems *problem.List) bool {
	open := lists.Keep(b.sides.Everyone(), func(s seat) bool { return s.person == nil })
	if len(open) == 0 {
		return true
	}
	const advice = "Name the fighter, or give the bout announced = false until you can."
	if i := slices.IndexFunc(open, func(s seat) bool { return s.typed.Reserved() }); i >= 0 {
		problems.Errorf(b.spot(open[i]), "this bout is announced, so it cannot leave a place open with %s", open[i].typed).Advise(advice)
	} else {
		problems.Warnf(b.spot(open[0]), "this bout is announced, but no issue previews it while %s leaves a place open", open[0].typed).
			Advise(advice)
	}
	return false
}

// compareBilling orders bouts by date and card, and then with the main event last. It goes by nothing that a result changes.
func compareBilling(a, b *loggedBout) int {
	return cmp.Or(
		cmp.Compare(a.Date, b.Date), cmp.Compare(a.cardKey().name, b.cardKey().name), a.Slot()%2-b.Slot()%2,
		a.log.Heading.Order-b.log.Heading.Order, cmp.Compare(a.log.Path, b.log.Path), a.logged-b.logged,
	)
}

// previewer copies bouts as they stood at the end of a day. It brings nothing into the edition.
type previewer struct {
	teller
	// strangers stand in for the extras, and for the fighters whom the audience had yet to hear of.
	strangers map[*person]*Fighter
}

func (t *teller) tellPreviews() {
	t.edition.previews = map[*Issue][]*Card{}
	for _, issue := range t.edition.Issues {
		p := previewer{*t, map[*person]*Fighter{}}
		p.day = min(issue.Date, t.edition.Today) // a draft may be dated later
		p.now = momentOf(sort.Search(len(t.facts), func(i int) bool { return t.facts[i].day > p.day })) - 1
		t.edition.previews[issue] = p.cardsAfter(issue.Date)
	}
}

func (p *previewer) cardsAfter(day campaign.Date) (cards []*Card) {
	var card *Card
	var key cardKey
	for _, b := range p.announced[sort.Search(len(p.announced), func(i int) bool { return p.announced[i].Date > day }):] {
		if card != nil && b.Date != card.Date {
			break
		}
		if b.Announced > day || b.hiddenOn(p.day) {
			continue
		}
		if b.cardKey() != key {
			key, card = b.cardKey(), &Card{Date: b.Date, Name: cmp.Or(b.Event, b.Venue, campaign.NewName(b.Date.Long()))}
			cards = append(cards, card)
		}
		card.Venue = cmp.Or(card.Venue, b.Venue)
		card.Bouts = append(card.Bouts, p.booking(b, card))
	}
	return cards
}

func (p *previewer) booking(b *loggedBout, card *Card) *Bout {
	billed := *b
	billed.sides = p.alphabetical(b.sides)
	told := &Bout{Card: card, Exhibition: b.Exhibition, Stage: b.Stage, Tournament: p.tournament(b.Tournament), Index: -1}
	// Homes that differ are an error only if they still do on the night.
	told.Division, _ = p.findDivision(billed.divisionAt(p.now, &problem.List{}))
	told.Sides = campaign.MapSides(billed.sides, func(_ int, s *seat) Corner {
		c := Corner{Fighter: p.named(*s)}
		c.Who = c.Fighter
		if p.GM && s.person.wearer != nil {
			c.Who = p.named(seat{person: s.person.trueSelf(), typed: s.typed})
		}
		c.Champion = c.Who.Holds(p.day) != nil
		if home := s.person.home(p.now); b.Guests && home.Given() {
			c.Guest, _ = p.findDivision(home)
		}
		return c
	})
	for _, name := range b.Belts {
		title := p.title(name)
		if !slices.ContainsFunc(told.Titles, func(other Title) bool { return other.Belt.Name.Key == title.Belt.Name.Key }) {
			told.Titles = append(told.Titles, title)
		}
	}
	return told
}

// alphabetical sorts the sides, and the fighters on each, since a result may list them in any order.
func (p *previewer) alphabetical(sides campaign.Sides[seat]) campaign.Sides[seat] {
	byName := func(a, b seat) int { return cmp.Compare(p.named(a).Name.Key, p.named(b).Name.Key) }
	list := lists.Map(sides.List(), func(side []seat) []seat { return slices.SortedFunc(slices.Values(side), byName) })
	slices.SortFunc(list, func(a, b []seat) int { return slices.CompareFunc(a, b, byName) })
	return campaign.SidesOf(list)
}

// named returns whom the players took the name in a seat to mean.
func (p *previewer) named(s seat) *Fighter {
	who := s.person.knownAs(p.now)
	if f := p.states[who.index].fighter; f != nil && f.Extra == nil && f.KnownBy(p.day) {
		return f
	}
	if p.strangers[who] == nil {
		p.strangers[who] = &Fighter{Profile: Profile{Name: cmp.Or(who.Name, s.typed)}, Index: -1, entered: never}
		if who.Extra {
			p.strangers[who].Extra = &who.Figures
		}
	}
	return p.strangers[who]
}

func (p *previewer) title(name campaign.Name) Title {
	if belt := p.belts.find(&p.teller, name); belt != nil {
		if begun := sort.Search(len(belt.Lineage), func(i int) bool { return belt.Lineage[i].From > p.day }); begun > 0 {
			return Title{Belt: belt, Before: belt.Lineage[begun-1], After: belt.Lineage[begun-1]}
		}
	}
	if _, declared := p.belts.key(&p.teller, name); declared != nil {
		name = declared.Name
	}
	return Title{Belt: &Belt{Profile: Profile{Name: name}}}
}

func (p *previewer) tournament(name campaign.Name) *Tournament {
	if !name.Given() {
		return nil
	}
	begun := func(b *Bout) bool { return b.Fought() && b.Learnt() <= p.day }
	if known := p.tournaments[name.Key]; known != nil && slices.ContainsFunc(known.Bouts, begun) {
		return known.Tournament
	}
	return &Tournament{Profile: Profile{Name: name}}
}
