package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
)

// A career entry alone brings a fighter into the edition only if it opens a
// ledger or awards a belt. For one who is not in it yet, the entry still has its
// effect, and is never told.

// turn adds a turn, if there is a fighter to tell it of.
func (t *teller) turn(f *Fighter, turn *Turn) {
	if f == nil {
		return
	}
	turn.Day, turn.Fighter, turn.Who = t.day, f, f.Self()
	if t.GM && (f.Wearer != nil || turn.Kind == Claims || turn.Kind == EndsClaims || turn.Kind == ComesBack) {
		turn.Who = nil
	}
	t.add(turn)
}

// present returns the fighter that a name stands for, if either is in the edition.
func (t *teller) present(p *person, c *career) *Fighter {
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

func (t *teller) tellBefore(p *person, c *career) {
	f, r := t.present(p, c), t.role(p)
	if from := p.home(t.now - 1); c.Division.Given() && c.Division.Key != from.Key {
		if !t.GM || p.wearer == nil {
			r.move(from, c.Division)
		}
		if f != nil {
			turn := &Turn{Kind: Moves, Division: t.division(c.Division)}
			if from.Given() {
				turn.From = t.division(from)
			}
			f.Home = turn.Division
			t.turn(f, turn)
		}
	}
	if c.Comeback {
		t.turn(f, &Turn{Kind: ComesBack})
	}
	if c.EndsClaims {
		t.turn(f, &Turn{Kind: EndsClaims})
	}
	if c.Claims != nil {
		d := t.ledgerFor(p, r)
		t.turn(t.fighter(p, c.typed), &Turn{Kind: Claims, Division: d, Record: *c.Claims, Away: r.away(d)})
	}
}

func (r *role) move(from, to campaign.Name) {
	if r.left == nil {
		r.left = map[string]bool{}
	}
	r.left[from.Key], r.left[to.Key] = true, false
}

func (t *teller) tellAfter(p *person, c *career) {
	first := len(t.edition.Events)
	if c.Figures.Given() {
		// A ruling comes ahead of an unmasking in the same entry.
		t.now--
		r := t.role(p)
		d := t.ledgerFor(p, r)
		t.turn(t.fighter(p, c.typed), &Turn{Kind: Ruling, Division: d, Figures: c.Figures, Away: r.away(d)})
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
		t.turn(f, &Turn{Kind: Retires})
		t.role(p).retired = t.role(p).retired || !t.GM || p.wearer == nil
	}
	if told {
		t.annotate(f, c, first)
	}
}

func (t *teller) change(f *Fighter, kind TurnKind, held **Group, name *campaign.Name, group func(campaign.Name) *Group) {
	if name == nil || group(*name) == *held {
		return
	}
	turn := &Turn{Kind: kind, Group: group(*name), Former: *held}
	t.turn(f, turn)
	if *held = turn.Group; turn.Group != nil {
		turn.Group.Departures = slices.DeleteFunc(turn.Group.Departures, func(left *Turn) bool { return left.Fighter == f })
	}
	if turn.Former != nil {
		turn.Former.Departures = append(turn.Former.Departures, turn)
	}
}

// annotate gives an entry's notes to the first of its turns that is told after
// the day's bouts, or else makes them a remark. The notes on a claim would give it away.
func (t *teller) annotate(f *Fighter, c *career, first int) {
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
		t.edition.Events[first].(*Turn).Notes = notes
	} else {
		t.turn(f, &Turn{Kind: Remark, Notes: notes})
	}
}

func (t *teller) unmask(p *person, c *career) {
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
	t.turn(mask, &Turn{Kind: Unmasked})
}
