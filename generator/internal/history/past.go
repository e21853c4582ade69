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
func (h *History) Past(f *edition.Fighter, day campaign.Date) (past Past) {
	for _, e := range h.Career(f).Entries {
		if b := e.Bout; b.Learnt() > day && e.Repeats() { // it was still hushed
			place := slices.IndexFunc(b.Entries.First(), func(winner Entry) bool { return winner.Corner == e.Corner })
			e = &h.Bout(b.Prequel).Entries.First()[place]
		}
		if e.Bout.Learnt() <= day && e.Bout.Counts() && e.Who.KnownOn(day) == f {
			past = append(past, e)
		}
	}
	slices.SortFunc(past, func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(a.Bout.Card.Date, b.Bout.Card.Date), firstTold(a.Bout)-firstTold(b.Bout))
	})
	return past
}

func firstTold(b *Bout) int { return cmp.Or(b.Prequel, b.Bout).Index }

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
