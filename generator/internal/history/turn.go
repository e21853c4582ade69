package history

import (
	"slices"

	"fightsheet/generator/internal/edition"
)

// turn applies a change outside the ring, and notes it in the careers that tell it.
func (h *History) turn(t *edition.Turn) {
	h.tell(t)
	if t.Who == nil {
		return
	}
	c := h.Career(t.Who)
	switch t.Kind {
	case edition.Moves:
		if l := c.Ledger(t.From); l != nil && l.Latest().Away == edition.Present {
			h.amend(c, t.From, t, func(s *State) { s.Away = edition.Left })
		}
	case edition.Retires:
		h.amendAll(c, t, func(s *State) { s.Away = edition.Retired })
	case edition.ComesBack:
		h.comeBack(c, t)
	case edition.Claims:
		h.amend(c, t.Division, t, func(s *State) { s.billed = new(Book{}.enter(&t.Division.Rules, t.Record, t.Day)) })
	case edition.EndsClaims:
		h.amendAll(c, t, func(s *State) { s.billed = nil })
	case edition.Ruling:
		h.amend(c, t.Division, t, func(s *State) { s.give(&t.Division.Rules, t.Figures) })
	case edition.Unmasked:
		h.merge(h.Career(t.Fighter), c, t)
	default:
	}
}

// Told reports whether pages may list a turn. The players' never list a claim.
func (h *History) Told(t *edition.Turn) bool {
	return h.Secrets != nil || t.Kind != edition.Claims && t.Kind != edition.EndsClaims
}

func (h *History) tell(t *edition.Turn) {
	if !h.Told(t) {
		return
	}
	h.Turns = append(h.Turns, t)
	h.tellOf(t.Fighter, t)
	if t.Reign != nil {
		for _, holder := range t.Reign.Holders {
			h.tellOf(holder.Who, t)
		}
	}
}

// tellOf notes a turn under a name, and under each that is known by then to wear it.
func (h *History) tellOf(f *edition.Fighter, t *edition.Turn) {
	for ; ; f = f.Wearer {
		if c := h.Career(f); len(c.Turns) == 0 || c.Turns[len(c.Turns)-1] != t {
			c.Turns = append(c.Turns, t)
		}
		if f.Unmasked == 0 || f.Unmasked > t.Day {
			return
		}
	}
}

func (h *History) amend(c *Career, d *edition.Division, t *edition.Turn, change func(*State)) {
	state := *c.stateOr(d, t.Away)
	change(&state)
	h.record(c, d, Step{Day: t.Day, State: &state, Turn: t})
}

func (h *History) amendAll(c *Career, t *edition.Turn, change func(*State)) {
	for _, l := range c.Ledgers {
		h.amend(c, l.Division, t, change)
	}
}

func (h *History) comeBack(c *Career, t *edition.Turn) {
	for _, l := range c.Ledgers {
		l.Entries = nil
		h.amend(c, l.Division, t, func(s *State) {
			fresh := newcomer(&l.Division.Rules)
			fresh.LastFought, fresh.Away = s.LastFought, s.Away
			*s = *fresh
		})
	}
}

// merge closes a mask's ledgers, and adds them to its wearer's.
func (h *History) merge(mask, wearer *Career, t *edition.Turn) {
	h.amendAll(wearer, t, func(s *State) { s.billed = nil })
	for _, l := range mask.Ledgers {
		worn, had := l.Latest(), wearer.Ledger(l.Division) != nil
		h.amend(wearer, l.Division, t, func(s *State) {
			if had {
				s.absorb(worn)
			} else {
				*s = *worn
				s.billed = nil
			}
		})
		merged := wearer.Ledger(l.Division)
		merged.Entries, l.Closed = interleave(merged.Entries, l.Entries), t.Day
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
