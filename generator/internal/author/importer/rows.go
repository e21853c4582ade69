package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fightsheet/generator/internal/author/remark"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/problem"
)

// line is one row, as it is being read.
type line struct {
	*reader
	row spreadsheet.Row
}

// whole returns a cell's text, even where a column is only half of it.
func (l line) whole(c *Column) string { return spreadsheet.Unguard(campaign.Tidy(l.row.Cell(c.index))) }

func (l line) cell(c *Column) string {
	text := l.whole(c)
	if c.half > 0 {
		if sides := halves(text); sides != nil {
			return strings.TrimSpace(sides[c.half-1])
		}
	}
	return text
}

func (l line) text(role Role) string {
	if columns := l.byRole[role]; len(columns) > 0 {
		return l.cell(columns[0])
	}
	return ""
}

func (l line) errorf(role Role, format string, args ...any) *problem.Problem {
	if columns := l.byRole[role]; len(columns) > 0 {
		return l.errorAt(columns[0], format, args...)
	}
	return l.errorAt(&Column{}, format, args...)
}

func (l line) errorAt(c *Column, format string, args ...any) *problem.Problem {
	return l.Problems.Errorf(l.At(l.row.Number, c.index), format, args...)
}

// remark tells the GM what was concluded. Each phrase is said only the first time.
func (r *reader) remark(p *problem.Phrase, flagAdvice ...string) {
	if !r.remarked[p.Key] {
		r.remarked[p.Key], r.Remarks = true, append(r.Remarks, remark.Remark{Phrase: p, FlagAdvice: strings.Join(flagAdvice, " ")})
	}
}

func (r *reader) readRows() {
	if r.findLines(); !r.hasSides() { // what were taken for their headers were a bout's names
		return
	}
	r.settleColumns()
	r.checkHidden()
	r.checkStruck()
	r.checkNamesakes()
	r.checkLostPartners()
	dates := r.newCalendar()
	for _, l := range r.lines {
		if r.Problems.Swamped() {
			r.Problems.GiveUp(r.At(l.row.Number, 0))
			break
		}
		if len(filledCells(l.row.Cells[min(r.width(), len(l.row.Cells)):])) > 0 {
			r.Problems.Errorf(r.At(l.row.Number, r.width()), "this row has more cells than there are headers").
				Advise("Put quotes around a cell that has the separator in it, or give the last column a header.")
		} else if b := l.bout(dates); b != nil {
			r.Bouts = append(r.Bouts, b)
		}
	}
	if r.Fault != nil {
		r.Problems.Errorf(r.At(r.Fault.Row, 0), "%s", r.Fault.Reason).Advise("%s", r.Fault.Advice)
	} else if len(r.lines) == 0 && !r.Problems.Failed() {
		r.headerErrorf(0, "there are no bouts below these headers").Advise("Check that this is the right file, and that it was saved.")
	}
	r.mergeMirrors()
	r.sort()
	if r.notBouts != nil {
		r.remark(problem.Say("desk_remark.not_bouts", "rows", someRows(r.notBouts)))
	}
	if r.calledOff != nil {
		r.remark(problem.Say("desk_remark.called_off", "rows", someRows(r.calledOff)))
	}
	if r.unnamed > 0 {
		r.remark(problem.Say("desk_remark.unnamed_wins", "n", r.unnamed))
	}
}

// width is how many cells a row may have.
func (r *reader) width() int { return r.columns[len(r.columns)-1].index + 1 }

// findLines picks the rows that are meant as bouts.
func (r *reader) findLines() {
	r.groupColumns()
	r.checkHeading(0, r.Table.Sheet)
	for _, row := range r.Rows[:r.header] {
		r.checkHeading(row.Number, row.Cells...)
	}
	for _, row := range r.body() {
		switch l := (line{r, row}); {
		case r.Problems.Swamped():
			r.lines = append(r.lines, l) // for the sheet to be given up on
			return
		case !l.checkFormulas() || !l.checkHeadersAgain():
		case l.repeatsHeader() || l.continues():
		case l.isBout():
			r.lines = append(r.lines, l)
			continue
		default:
			r.notBouts = append(r.notBouts, row.Number)
		}
		if len(filledCells(row.Cells)) == 1 {
			r.checkHeading(row.Number, row.Cells...)
		}
	}
}

// someRows counts rows, and lists the first of their numbers.
func someRows(rows []int) *problem.Phrase {
	const most = 20
	var numbers []string
	for _, number := range rows[:min(len(rows), most)] {
		numbers = append(numbers, strconv.Itoa(number))
	}
	return problem.Say("desk_remark.rows", "n", len(rows), "numbers", strings.Join(numbers, ", "))
}

var total = regexp.MustCompile(`^(?i)(grand |sub ?)?(totals?|totais|sum)\b.{0,12}$`)

// isBout is false of a total, of a heading, of a bye, and of a row that names no fighter at all.
func (l line) isBout() bool {
	roles, named, leading := l.sideRoles(), false, ""
	for _, c := range l.columns {
		text := l.cell(c)
		leading = cmp.Or(leading, text)
		if !slices.Contains(roles[:], c.Role) {
			continue
		}
		named = named || !isNothing(text)
		if strings.EqualFold(strings.Trim(text, "()[]-* "), "bye") && !l.known.Knows(text) && !l.exported() {
			return false
		}
	}
	return named && !l.isBanner() && (!total.MatchString(leading) || l.known.Knows(leading) || l.readsAsBout())
}

// readsAsBout tells an event that is called "Total War" from a total.
func (l line) readsAsBout() bool {
	return !slices.ContainsFunc(l.columns, func(c *Column) bool {
		roles, text := l.sideRoles(), l.cell(c)
		return slices.Contains(roles[:], c.Role) && !c.extra && !strings.ContainsFunc(text, unicode.IsLetter) ||
			c.Role == "date" && !strings.ContainsFunc(text, unicode.IsDigit)
	})
}

// isNothing reports whether a cell is empty, or holds a sign for that.
func isNothing(text string) bool {
	return strings.Trim(text, "-–—") == "" || strings.EqualFold(text, "n/a") ||
		slices.Contains([]string{"NA", "NULL", "null", "NaN"}, text)
}

// isOpen reports whether a cell is empty, or says that it is yet to be filled in.
func isOpen(text string) bool { return isNothing(text) || campaign.NewName(text).Unannounced() }

// sort puts the bouts oldest first. In a sheet that is kept newest first, so are the bouts of one day.
func (r *reader) sort() {
	timed := !slices.ContainsFunc(r.Bouts, func(b *Bout) bool { return b.minute < 0 })
	earlier := func(a, b *Bout) int {
		if timed {
			return cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(a.minute, b.minute))
		}
		return cmp.Compare(a.Date, b.Date)
	}
	backwards := 0
	for i := 1; i < len(r.Bouts); i++ {
		backwards += earlier(r.Bouts[i-1], r.Bouts[i])
	}
	if backwards > 0 {
		slices.Reverse(r.Bouts)
		r.remark(problem.Say("desk_remark.newest_first"))
	}
	slices.SortStableFunc(r.Bouts, earlier)
}
