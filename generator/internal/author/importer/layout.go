package importer

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
)

// layout is a table, with one of its rows taken as the header.
type layout struct {
	spreadsheet.Table
	header  int
	columns []*Column
}

// headerRows is how far down a header is looked for, empty rows aside.
const headerRows = 30

func filledCells(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return strings.TrimSpace(cell) == "" })
}

// findHeader takes the first row that names two sides, or else the one that comes nearest.
func findHeader(table spreadsheet.Table, named []Mapping) *layout {
	best, tried := &layout{Table: table, header: -1}, 0
	for n := 0; n < len(table.Rows) && tried < headerRows && !best.hasSides(); n++ {
		row := table.Rows[n]
		if len(filledCells(row.Cells)) == 0 {
			continue
		}
		tried++
		for _, l := range []*layout{twoRowLayout(table, n, named), newLayout(table, n, oneRowHeaders(table, n), named)} {
			if l != nil && l.merit() > best.merit() && !best.hasSides() && (!l.hasSides() || !l.isTitle()) {
				best = l
			}
		}
	}
	return best
}

func newLayout(table spreadsheet.Table, n int, headers []string, named []Mapping) *layout {
	l := &layout{Table: table, header: n}
	for index, header := range headers {
		l.columns = append(l.columns, newColumn(index, campaign.Tidy(header), named))
	}
	l.readLoosely()
	l.splitPairing()
	return l
}

// spread gives each column of a merged cell that cell's text.
func spread(row spreadsheet.Row) (cells []string) {
	for index := 0; index < len(row.Cells) || row.Marks[index] == spreadsheet.MergedLeft; index++ {
		cells = append(cells, row.Cell(index))
		if row.Marks[index] == spreadsheet.MergedLeft {
			cells[index] = cells[index-1]
		}
	}
	return cells
}

// oneRowHeaders spreads a merged header only where it may stand over partners or both scores, and has something below it.
func oneRowHeaders(table spreadsheet.Table, n int) []string {
	headers := spread(table.Rows[n])
	for index, header := range headers {
		if table.Rows[n].Marks[index] != spreadsheet.MergedLeft {
			continue
		}
		uses := func(row spreadsheet.Row) bool { return row.Cell(index) != "" }
		role := recognise(header).role
		if !isSide(role) && role != score && role != pairing || !slices.ContainsFunc(table.Rows[n+1:], uses) {
			headers[index] = ""
		}
	}
	return headers
}

// twoRowLayout reads a row with merged cells together with the next, as "Red" over "Name" and "Score".
// It returns nil unless those name two sides.
func twoRowLayout(table spreadsheet.Table, n int, named []Mapping) *layout {
	above := spread(table.Rows[n])
	if n+1 == len(table.Rows) || len(filledCells(above)) == len(filledCells(table.Rows[n].Cells)) {
		return nil
	}
	headers := spread(table.Rows[n+1])
	headers = append(headers, make([]string, max(len(above)-len(headers), 0))...)
	for index, upper := range above {
		if lower := headers[index]; upper != lower && (lower == "" || isSide(recognise(upper).role)) {
			headers[index] = upper + " " + lower
		}
	}
	if l := newLayout(table, n+1, headers, named); l.hasSides() && !slices.ContainsFunc(table.Rows[n+1].Cells, isDate) {
		return l
	}
	return nil
}

// isTitle is true of a row of one cell, which has sides only if --column gives them by number.
func (l *layout) isTitle() bool {
	return len(filledCells(l.Rows[l.header].Cells)) < 2 && !slices.ContainsFunc(l.columns, func(c *Column) bool { return c.half > 0 })
}

// merit says how much a row looks like a header.
func (l *layout) merit() (merit int) {
	for _, c := range l.columns {
		if c.Role != "" {
			merit += 100
		} else if c.Header != "" {
			merit++
		}
	}
	if l.hasSides() {
		merit += 1e6
	}
	return merit
}

func (l *layout) with(role Role) []*Column {
	return slices.DeleteFunc(slices.Clone(l.columns), func(c *Column) bool { return c.Role != role })
}

func (l *layout) has(role Role) bool { return len(l.with(role)) > 0 }

func (l *layout) hasSides() bool {
	return l.has(first) && l.has(second) || l.has(winner) && l.has(loser)
}

// exported reports whether this is a site's own bouts.csv, whose cells need no interpreting.
func (l *layout) exported() bool {
	return len(l.columns) > len(exportedStart) &&
		slices.EqualFunc(l.columns[:len(exportedStart)], exportedStart, func(c *Column, header string) bool { return c.Header == header })
}

// recast gives the columns with one role another. An empty role leaves them out.
func (l *layout) recast(from, to Role) {
	for _, c := range l.with(from) {
		c.Role = to
	}
}

func (l *layout) headers() string {
	var quoted []string
	for _, c := range l.columns {
		if c.Header != "" {
			quoted = append(quoted, `"`+c.Header+`"`)
		}
	}
	return strings.Join(slices.Compact(quoted), ", ")
}
