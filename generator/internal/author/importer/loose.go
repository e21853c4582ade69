package importer

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// camelCase finds where the words of "WinMethod" meet.
	camelCase = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	// padding matches the words that say nothing in a sheet of results, as in "date of the fight".
	padding = regexp.MustCompile(`\b(of|the|is|was|for|on|fight|bout|match|game|final|at stake|the line)\b`)
	// ofTheEnding matches the words that tie a header to how a bout ended, as in "method of victory".
	ofTheEnding = regexp.MustCompile(`\b(victory|win|winning|won|finish(ing)?|end(ing|ed)?|result|outcome|decision|decided|stoppage)\b`)
	// ofTheWay matches what is left of a header for "by", once those are gone.
	ofTheWay = regexp.MustCompile(`^(type|kind|manner|means|way|reason|condition|by|via|how|how it)$`)
	// otherWords has the headers that a title might have too. They count only beside a header that is known.
	otherWords = map[string]Role{
		"who won": winner, "who lost": loser, "points": score, "pts": score, "pc": first, "character": first, "your": first, "you": first,
		"challenger": first, "east": first, "left": first, "r fighter": first, "red fighter": first, "home fighter": first,
		"defender": second, "challenged": second, "champion": second, "west": second, "right": second,
		"b fighter": second, "blue fighter": second, "away fighter": second, "visitor": second,
	}
)

// recogniseLoosely reads a header without its padding.
func recogniseLoosely(header string) pattern {
	squeeze := func(words string) string { return strings.Join(strings.Fields(words), " ") }
	words := squeeze(padding.ReplaceAllString(plain(camelCase.ReplaceAllString(header, "$1 $2")), ""))
	if p := recognise(words); p.role != "" {
		return p
	}
	rest := squeeze(ofTheEnding.ReplaceAllString(words, ""))
	switch p := recognise(rest); {
	case rest == words: // nothing ties it to the ending
	case words == "decision" || words == "ending" || ofTheWay.MatchString(rest):
		return pattern{role: "by"}
	case p.role == "by" || p.role == "round" || p.role == "move":
		return p
	}
	return pattern{}
}

// readLoosely looks among the unknown headers for the roles that no column has.
// It adds no second opinion on who fought or won, and no notes, which would be published.
func (l *layout) readLoosely() {
	wanted := []Role{"date", "by", "move", "round", "event", "venue", "division", "belt", "exhibition", "secret", "hushed", draw, status}
	if !l.hasSides() {
		wanted = append(wanted, first, second, winner, loser)
	}
	if !l.hasSides() || !slices.ContainsFunc([]Role{winner, result, score, firstScore}, l.has) {
		wanted = append(wanted, winner, result, score, firstScore, secondScore)
	}
	wanted = slices.DeleteFunc(wanted, l.has)
	hasRoles := len(l.with("")) < len(l.columns)
	for _, c := range l.with("") {
		p := recogniseLoosely(c.Header)
		if p.role == "" && hasRoles {
			p.role = otherWords[headerWords(c)]
		}
		if slices.Contains(wanted, p.role) && (isSide(p.role) || p.role == score || !l.has(p.role)) {
			c.Role, c.weak, c.extra = p.role, p.weak, p.extra
		}
	}
}

func headerWords(c *Column) string { return plain(camelCase.ReplaceAllString(c.Header, "$1 $2")) }
