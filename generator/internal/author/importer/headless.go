package importer

import (
	"slices"
	"strings"
	"unicode"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/problem"
)

// body returns the rows that may be bouts. The row that was taken for the header is one of them if it reads as a bout,
// since --column can give any row its sides.
func (r *reader) body() []spreadsheet.Row {
	top := line{r, r.Rows[r.header]}
	for _, row := range r.Rows[:r.header] {
		if l := (line{r, row}); l.readsAsData() {
			l.errorf(r.sideRoles()[0], "this row looks like a bout, and is above the headers in row %d", top.row.Number).
				Advise("Move the headers to the top, or take this row out.")
		}
	}
	sides := r.sideColumns()
	switch {
	case !slices.ContainsFunc(sides, func(c *Column) bool { return c.named }) && !top.isDated():
	case top.isDated() || top.readsAsData():
		return r.withoutHeader()
	case !top.readsAsHeader():
		r.headerErrorf(0, "this row could be the headers or a bout").
			Advise(`If it is a bout, put a row of headers above it. If not, name a column by its header, as in --column "%s=%s".`,
				sides[0].Header, sides[0].Role)
	}
	return r.Rows[r.header+1:]
}

// withoutHeader keeps only the roles that --column gave, and returns the rows from the first bout on.
func (r *reader) withoutHeader() []spreadsheet.Row {
	for _, c := range r.columns {
		c.Header = c.Number()
		if !c.named {
			c.Role = ""
		}
	}
	if !r.hasSides() {
		r.headerErrorf(0, "this row looks like a bout, and no row of headers is above it").
			Advise("Add one, such as Date, Winner and Loser.")
		return nil
	}
	r.arrange()
	r.groupColumns()
	r.remark(problem.Say("desk_remark.no_headers", "row", r.Rows[r.header].Number))
	return r.Rows[r.header:]
}

func (l line) isDated() bool { return isDate(l.dateText("date")) }

// readsAsData is true of a row with both sides, if it has a date or scores, or names a fighter who is met elsewhere.
func (l line) readsAsData() bool {
	for _, role := range l.sideRoles() {
		if l.text(role) == "" {
			return false
		}
	}
	if l.has("date") {
		return l.isDated()
	}
	_, scored := scoreOf(l.text(firstScore))
	isTop := l.row.Number == l.Rows[l.header].Number // a title above it may well have a date
	if scored || scoreLine.MatchString(l.text(score)) || isTop && slices.ContainsFunc(l.row.Cells, isDate) {
		return true
	}
	return slices.ContainsFunc(l.sideColumns(), func(c *Column) bool {
		name := l.cell(c)
		return name != "" && recognise(name).role == "" && (l.known.Knows(name) || l.metBelow(name))
	})
}

// metBelow reports whether a name is on a side of some later row, which is no copy of this one.
func (l line) metBelow(name string) bool {
	sides, key := l.sideColumns(), campaign.NewName(name).Key
	return slices.ContainsFunc(l.Rows[l.header+1:], func(row spreadsheet.Row) bool {
		return !slices.Equal(row.Cells, l.row.Cells) && slices.ContainsFunc(sides, func(c *Column) bool {
			return campaign.NewName(line{l.reader, row}.cell(c)).Key == key
		})
	})
}

// readsAsHeader is true of a row that --column quotes, or with a word where a date or a score would be, or with two
// words that are known for headers. One is not enough, since a fighter may be called Victor.
func (l line) readsAsHeader() bool {
	known := 0
	for _, c := range l.columns {
		wantsDigits := slices.Contains([]Role{"date", firstScore, secondScore}, c.Role)
		if c.named && !c.byNumber || wantsDigits && !strings.ContainsFunc(c.Header, unicode.IsDigit) && c.Header != "" {
			return true
		}
		if role := recognise(c.Header).role; role != "" && role != draw {
			known++
		}
	}
	return known > 1
}

// repeatsHeader is true of a row with nothing to read, and of the headers again, as a long sheet may have them.
func (l line) repeatsHeader() bool {
	top := line{l.reader, l.Rows[l.header]}
	return !slices.ContainsFunc(l.columns, func(c *Column) bool {
		return c.Role != "" && l.cell(c) != "" && (!strings.EqualFold(l.cell(c), top.cell(c)) || c.Header == c.Number())
	})
}

// checkHeadersAgain reports a row that has the sides' headers in another order.
func (l line) checkHeadersAgain() (ok bool) {
	roles := l.sideRoles()
	one, other := l.byRole[roles[0]][0], l.byRole[roles[1]][0]
	if !strings.EqualFold(l.cell(one), other.Header) || !strings.EqualFold(l.cell(other), one.Header) || l.isDated() {
		return true
	}
	l.errorAt(one, "this row has the headers again, in another order").Advise("Import each table from a file of its own.")
	return false
}
