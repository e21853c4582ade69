package sentence

import (
	"reflect"
	"slices"

	"fightsheet/generator/internal/campaign"
)

// isOpenPlace reports whether some words stand for a fighter yet to be named.
func (p *parser) isOpenPlace(words string) bool {
	return campaign.NewName(words).Unannounced() && !p.knows(words)
}

// withoutSpellings keeps one of the readings that differ only in where an open place ends, as in "TBA" and "TBA.".
func (p *parser) withoutSpellings(readings []Reading) (kept []Reading) {
	var meanings []Reading
	for _, r := range readings {
		meaning := r
		meaning.Sides = campaign.MapSides(r.Sides, func(_ int, name *Name) Name {
			if !name.Quoted && p.isOpenPlace(name.Text) {
				return Name{}
			}
			return *name
		})
		if !slices.ContainsFunc(meanings, func(other Reading) bool { return reflect.DeepEqual(other, meaning) }) {
			kept, meanings = append(kept, r), append(meanings, meaning)
		}
	}
	return kept
}

// takesRemarkForPartner reports whether a reading ends with a partner to come, after a comma, whom the other side
// has nobody to match. In "Ann vs Bo, TBC", it is more likely the bout that is to be confirmed.
func (p *parser) takesRemarkForPartner(r Reading) bool {
	sides := r.Sides.List()
	side := sides[len(sides)-1]
	if len(side) <= len(sides[0]) {
		return false
	}
	before, last := side[len(side)-2], side[len(side)-1]
	return last.afterComma && p.isOpenPlace(last.Text) && !p.isOpenPlace(before.Text)
}
