package edition

import (
	"cmp"

	"fightsheet/generator/internal/campaign"
)

// HeldBack counts what an edition leaves out. It is for the GM's terminal, and
// so is no part of the edition.
type HeldBack struct {
	// These are dated after today, the first of them on Next.
	Bouts, Debuts, Careers, RuleChanges, Reveals, Issues, Resolves int
	Next                                                           campaign.Date
	// These are kept from the players.
	SecretBouts, HushedBouts, Bookings, SecretFighters, Masks, Pages, Drafts int
	// Unseen are declared fighters who have yet to appear.
	Unseen int
}

// waitFor notes a day that something is held back until.
func (h *HeldBack) waitFor(day campaign.Date) { h.Next = min(cmp.Or(h.Next, day), day) }

func (t *teller) countHeldBack() {
	for _, f := range t.later {
		t.countLater(f)
	}
	if t.GM {
		return
	}
	held, today := &t.held, t.edition.Today
	for _, f := range t.facts {
		if f.phase == phaseBout && f.bout.HiddenOn(today) {
			held.SecretBouts++
		} else if f.phase == phaseBout && f.bout.Hushed && f.day <= today && !f.bout.OutBy(today) {
			held.HushedBouts++
		}
	}
	for _, p := range t.declared {
		switch f := t.states[p.index].fighter; {
		case p.HiddenOn(today):
			held.SecretFighters++
		case f == nil && p.Debut <= today:
			held.Unseen++
		case f != nil && p.wearer != nil && f.Wearer == nil:
			held.Masks++
		}
	}
}

func (t *teller) countLater(f fact) {
	held := &t.held
	switch {
	case f.phase == phaseRules:
		held.RuleChanges++
	case f.phase == phaseReveal, f.phase == phaseEntrance && f.day == f.person.Revealed:
		if t.GM {
			return
		}
		held.Reveals++
	case f.phase == phaseBout && (t.GM || !f.bout.Secret):
		held.Bouts++
	case f.phase == phaseEntrance && (t.GM || !f.person.HiddenOn(f.day)):
		held.Debuts++
	case f.phase == phaseAfterBouts && f.career.typed == f.career.Fighters[0]:
		held.Careers++
	default:
		return
	}
	held.waitFor(f.day)
}
