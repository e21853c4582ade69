// Package importer turns a club's sheet of results into logs. It never guesses: what
// could mean two things is an error at its row. It writes nothing.
package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/author/remark"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// Options are what the GM says of a sheet. All may be left out.
type Options struct {
	Columns, Results []Mapping
	Order            Order
	// Date is for the rows that have none.
	Date     campaign.Date
	Encoding encoding.Encoding
	Sheet    string
	Mirrors  Mirrors
	// Belts are those that the campaign has.
	Belts directory.Directory
	// Portuguese is true if the campaign is in that language.
	Portuguese bool
}

// AreForResults reports whether any option makes sense only for a sheet of results.
func (o Options) AreForResults() bool {
	return len(o.Results) > 0 || o.Order != 0 || o.Date != 0 || o.Mirrors != 0
}

// Mapping is the two halves of HEADER=ROLE or WORD=RESULT, either way round.
type Mapping [2]string

// roleOf returns the role that the mapping gives a column, if it names that by its header or as in "column 3".
func (m Mapping) roleOf(header string, index int) (Role, bool) {
	isRole := func(half string) bool { return slices.Contains(Roles, Role(plain(half))) }
	for i, half := range m {
		if i == 1 && isRole(m[1]) && !isRole(m[0]) {
			break // "Outcome=result" says nothing of a column that is headed Result
		}
		sameWords := plain(half) == plain(header) && plain(header) != ""
		byHeader := header != "" && (strings.EqualFold(campaign.Tidy(half), header) || sameWords)
		if byHeader || plain(half) == "column "+strconv.Itoa(index+1) {
			if role, ok := ParseRole(m[1-i]); ok {
				return role, true
			}
		}
	}
	return "", false
}

// Bout is a row, understood.
type Bout struct {
	logbook.Bout
	Row int
	// minute is the time of day, or −1.
	minute int
	// score has the winner's first. owner identifies the side whose row it is, and id the bout.
	score, owner, id string
	// forfeitWord is what the campaign's language calls a forfeit.
	forfeitWord string
}

// Sheet is what was understood of a file.
type Sheet struct {
	Name    string
	Columns []*Column
	// Likeliest are the columns of the row that is most like headers, in a sheet where none says who fought.
	Likeliest []*Column
	// SideHeaders are the headers that say who fought, on any of a workbook's sheets that has two sides.
	SideHeaders []string
	// Bouts are oldest first.
	Bouts []*Bout
	// Remarks say what was concluded from the sheet as a whole.
	Remarks  []remark.Remark
	Problems problem.List
}

// At returns the place of a cell. Columns count from 0.
func (s *Sheet) At(row, column int) problem.Spot {
	return problem.At(problem.Position{File: s.Name, Line: row, Column: column + 1})
}

// reader reads one table.
type reader struct {
	*Sheet
	*layout
	Options
	known *directory.Directory
	// winnerFirst is true of a sheet with winners and losers, and no sides apart from them.
	winnerFirst bool
	// mayBePortuguese is true if the campaign or the headers are.
	mayBePortuguese bool
	byRole          map[Role][]*Column
	// lines are the rows that are meant as bouts.
	lines []line
	// notBouts has the numbers of the rows that are totals, headings or byes. unnamed counts wins with no loser.
	notBouts, calledOff []int
	unnamed             int
	// idColumn has a number for each bout, or is nil.
	idColumn *Column
	// loneNegative is true if all the scores below zero are the same.
	loneNegative bool
	// These keep what isFighter, readingOf and remark have done.
	alone    *directory.Directory
	readings map[string]reading
	remarked map[string]bool
}

func (r *reader) headerErrorf(column int, format string, args ...any) *problem.Problem {
	return r.Problems.Errorf(r.At(r.Rows[r.header].Number, column), format, args...)
}

// Read reads a file, whose name says what kind it is.
func Read(name string, data []byte, options Options, known *directory.Directory) *Sheet {
	r := &reader{Sheet: &Sheet{Name: name}, Options: options, known: known, readings: map[string]reading{}, remarked: map[string]bool{}}
	tables, fault := spreadsheet.Read(name, data, options.Encoding)
	if fault == nil {
		fault = r.choose(tables)
	}
	if fault != nil {
		r.Problems.Errorf(r.At(fault.Row, 0), "%s", fault.Reason).Advise("%s", fault.Advice)
		return r.Sheet
	}
	for _, m := range options.Columns {
		if !slices.ContainsFunc(r.columns, func(c *Column) bool { _, ok := m.roleOf(c.Header, c.index); return ok }) {
			r.headerErrorf(0, "--column names %q, and there is no such header", m[0]).Advise("The headers are %s.", r.headers())
		}
	}
	r.arrange()
	r.settleLanguage()
	if !r.Problems.Failed() {
		r.readRows()
	}
	r.Sheet.Columns = r.columns
	return r.Sheet
}

// choose settles on a sheet or a separator, and on its header.
func (r *reader) choose(tables []spreadsheet.Table) *spreadsheet.Fault {
	var layouts []*layout
	var sheets, fitting []string
	for _, table := range tables {
		sheets = append(sheets, strconv.Quote(table.Sheet))
		if r.Options.Sheet != "" && !strings.EqualFold(r.Options.Sheet, table.Sheet) {
			continue
		}
		l := findHeader(table, r.Options.Columns)
		layouts = append(layouts, l)
		for _, c := range l.columns {
			if isSide(c.Role) && l.hasSides() {
				r.SideHeaders = append(r.SideHeaders, c.Header)
			}
		}
		if l.hasSides() && l.Sheet != "" {
			fitting = append(fitting, strconv.Quote(l.Sheet))
		}
	}
	switch {
	case layouts == nil:
		return &spreadsheet.Fault{
			Reason: "there is no sheet called " + strconv.Quote(r.Options.Sheet),
			Advice: "--sheet is for a workbook. This file's sheets are: " + english.List(slices.Compact(sheets)) + ".",
		}
	case len(fitting) > 1:
		return &spreadsheet.Fault{
			Reason: "there are results on the sheets " + english.List(fitting),
			Advice: "Import one at a time, as in --sheet " + fitting[0] + ".",
		}
	}
	r.layout = slices.MaxFunc(layouts, func(a, b *layout) int { return cmp.Compare(a.merit(), b.merit()) })
	switch {
	case r.Fault != nil && !r.hasSides():
		return r.Fault
	case r.header < 0:
		return &spreadsheet.Fault{
			Reason: "there is nothing in this file",
			Advice: "It needs a row of headers, such as Date, Winner and Loser, and a row for each bout.",
		}
	case !r.hasSides():
		r.Likeliest = r.columns
		return &spreadsheet.Fault{
			Row: r.Rows[r.header].Number, Reason: "no row of headers says who fought",
			Advice: "The likeliest has " + r.headers() + ".\n" +
				`Name the columns, as in --column "Its Header=winner" --column "Another=loser", or =first, =second and =result.` + "\n" +
				`If the sheet has no headers, give it some, or go by number, as in --column "column 2=winner".` + "\n" +
				"If it has a row for each fighter, add --roster.",
		}
	}
	return nil
}
