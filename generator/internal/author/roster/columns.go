package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
)

// Column is one of a sheet's columns. One that is left out has no role.
type Column struct {
	Header string
	Role   Role
	index  int
	// named is true if --column gave it its role.
	named bool
}

// layout is a table, with one of its rows taken as the header.
type layout struct {
	spreadsheet.Table
	header  int
	columns []*Column
}

// headerRows is how far down a header is looked for, empty rows aside.
const headerRows = 30

// findHeader takes the row with a name's header that has the most roles. It returns nil if there is none.
func findHeader(table spreadsheet.Table, named [][2]string) (best *layout) {
	for n, tried := 0, 0; n < len(table.Rows) && tried < headerRows; n++ {
		if filled(table.Rows[n]) == 0 {
			continue
		}
		tried++
		l := &layout{Table: table, header: n}
		for index, header := range table.Rows[n].Cells {
			l.columns = append(l.columns, newColumn(index, campaign.Tidy(header), named))
		}
		if l.with(Name) != nil && (best == nil || l.merit() > best.merit()) {
			best = l
		}
		if best != nil && best.merit() > 1 {
			break // only a title, such as "Fighters", can give way to a later row
		}
	}
	return best
}

func newColumn(index int, header string, named [][2]string) *Column {
	c := &Column{Header: header, Role: recognise(header), index: index}
	for _, mapping := range named {
		if role, ok := ParseRole(mapping[1]); ok && c.isCalled(mapping[0]) {
			c.Role, c.named = role, true
		}
	}
	if c.Role == Ignore {
		c.Role = ""
	}
	return c
}

// Number is what a column is called when it has no header.
func (c *Column) Number() string { return "column " + strconv.Itoa(c.index+1) }

func (c *Column) isCalled(typed string) bool {
	key := campaign.NewName(typed).Key
	return key == campaign.NewName(c.Header).Key || key == c.Number()
}

// with returns the first column that has a role, or nil.
func (l *layout) with(role Role) *Column {
	if at := slices.IndexFunc(l.columns, func(c *Column) bool { return c.Role == role }); at >= 0 {
		return l.columns[at]
	}
	return nil
}

func (l *layout) merit() (known int) {
	for _, c := range l.columns {
		if c.Role != "" {
			known++
		}
	}
	return known
}

func (l *layout) body() []spreadsheet.Row { return l.Rows[l.header+1:] }

// ofBouts matches a squeezed header that belongs to a sheet of results.
var ofBouts = regexp.MustCompile(`^(date|data|day|vs|versus|against|result(ado)?|outcome|score|method|round|event|bout|match|fight|` +
	`opponents?|oponente|adversario|winners?|vencedor|losers?|perdedor|(player|fighter|name|lutador)(\d|[ab]))$`)

// isPlainlyARoster is true of headers that say nothing of bouts, and are either all known or tell of a fighter.
func (l *layout) isPlainlyARoster() bool {
	allKnown, tellsOfFighter := true, false
	for _, c := range l.columns {
		if !c.named && ofBouts.MatchString(squeeze(c.Header)) {
			return false
		}
		allKnown = allKnown && (c.Role != "" || c.named || c.Header == "")
		tellsOfFighter = tellsOfFighter ||
			slices.Contains([]Role{Nickname, Style, School, From, Portrait, Manager, Record, Wins, Rank, Rating, Debut}, c.Role)
	}
	// Above a sheet of results, a title such as "Fighters" is a row of known headers too.
	wider := func(row spreadsheet.Row) bool { return filled(row) > filled(l.Rows[l.header]) }
	return tellsOfFighter || allKnown && !slices.ContainsFunc(l.body(), wider)
}

