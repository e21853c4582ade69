package spreadsheet

import (
	"slices"

	"github.com/xuri/excelize/v2"
)

// markStruck goes first, since any other mark says more of a cell.
func (t *Table) markStruck(book *excelize.File, p *part) {
	for id, cells := range p.styled {
		if style, err := book.GetStyle(id); err == nil && style.Font != nil && style.Font.Strike {
			for _, at := range cells {
				t.markCell(at, Struck)
			}
		}
	}
}

// mark adds to a table what the survey found in its sheet.
func (t *Table) mark(p *part, recalculates bool) {
	t.HiddenColumns = map[int]bool{}
	for _, a := range p.hiddenColumns {
		for column := a.from.column; column <= a.to.column; column++ {
			t.HiddenColumns[column-1] = true
		}
	}
	for _, number := range p.hiddenRows {
		if number <= len(t.Rows) {
			t.Rows[number-1].Hidden = true
		}
	}
	// A program that cannot work formulas out may save 0 for each, and ask the next one to do it.
	standIns := recalculates && !slices.ContainsFunc(p.formulas, func(f *formulaCell) bool { return f.saved && f.value != "0" })
	for _, f := range p.formulas {
		if !f.saved || standIns {
			t.markCell(f.place, Uncomputed)
		}
	}
	for _, a := range p.merged {
		t.merge(a)
	}
}

func (t *Table) has(at place) bool { return at.column > 0 && at.row > 0 && at.row <= len(t.Rows) }

func (t *Table) markCell(at place, mark Mark) {
	if !t.has(at) {
		return
	}
	row := &t.Rows[at.row-1]
	if row.Marks == nil {
		row.Marks = map[int]Mark{}
	}
	row.Marks[at.column-1] = mark
}

// merge gives each row of a merged cell the value that is shown across them.
func (t *Table) merge(a area) {
	if !t.has(a.from) {
		return
	}
	top, left := t.Rows[a.from.row-1], a.from.column-1
	for number := a.from.row; number <= min(a.to.row, len(t.Rows)); number++ {
		row := &t.Rows[number-1]
		if number > top.Number {
			row.Cells = append(row.Cells, make([]string, max(left+1-len(row.Cells), 0))...)
			row.Cells[left], row.Days[left] = top.Cell(left), top.Days[left]
			t.markCell(place{a.from.column, number}, MergedUp)
		}
		for column := left + 1; column < a.to.column; column++ {
			if column < len(row.Cells) {
				row.Cells[column] = ""
			}
			t.markCell(place{column + 1, number}, MergedLeft)
		}
	}
}
