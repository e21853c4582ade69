package importer

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// line is one row, as it is being read.
type line struct {
	*reader
	row spreadsheet.Row
}

func (l line) cell(c *Column) string {
	return spreadsheet.Unguard(campaign.Tidy(l.row.Cell(c.index)))
}

func (l line) text(role Role) string {
	if columns := l.byRole[role]; len(columns) > 0 {
		return l.cell(columns[0])
	}
	return ""
}

func (l line) errorf(role Role, format string, args ...any) *problem.Problem {
	column := 0
	if columns := l.byRole[role]; len(columns) > 0 {
		column = columns[0].index
	}
	return l.Problems.Errorf(l.At(l.row.Number, column), format, args...)
}

func (l line) errorAt(c *Column, format string, args ...any) *problem.Problem {
	return l.Problems.Errorf(l.At(l.row.Number, c.index), format, args...)
}

func (r *reader) readRows() {
	var lines []line
	for _, row := range r.Rows[r.header+1:] {
		l := line{r, row}
		if !l.checkFormulas() {
			continue
		}
		// A long sheet may repeat its header.
		if !slices.ContainsFunc(r.columns, func(c *Column) bool { return c.Role != "" && l.cell(c) != "" && l.cell(c) != c.Header }) {
			continue
		}
		if l.continues() {
			continue
		}
		if l.isBout() {
			lines = append(lines, l)
		} else {
			r.notBouts = append(r.notBouts, strconv.Itoa(row.Number))
		}
	}
	r.settleColumns(lines)
	r.checkHidden(lines)
	dates := r.newCalendar(lines)
	for _, l := range lines {
		if r.Problems.Swamped() {
			r.Problems.GiveUp(r.At(l.row.Number, 0))
			break
		}
		if len(l.row.Cells) > len(r.columns) && r.Table.Sheet == "" && !isBlank(spreadsheet.Row{Cells: l.row.Cells[len(r.columns):]}) {
			r.Problems.Errorf(r.At(l.row.Number, len(r.columns)), "this row has more cells than there are headers").
				Advise("Put quotes around a cell that has the separator in it, or give the last column a header.")
		} else if b := l.bout(dates); b != nil {
			r.Bouts = append(r.Bouts, b)
		}
	}
	if r.Fault != nil {
		r.Problems.Errorf(r.At(r.Fault.Row, 0), "%s", r.Fault.Reason).Advise("%s", r.Fault.Advice)
	} else if len(lines) == 0 && !r.Problems.Failed() {
		r.headerErrorf(0, "there are no bouts below these headers").Advise("Check that this is the right file, and that it was saved.")
	}
	r.sort()
	r.remarkOnRows()
}

// remarkOnRows tells the GM of the cells that could be read in two ways, and of the rows that were left out.
func (r *reader) remarkOnRows() {
	remarkf := func(format string, args ...any) { r.Remarks = append(r.Remarks, fmt.Sprintf(format, args...)) }
	if r.split != "" {
		remarkf("A cell such as %q was read as several fighters. If it is one, declare that fighter first.", r.split)
	}
	if r.unsplit != "" {
		remarkf("A cell such as %q was read as one fighter. If it is several, join them with &.", r.unsplit)
	}
	if r.notBouts != nil {
		remarkf("Left out as totals, headings or byes: %s.", someRows(r.notBouts))
	}
	if r.unnamed > 0 {
		remarkf("Left out: %s over an unnamed opponent.", english.Count(r.unnamed, "win"))
	}
}

// someRows counts rows, and lists the first of their numbers.
func someRows(numbers []string) string {
	const most = 20
	return english.Count(len(numbers), "row") + ", from " + strings.Join(numbers[:min(len(numbers), most)], ", ")
}

var total = regexp.MustCompile(`^(?i)(grand |sub ?)?(totals?|sum)\b.{0,12}$`)

