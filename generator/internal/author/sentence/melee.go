package sentence

import (
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// anyNumber is the number of sides in a free-for-all.
const anyNumber = -1

// waysIn returns how many sides some words say that there are, as "three-way" does.
func (p *parser) waysIn(words string) int {
	for _, word := range wordsOf(strings.Replace(strings.ToLower(words), "triple", "3", 1)) {
		if n := p.cast.Number(word); n > 0 && word != "um" { // as in "cada um por si"
			return n
		}
	}
	return anyNumber
}

// divide parts the names of "A beat B and C in a three-way" into sides, and reports whether that can be done beyond doubt.
// Winners stay together, and everyone else stands alone. Sides that "vs" has parted already are only counted.
func (p *parser) divide(r *Reading) bool {
	example := strconv.Quote(p.examples.sides)
	ways, sides := r.ways, r.Sides.List()
	r.ways = 0
	if ways == 0 {
		return true
	}
	if !r.Sides.IsMelee() {
		alone := r.Sides.Everyone()
		sides = nil
		if r.Outcome == campaign.Won {
			sides, alone = [][]Name{r.Sides.First()}, r.Sides.Rest()
		}
		if ways == anyNumber && p.mayHavePartners(r.Sides, alone) {
			return p.refuse("desk_unread.whose_side", "example", example)
		}
		// A mob is one side, unless the count says that it was each for themselves.
		if len(sides)+len(alone) < ways {
			alone = p.oneByOne(alone)
		}
		sides = slices.AppendSeq(sides, slices.Chunk(alone, 1))
	}
	switch {
	case ways != anyNumber && len(sides) != ways:
		return p.refuse("desk_unread.other_count", "said", ways, "n", len(sides), "example", example)
	case ways == anyNumber && len(sides) == 2:
		return p.refuse("desk_unread.two_sides", "example", example)
	}
	r.Sides = campaign.SidesOf(sides)
	return true
}

// mayHavePartners reports whether anything hints that some who seem to stand alone were together.
func (p *parser) mayHavePartners(sides campaign.Sides[Name], alone []Name) bool {
	joinedBySign := func(name Name) bool { return name.afterSign }
	return len(sides.First()) > 1 && len(sides.Rest()) > 1 || len(p.oneByOne(alone)) > len(alone) ||
		len(sides.Everyone()) > 3 && slices.ContainsFunc(alone, joinedBySign)
}

// oneByOne names each member of any mob among some names.
func (p *parser) oneByOne(names []Name) (each []Name) {
	for _, name := range names {
		count, extra := p.cast.Extra(name.Text)
		if count > 1 {
			name.Text = extra.Text
		}
		each = append(each, slices.Repeat([]Name{name}, min(max(count, 1), campaign.MostOnASide))...)
	}
	return each
}
