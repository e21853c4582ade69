package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Column is one of a sheet's columns. One that is left out has no role.
type Column struct {
	Header string
	Role   Role
	index  int
	// half is 1 or 2 for one side of a cell such as "Ann vs Bo".
	half int
	// weak and extra come from the pattern that its header matched.
	weak, extra bool
	// named is true if --column gave it its role, and byNumber if that was as in "column 3".
	named, byNumber bool

	// The rest is what its cells show. With ticks they are all yes or no, and with crosses some are no.
	// With points they are 1, 0 and ½, and with hasNames some name a winner.
	// With sparse, some are empty.
	ticks, crosses, points, hasNames, sparse bool
	// letters is the language of any results that are one letter.
	letters letters
	// doubted is true once the GM has been asked what the column is, which is not done for each row.
	doubted bool
	// These keep what rowsWith, judge and marksNilAll have found.
	usual     map[string]bool
	rows      map[string][]line
	strangers map[string]stranger
}

// Number is what a column is called when it has no header.
func (c *Column) Number() string { return "column " + strconv.Itoa(c.index+1) }

func newColumn(index int, header string, named []Mapping) *Column {
	for _, m := range named {
		if role, ok := m.roleOf(header, index); ok {
			_, byNumber := m.roleOf("", index)
			return &Column{Header: header, Role: role, index: index, extra: role != result, named: true, byNumber: byNumber}
		}
	}
	p := recognise(header)
	return &Column{Header: header, Role: p.role, index: index, weak: p.weak, extra: p.extra}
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
	r.settleWideColumns()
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
	r.checkSideBySide()
	if !r.winnerFirst && !r.has(result) && !r.has(loser) && !r.has(firstScore) && !r.has(score) && !r.findOwnResults() {
		r.headerErrorf(0, "no column says who won").
			Advise(`Name it, as in --column "Its Header=result" or --column "column 3=first score". The headers are %s.`+"\n"+
				"If it takes several sets to tell, or bold type or a colour, add a column headed Winner.", r.headers())
	}
	if !r.has("date") && r.Date == 0 {
		r.headerErrorf(0, "no column has the dates").
			Advise(`Name it, as in --column "Its Header=date", or give every bout one day with --date. The headers are %s.`, r.headers())
	}
}

var didWin = regexp.MustCompile(`^(did \w+ )?win$`)

// findOwnResults reads columns such as "Red won", in a sheet where no other says who did.
func (r *reader) findOwnResults() (found bool) {
	for _, c := range r.with("") {
		if !c.named && (r.sideOfResult(c) != "" || r.ownResults() && didWin.MatchString(plain(c.Header))) {
			c.Role, found = result, true
		}
	}
	return found
}

// checkSideBySide reports two tables beside each other, whose fighters would be taken for partners.
func (r *reader) checkSideBySide() {
	sides := r.sideColumns()
	for i := 2; i < len(sides); i++ {
		if c := sides[i]; !c.named && !c.extra && c.Header == sides[i-2].Header && c.Role != sides[i-1].Role {
			r.headerErrorf(c.index, "%q comes again, as if a second table started here", c.Header).
				Advise(`Put one table below the other. If these are partners, say so, as in --column "%s=%s".`, c.Header, c.Role)
			return
		}
	}
}

// dropRivals leaves out the columns that claim a role when a better one has it. Two equals are an error.
func (r *reader) dropRivals(role Role) {
	if role == status {
		return
	}
	isSide := isSide(role)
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
