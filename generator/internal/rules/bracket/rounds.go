package bracket

import (
	"slices"
	"strconv"
	"strings"
)

// Round is one column of a bracket.
type Round struct {
	Name RoundName
	// Ties go from top to bottom.
	Ties []*Tie
}

// RoundName says what to call a round: the GM's own words, or else a number, or else its place.
type RoundName struct {
	Typed, Number string
	// BeforeFinal is 0 for the final, 1 for the semifinals and 2 for the quarterfinals.
	BeforeFinal int
}

// layOut puts each tie in the round before the one that it leads to.
func (d *drawing) layOut() {
	ends := d.ends()
	if d.Final == nil && len(ends) == 1 {
		if t := ends[0]; t.height > 0 && t.stage == unnamed && !earlyWords.MatchString(t.Bouts[0].Stage.Key) {
			d.Final = t
		}
	}
	numberEnds(ends)
	for _, t := range slices.Backward(d.ties) {
		if t.Next != nil {
			t.Round = t.Next.Round - 1
		}
		// The bracket must not turn over when a result comes in.
		if top, foot := t.From[0], t.From[1]; foot != nil && (top == nil || foot.Bouts[0].Number < top.Bouts[0].Number) {
			t.From, t.Sides = [2]*Tie{foot, top}, [2]int{t.Sides[1], t.Sides[0]}
		}
	}
	slices.SortStableFunc(ends, func(a, b *Tie) int { return a.origin() - b.origin() })
	for _, t := range ends {
		d.enter(t)
	}
	d.Rounds = slices.DeleteFunc(d.Rounds, func(r Round) bool { return r.Ties == nil })
	for n := range d.Rounds {
		for _, t := range d.Rounds[n].Ties {
			t.Round = n
		}
	}
	for n := range d.Rounds {
		d.Rounds[n].Name = d.roundName(n)
	}
}

// numberEnds counts a named round back from the final, and any other up from the start.
func numberEnds(ends []*Tie) {
	tallest, earliest := -1, final
	for _, t := range ends {
		if t.stage == unnamed {
			tallest = max(tallest, t.height)
		} else {
			earliest = min(earliest, t.stage)
		}
	}
	last := tallest + 1 + int(final-earliest)
	byWords := map[string]int{}
	for _, t := range ends {
		if words := t.Bouts[0].Stage; t.stage != unnamed {
			last = max(last, t.height+int(final-t.stage))
		} else if words.Given() {
			byWords[words.Key] = max(byWords[words.Key], t.height)
		}
	}
	for _, t := range ends {
		t.Round = max(t.height, byWords[t.Bouts[0].Stage.Key])
		if t.stage != unnamed {
			t.Round = last - int(final-t.stage)
		}
	}
}

// origin returns the bout at the top of all that lead to a tie.
func (t *Tie) origin() int {
	for t.From[0] != nil {
		t = t.From[0]
	}
	return t.Bouts[0].Number
}

func (d *drawing) enter(t *Tie) {
	if t == nil {
		return
	}
	for len(d.Rounds) <= t.Round {
		d.Rounds = append(d.Rounds, Round{})
	}
	d.enter(t.From[0])
	d.enter(t.From[1])
	d.Rounds[t.Round].Ties = append(d.Rounds[t.Round].Ties, t)
}

// roundName is the GM's word for a round if its ties agree, and else goes by its place.
func (d *drawing) roundName(n int) RoundName {
	var names []RoundName
	for _, t := range d.Rounds[n].Ties {
		switch typed := t.Bouts[0].Stage.Text; {
		case t.stage != unnamed:
			names = append(names, RoundName{BeforeFinal: int(final - t.stage)})
		case strings.Trim(typed, "0123456789") != "":
			names = append(names, RoundName{Typed: typed})
		case typed != "":
			names = append(names, RoundName{Number: typed})
		}
	}
	if len(slices.Compact(names)) == 1 {
		return names[0]
	}
	if d.Final != nil && d.Final.height == d.Final.Round && n <= d.Final.Round && d.Final.Round-n < int(final) {
		return RoundName{BeforeFinal: d.Final.Round - n}
	}
	return RoundName{Number: strconv.Itoa(n + 1)}
}
