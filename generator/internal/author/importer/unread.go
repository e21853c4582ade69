package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"fightsheet/generator/internal/campaign"
)

// shown is what a bout, as it has been read, has of the meanings.
func shown(b *Bout) (has meaning) {
	finish := campaign.NewFinish(b.By)
	for m, so := range map[meaning]bool{
		keptSecret: b.Secret, hushedUp: b.Secret || b.Hushed, unrated: b.Exhibition,
		level: b.Outcome != campaign.Won, voided: b.Outcome == campaign.NoContest, unfought: b.Outcome == campaign.Booked,
		cancelled: b.Outcome == campaign.NoContest, forfeited: finish.Forfeit || b.Outcome != campaign.Won,
		knockedOut: b.By != "" && b.By != b.score || b.Outcome != campaign.Won,
	} {
		if so {
			has |= m
		}
	}
	return has
}

// checkUnread reports a cell that says something of a bout which the bout has not been given: anywhere in a column that
// is left out, and in so many words in one that is only printed. --column takes the GM's word for a column.
func (l line) checkUnread(b *Bout) {
	unshown := ^shown(b)
	for _, c := range l.columns {
		if c.doubted || l.unread(b, c)&unshown == 0 {
			continue
		}
		c.doubted = true
		p := l.errorAt(c, "%q says %q, and the bout would be logged without that", c.Header, l.cell(c))
		switch {
		case c.Role == "":
			p.Advise(`Have it read, with --column "%s=status", or =by if it says how bouts ended. Or leave it out with =ignore.`, c.Header)
		case c.Role == "notes":
			p.Advise(`Say it in a column headed Status. Notes are public: use --column "%s=gm_notes" if these are not, or else =notes.`,
				c.Header)
		case c.saysHow():
			p.Advise("Move that to a column headed Status.")
		default:
			p.Advise(`Move that to a column headed Status. If it is only to be printed, use --column "%s=%s".`, c.Header, c.Role)
		}
	}
}

func (c *Column) saysHow() bool { return c.Role == "by" || c.Role == score || c.Role == result }

// ofOthers matches the header of a column that is about something other than the bout, and so may have any words.
var ofOthers = regexp.MustCompile(`(?i)referee|judge|coach|manager|reporter|(entered|reported|logged|run).by|` +
	`gym|school|club|team|nickname|style|deck|opening|city|country|weather|paid|payment|video|url|mail|` +
	`[aá]rbitro|juiz|empres[aá]rio|academia|escola|equipe|apelido|estilo|cidade`)

// unread returns what a cell says of its bout, in a column that is not read for that.
func (l line) unread(b *Bout, c *Column) meaning {
	const weighty = keptSecret | hushedUp | unfought | cancelled
	switch {
	case c.saysHow():
		if b.By == "vs." || b.By == "vs" { // in place of "def."
			return unfought
		}
		if b.By != "" && strings.Contains(l.cell(c), b.By) && l.mapped(l.cell(c)) == "" {
			return l.readingOf(b.By).stated
		}
	case c.named:
	case c.Role == "" && l.marksNilAll(c):
		return unfought
	case c.Role == "":
		if said := l.saidOf(b, l.words(c)); said != 0 && !ofOthers.MatchString(c.Header) && !l.isFighter(l.words(c)) {
			return said
		}
	case c.Role == "notes":
		return l.readingOf(l.cell(c)).stated
	case slices.Contains([]Role{"event", "division", "stage", "format", "belt", "story", "tournament"}, c.Role):
		return l.readingOf(l.cell(c)).stated & weighty
	}
	return 0
}

// checkHeading reports a title, a heading or a sheet's name that says something of the rows below it.
func (r *reader) checkHeading(row int, cells ...string) {
	at := slices.IndexFunc(cells, func(text string) bool {
		return statedIn(text)&(keptSecret|hushedUp|unrated|cancelled) != 0
	})
	if at >= 0 {
		r.Problems.Errorf(r.At(row, at), "%q may be meant for the bouts below it, and only a bout's own row is read", cells[at]).
			Advise("Say it for each bout, in a column headed Status. Then take these words out.")
	}
}

// marksNilAll reports whether, in a column that is otherwise all alike, a cell's words are kept for rows with no points.
// In any language, that is how a sheet says that a bout was not fought.
func (l line) marksNilAll(c *Column) bool {
	isNilAll := func(other line) bool { return strings.Join(other.scores(), "-") == "0-0" }
	if !isNilAll(l) {
		return false
	}
	if c.usual == nil {
		c.usual = map[string]bool{}
		for _, other := range l.lines {
			if !isNilAll(other) && !other.isUnplayed() {
				c.usual[other.cell(c)] = true
			}
		}
	}
	text := l.cell(c)
	return len(c.usual) == 1 && !c.usual[text] && strings.ContainsFunc(text, unicode.IsLetter) &&
		!ofOthers.MatchString(c.Header) && !l.readingOf(text).sure && !c.ticks
}
