package history

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

// Past is a fighter's counted bouts as they were known at the end of some day, in the order fought.
// It is across all divisions, and has those of any mask that was off by then.
type Past []*Entry

// Past returns a fighter's. Nothing that is dated after the day changes it.
func (h *History) Past(f *edition.Fighter, day campaign.Date) Past {
	return slices.DeleteFunc(h.Fought(f, day), func(e *Entry) bool { return !e.Bout.Counts() })
}

// Fought is Past, with the bouts that do not count as well.
func (h *History) Fought(f *edition.Fighter, day campaign.Date) (known []*Entry) {
	if !f.KnownBy(day) {
		return nil
	}
	for _, e := range h.Career(f).Entries {
		if e.Bout.Day > day && e.Repeats() { // it was still hushed
			e = e.WinnerIn(h.Bout(e.Bout.Prequel))
		}
		if e.Bout.Day <= day && e.Who.SelfOn(day) == f {
			known = append(known, e)
		}
	}
	slices.SortFunc(known, func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(a.Bout.Card.Date, b.Bout.Card.Date), a.Bout.FirstTold()-b.Bout.FirstTold())
	})
	return known
}

// WinnerIn finds a winner of a hushed bout in its other telling.
func (e *Entry) WinnerIn(other *Bout) *Entry {
	return &other.Entries.First()[slices.IndexFunc(e.Own(), func(c edition.Corner) bool { return c.Fighter == e.Fighter })]
}

// FirstTold is the bout's index, or that of its hushed telling.
func (b *Bout) FirstTold() int { return cmp.Or(b.Prequel, b.Bout).Index }

// Around returns the bouts before one of them, and those after it.
func (p Past) Around(b *Bout) (before, after Past) {
	for i, e := range slices.Backward(p) {
		if e.Bout == b {
			return p[:i], p[i+1:]
		}
	}
	return nil, nil
}

// EndsIn returns the bouts at the end that all have one result.
func (p Past) EndsIn(result rating.Result) Past {
	start := len(p)
	for start > 0 && p[start-1].Result == result {
		start--
	}
	return p[start:]
}

// StartsWith returns the bouts at the start that all have one result.
func (p Past) StartsWith(result rating.Result) Past {
	if end := slices.IndexFunc(p, func(e *Entry) bool { return e.Result != result }); end >= 0 {
		return p[:end]
	}
	return p
}

// Record adds up the results.
func (p Past) Record() rating.Record { return Run(p).Record() }

// LedgersBy returns those that had been opened by the end of a day. A mask keeps its own here, though they have closed since.
func (c *Career) LedgersBy(day campaign.Date) []*Ledger {
	return lists.Keep(slices.Concat(c.closed, c.Ledgers), func(l *Ledger) bool { return l.Steps[0].Day <= day })
}
