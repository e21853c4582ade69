package inventory

import (
	"bytes"
	"encoding/json"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/houserules"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
)

// lister writes a history's facts, one to a line.
type lister struct {
	*history.History
	// markup reads the GM's notes as they are printed.
	markup  *markup.Writer
	list    *bytes.Buffer
	encoder *json.Encoder
	// fact is the last one listed, and lastBout is room for its bout.
	fact     Fact
	lastBout Bout
}

// Write appends the inventory of the site for a history.
func Write(b *bytes.Buffer, h *history.History, w *markup.Writer) error {
	const usualFact = 160
	l := &lister{History: h, markup: w, list: b, encoder: json.NewEncoder(b)}
	b.Grow(usualFact * (len(h.Events) + len(h.Fighters)))
	b.WriteByte('[')
	l.words(Place{Kind: InMasthead}, h.LoggedTitle, h.Tagline)
	l.notes(Place{Kind: InFront}, h.Notes)
	l.notes(Place{Kind: InRules}, h.RulesNotes)
	for _, change := range h.RuleChanges {
		l.words(Place{Kind: InRules}, tell.RuleChange(locale.English(), change).Plain())
		l.notes(Place{Kind: InRules}, change.Notes)
	}
	l.notes(Place{Kind: InHouseRules}, h.HouseNotes)
	for _, event := range h.Events {
		if bout, ok := event.(*edition.Bout); ok {
			l.bout(bout)
		}
	}
	for _, bout := range h.Bookings {
		l.bout(bout)
	}
	for _, c := range h.CareerEvents {
		l.careerEvent(c)
	}
	l.renown()
	l.profiles()
	l.resolves()
	l.pages()
	b.WriteString("]\n")
	return nil
}

func (l *lister) add(day campaign.Date, fact Fact) {
	if l.fact.Kind != "" {
		l.list.WriteByte(',')
	}
	l.fact = fact
	if day != 0 {
		l.fact.Date = day.String()
	}
	_ = l.encoder.Encode(&l.fact) // strings and numbers, into memory
}

func cardPlace(c *edition.Card) Place {
	if c.NamedByDate() {
		return Place{Kind: InCard, Day: c.Date}
	}
	return Place{Kind: InCard, Name: c.Name.Text, Day: c.Date}
}

func names(side []edition.Corner) []string {
	return lists.Map(side, func(c edition.Corner) string {
		if c.Fighter == nil {
			return ""
		}
		return c.Fighter.Name.Text
	})
}

func (l *lister) bout(b *edition.Bout) {
	place, kind := cardPlace(b.Card), Result
	if b.Revealed != 0 {
		kind = Reveal
	} else if !b.Fought() {
		kind = Booking
	}
	bout := &l.lastBout
	*bout = Bout{
		Card: place.Name, First: names(b.Sides.First()), Rest: names(b.Sides.Side(1)), Outcome: b.Outcome, Exhibition: b.Exhibition,
		By: b.Finish.By, Move: b.Finish.Move, Round: b.Finish.Round, Stage: b.Stage,
	}
	for side := 2; side < b.Sides.Count(); side++ {
		bout.More = append(bout.More, names(b.Sides.Side(side)))
	}
	for _, c := range b.Sides.Everyone() {
		if c.Guest != nil {
			bout.Guests = append(bout.Guests, c.Fighter.Name.Text)
		}
	}
	if b.Tournament != nil {
		bout.Tournament = b.Tournament.Name.Text
	}
	for _, t := range b.Titles {
		bout.Belts = append(bout.Belts, t.Belt.Name.Text)
		if t.Changed() {
			l.add(b.Learnt(), Fact{
				Kind: Title, Event: &Event{Kind: edition.Awarded, WonInBout: true, Who: bout.First, Belt: t.Belt.Name.Text},
			})
		}
	}
	if b.Venue.Key != b.Card.Venue.Key {
		l.words(place, b.Venue.Text)
	}
	l.add(b.Card.Date, Fact{Kind: kind, Bout: bout})
	l.notes(place, b.Notes)
	for i, turn := range b.Turns {
		place.Number = i + 1
		l.turn(place, turn)
	}
}

func (l *lister) turn(place Place, turn edition.Turn) {
	moves := lists.Map(turn.Moves, func(m houserules.Move) Move {
		move := Move{Fighter: turn.Cast[m.Fighter].Name.Text, Maneuver: m.Maneuver}
		if m.Abort != nil {
			move.Abort = &m.Abort.Maneuver
		}
		return move
	})
	if len(moves) > 0 {
		l.detail(Detail{In: place, Moves: moves})
	}
	l.notes(place, turn.Notes)
}

