package history

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/rating"
)

// Replay works out every figure of an edition.
func Replay(e *edition.Edition) *History {
	h := &History{
		Edition: e,
		careers: make([]Career, len(e.Fighters)),
		ledgers: make([][]*Ledger, len(e.Divisions)),
		bouts:   make([]Bout, len(e.Events)+len(e.Bookings)),
		Bouts:   make([]*Bout, 0, len(e.Events)),
	}
	for i, f := range e.Fighters {
		h.careers[i].Fighter = f
		h.addDeed(Deed{Fighter: f}, f.Brings)
	}
	for _, event := range e.Events {
		switch event := event.(type) {
		case *edition.Opening:
			h.open(event)
		case *edition.Repute:
			h.award(Deed{Fighter: event.Fighter, Day: event.Day, Given: event.Award})
		case *edition.Bout:
			h.fight(event)
			h.earnRenown(h.Bout(event))
		case *edition.CareerEvent:
			h.applyCareerEvent(event)
		}
	}
	for _, b := range e.Bookings {
		h.eachEntry(h.lineUp(b, max(b.Card.Date, e.Today)), func(entry *Entry, _ int) {
			h.eachCareer(entry, func(c *Career) { c.Bookings = append(c.Bookings, entry) })
		})
	}
	h.scratch = Matchup{}
	return h
}

// addStep adds a step to a fighter's ledger in a division, which it opens if need be.
func (h *History) addStep(c *Career, d *edition.Division, step Step) *Ledger {
	l := c.Ledger(d)
	if l == nil {
		l = &Ledger{Fighter: c.Fighter, Division: d}
		c.Ledgers = append(c.Ledgers, l)
		h.ledgers[d.Index] = append(h.ledgers[d.Index], l)
	}
	l.Steps = append(l.Steps, step)
	return l
}

func (h *History) open(o *edition.Opening) {
	c, rules := h.Career(o.Fighter), o.Division.RulesOn(o.Day)
	state := *c.stateOrNewcomer(o.Division, o.Day, o.Away)
	state.enter(rules, o.Record, o.Debut)
	state.giveFigures(rules, o.Figures)
	c.hasFought = c.hasFought || o.Record.Fights() > 0 || state.Rung.Rank > 1
	h.addStep(c, o.Division, Step{Day: o.Day, State: &state})
}

// lineUp gives each fighter in a bout an entry, with their figures going in.
func (h *History) lineUp(told *edition.Bout, day campaign.Date) *Bout {
	b := h.Bout(told)
	b.Bout, b.Day, b.rules = told, day, told.Division.RulesOn(min(day, h.Today))
	b.Entries = campaign.MapSides(told.Sides, func(side int, c *edition.Corner) Entry { return Entry{Corner: c, Bout: b, Side: side} })
	h.eachEntry(b, func(entry *Entry, _ int) {
		entry.rules = entry.Division().RulesOn(min(day, h.Today))
		state := h.Career(entry.Who).stateOrNewcomer(entry.Division(), min(day, h.Today), entry.Away)
		entry.Change = Change{Before: state, After: state, Result: resultOf(told, entry.Side)}
	})
	return b
}

// eachEntry visits the fighters who are named, with their places on their sides.
func (h *History) eachEntry(b *Bout, visit func(entry *Entry, place int)) {
	for _, entries := range b.Entries.All() {
		for i := range entries {
			if entry := &entries[i]; entry.Fighter != nil {
				visit(entry, i)
			}
		}
	}
}

// eachCareer visits the careers that list an entry: the wearer's, and any mask's.
func (h *History) eachCareer(entry *Entry, visit func(*Career)) {
	visit(h.Career(entry.Who))
	if entry.Fighter != entry.Who {
		visit(h.Career(entry.Fighter))
	}
}

// fight replays a bout. A hushed one comes twice: as a bare win, and again whole at its reveal.
func (h *History) fight(told *edition.Bout) {
	b := h.lineUp(told, told.Learnt())
	if told.Sequel == nil {
		h.Bouts = append(h.Bouts, b)
	}
	var sides Matchup
	var named bool
	h.eachEntry(b, func(entry *Entry, place int) {
		if place == 0 {
			sides, named = b.matchup(entry.Side, &h.scratch)
		}
		sides.Rules = entry.rules
		if entry.IsExtra() { // its chance is worked out, and nothing of it moves
			if b.Counts() && named && !b.Finish.Forfeit {
				entry.Rated, entry.Elo = true, sides.Fight(place, entry.Result, b.Day).Elo
			}
			return
		}
		who := h.Career(entry.Who)
		if !b.Finish.Forfeit {
			entry.First = !who.hasFought
			who.hasFought = true
		}
		if told.Sequel == nil {
			h.eachCareer(entry, func(c *Career) { c.Entries = append(c.Entries, entry) })
		}
		if !b.Counts() {
			return
		}
		entry.After = new(*entry.Before)
		if named && !b.Finish.Forfeit {
			sides.rate(place, &entry.Change, 0)
		}
		if !entry.Repeats() {
			entry.After.enterResult(entry.rules, rating.RecordOf(entry.Result, b.Finish.KO), b.Card.Date)
		}
		if told.Revealed == 0 {
			entry.After.Away = edition.Present
		}
		l := h.addStep(who, entry.Division(), Step{Day: b.Day, State: entry.After, Entry: entry})
		if entry.Repeats() {
			l.Entries = slices.DeleteFunc(l.Entries, func(e *Entry) bool { return e.Bout.Sequel == told })
		}
		l.Entries = append(l.Entries, entry)
		entry.Ledger = l
	})
}
