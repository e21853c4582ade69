package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/problem/english"
)

func (r *Roster) readSheet(data []byte) {
	tables, fault := spreadsheet.Read(r.Name, data, r.options.Encoding)
	var l *layout
	if fault == nil {
		l, fault = r.choose(tables)
	}
	if fault != nil {
		r.Problems.Errorf(r.at(fault.Row, 0), "%s", fault.Reason).Advise("%s", fault.Advice)
		return
	}
	r.Columns = l.columns
	r.checkColumns(l)
	r.checkSecretColumns(l)
	if !r.Problems.Failed() {
		r.readRows(l)
	}
}

// choose settles on a sheet or a separator, and on its header. With a fault, it gives the likeliest, if there is one.
func (r *Roster) choose(tables []spreadsheet.Table) (*layout, *spreadsheet.Fault) {
	var layouts []*layout
	var fitting, others []string
	for _, table := range tables {
		if r.options.Sheet != "" && !strings.EqualFold(r.options.Sheet, table.Sheet) {
			continue
		}
		if l := findHeader(table, r.options.Columns); l != nil {
			layouts, fitting = append(layouts, l), append(fitting, strconv.Quote(table.Sheet))
		} else if table.Sheet != "" && len(table.Rows) > 0 {
			others = append(others, strconv.Quote(table.Sheet))
		}
	}
	if layouts == nil {
		return nil, &spreadsheet.Fault{
			Reason: "no row of headers says which column has the fighters' names",
			Advice: `Head that column Name, or say which it is, as in --column "Its Header=name". Check any --sheet too.`,
		}
	}
	l := slices.MaxFunc(layouts, func(a, b *layout) int { return cmp.Compare(a.merit(), b.merit()) })
	if l.Sheet != "" && len(fitting) > 1 {
		return l, &spreadsheet.Fault{
			Reason: "there are fighters on the sheets " + english.List(fitting),
			Advice: "Import one at a time, as in --sheet " + fitting[0] + ".",
		}
	}
	r.remarkOn("desk_remark.other_sheets", others)
	return l, l.Fault
}

// totals matches a squeezed cell that starts a row of sums.
var totals = regexp.MustCompile(`^((grand|sub)?totals?|totais|sum|average|mean)$`)

func (r *Roster) readRows(l *layout) {
	names := l.with(Name)
	var leftOut, bare []string
	for _, row := range l.body() {
		name := campaign.Tidy(row.Cell(names.index))
		isBanner := row.Marks[names.index+1] == spreadsheet.MergedLeft && filled(row) == 1
		switch {
		case r.Problems.Swamped():
			r.Problems.GiveUp(r.at(0, 0))
			return
		case !r.checkRow(l, row) || filled(row) == 0 || slices.Equal(row.Cells, l.Rows[l.header].Cells):
		case isNothing(name) || squeeze(name) == "" || totals.MatchString(squeeze(name)) || isBanner:
			leftOut = append(leftOut, strconv.Itoa(row.Number))
		default:
			f := r.readRow(l, row)
			r.checkSecretRow(l, row, f)
			r.Fighters = append(r.Fighters, f)
			if filled(row) == 1 && l.merit() > 1 {
				bare = append(bare, name)
			}
		}
	}
	r.remarkOn("desk_remark.not_fighters", leftOut)
	r.remarkOn("desk_remark.only_names", bare)
}

// checkRow reports a row whose cells cannot be trusted to be what their headers say.
func (r *Roster) checkRow(l *layout, row spreadsheet.Row) (ok bool) {
	before := len(r.Problems)
	r.checkSecretHeading(l, row)
	// A stray separator moves the rest of a row along, which could put a background under a public header.
	if l.Sheet == "" && filled(row) > 0 && len(row.Cells) > len(l.columns) && row.Cell(len(l.columns)) != "" {
		r.Problems.Errorf(r.at(row.Number, len(l.columns)), "this row has more cells than there are headers").
			Advise("Put quotes around any cell with a comma or a semicolon in it, or give the last column a header.")
	}
	names := l.with(Name).index
	if row.Marks[names] == spreadsheet.Struck {
		r.Problems.Errorf(r.at(row.Number, names), "the sheet strikes out %q", row.Cell(names)).
			Advise("Delete the row, or take the line off.")
	}
	for _, c := range l.columns {
		if c.Role != "" && row.Marks[c.index] == spreadsheet.Uncomputed && (c.Role == Name || row.Cell(names) != "") {
			r.Problems.Errorf(r.at(row.Number, c.index), "the formula under %q was saved without its value", c.Header).
				Advise("Open the workbook in a spreadsheet, have it recalculate, and save it again.")
		}
	}
	return len(r.Problems) == before
}

// drawsSecond matches a squeezed header that puts a record's draws before its losses.
var drawsSecond = regexp.MustCompile(`wdl|wtl|ved`)

func (r *Roster) readRow(l *layout, row spreadsheet.Row) *Fighter {
	f := newFighter(row.Number)
	for _, c := range l.columns {
		text := strings.TrimSpace(spreadsheet.Unguard(row.Cell(c.index)))
		if day := row.Days[c.index]; day != "" && (c.Role == Debut || c.Role == Record) {
			text = day
		}
		f.columns[c.Role] = c.index
		switch {
		case c.Role == "" || text == "" || isNothing(text) && (c.Role != Secret || text == "-"):
		case c.Role == GMNotes:
			f.note(cmp.Or(c.Header, "Notes"), text)
		case c.Role == Fact:
			f.facts = append(f.facts, campaign.Fact{Label: c.Header, Text: campaign.Tidy(text)})
		case c.Role == Notes:
			f.Values[Notes] = text
		case c.Role == Record && drawsSecond.MatchString(squeeze(c.Header)):
			f.Values[Record] = threeNumbers.ReplaceAllString(campaign.Tidy(text), "$1-$3-$2")
		default:
			f.Values[c.Role] = campaign.Tidy(text)
		}
	}
	if surname := f.Values[Surname]; surname != "" && !strings.Contains(f.Values[Name]+" ", " "+surname+" ") {
		f.Values[Name] += " " + surname
	}
	f.Name = campaign.NewName(f.Values[Name])
	return f
}

func filled(row spreadsheet.Row) (count int) {
	for _, cell := range row.Cells {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}

// nothing matches what people put in a cell that they have nothing for.
var nothing = regexp.MustCompile(`^(?i)([-–—?]*|n/a|none|null|nenhum|nenhuma)$`)

func isNothing(text string) bool { return nothing.MatchString(text) }
