// Package history replays an edition, once, into ledgers. A ledger only grows,
// so the standing on any day is a look-up in it.
package history

import (
	"slices"
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/rating"
)

// History is an edition with all its figures. It is never changed once made.
type History struct {
	*edition.Edition
	// Bouts holds each bout that was fought, as last told, in the order learnt of.
	Bouts        []*Bout
	CareerEvents []*edition.CareerEvent
	// Deeds are the changes to everyone's Glory and Honor, in the order learnt of.
	Deeds []*Deed
	// Billed is the players' history, if this is the GM's. Otherwise it is nil.
	Billed *History

	careers []Career    // by the fighter's index
	ledgers [][]*Ledger // by the division's index
	bouts   []Bout      // by the bout's index
	// scratch holds the sides of the bout being replayed.
	scratch Matchup
}

// Career is all that one fighter has done.
type Career struct {
	*edition.Fighter
	// Ledgers are in the order opened, and Entries in the order learnt of.
	Ledgers      []*Ledger
	Entries      []*Entry
	Bookings     []*Entry
	CareerEvents []*edition.CareerEvent
	Deeds        []*Deed
	// closed are the ledgers that a mask had until it came off.
	closed []*Ledger
	// hasFought is true once the replay has passed a bout of theirs that was not a forfeit, or a record or a rank that implies one.
	hasFought bool
}

// Ledger is one fighter's standing in one division, step by step.
type Ledger struct {
	Fighter  *edition.Fighter
	Division *edition.Division
	Steps    []Step
	// Entries are the bouts that count towards today's form: those since any comeback.
	Entries []*Entry
	// Closed is the day that a mask's ledger went to its wearer, if it has.
	Closed campaign.Date
}

// Step is one change to a ledger.
type Step struct {
	Day   campaign.Date
	State *State
	// Entry or Event made the change. Both are nil for opening figures.
	Entry *Entry
	Event *edition.CareerEvent
}

// Bout is a bout with its figures.
type Bout struct {
	*edition.Bout
	// Day is the day whose figures it is fought from. For a booking, that is its own day, unless that has passed.
	Day     campaign.Date
	rules   *rating.Rules
	Entries campaign.Sides[Entry]
}

// Entry is one fighter's part in one bout. If the bout does not count, After is
// Before.
type Entry struct {
	*edition.Corner
	Change
	Bout  *Bout
	Side  int
	rules *rating.Rules
	// Ledger is the ledger that counted the bout, or nil if the bout does not count.
	Ledger *Ledger
	// Deed is what the bout did to the fighter's Glory and Honor, or nil.
	Deed *Deed
	// First is true of the first bout that the fighter is known to have fought. A veteran has none.
	First bool
}

// Career returns a fighter's career. An extra's is always empty.
func (h *History) Career(f *edition.Fighter) *Career {
	if f.Extra != nil {
		return &Career{Fighter: f}
	}
	return &h.careers[f.Index]
}

// Bout returns a bout's figures.
func (h *History) Bout(b *edition.Bout) *Bout { return &h.bouts[b.Index] }

// BoutsTold is one more than the highest index of any bout.
func (h *History) BoutsTold() int { return len(h.bouts) }

// Ledger returns the fighter's ledger in a division, or nil.
func (c *Career) Ledger(d *edition.Division) *Ledger {
	for _, l := range c.Ledgers {
		if l.Division == d {
			return l
		}
	}
	return nil
}

// State returns the fighter's latest figures in a division. With no ledger there, they
// are those of a newcomer on the day, or an extra's own.
func (c *Career) State(d *edition.Division, day campaign.Date) *State {
	return c.stateOrNewcomer(d, day, edition.Present)
}

func (c *Career) stateOrNewcomer(d *edition.Division, day campaign.Date, away edition.Absence) *State {
	if l := c.Ledger(d); l != nil {
		return l.Latest()
	}
	state := newcomer(d.RulesOn(day))
	state.Away = away
	if c.Extra != nil {
		state.giveFigures(d.RulesOn(day), *c.Extra)
	}
	return state
}

// Latest returns the ledger's last state.
func (l *Ledger) Latest() *State { return l.Steps[len(l.Steps)-1].State }

// Until returns the steps up to the end of a day.
func (l *Ledger) Until(day campaign.Date) []Step {
	return l.Steps[:sort.Search(len(l.Steps), func(i int) bool { return l.Steps[i].Day > day })]
}

// On returns the standing at the end of a day, if the ledger was open by then.
func (l *Ledger) On(day campaign.Date) (Standing, bool) {
	steps := l.Until(day)
	if len(steps) == 0 || l.Closed != 0 && l.Closed <= day {
		return Standing{}, false
	}
	return steps[len(steps)-1].State.On(l.Division.RulesOn(day), day), true
}

// Recent returns the last n bouts in the ledger, oldest first.
func (l *Ledger) Recent(n int) []*Entry { return l.Entries[max(len(l.Entries)-n, 0):] }

// Last returns the latest bout under the present system, or nil. Just after an unmasking, it is the latest that left the
// official figure as it now stands: the mask's or the wearer's, or neither's if their records were added together.
func (l *Ledger) Last(rules *rating.Rules) *Entry {
	merged := false
	for i := len(l.Steps) - 1; i >= 0 && l.Steps[i].Entry == nil; i-- {
		merged = merged || l.Steps[i].Event != nil && l.Steps[i].Event.Kind == edition.Unmasked
	}
	for _, e := range slices.Backward(l.Entries) {
		if e.rules.System != rules.System { // its change was in another figure
			break
		}
		if !merged || e.After.sameUnder(rules.System, l.Latest()) {
			return e
		}
	}
	return nil
}
