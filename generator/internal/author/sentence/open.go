package sentence

import (
	"reflect"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// isOpenPlace reports whether some words stand for a fighter yet to be named.
func (p *parser) isOpenPlace(words string) bool {
	return campaign.NewName(words).Unannounced() && !p.knows(words)
}

// recognises reports whether some words are a known name or an open place, and so no new fighter.
func (p *parser) recognises(words string) bool {
	return p.knows(words) || campaign.NewName(words).Unannounced()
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

// takesRemarkForPartner reports whether a booking ends with a partner to come who may be a remark on the bout, as in
// "Ann vs Bo, TBC". That is so if it follows a comma that is not part of a list, and no other side is as large.
func (p *parser) takesRemarkForPartner(r Reading) bool {
	sides := r.Sides.List()
	side, others := sides[len(sides)-1], sides[:len(sides)-1]
	if r.Outcome != campaign.Booked || slices.ContainsFunc(others, func(other []Name) bool { return len(other) >= len(side) }) {
		return false
	}
	before, last := side[len(side)-2], side[len(side)-1]
	isRepeat := strings.EqualFold(before.Text, last.Text) // "TBA, TBA" is two of them
	return last.afterComma && !before.afterComma && !last.Quoted && p.isOpenPlace(last.Text) && !isRepeat
}
