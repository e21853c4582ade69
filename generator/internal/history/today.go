package history

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
)

// Rankings is every division as it stands today, with each ledger's row at hand.
type Rankings struct {
	// Tables are by the division's index.
	Tables  []Table
	history *History
	rows    map[*Ledger]*Row
}

// Rankings ranks every division.
func (h *History) Rankings() *Rankings {
	r := &Rankings{Tables: h.Tables(), history: h, rows: map[*Ledger]*Row{}}
	for _, table := range r.Tables {
		for i := range table.Rows {
			r.rows[table.Rows[i].Ledger] = &table.Rows[i]
		}
	}
	return r
}

// Of returns a fighter's rows, the one that matters most first: an active one, then the one at
// home, then the latest.
func (r *Rankings) Of(f *edition.Fighter) []*Row {
	rows := lists.Map(r.history.Career(f).Ledgers, func(l *Ledger) *Row { return r.rows[l] })
	if len(rows) < 2 {
		return rows
	}
	slices.Reverse(rows)
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Compare(b.LastFought, a.LastFought) })
	rows = lists.Ahead(rows, func(row *Row) bool { return row.Division == f.Home })
	return lists.Ahead(rows, func(row *Row) bool { return row.Active })
}

// Main returns the row that a fighter goes by today. It is nil for one who has none, and for one
// who has moved to a division and has yet to fight there, since that is a clean start.
func (r *Rankings) Main(f *edition.Fighter) *Row {
	rows := r.Of(f)
	if len(rows) == 0 || rows[0].Away == edition.Left && f.Home != nil && rows[0].Division != f.Home {
		return nil
	}
	return rows[0]
}

// Contenders counts the active fighters in a division.
func (r *Rankings) Contenders(d *edition.Division) int { return r.Tables[d.Index].Contenders }

// Climb is how far a ledger has come since some day.
type Climb struct {
	Row  *Row
	From Standing
	// Points is what its bouts were worth, which a score does not show once it has started again at a new rank.
	Points float64
	by     float64
}

// Movers returns at most so many of the biggest risers since a day, and then of the biggest fallers.
func (r *Rankings) Movers(since campaign.Date, most int) []Climb {
	var up, down []Climb
	for _, table := range r.Tables {
		for i := range table.Contenders {
			switch c := climbSince(&table.Rows[i], since); {
			case c.by > 0:
				up = append(up, c)
			case c.by < 0:
				down = append(down, c)
			}
		}
	}
	slices.SortStableFunc(up, func(a, b Climb) int { return cmp.Compare(b.by, a.by) })
	slices.SortStableFunc(down, func(a, b Climb) int { return cmp.Compare(a.by, b.by) })
	return slices.Concat(lists.First(up, most), lists.First(down, most))
}

// climbSince measures from before the ledger's first bout on or after a day. A win rate
// cannot be measured from no fights at all.
func climbSince(row *Row, day campaign.Date) Climb {
	steps := row.Steps[len(row.Until(day-1)):]
	for _, step := range steps {
		if step.Entry == nil {
			continue
		}
		from := step.Entry.Before.Published(row.Rules, step.Day)
		if row.Rules.System.ByRecord() && from.Record.Fights() == 0 {
			break
		}
		c := Climb{Row: row, From: from, by: row.Height() - from.Height()}
		if row.Rules.System.ByRecord() { // a rank that is held down is not one that was gained
			c.by = float64(row.Rank-from.Rank) + (row.Official()-from.Official())/100
		}
		for _, later := range steps {
			if later.Entry != nil {
				c.Points += later.Entry.Points.Points
			}
		}
		return c
	}
	return Climb{}
}

// AllNamed reports whether every fighter in the bout is known.
func (b *Bout) AllNamed() bool {
	return !b.Hushed() && !slices.ContainsFunc(b.Sides.Everyone(), func(c edition.Corner) bool { return c.Fighter == nil })
}

// ComesFirst reports whether nobody in a booking has an earlier one that could change its stakes.
func (h *History) ComesFirst(b *Bout) bool {
	for _, corner := range b.Sides.Everyone() {
		if corner.Fighter == nil || corner.IsExtra() {
			continue
		}
		bookings := h.Career(corner.Who).Bookings
		first := slices.IndexFunc(bookings, func(e *Entry) bool { return e.Bout == b || !e.Bout.Exhibition })
		if bookings[first].Bout != b {
			return false
		}
	}
	return true
}

// Promotes reports whether the bout lifted anyone's rank.
func (b *Bout) Promotes() bool {
	entries := b.Entries.Everyone()
	for i := 0; i < len(entries) && b.Counts(); i++ {
		if before, after := entries[i].Standings(); after.Allowed > before.Allowed {
			return true
		}
	}
	return false
}

// HoldersEntry returns a bout from the corner of a reign's holders, or nil if they were not in it.
func (h *History) HoldersEntry(r *edition.Reign, b *edition.Bout) *Entry {
	if b == nil || r.Vacant() {
		return nil
	}
	for side, corners := range b.Sides.All() {
		if edition.Has(corners, r.Holders[0].Who) {
			return &h.Bout(b).Entries.Side(side)[0]
		}
	}
	return nil
}

// Course returns the steps that a chart of the ledger shows, from where it began. It leaves out
// the career events that a page does not tell of, such as a claim.
func (l *Ledger) Course() []Step {
	steps := make([]Step, 1, len(l.Steps)+1)
	for _, step := range l.Steps {
		if c := step.Event; c == nil || c.Kind == edition.Ruling || c.Kind == edition.ComesBack || c.Kind == edition.Unmasked {
			steps = append(steps, step)
		}
	}
	if len(steps) == 1 || steps[1].Entry == nil {
		return steps[1:]
	}
	steps[0] = Step{Day: steps[1].Day, State: steps[1].Entry.Before}
	return steps
}
