package sentence

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// In Portuguese, "e" joins two fighters and also two surnames. Where new names could be either, as
// in "Costa e Silva", both readings are given, and the GM picks one.

var (
	ptPlural   = ptPhrase(`\pL+(?:am|em|ão)`)
	ptSingular = ptPhrase(`\pL+(?:ou|eu)|\pL+ará|foi|vai|irá|vence|perde|bate|ganha|derrota|empata|enfrenta|encara|desafia|luta`)
)

// mayEndName reports whether the last of a side, which starts at some place, could be the end of the name before it.
func (p *parser) mayEndName(side []Name, from int) bool {
	last := len(side) - 1
	isNew := func(name Name) bool { return !name.Quoted && name.Doubt == nil && !p.knows(name.Text) }
	if last == 0 || !p.cast.Portuguese || !strings.HasSuffix(strings.ToLower(p.text[:from]), " e ") {
		return false
	}
	// A list such as "Ana, Bia e Eva" ends in "e", so there only a full name can go on.
	before := side[last-1]
	endsList := last > 1 && p.follows(",", from-len(before.Text+" e ")) && !strings.Contains(before.Text, " ")
	return !endsList && isNew(before) && isNew(side[last]) && !strings.Contains(side[last].Text, " ")
}

// asSubject returns a side as the verb at some place has it. "Costa e Silva venceram" can only be two,
// and "Costa e Silva venceu" is likely to be one.
func (p *parser) asSubject(side []Name, at int) []Name {
	if len(side) != 2 || !side[1].mayEndName {
		return side
	}
	side = slices.Clone(side)
	side[1].mayEndName, side[1].beforeSingular = ptPlural.find(p.text[at:]) == "", ptSingular.find(p.text[at:]) != ""
	return side
}

// withSurnames returns a side, and then each other way to read it.
func withSurnames(side []Name) [][]Name {
	ways := [][]Name{side}
	for i, name := range side {
		if i > 0 && name.mayEndName {
			whole := Name{Text: side[i-1].Text + " e " + name.Text}
			ways = append(ways, slices.Concat(side[:i-1], []Name{whole}, side[i+1:]))
		}
	}
	return ways
}

// withSurnames returns a reading, and then each other way to read one of its sides. "Ana e Bia x Eva e Lia" has no other.
func (r Reading) withSurnames() []Reading {
	readings := []Reading{r}
	for i, side := range r.Sides.All() {
		likelyOne := side[len(side)-1].beforeSingular
		if !likelyOne && len(side) == len(r.Sides.Opponents(i)) && !strings.Contains(side[0].Text, " ") {
			continue
		}
		for _, names := range withSurnames(side)[1:] {
			other, sides := r, r.Sides.List()
			sides[i] = names
			other.Sides = campaign.SidesOf(sides)
			if likelyOne { // and so may the opponent be
				readings = append(readings, other.withSurnames()...)
			} else {
				readings = append(readings, other)
			}
		}
	}
	return readings
}
