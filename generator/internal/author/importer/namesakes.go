package importer

import (
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// idWord matches the end of the header of a column that tells people apart.
var idWord = regexp.MustCompile(`(^| )(u?u?id|url|no|number|licen[cs]e|dob)$`)

// sideOfID returns the column of fighters whose ids a column has, or nil: "winner_id" and "w_id" go with "winner_name".
// Where two columns are headed "ID", each goes with one side.
func (r *reader) sideOfID(c *Column) *Column {
	if !idWord.MatchString(headerWords(c)) {
		return nil
	}
	sides, stem := r.sideColumns(), strings.Fields(idWord.ReplaceAllString(headerWords(c), ""))
	if twins := slices.DeleteFunc(r.with(""), func(o *Column) bool { return o.Header != c.Header }); len(twins) == len(sides) {
		return sides[slices.Index(twins, c)]
	}
	sides = slices.DeleteFunc(sides, func(side *Column) bool {
		words := strings.Fields(headerWords(side))
		shortens := func(part string) bool {
			return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, part) })
		}
		return !all(stem, shortens) && !all(words, func(word string) bool { return slices.Contains(stem, word) })
	})
	// "winner_2_id" fits "winner" as well as "winner_2".
	if same := slices.IndexFunc(sides, func(side *Column) bool { return headerWords(side) == strings.Join(stem, " ") }); same >= 0 {
		return sides[same]
	} else if len(sides) != 1 {
		return nil
	}
	return sides[0]
}

// checkNamesakes reports a name that goes with two ids, in columns that are left out.
func (r *reader) checkNamesakes() {
	type sighting struct {
		id  string
		row int
	}
	type idColumn struct {
		*Column
		side *Column
		kind string
	}
	var ids []idColumn
	for _, c := range r.byRole[""] {
		if side := r.sideOfID(c); side != nil && !c.named && !strings.Contains(kindOfID(c, side), "team") {
			ids = append(ids, idColumn{c, side, kindOfID(c, side)})
		}
	}
	firstSeen, told := map[string]sighting{}, map[string]bool{}
	for _, l := range r.lines {
		for _, c := range ids {
			id, names := strings.TrimSuffix(l.cell(c.Column), ".0"), l.fighters(l.cell(c.side))
			if isOpen(id) || len(names) != 1 || isOpen(names[0]) || r.Problems.Swamped() {
				continue
			}
			// A sheet may have ids of several kinds.
			key := campaign.NewName(names[0]).Key + "\n" + c.kind
			if seen, met := firstSeen[key]; !met {
				firstSeen[key] = sighting{id, l.row.Number}
			} else if seen.id != id && !told[key] {
				told[key] = true
				l.errorAt(c.Column, "%q may be two people: the id is %s here, and %s in row %d", names[0], id, seen.id, seen.row).
					Advise(`Rename one of them in the sheet. If they are one, correct the id, or use --column "%s=ignore".`, c.Header)
			}
		}
	}
}

// kindOfID is a header without the words for its side: "fide id", for "White FIDE id".
func kindOfID(c, side *Column) string {
	own := strings.Fields(headerWords(side))
	return strings.Join(slices.DeleteFunc(strings.Fields(headerWords(c)), func(part string) bool {
		return slices.ContainsFunc(own, func(word string) bool { return strings.HasPrefix(word, part) })
	}), " ")
}