// checkColumns reports the headers that could mean two things.
func (r *Roster) checkColumns(l *layout) {
	row := l.Rows[l.header].Number
	for _, mapping := range r.options.Columns {
		if _, ok := ParseRole(mapping[1]); !ok {
			r.Problems.Errorf(r.at(row, 0), "a roster has no role called %q", mapping[1]).Advise("The roles are %s.", roleList())
		} else if !slices.ContainsFunc(l.columns, func(c *Column) bool { return c.isCalled(mapping[0]) }) {
			r.Problems.Errorf(r.at(row, 0), "--column names %q, and there is no such header", mapping[0]).
				Advise("Type it as it is in row %d.", row)
		}
	}
	r.settleRenown(l, glory, GloryLevel, GloryPoints)
	r.settleRenown(l, honor, HonorLevel, HonorPoints)
	for _, c := range l.columns {
		if first := l.with(c.Role); first != c && !slices.Contains([]Role{"", GMNotes, Fact}, c.Role) {
			r.Problems.Errorf(r.at(row, c.index), "both %q and %q could be the column for %s", first.Header, c.Header, c.Role).
				Advise(`Leave one out, as in --column "%s=ignore", or give it another role.`, c.Number())
		}
	}
	l.settleLetters()
	if some := firstOf(l, Wins, Losses, Draws); some != nil && l.with(Record) == nil && (l.with(Wins) == nil || l.with(Losses) == nil) {
		r.Problems.Errorf(r.at(row, some.index), "a record needs a column of wins and one of losses, and there is only %q", some.Header).
			Advise(`Name the other, as in --column "Its Header=losses", or leave this out with --column "%s=ignore".`, some.Header)
	}
	if c := l.with(Rank); c != nil && !c.named && l.countsRows(c) {
		r.Problems.Errorf(r.at(row, c.index), "%q counts 1, 2, 3 down the sheet, as places in a table do", c.Header).
			Advise(`A rank is from 1 for a beginner to 10 for the best. Add --column "%s=ignore", or =rank if these are ranks.`, c.Header)
	}
}

// settleLetters reads the headers of a record that are one letter. D is for draws in English, and for derrotas, which
// are losses, in Portuguese, where it stands beside V for wins and E for draws.
func (l *layout) settleLetters() {
	headed := func(letter string) *Column {
		if at := slices.IndexFunc(l.columns, func(c *Column) bool { return squeeze(c.Header) == letter && !c.named }); at >= 0 {
			return l.columns[at]
		}
		return nil
	}
	draws := cmp.Or(headed("d"), headed("t"))
	if wins, losses := headed("v"), headed("d"); wins != nil && losses != nil && firstOf(l, Wins, Losses) == nil {
		wins.Role, losses.Role, draws = Wins, Losses, headed("e")
	}
	if draws != nil && l.with(Draws) == nil && l.with(Losses) != nil {
		draws.Role = Draws
	}
}

func firstOf(l *layout, roles ...Role) *Column {
	for _, role := range roles {
		if c := l.with(role); c != nil {
			return c
		}
	}
	return nil
}

// settleRenown takes a bare Glory or Honor for whichever of the level and the points has no column.
func (r *Roster) settleRenown(l *layout, bare, level, points Role) {
	switch c := l.with(bare); {
	case c == nil:
	case l.with(level) != nil:
		c.Role = points
	case l.with(points) != nil:
		c.Role = level
	default:
		r.Problems.Errorf(r.at(l.Rows[l.header].Number, c.index), "%q could be the permanent level or the temporary points", c.Header).
			Advise(`Say which, with --column "%s=%s" or --column "%[1]s=%[3]s".`, c.Header, level, points)
	}
}

// countsRows reports whether a column's first three numbers or more are 1, 2, 3 and so on, to its end.
func (l *layout) countsRows(c *Column) bool {
	count := 0
	for _, row := range l.body() {
		if place, ok := wholeNumber(campaign.Tidy(row.Cell(c.index))); ok {
			if count++; place != count {
				return false
			}
		}
	}
	return count >= 3
}

func roleList() string {
	var words []string
	for _, role := range Roles {
		words = append(words, string(role))
	}
	return strings.Join(words, ", ")
}
