package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

var (
	beltWord = regexp.MustCompile(`(?i)\b(belts?|titles?|championships?|crown|cup|trophy|cintur[aã]o|t[ií]tulo|copa|ta[cç]a)\b`)
	// anyBelt matches a header that speaks of belts, and names none.
	anyBelt = regexp.MustCompile(`^(?:(?:is|for|a|the) )*(?:belts?|titles?|championships?)` +
		`(?: (?:\d+|s|fight|bout|match|game|shot|defen[cs]e|at stake|on the line))?$`)
	noBelt = regexp.MustCompile(`^(?i)(none|nenhum|sem (t[ií]tulo|cintur[aã]o)|(non|no)[ -]?(title|belt).*)$`)
	// beltNews matches what a cell may say around a belt's name.
	beltNews = regexp.MustCompile(`(?i)^(vacant |yes[ ,:–-]+)| ?\([^)]*(vacant|change|retain|defen|new |won|lost)[^)]*\)`)
	// listed always parts two belts, and mayList may be within the name of one.
	listed  = regexp.MustCompile(`\s*[;|\n]\s*`)
	mayList = regexp.MustCompile(`\s*(?:,(?: and| &)? ?|/| [&+] | and | e )\s*`)
)

// settleBelts finds the columns of belts that no header is sure of, since a Title could be a card's.
// A column of ticks is for the belt in its header.
func (r *reader) settleBelts() {
	hasNames := slices.ContainsFunc(r.byRole["belt"], func(c *Column) bool { return !c.ticks })
	for _, c := range r.byRole[""] {
		cells, unnamed := r.cellsOf(c), anyBelt.MatchString(headerWords(c))
		switch {
		case c.named || len(cells) == 0 || unnamed && hasNames:
		case c.ticks && (unnamed || r.Belts.Knows(beltIn(c.Header)) || endsAsBelt(beltIn(c.Header))),
			unnamed && slices.ContainsFunc(cells, func(text string) bool { return beltWord.MatchString(text) || r.Belts.Knows(text) }):
			c.Role = "belt"
		}
	}
	r.groupColumns()
	for _, c := range r.byRole["belt"] {
		r.checkUnnamedBelts(c)
	}
}

func beltIn(header string) string {
	return strings.Trim(strings.ReplaceAll(hint.ReplaceAllString(header, ""), "_", " "), " ?")
}

// endsAsBelt is true of "Harbour Belt", and not of "Title changed hands" or "Won the belt".
func endsAsBelt(name string) bool {
	words := strings.Fields(name)
	return len(words) > 1 && beltWord.MatchString(words[len(words)-1]) && !aboutABelt.MatchString(name)
}

var aboutABelt = regexp.MustCompile(`(?i)\b(won|lost|new|kept|retained|has|holds|non|no|black)\b`)

// belts returns the belts that a row puts at stake.
func (l line) belts() (belts []string) {
	for _, c := range l.byRole["belt"] {
		text := l.cell(c)
		switch yes, _ := yesOrNo(text); {
		case isNothing(text):
		case l.exported() || l.Belts.Knows(text):
			belts = append(belts, text)
		case isNoBelt(text):
		case isUnnamedBelt(c, text):
			belts = append(belts, l.madeUpBelt())
		case yes:
			belts = append(belts, beltIn(c.Header))
		default:
			for _, part := range filledCells(listed.Split(l.row.Cell(c.index), -1)) {
				belts = append(belts, l.beltsIn(c, beltNews.ReplaceAllString(campaign.Tidy(part), ""))...)
			}
		}
	}
	return belts
}

// isUnnamedBelt reports whether a cell says only that some belt is at stake.
func isUnnamedBelt(c *Column, text string) bool {
	yes, _ := yesOrNo(text)
	return yes && (anyBelt.MatchString(headerWords(c)) || c.byNumber) || anyBelt.MatchString(plain(text))
}

// madeUpBelt is the name for a belt that a row gives none.
func (l line) madeUpBelt() string {
	switch division := l.text("division"); {
	case l.Portuguese && !isOpen(division):
		return "Cinturão " + division
	case l.Portuguese:
		return "O Cinturão"
	case !isOpen(division):
		return division + " Title"
	}
	return "The Title"
}

// checkUnnamedBelts allows names to be made up only where no belt has one already, in the column or in the campaign.
func (r *reader) checkUnnamedBelts(c *Column) {
	unnamed := slices.DeleteFunc(slices.Clone(r.lines), func(l line) bool {
		return !isUnnamedBelt(c, l.cell(c)) || r.Belts.Knows(l.cell(c))
	})
	if len(unnamed) == 0 || r.exported() {
		return
	}
	importedBefore := slices.ContainsFunc(unnamed, func(l line) bool { return r.Belts.Knows(l.madeUpBelt()) })
	namesNone := all(r.cellsOf(c), func(text string) bool { return isUnnamedBelt(c, text) || isNoBelt(text) })
	l := unnamed[0]
	if namesNone && (len(r.Belts.Names) == 0 || importedBefore) {
		r.remark(problem.Say("desk_remark.unnamed_belt",
			"header", strconv.Quote(c.Header), "row", l.row.Number, "belt", strconv.Quote(l.madeUpBelt())))
		return
	}
	l.errorAt(c, "%q, under %q, does not say which belt is at stake", l.cell(c), c.Header).
		Advise(`Write the belt's name in such cells, or make it the header. Or leave the column out with --column "%s=ignore".`, c.Header)
}

func isNoBelt(text string) bool {
	yes, isTick := yesOrNo(text)
	return isTick && !yes || noBelt.MatchString(text) || isOpen(text)
}

// beltsIn takes apart "Harbour Belt and Depot Belt", and not "Rock and Roll Belt".
func (l line) beltsIn(c *Column, text string) []string {
	parts := filledCells(mayList.Split(text, -1))
	isBelt := func(part string) bool {
		return beltWord.MatchString(part) || l.Belts.Knows(part) || len(l.rowsWith(c, part)) > 0 || part == strings.ToUpper(part)
	}
	switch {
	case len(parts) < 2 || l.Belts.Knows(text):
		return []string{text}
	case all(parts, isBelt) || !beltWord.MatchString(text) && strings.Contains(text, ","):
		l.remark(problem.Say("desk_remark.several_belts", "cell", strconv.Quote(text)))
		return parts
	}
	l.errorAt(c, "%q could be one belt or several", text).
		Advise("For several, give each its whole name, with ; between them. If it is one, declare that belt first.")
	return nil
}