func (l *lister) careerEvent(c *edition.CareerEvent) {
	kind := Career
	e := &Event{Kind: c.Kind, Who: []string{c.Fighter.Name.Text}, From: edition.NameOf(c.Former).Text, To: edition.NameOf(c.Group).Text}
	if c.From != nil {
		e.From = c.From.Logged()
	}
	if c.Division != nil {
		e.To = c.Division.Logged()
	}
	switch c.Kind {
	case edition.Unmasked:
		kind, e.To = Reveal, c.Fighter.Wearer.Name.Text
	case edition.Surfaces:
		kind = Reveal
	case edition.Awarded, edition.Vacates:
		kind, e.Belt, e.Who = Title, c.Reign.Belt.Name.Text, names(c.Party())
		if team := edition.WholeTeam(c.Party()); team != nil {
			e.Who = []string{team.Name.Text}
		}
	case edition.Renowned:
		e.Ignored, e.Award = c.Who == nil, c.Award
	case edition.Claims:
		e.Record = c.Record.String()
	case edition.Ruling, edition.ComesBack, edition.Retires:
		e.Ignored, e.Rank = c.Who == nil, c.Figures.Rank
		if c.Figures.Rating != nil {
			e.Rating = new(rating.Round(*c.Figures.Rating))
		}
	default:
	}
	if c.Kind != edition.Remark {
		l.add(c.Day, Fact{Kind: kind, Event: e})
	}
	l.notes(Place{Kind: InCareer, Name: c.Fighter.Name.Text}, c.Notes)
}

func (l *lister) resolves() {
	for _, r := range l.Resolves {
		l.add(r.Day, Fact{Kind: Resolve, Use: &Use{Fighter: r.Fighter.Name.Text, Health: r.Health(), Difficulty: r.Difficulty}})
		l.notes(Place{Kind: InResolve, Name: r.Fighter.Name.Text}, r.Notes)
	}
	for _, team := range append(slices.Clone(l.Teams), nil) {
		for _, pool := range l.Pools(team) {
			for _, r := range pool.Uses {
				if r == nil {
					l.add(0, Fact{Kind: Resolve, Use: &Use{Team: edition.NameOf(team).Text, Story: pool.Story.Name.Text}})
				}
			}
		}
	}
}

func (l *lister) profiles() {
	for _, f := range l.Fighters {
		place := Place{Kind: InProfile, Name: f.Name.Text}
		l.add(0, Fact{Kind: Fighter, Name: f.Name.Text})
		l.words(place, f.Akas()...)
		for _, g := range []*edition.Group{f.Manager, f.Team} {
			if g != nil {
				l.detail(Detail{In: place, Group: g.Name.Text})
			}
		}
		if f.Home != nil {
			l.detail(Detail{In: place, Home: f.Home.Logged()})
		}
		l.words(place, f.Player, f.Nickname, f.Style, f.School, f.From, f.Signature, f.Pronouns.Text)
		for _, fact := range f.Facts {
			l.words(place, fact.Label+": "+fact.Text)
		}
		l.notesAndPortrait(&f.Profile)
	}
	for _, extra := range l.Extras {
		l.notesAndPortrait(&extra.Profile)
	}
	group := func(p *edition.Profile) {
		l.add(0, Fact{Kind: Group, Name: p.Name.Text})
		l.notesAndPortrait(p)
	}
	for _, g := range slices.Concat(l.Managers, l.Teams) {
		group(&g.Profile)
	}
	for _, belt := range l.Belts {
		group(&belt.Profile)
	}
	for _, d := range l.Divisions {
		logged := d.Profile
		logged.Name.Text = d.Logged()
		group(&logged)
	}
}

func (l *lister) notesAndPortrait(p *edition.Profile) {
	place := Place{Kind: InProfile, Name: p.Name.Text}
	l.notes(place, p.Notes)
	if p.Portrait != nil {
		l.detail(Detail{In: place, Picture: address.Images + p.Portrait.Name})
	}
}

// pages lists the cards, the GM's own pages and the issues.
func (l *lister) pages() {
	for _, card := range l.Cards {
		l.words(cardPlace(card), card.Venue.Text, card.Story)
		for _, text := range card.Notes {
			l.notes(cardPlace(card), text)
		}
	}
	for _, page := range l.Pages {
		if !page.Draft || l.Secrets != nil {
			l.add(0, Fact{Kind: Page, Name: page.Title})
			l.notes(Place{Kind: InPage, Name: page.Title}, page.Text)
		}
	}
	for _, issue := range l.Published() {
		l.add(issue.Date, Fact{Kind: Issue, Name: issue.Title, Number: issue.Number})
		l.notes(Place{Kind: InIssue, Number: issue.Number}, issue.Text)
	}
}
