package history

import (
	"slices"

	"fightsheet/generator/internal/edition"
)

// apply makes a change outside the ring, and notes it in the careers that tell it.
func (h *History) apply(event *edition.CareerEvent) {
	h.tell(event)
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
		h.amend(c, event.Division, event, func(s *State) {
			s.billed = new(Book{}.enter(event.Division.RulesOn(event.Day), event.Record, event.Day))
		})
	case edition.EndsClaims:
		h.amendAll(c, event, func(s *State) { s.billed = nil })
	case edition.Ruling:
		h.amend(c, event.Division, event, func(s *State) { s.give(event.Division.RulesOn(event.Day), event.Figures) })
	case edition.Unmasked:
		h.merge(h.Career(event.Fighter), c, event)
	default:
	}
}

// Told reports whether pages may list a career event. The players' never list a claim.
func (h *History) Told(event *edition.CareerEvent) bool {
	return h.Secrets != nil || event.Kind != edition.Claims && event.Kind != edition.EndsClaims
}

func (h *History) tell(event *edition.CareerEvent) {
	if !h.Told(event) {
		return
	}
	h.CareerEvents = append(h.CareerEvents, event)
	h.tellOf(event.Fighter, event)
	if event.Reign != nil {
		for _, holder := range event.Reign.Holders {
			h.tellOf(holder.Who, event)
		}
	}
}

// tellOf notes a career event under a name, and under each that is known by then to wear it.
func (h *History) tellOf(f *edition.Fighter, event *edition.CareerEvent) {
	for ; ; f = f.Wearer {
		if c := h.Career(f); len(c.CareerEvents) == 0 || c.CareerEvents[len(c.CareerEvents)-1] != event {
			c.CareerEvents = append(c.CareerEvents, event)
		}
		if f.Unmasked == 0 || f.Unmasked > event.Day {
			return
		}
	}
}

func (h *History) amend(c *Career, d *edition.Division, event *edition.CareerEvent, change func(*State)) {
	state := *c.stateOr(d, event.Day, event.Away)
	change(&state)
	h.record(c, d, Step{Day: event.Day, State: &state, Event: event})
}

func (h *History) amendAll(c *Career, event *edition.CareerEvent, change func(*State)) {
	for _, l := range c.Ledgers {
		h.amend(c, l.Division, event, change)
	}
}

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
		worn, had := l.Latest(), wearer.Ledger(l.Division) != nil
		h.amend(wearer, l.Division, event, func(s *State) {
			if had {
				s.absorb(worn)
			} else {
				*s = *worn
				s.billed = nil
			}
		})
		merged := wearer.Ledger(l.Division)
		merged.Entries, l.Closed = interleave(merged.Entries, l.Entries), event.Day
	}
	wearer.seen = wearer.seen || mask.seen
	wearer.Entries, mask.Ledgers = interleave(wearer.Entries, mask.Entries), nil
}

func interleave(a, b []*Entry) []*Entry {
	entries := slices.Concat(a, b)
	slices.SortStableFunc(entries, func(a, b *Entry) int { return a.Bout.Index - b.Bout.Index })
	return entries
}

func (s *State) absorb(mask *State) {
	if s.onFile = s.onFile.plus(mask.onFile); max(s.LastFought, mask.LastFought) != 0 {
		s.onFile = s.onFile.dated()
	}
	s.Elo, s.Floor, s.LastFought = max(s.Elo, mask.Elo), max(s.Floor, mask.Floor), max(s.LastFought, mask.LastFought)
	if mask.Rung.Above(s.Rung) {
		s.Rung = mask.Rung
	}
	if mask.Away == edition.Present {
		s.Away = edition.Present
	}
}
