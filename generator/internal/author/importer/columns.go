package importer

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
)

// Column is one of a sheet's columns. One that is left out has no role.
type Column struct {
	Header string
	Role   Role
	index  int
	// weak and extra come from the pattern that its header matched. named is true if --column gave it its role.
	weak, extra, named bool
}

// layout is a table, with one of its rows taken as the header.
type layout struct {
	spreadsheet.Table
	header  int
	columns []*Column
}

// headerRows is how far down a header is looked for, empty rows aside.
const headerRows = 30

func isBlank(row spreadsheet.Row) bool {
	return !slices.ContainsFunc(row.Cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// findHeader takes the first row that names two sides, or else the one that comes nearest.
func findHeader(table spreadsheet.Table, named []Mapping) *layout {
	best, tried := &layout{Table: table, header: -1}, 0
	for n := 0; n < len(table.Rows) && tried < headerRows && !best.hasSides(); n++ {
		if isBlank(table.Rows[n]) {
			continue
		}
		tried++
		l := &layout{Table: table, header: n}
		for index, header := range table.Rows[n].Cells {
			l.columns = append(l.columns, newColumn(index, campaign.Tidy(header), named))
		}
		if l.merit() > best.merit() {
			best = l
		}
	}
	return best
}

func newColumn(index int, header string, named []Mapping) *Column {
	for _, m := range named {
		if role, ok := m.roleOf(header, index); ok {
			return &Column{Header: header, Role: role, index: index, extra: role != result, named: true}
		}
	}
	p := recognise(header)
	return &Column{Header: header, Role: p.role, index: index, weak: p.weak, extra: p.extra}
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
	return len(l.columns) > len(exportedStart) && slices.Equal(l.Rows[l.header].Cells[:len(exportedStart)], exportedStart)
}

// recast gives the columns with one role another. An empty role leaves them out.
func (l *layout) recast(from, to Role) {
	for _, c := range l.with(from) {
		c.Role = to
	}
}

// arrange leaves each role with the columns that are to be read for it.
func (r *reader) arrange() {
	r.recast(ignore, "")
	for _, role := range Roles {
		r.dropRivals(role)
	}
	r.winnerFirst = !r.has(first) || !r.has(second)
	if r.winnerFirst {
		r.recast(first, "")
		r.recast(second, "")
	} else {
		r.recast(winner, result)
	}
	r.seatPartners()
	if scores := r.with(score); len(scores) == 2 {
		scores[0].Role, scores[1].Role = firstScore, secondScore
	} else if len(scores) > 2 {
		r.headerErrorf(scores[2].index, "there are %d columns of scores", len(scores)).
			Advise(`Leave all but one or two out, as in --column "column %d=ignore", or give the winner a column.`, scores[2].index+1)
	} else if len(scores) == 1 && r.has(secondScore) && !r.has(firstScore) {
		scores[0].Role = firstScore
	}
	if !r.has(firstScore) || !r.has(secondScore) {
		r.recast(firstScore, "")
		r.recast(secondScore, "")
	}
	if !r.winnerFirst && !r.has(result) && !r.has(loser) && !r.has(firstScore) && !r.has(score) {
		r.headerErrorf(0, "no column says who won").
			Advise(`Name it, as in --column "Its Header=result" or --column "column 3=first score". The headers are %s.`, r.headers())
	}
	if !r.has("date") && r.Date == 0 {
		r.headerErrorf(0, "no column has the dates").
			Advise(`Name it, as in --column "Its Header=date", or give every bout one day with --date. The headers are %s.`, r.headers())
	}
}

// dropRivals leaves out the columns that claim a role when a better one has it. Two equals are an error.
func (r *reader) dropRivals(role Role) {
	isSide := slices.ContainsFunc(sides, func(s side) bool { return s.role == role })
	drop := func(unwanted func(*Column) bool) {
		if all := r.with(role); slices.ContainsFunc(all, func(c *Column) bool { return !unwanted(c) }) {
			for _, c := range all {
				if unwanted(c) {
					c.Role = ""
				}
			}
		}
	}
	if !isSide && role != "belt" {
		drop(func(c *Column) bool { return !c.named })
	}
	// Beside "Team 1 Player 1", "Team 1" is the team's name. Beside "Side A 2", "Side A" is a fighter.
	if !slices.ContainsFunc(r.with(role), func(c *Column) bool { return c.extra }) || r.hasFirstMember(role) {
		drop(func(c *Column) bool { return c.weak && !c.extra })
	}
	main := slices.DeleteFunc(r.with(role), func(c *Column) bool { return c.extra && (isSide || role == "belt") })
	if len(main) > 1 && role != score && (!isSide || plain(main[0].Header) != plain(main[1].Header)) {
		r.headerErrorf(main[1].index, "both %q and %q could be the column for %s", main[0].Header, main[1].Header, role).
			Advise(`Leave one out, as in --column "column %d=ignore".`, main[1].index+1)
	}
}

// hasFirstMember reports whether some column is surely for a side's first fighter, and not for its name.
func (r *reader) hasFirstMember(role Role) bool {
	return slices.ContainsFunc(r.with(role), func(c *Column) bool {
		return !c.weak && !c.extra || c.named ||
			c.extra && (strings.HasSuffix(plain(c.Header), " 1") || strings.HasSuffix(plain(c.Header), " a"))
	})
}

// sideRoles returns the roles of the sheet's two groups of fighters' columns.
func (r *reader) sideRoles() [2]Role {
	if r.winnerFirst {
		return [2]Role{winner, loser}
	}
	return [2]Role{first, second}
}

// sideColumns returns the columns of fighters, from left to right.
func (r *reader) sideColumns() []*Column {
	roles := r.sideRoles()
	return slices.DeleteFunc(slices.Clone(r.columns), func(c *Column) bool { return !slices.Contains(roles[:], c.Role) })
}

// seatPartners gives a partner to the side whose column it follows. Where the
// partners come after both sides, they go by their numbers.
func (r *reader) seatPartners() {
	roles, seen, between := r.sideRoles(), []Role{}, false
	for _, c := range r.columns {
		mark := slices.Index([]string{"partner 1", "partner a", "partner 2", "partner b"}, plain(c.Header))
		switch {
		case slices.Contains(roles[:], c.Role):
			seen = slices.Compact(append(seen, c.Role))
		case c.Role == partner && (len(seen) == 1 || between):
			c.Role, between = seen[len(seen)-1], true
		case c.Role == partner && mark >= 0:
			c.Role = roles[mark/2]
		case c.Role == partner || c.Role == stray:
			r.headerErrorf(c.index, "there is no telling which side %q is on", c.Header).
				Advise(`Give every fighter's column its side, as in --column "%s=%s" or --column "%[1]s=%[3]s".`,
					c.Header, roles[0], roles[1])
		}
	}
}

func (l *layout) headers() string {
	var quoted []string
	for _, c := range l.columns {
		if c.Header != "" {
			quoted = append(quoted, `"`+c.Header+`"`)
		}
	}
	return strings.Join(quoted, ", ")
}