// isBout is false of a total, of a bye, and of a row that names no fighter at all.
func (l line) isBout() bool {
	roles, named, leading := l.sideRoles(), false, ""
	for _, c := range l.columns {
		text := l.cell(c)
		leading = cmp.Or(leading, text)
		if !slices.Contains(roles[:], c.Role) {
			continue
		}
		named = named || !isNothing(text)
		if strings.EqualFold(text, "bye") && !l.known.Knows(text) && !l.exported() {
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

// settleColumns checks the columns' roles against their cells. It leaves out a "round" column that is
// mostly not numbers. A column with no role is an error if its header suggests that it marks secrets.
func (r *reader) settleColumns(lines []line) {
	for _, l := range lines {
		for r.Table.Sheet != "" && len(r.columns) < len(l.row.Cells) {
			r.columns = append(r.columns, &Column{index: len(r.columns)})
		}
	}
	r.byRole = map[Role][]*Column{}
	for _, c := range r.columns {
		filled := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.cell(c) == "" })
		if c.Role == "round" && !c.named {
			words := slices.DeleteFunc(slices.Clone(filled), func(l line) bool {
				_, ok := roundOf(l.cell(c))
				return ok
			})
			if 2*len(words) >= len(filled) && len(words) > 0 {
				c.Role = ""
			}
		}
		if c.Header == "" && len(filled) > 0 {
			c.Header = "column " + strconv.Itoa(c.index+1)
		}
		_, slip := spelling.Closest(plain(c.Header), []string{"secret", "hushed"})
		if c.Role == "" && !c.named && len(filled) > 0 && (slip || secretive.MatchString(plain(c.Header))) {
			r.headerErrorf(c.index, "%q may be there to keep something from the players", c.Header).
				Advise(`Say what it is, with --column "%s=secret", or =hushed, =gm_notes or =ignore.`, c.Header)
		}
		r.byRole[c.Role] = append(r.byRole[c.Role], c)
	}
}

var roundWords = regexp.MustCompile(`^(?:r|rd\.?|round)? ?([\d.e+]+)(?:st|nd|rd|th)?$`)

func roundOf(text string) (int, bool) {
	const beyondAny = 1e6
	if parts := roundWords.FindStringSubmatch(campaign.NewName(text).Key); parts != nil {
		n, err := strconv.ParseFloat(parts[1], 64)
		return int(min(n, beyondAny)), err == nil && n == math.Trunc(n)
	}
	return 0, isNothing(text)
}

// isNothing reports whether a cell is empty, or holds a sign for that.
func isNothing(text string) bool {
	return text == "" || text == "-" || text == "–" || text == "—" || strings.EqualFold(text, "n/a")
}

// bout returns nil for a row that has errors, or is to be skipped.
func (l line) bout(dates *calendar) *Bout {
	if l.exported() && l.text(result) == unnamedResult {
		l.unnamed++
		return nil
	}
	before, b := len(l.Problems), &Bout{Row: l.row.Number}
	b.Date, b.minute = dates.read(l, "date")
	if b.Date == 0 && len(l.Problems) == before {
		b.Date = l.Date
		if b.Date == 0 {
			l.errorf("date", "this row has no date").Advise("Fill it in, or give every such row one day with --date.")
		}
	}
	b.Revealed, _ = dates.read(l, "revealed")
	l.details(b)
	var groups [2][]string
	for i, role := range l.sideRoles() {
		for _, c := range l.byRole[role] {
			groups[i] = append(groups[i], l.side(c)...)
		}
		if groups[i] == nil {
			l.errorf(role, "this row has nobody under %q", l.byRole[role][0].Header).Advise("Fill it in, or take the row out.")
			return nil
		}
	}
	asListed := campaign.NewSides(groups[0], groups[1])
	b.Sides = asListed
	l.decide(b)
	if len(l.Problems) == before {
		l.checkMirror(b, asListed)
	}
	if len(l.Problems) > before {
		return nil
	}
	return b
}

func (l line) details(b *Bout) {
	for role, field := range map[Role]*string{
		"event": &b.Event, "venue": &b.Venue, "division": &b.Division, "story": &b.Story,
		"tournament": &b.Tournament, "format": &b.Format, "stage": &b.Stage, "by": &b.By, "move": &b.Move,
	} {
		if text := l.text(role); !isNothing(text) || l.exported() {
			*field = text
		}
	}
	for role, field := range map[Role]*string{"notes": &b.Notes, "gm_notes": &b.GMNotes} {
		for _, c := range l.byRole[role] {
			*field = strings.TrimSpace(l.row.Cell(c.index))
		}
	}
	for _, c := range l.byRole["belt"] {
		if text := l.cell(c); !isNothing(text) {
			b.Belts = append(b.Belts, text)
		}
	}
	var ok bool
	b.Round, ok = roundOf(l.text("round"))
	if !ok {
		l.errorf("round", "%q is not the number of a round", l.text("round")).
			Advise(`Correct it, or leave the column out with --column "%s=ignore".`, l.byRole["round"][0].Header)
	}
	b.Exhibition, b.Secret, b.Hushed = l.yes("exhibition"), l.yes("secret"), l.yes("hushed")
	// A site's own file says when a bout came out, and not how it was kept back.
	b.Secret = b.Secret || b.Revealed != 0 && !b.Hushed
}

func (l line) yes(role Role) bool {
	switch word := strings.ToLower(l.text(role)); {
	case slices.Contains([]string{"yes", "y", "true", "x", "1", "✓", "✔", string(role)}, word):
		return true
	case !isNothing(word) && !slices.Contains([]string{"no", "n", "false", "0"}, word):
		l.errorf(role, "%q is neither yes nor no", l.text(role)).Advise("Under %q, write yes or no.", l.byRole[role][0].Header)
	}
	return false
}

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
		r.Remarks = append(r.Remarks, "The sheet is newest first, so it was read from the bottom up.")
	}
	slices.SortStableFunc(r.Bouts, earlier)
}
