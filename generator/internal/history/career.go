package history

import "fightsheet/generator/internal/edition"

// applyCareerEvent replays a career event: it lists it, and changes the ledgers that it touches.
func (h *History) applyCareerEvent(event *edition.CareerEvent) {
	h.list(event)
	if event.Who == nil {
		return
	}
	c := h.Career(event.Who)
	switch event.Kind {
	case edition.Moves:
		if l := c.Ledger(event.From); l != nil && l.Latest().Away == edition.Present {
			h.amend(c, event.From, event, func(s *State) { s.Away = edition.Left })
		}
	case edition.Retires:
		h.amendAll(c, event, func(s *State) { s.Away = edition.Retired })
	case edition.ComesBack:
		h.comeBack(c, event)
	case edition.Claims:
		c.hasFought = c.hasFought || event.Record.Fights() > 0
		h.amend(c, event.Division, event, func(s *State) { s.claim(event.Division.RulesOn(event.Day), event.Record, event.Day) })
	case edition.EndsClaims:
		h.amendAll(c, event, func(s *State) { s.billed = nil })
	case edition.Ruling:
		h.amend(c, event.Division, event, func(s *State) { s.giveFigures(event.Division.RulesOn(event.Day), event.Figures) })
		c.hasFought = c.hasFought || c.Ledger(event.Division).Latest().Rung.Rank > 1
	case edition.Renowned:
		h.award(Deed{Fighter: c.Fighter, Day: event.Day, Given: event.Award, Event: event})
	case edition.Unmasked:
		h.merge(h.Career(event.Fighter), c, event)
	default:
	}
}

// Told reports whether pages may list a career event. The players' pages never list a claim or its end.
func (h *History) Told(event *edition.CareerEvent) bool {
	return h.Secrets != nil || event.Kind != edition.Claims && event.Kind != edition.EndsClaims
}

// list adds a career event to the history's list, and to that of each fighter in it.
func (h *History) list(event *edition.CareerEvent) {
	if !h.Told(event) {
		return
	}
	h.CareerEvents = append(h.CareerEvents, event)
	h.listUnder(event.Fighter, event)
	if event.Reign != nil {
		for _, holder := range event.Reign.Holders {
			h.listUnder(holder.Who, event)
		}
	}
}

// listUnder adds an event to a fighter's career and, for a mask that was off by then, to its wearer's.
func (h *History) listUnder(f *edition.Fighter, event *edition.CareerEvent) {
	for ; ; f = f.Wearer {
		if c := h.Career(f); len(c.CareerEvents) == 0 || c.CareerEvents[len(c.CareerEvents)-1] != event {
			c.CareerEvents = append(c.CareerEvents, event)
		}
		if f.Unmasked == 0 || f.Unmasked > event.Day {
			return
		}
	}
}

// amend adds a step to a fighter's ledger in a division: a copy of its last state, changed.
func (h *History) amend(c *Career, d *edition.Division, event *edition.CareerEvent, change func(*State)) {
	state := *c.stateOrNewcomer(d, event.Day, event.Away)
	change(&state)
	h.addStep(c, d, Step{Day: event.Day, State: &state, Event: event})
}

func (h *History) amendAll(c *Career, event *edition.CareerEvent, change func(*State)) {
	for _, l := range c.Ledgers {
		h.amend(c, l.Division, event, change)
	}
}

// comeBack starts each of a fighter's ledgers again with a newcomer's figures.
func (h *History) comeBack(c *Career, event *edition.CareerEvent) {
	for _, l := range c.Ledgers {
		l.Entries = nil
		h.amend(c, l.Division, event, func(s *State) {
			fresh := newcomer(l.Division.RulesOn(event.Day))
			fresh.LastFought, fresh.Away = s.LastFought, s.Away
			*s = *fresh
		})
	}
}

// merge closes a mask's ledgers, and adds them to its wearer's.
func (h *History) merge(mask, wearer *Career, event *edition.CareerEvent) {
	h.amendAll(wearer, event, func(s *State) { s.billed = nil })
	for _, l := range mask.Ledgers {
		worn := l.Latest()
		had := wearer.Ledger(l.Division) != nil
		h.amend(wearer, l.Division, event, func(s *State) {
			if had {
				s.absorb(worn)
			} else {
				*s = *worn
				s.billed = nil
			}
		})
		merged := wearer.Ledger(l.Division)
		merged.Entries = interleave(merged.Entries, l.Entries)
		l.Closed = event.Day
	}
	h.addDeed(Deed{Fighter: wearer.Fighter, Day: event.Day, Event: event}, wearer.Renown().Higher(mask.Renown()))
	wearer.hasFought = wearer.hasFought || mask.hasFought
	wearer.Entries = interleave(wearer.Entries, mask.Entries)
	mask.Ledgers, mask.closed = nil, mask.Ledgers
}

// interleave adds a mask's entries to its wearer's, in the order that their bouts were told. It works back
// from the ends, and so leaves alone all that the wearer did before, which may be thousands of other masks.
func interleave(own, masked []*Entry) []*Entry {
	o, m := len(own)-1, len(masked)-1
	own = append(own, masked...)
	for m >= 0 {
		if o >= 0 && own[o].Bout.Index > masked[m].Bout.Index {
			own[o+m+1] = own[o]
			o--
		} else {
			own[o+m+1] = masked[m]
			m--
		}
	}
	return own
}

// absorb adds a mask's record to its wearer's, and keeps the better of each other figure.
func (s *State) absorb(mask *State) {
	s.LastFought = max(s.LastFought, mask.LastFought)
	s.onFile = s.onFile.plus(mask.onFile)
	if s.LastFought != 0 {
		s.onFile = s.onFile.dated()
	}
	s.Elo = max(s.Elo, mask.Elo)
	s.Floor = max(s.Floor, mask.Floor)
	if mask.Rung.Above(s.Rung) {
		s.Rung = mask.Rung
	}
	if mask.Away == edition.Present {
		s.Away = edition.Present
	}
}
