package importer

import (
	"regexp"
	"slices"

	"fightsheet/generator/internal/files/spreadsheet"
)

// versus has the words that part two sides in a cell, the surest first: "Malcolm X vs Henry V" has two sides.
var versus = []*regexp.Regexp{
	regexp.MustCompile(`(?i) (?:vs\.? |vs\.|versus |contra |-vs- )`), regexp.MustCompile(` (?:v\.?|x|×) `),
	regexp.MustCompile(` [-–—] `), regexp.MustCompile(` [VX] `),
}

// halves takes apart "Ann vs. Bo". It returns nil unless there are just two sides.
func halves(text string) []string {
	for _, word := range versus {
		if parts := word.Split(text, -1); len(parts) == 2 {
			return parts
		} else if len(parts) > 2 {
			break
		}
	}
	return nil
}

// splitPairing makes two columns of one that has both sides in each cell, if the sheet has no other sides.
func (l *layout) splitPairing() {
	below := l.Rows[l.header+1:]
	for _, c := range l.with(pairing) {
		isPair := func(row spreadsheet.Row) bool { return halves(row.Cell(c.index)) != nil }
		if !l.hasSides() && slices.ContainsFunc(below[:min(len(below), headerRows)], isPair) && l.saysMoreThan(c) {
			c.Role, c.half, c.weak = first, 1, false
			other := *c
			other.Role, other.half = second, 2
			l.columns = slices.Insert(l.columns, slices.Index(l.columns, c)+1, &other)
		}
	}
	// One header may stand over both sides' columns.
	if both := l.with(pairing); len(both) == 2 && both[0].Header == both[1].Header && !l.hasSides() && l.saysMoreThan(both[0]) {
		both[0].Role, both[1].Role = first, second
	}
	l.recast(pairing, "")
}

// saysMoreThan tells a row of headers from a title such as "Fights".
func (l *layout) saysMoreThan(c *Column) bool {
	return slices.ContainsFunc(l.columns, func(other *Column) bool { return other.Header != "" && other.Header != c.Header })
}

// beyondNames matches what no side of such a cell has: a label, a remark, or the start of a result.
var beyondNames = regexp.MustCompile(`[:;(\[]|\d ?[-–] ?\d| (?:by|for|via|in|at|on|por|pel[oa]|em) `)

// checkPairing reports a cell that should have both sides, and has more or less.
func (l line) checkPairing() (ok bool) {
	c := l.byRole[l.sideRoles()[0]][0]
	if c.half == 0 {
		return true
	}
	sides := halves(l.whole(c))
	isName := func(name string) bool { return !beyondNames.MatchString(name) || l.known.Knows(name) || isOpen(name) }
	if sides != nil && all(slices.Concat(l.fighters(sides[0]), l.fighters(sides[1])), isName) {
		return true
	}
	l.errorAt(c, "%q is not just two sides", l.whole(c)).
		Advise(`Write it as "Ann vs Bo", and put the rest in other columns. If it is all names, declare those fighters first.`)
	return false
}
