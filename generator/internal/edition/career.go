package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
)

// A career entry alone brings a fighter into the edition only if it opens a
// ledger or awards a belt. For one who is not in it yet, the entry still has its
// effect, and is never told.

// addCareerEvent adds one, if there is a fighter to tell it of.
func (t *teller) addCareerEvent(f *Fighter, event *CareerEvent) {
	if f == nil {
		return
	}
	event.Day, event.Fighter, event.Who = t.day, f, f.Self()
	if t.GM && (f.Wearer != nil || event.Kind == Claims || event.Kind == EndsClaims || event.Kind == ComesBack) {
		event.Who = nil
	}
	t.add(event)
}

// present returns the fighter that a name stands for, if either is in the edition.
func (t *teller) present(p *person, c *careerEntry) *Fighter {
	if t.GM || t.roles[p.index].fighter != nil || t.roles[p.known(t.now).index].fighter != nil {
		return t.fighter(p, c.typed)
	}
	return nil
}

// ledgerFor returns the division that a claim or a ruling goes to.
func (t *teller) ledgerFor(p *person, r *role) *Division {
	if home := p.home(t.now); home.Given() || r.lastDivision == nil {
		return t.division(home)
	}
	return r.lastDivision
}

func (t *teller) tellBefore(p *person, c *careerEntry) {
	f, r := t.present(p, c), t.role(p)
	if from := p.home(t.now - 1); c.Division.Given() && c.Division.Key != from.Key {
		if !t.GM || p.wearer == nil {
			r.move(from, c.Division)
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
		d := t.ledgerFor(p, r)
		t.addCareerEvent(t.fighter(p, c.typed), &CareerEvent{Kind: Claims, Division: d, Record: *c.Claims, Away: r.away(d)})
	}
}

func (r *role) move(from, to campaign.Name) {
	if r.left == nil {
		r.left = map[string]bool{}
	}
	r.left[from.Key], r.left[to.Key] = true, false
}

func (t *teller) tellAfter(p *person, c *careerEntry) {
	first := len(t.edition.Events)
	if c.Figures.Given() {
		// A ruling comes ahead of an unmasking in the same entry.
		t.now--
		r := t.role(p)
		d := t.ledgerFor(p, r)
		t.addCareerEvent(t.fighter(p, c.typed), &CareerEvent{Kind: Ruling, Division: d, Figures: c.Figures, Away: r.away(d)})
		t.now++
	}
	if p.unmasked == t.now {
		t.unmask(p, c)
	}
	f := t.present(p, c)
	if backed := t.roles[p.known(t.now).index].fighter; backed != nil {
		t.change(backed, ChangesManager, &backed.Manager, c.Manager, t.manager)
		t.change(backed, ChangesTeam, &backed.Team, c.Team, t.team)
	}
	// Belts are told with the entry's last fighter, and take its notes.
	told := true
	if len(c.Awarded)+len(c.Vacates) > 0 {
		party, before := t.party(c), len(t.edition.Events)
		if told = party[len(party)-1].typed == c.typed; told {
			t.handOver(c, party)
			f = t.present(p, c)
		}
		if len(t.edition.Events) > before {
			first = before
		}
	}
	if c.Retires {
		t.addCareerEvent(f, &CareerEvent{Kind: Retires})
		t.role(p).retired = t.role(p).retired || !t.GM || p.wearer == nil
	}
	if told {
		t.annotate(f, c, first)
	}
}

func (t *teller) change(f *Fighter, kind CareerKind, held **Group, name *campaign.Name, group func(campaign.Name) *Group) {
	if name == nil || group(*name) == *held {
		return
	}
	event := &CareerEvent{Kind: kind, Group: group(*name), Former: *held}
	t.addCareerEvent(f, event)
	if *held = event.Group; event.Group != nil {
		event.Group.Departures = slices.DeleteFunc(event.Group.Departures, func(left *CareerEvent) bool { return left.Fighter == f })
	}
	if event.Former != nil {
		event.Former.Departures = append(event.Former.Departures, event)
	}
}

// annotate gives an entry's notes to the first of its events that is told after
// the day's bouts, or else makes them a remark. The notes on a claim would give it away.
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

func (t *teller) unmask(p *person, c *careerEntry) {
	worn, self := &t.roles[p.index], t.role(p)
	if !t.GM {
		if worn.lastBout > self.lastBout {
			self.lastDivision, self.lastBout = worn.lastDivision, worn.lastBout
		}
		self.retired = self.retired && worn.retired
	}
	mask := t.present(p, c)
	if mask == nil {
		return
	}
	t.connect(mask, p)
	mask.Unmasked = t.day
	t.addCareerEvent(mask, &CareerEvent{Kind: Unmasked})
}
