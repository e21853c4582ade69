package importer

import (
	"slices"

	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/locale"
)

// checkHidden reports what a workbook hides and the import would publish. It may be a secret, or a mistake put out of sight.
func (r *reader) checkHidden() {
	for _, c := range r.columns {
		private := slices.Contains([]Role{"", status, "secret", "hushed", "gm_notes"}, c.Role)
		if r.HiddenColumns[c.index] && !private && !c.named && len(r.cellsOf(c)) > 0 {
			r.headerErrorf(c.index, "the column %q is hidden, and the players would see what is in it", c.Header).
				Advise(`Say what it is, with --column "%s=%s", or =gm_notes or =ignore.`, c.Header, c.Role)
		}
	}
	var hidden []int
	for _, l := range r.lines {
		if l.row.Hidden && !l.yes("secret") && l.readStatus()&(keptSecret|cancelled) == 0 {
			hidden = append(hidden, l.row.Number)
		}
	}
	if hidden != nil {
		r.Problems.Errorf(r.At(hidden[0], 0), "the sheet hides %s", locale.English().Word(someRows(hidden))).
			Advise("To import them, show them or clear the filter. To keep them from the players, put yes under a header Secret. " +
				"To leave them out, delete them.")
	}
}

// checkStruck reports a bout that is crossed out. One side alone may be, to show who lost.
func (r *reader) checkStruck() {
	var struck []int
	sides := r.sideColumns()
	for _, l := range r.lines {
		if all(sides, func(c *Column) bool { return l.row.Marks[c.index] == spreadsheet.Struck || l.cell(c) == "" }) &&
			l.readStatus()&(cancelled|voided|unfought) == 0 {
			struck = append(struck, l.row.Number)
		}
	}
	if struck != nil {
		r.Problems.Errorf(r.At(struck[0], 0), "the sheet strikes out %s", locale.English().Word(someRows(struck))).
			Advise("To leave them out, delete them, or write cancelled under a header Status. To import them, take the line off.")
	}
}

// checkFormulas reports a cell that is to be read, and is a formula that was saved without its value.
// In a row that names nobody, such a formula only waits for the next bout.
func (l line) checkFormulas() (ok bool) {
	uncomputed := func(c *Column) bool { return c.Role != "" && l.row.Marks[c.index] == spreadsheet.Uncomputed }
	at := slices.IndexFunc(l.columns, uncomputed)
	if at < 0 || !slices.ContainsFunc(l.sideColumns(), func(c *Column) bool { return uncomputed(c) || l.cell(c) != "" }) {
		return true
	}
	if !l.Problems.Swamped() {
		l.errorAt(l.columns[at], "the formula under %q was saved without its value", l.columns[at].Header).
			Advise("Open the workbook in a spreadsheet, have it recalculate, and save it again.")
	}
	return false
}

// continues reports whether a row is only the lower part of the bout above: whatever is read of it is merged with that one's cells.
func (l line) continues() bool {
	return !slices.ContainsFunc(l.columns, func(c *Column) bool {
		return c.Role != "" && l.cell(c) != "" && l.row.Marks[c.index] != spreadsheet.MergedUp
	})
}

// isBanner reports whether one cell is merged across both sides, as a heading is.
func (l line) isBanner() bool {
	columns := l.sideColumns()
	from, to := columns[0].index, columns[len(columns)-1].index
	for index := from + 1; index <= to; index++ {
		if l.row.Marks[index] != spreadsheet.MergedLeft {
			return false
		}
	}
	return from < to
}
