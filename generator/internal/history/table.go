package history

import (
	"cmp"
	"math"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/rating"
)

// Row is one ledger in a division's rankings.
type Row struct {
	*Ledger
	Standing
	// Place counts from 1 among the active, and is 0 for the rest. Those who are level share one.
	Place  int
	Shared bool
	// Line is its index in the table.
	Line int
}

// Table is a division's rankings on a day.
type Table struct {
	Division *edition.Division
	Day      campaign.Date
	// Rows has the active ledgers first, and Contenders counts them.
	Rows       []Row
	Contenders int
}

// Rules returns the rules that the table is ranked by.
func (t *Table) Rules() *rating.Rules { return t.Division.RulesOn(t.Day) }

// Table ranks a division as it stood at the end of a day.
func (h *History) Table(d *edition.Division, day campaign.Date) Table {
	rows := make([]*Row, 0, len(h.ledgers[d.Index]))
	for _, l := range h.ledgers[d.Index] {
		if standing, open := l.On(day); open {
			rows = append(rows, &Row{Ledger: l, Standing: standing})
		}
	}
	slices.SortFunc(rows, compareRows)
	table := Table{Division: d, Day: day, Rows: make([]Row, len(rows))}
	for i, row := range rows {
		if row.Active {
			table.Contenders++
		}
		table.Rows[i] = *row
	}
	givePlaces(table.Rows[:table.Contenders])
	return table
}

// givePlaces numbers some active rows, which are in order.
func givePlaces(rows []Row) {
	for i := range rows {
		rows[i].Line, rows[i].Place = i, i+1
		if i > 0 && compareFigures(&rows[i-1], &rows[i]) == 0 {
			rows[i].Place, rows[i].Shared, rows[i-1].Shared = rows[i-1].Place, true, true
		}
	}
}

// Tables ranks every division as it stands today.
func (h *History) Tables() []Table {
	tables := make([]Table, len(h.Divisions))
	for i, d := range h.Divisions {
		tables[i] = h.Table(d, h.Today)
	}
	return tables
}

func compareRows(a, b *Row) int {
	if order := compareFigures(a, b); order != 0 {
		return order
	}
	return cmp.Compare(a.Fighter.Name.Key, b.Fighter.Name.Key)
}

func compareFigures(a, b *Row) int {
	switch {
	case a.Active && !b.Active:
		return -1
	case a.Active != b.Active:
		return 1
	case a.Rank != b.Rank:
		return b.Rank - a.Rank
	}
	if order := cmp.Compare(b.grains(), a.grains()); order != 0 {
		return order
	}
	return cmp.Compare(b.Record.Wins, a.Record.Wins)
}

// grains is the official figure in billionths, so that figures that differ only by the noise of arithmetic are level.
func (r *Row) grains() float64 { return math.Round(r.Official() * 1e9) }
