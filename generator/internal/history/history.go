// Package history replays an edition, once, into ledgers. A ledger only grows,
// so the standing on any day is a look-up in it.
package history

import (
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rating"
)

// History is an edition with all its figures. It is never changed once made.
type History struct {
	*edition.Edition
	// Bouts holds each bout that was fought, as last told, in the order learnt of.
	Bouts []*Bout
	Turns []*edition.Turn
	// Billed is the players' history, beside the GM's. It is nil in theirs.
	Billed *History

	careers []Career    // by the fighter's index
	ledgers [][]*Ledger // by the division's index
	bouts   []Bout      // by the bout's index
	// scratch holds the sides of the bout being replayed.
	scratch [2][]*State
}

// Career is all that one fighter has done.
type Career struct {
	*edition.Fighter
	// Ledgers are in the order opened, and Entries in the order learnt of.
	Ledgers  []*Ledger
	Entries  []*Entry
	Bookings []*Entry
	Turns    []*edition.Turn
	seen     bool
}

// Ledger is one fighter's standing in one division, step by step.
type Ledger struct {
	Fighter  *edition.Fighter
	Division *edition.Division
	Steps    []Step
	// Entries are the bouts that make today's form.
	Entries []*Entry
	// Closed is the day that a mask's ledger went to its wearer, if it has.
	Closed campaign.Date
}

// Step is one change to a ledger.
type Step struct {
	Day   campaign.Date
	State *State
	// Entry or Turn made the change. Opening figures have neither.
	Entry *Entry
	Turn  *edition.Turn
}

// Bout is a bout with its figures.
type Bout struct {
	*edition.Bout
	// Day is the day whose figures it was fought from: today for a booking.
	Day     campaign.Date
	Entries [2][]Entry
}

// Entry is one fighter's part in one bout. If the bout does not count, After is
// Before.
type Entry struct {
	*edition.Corner
	Change
	Bout *Bout
	Side int
	// Ledger is the one that counted it, if any did.
	Ledger *Ledger
	// First is true of the first bout that the fighter is known to have fought.
	First bool
}

// Career returns a fighter's career.
func (h *History) Career(f *edition.Fighter) *Career { return &h.careers[f.Index] }

// Bout returns a bout's figures.
func (h *History) Bout(b *edition.Bout) *Bout { return &h.bouts[b.Index] }

// Ledger returns the fighter's ledger in a division, or nil.
func (c *Career) Ledger(d *edition.Division) *Ledger {
	for _, l := range c.Ledgers {
		if l.Division == d {
			return l
		}
	}
	return nil
}

// State returns how the fighter stands in a division: as a newcomer with no ledger.
func (c *Career) State(d *edition.Division) *State { return c.stateOr(d, edition.Present) }

func (c *Career) stateOr(d *edition.Division, away edition.Absence) *State {
	if l := c.Ledger(d); l != nil {
		return l.Latest()
	}
	state := newcomer(&d.Rules)
	state.Away = away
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
	return steps[len(steps)-1].State.On(&l.Division.Rules, day), true
}

// Recent returns the last n bouts in the ledger, oldest first.
func (l *Ledger) Recent(n int) []*Entry { return l.Entries[max(len(l.Entries)-n, 0):] }

// Matchup returns the sides as they stood, seen from one of them. There is none
// while a fighter is unnamed.
func (b *Bout) Matchup(side int) (Matchup, bool) { return b.matchup(side, new([2][]*State)) }

func (b *Bout) matchup(side int, states *[2][]*State) (Matchup, bool) {
	for s, entries := range b.Entries {
		states[s] = states[s][:0]
		for i := range entries {
			if entries[i].Fighter == nil {
				return Matchup{}, false
			}
			states[s] = append(states[s], entries[i].Before)
		}
	}
	return Matchup{&b.Division.Rules, states[side], states[1-side]}, !b.Hushed()
}

// upsetChance is the chance below which a win is an upset.
const upsetChance = 0.35

// Upset reports whether the winners beat the odds.
func (b *Bout) Upset() bool {
	if b.Outcome != campaign.Won || !b.Entries[0][0].Rated {
		return false
	}
	return b.Chance() < upsetChance
}

// Chance returns the score that Elo expected of the first side. All must be named.
func (b *Bout) Chance() float64 {
	if first := &b.Entries[0][0]; first.Rated && len(b.Entries[0]) == 1 {
		return first.Elo.Expected
	}
	m, _ := b.Matchup(0)
	return m.Chance()
}

// Standings returns the fighter's published standing before and after the bout.
func (e *Entry) Standings() (before, after Standing) {
	rules := &e.Bout.Division.Rules
	return e.Before.Published(rules, e.Bout.Day), e.After.Published(rules, e.Bout.Day)
}

// Repeats reports whether the result was on the record already, as a hushed win is
// when it is revealed.
func (e *Entry) Repeats() bool { return e.Side == 0 && e.Bout.Prequel != nil }

// Opponents returns the other side.
func (e *Entry) Opponents() []Entry { return e.Bout.Entries[1-e.Side] }

func resultOf(b *edition.Bout, side int) rating.Result {
	if b.Outcome != campaign.Won {
		return rating.Draw
	}
	return [2]rating.Result{rating.Win, rating.Loss}[side]
}
