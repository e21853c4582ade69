package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/renown"
)

// A career entry alone brings a fighter into the edition only if it opens a
// ledger or awards a belt. For one who is not in it yet, the entry still has its
// effect, and is never told.

// addCareerEvent adds an event in a fighter's career, dated the day being told. It does nothing if the fighter is nil.
func (t *teller) addCareerEvent(f *Fighter, event *CareerEvent) {
	if f == nil {
		return
	}
	event.Day = t.day
	event.Fighter, event.Who = f, f.Self()
	// The GM's figures are the true ones: no claim, comeback or event under a mask changes them.
	if t.GM && (f.Wearer != nil || event.Kind == Claims || event.Kind == EndsClaims || event.Kind == ComesBack) {
		event.Who = nil
	}
	t.addEvent(event)
}

// fighterIfTold returns the fighter that an entry names, or nil if neither that name nor its
// known wearer is in the edition yet. The GM's edition takes in everyone.
func (t *teller) fighterIfTold(p *person, c *careerEntry) *Fighter {
	if t.GM || t.states[p.index].fighter != nil || t.states[p.knownAs(t.now).index].fighter != nil {
		return t.fighter(p, c.typed)
	}
	return nil
}

// ledgerFor returns the division that a claim or a ruling goes to.
func (t *teller) ledgerFor(p *person, state *personState) *Division {
	if home := p.home(t.now); home.Given() || state.lastDivision == nil {
		return t.division(home)
	}
	return state.lastDivision
}

// tellBeforeBouts tells the parts of a career entry that come before the day's bouts: a move, a comeback and a claim.
func (t *teller) tellBeforeBouts(p *person, c *careerEntry) {
	f, state := t.fighterIfTold(p, c), t.stateOf(p)
	if from := p.home(t.now - 1); c.Division.Given() && c.Division.Key != from.Key {
		if !t.GM || p.wearer == nil {
			state.move(from, c.Division)
		}
		if f != nil {
			event := &CareerEvent{Kind: Moves, Division: t.division(c.Division)}
			if from.Given() {
				event.From = t.division(from)
			}
			f.Home = event.Division
			t.addCareerEvent(f, event)
		}
	}
	if c.Comeback {
		t.addCareerEvent(f, &CareerEvent{Kind: ComesBack})
	}
	if c.EndsClaims {
		t.addCareerEvent(f, &CareerEvent{Kind: EndsClaims})
	}
	if c.Claims != nil {
		d := t.ledgerFor(p, state)
		t.addCareerEvent(t.fighter(p, c.typed), &CareerEvent{Kind: Claims, Division: d, Record: *c.Claims, Away: state.away(d)})
	}
}

// tellAfterBouts tells the rest of a career entry, which comes after the day's bouts.
func (t *teller) tellAfterBouts(p *person, c *careerEntry) {
	first := len(t.edition.Events)
	if c.Figures.Given() {
		// A ruling comes ahead of an unmasking in the same entry.
		t.now--
		state := t.stateOf(p)
		d := t.ledgerFor(p, state)
		t.addCareerEvent(t.fighter(p, c.typed), &CareerEvent{Kind: Ruling, Division: d, Figures: c.Figures, Away: state.away(d)})
		t.now++
	}
	if p.unmasked == t.now {
		t.unmask(p, c)
	}
	f := t.fighterIfTold(p, c)
	if known := t.states[p.knownAs(t.now).index].fighter; known != nil {
		t.changeGroup(known, ChangesManager, &known.Manager, c.Manager, t.manager)
		t.changeGroup(known, ChangesTeam, &known.Team, c.Team, t.team)
	}
	// What an entry does to belts is told once, with its last fighter, and gets the entry's notes.
	takesNotes := true
	if len(c.Awarded)+len(c.Vacates) > 0 {
		party, before := t.party(c), len(t.edition.Events)
		takesNotes = party[len(party)-1].typed == c.typed
		if takesNotes {
			t.handOver(c, party)
			f = t.fighterIfTold(p, c)
		}
		if len(t.edition.Events) > before {
			first = before
		}
	}
	if c.Retires {
		t.addCareerEvent(f, &CareerEvent{Kind: Retires})
		if !t.GM || p.wearer == nil {
			t.stateOf(p).retired = true
		}
	}
	t.tellRenown(p, f, c.Renown)
	if takesNotes {
		t.annotate(f, c, first)
	}
}

// changeGroup gives a fighter a new manager or team, if name is not nil and means another than the one held.
func (t *teller) changeGroup(f *Fighter, kind CareerKind, held **Group, name *campaign.Name, group func(campaign.Name) *Group) {
	if name == nil || group(*name) == *held {
		return
	}
	event := &CareerEvent{Kind: kind, Group: group(*name), Former: *held}
	t.addCareerEvent(f, event)
	*held = event.Group
	if event.Group != nil {
		event.Group.Departures = slices.DeleteFunc(event.Group.Departures, func(left *CareerEvent) bool { return left.Fighter == f })
	}
	if event.Former != nil {
		event.Former.Departures = append(event.Former.Departures, event)
	}
}

// annotate puts an entry's notes on the event at index first or, if there is none, adds them as a
// remark. The players never get the notes on a claim, which would give it away.
func (t *teller) annotate(f *Fighter, c *careerEntry, first int) {
	padding := c.Claims != nil || c.EndsClaims
	if f == nil || padding && !t.GM {
		return
	}
	notes := t.text(c.Notes, t.day)
	if notes == nil {
		return
	}
	notes.Withheld = padding
	if first < len(t.edition.Events) {
		t.edition.Events[first].(*CareerEvent).Notes = notes
	} else {
		t.addCareerEvent(f, &CareerEvent{Kind: Remark, Notes: notes})
	}
}

// unmask takes a mask off, and carries its state over to the wearer.
func (t *teller) unmask(p *person, c *careerEntry) {
	worn, self := &t.states[p.index], t.stateOf(p)
	if !t.GM {
		if worn.lastBout > self.lastBout {
			self.lastDivision, self.lastBout = worn.lastDivision, worn.lastBout
		}
		self.retired = self.retired && worn.retired
	}
	mask := t.fighterIfTold(p, c)
	if mask == nil {
		self.renown, worn.renown = self.renown.Higher(worn.renown), renown.Renown{}
		return
	}
	t.connect(mask, p)
	mask.Unmasked = t.day
	t.addCareerEvent(mask, &CareerEvent{Kind: Unmasked})
}
