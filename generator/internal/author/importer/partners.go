package importer

import (
	"slices"
	"strings"
	"unicode"
)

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
				Advise(`Give every fighter's column its side, as in --column "%s=%s" or --column "%[1]s=%[3]s". `+
					`A side of its own is headed Side 3.`,
					c.Header, roles[0], roles[1])
		}
	}
}

// checkLostPartners reports a column that is left out, though it is headed like a side and has other fighters in it.
func (r *reader) checkLostPartners() {
	var sideWords []string
	for _, side := range r.sideColumns() {
		sideWords = append(sideWords, strings.Fields(headerWords(side))...)
	}
	for _, c := range r.byRole[""] {
		words := strings.Fields(headerWords(c))
		if ofOthers.MatchString(c.Header) && !several.MatchString(plain(c.Header)) {
			continue
		}
		if c.named || c.Header == c.Number() || all(words, func(word string) bool { return !slices.Contains(sideWords, word) }) {
			continue
		}
		if at := slices.IndexFunc(r.lines, func(l line) bool { return l.isOutsider(l.cell(c)) }); at >= 0 {
			l, roles := r.lines[at], r.sideRoles()
			l.errorAt(c, "%q is a fighter, under %q, and that column would be left out", l.cell(c), c.Header).
				Advise(`If it has partners, give it their side, with --column "%s=%s" or =%s. If not, use =ignore.`,
					c.Header, roles[0], roles[1])
		}
	}
}

// isOutsider reports whether a name is a fighter's who is on neither side of this row.
func (l line) isOutsider(name string) bool {
	return strings.ContainsFunc(name, unicode.IsLetter) && l.isFighter(name) &&
		!slices.Contains(l.keys(l.everyone()), l.keys([]string{name})[0])
}
