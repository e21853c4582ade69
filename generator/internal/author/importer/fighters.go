package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
)

var (
	joined = regexp.MustCompile(` [&+] | ?/ ?`)
	// noName is a spreadsheet's error, or a result.
	noName = regexp.MustCompile(`^(?i)(#[a-z/0]+[!?]?|err:\d+|draw|drawn|tie|tied|no contest|nobody|none)$`)
)

// side reads a cell that should hold fighters.
func (l line) side(c *Column) []string {
	text := l.cell(c)
	names := l.fighters(text)
	switch {
	case l.exported() || l.known.Knows(text):
	case noName.MatchString(text):
		l.Problems.Errorf(l.At(l.row.Number, c.index), "%q is no fighter's name", text).
			Advise("Put the fighter here. For a draw, name both sides, and write Draw in a Result column.")
	case len(names) > 1:
		l.split = cmp.Or(l.split, text)
	case strings.Contains(text, ","):
		l.unsplit = cmp.Or(l.unsplit, text)
	}
	return names
}

// fighters takes apart a pair that is written "Ann & Bo".
func (l line) fighters(text string) []string {
	if text == "" || isNothing(text) && !l.exported() {
		return nil
	}
	if !strings.ContainsAny(text, "&+/") || l.exported() || l.known.Knows(text) {
		return []string{text}
	}
	if parts := joined.Split(text, -1); !slices.Contains(parts, "") {
		return parts
	}
	return []string{text}
}

func (l line) keys(names []string) []string { return l.known.Keys(directory.Read(names)) }

// ownResults reports whether each row is one fighter's own, against an opponent.
func (r *reader) ownResults() bool {
	return !r.winnerFirst && strings.HasPrefix(plain(r.byRole[second][0].Header), "opponent")
}

// checkMirror reports a bout that may be in the sheet twice, once for each fighter.
// The sides are given as the row lists them, whoever won.
func (l line) checkMirror(b *Bout, asListed campaign.Sides[string]) {
	if !l.ownResults() {
		return
	}
	own, opponents := asListed.First(), asListed.Rest()
	wins := slices.Equal(own, b.Sides.First())
	key := func(one, other []string, wins bool) string {
		return fmt.Sprint(b.Date, l.keys(one), l.keys(other), b.Outcome, wins || b.Outcome != campaign.Won)
	}
	if row := l.rowOfResult[key(opponents, own, !wins)]; row != 0 {
		l.errorf(first, "this may be the bout in row %d again, from the other corner", row).
			Advise("Keep one row for each bout. For a rematch, put the same fighter first in both.")
	}
	l.rowOfResult[key(own, opponents, wins)] = l.row.Number
}
