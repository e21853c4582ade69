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

// RoundName says what to call a round: the GM's own words if Typed is set, or else a number
// if Number is set, or else its distance from the final.
type RoundName struct {
	Typed, Number string
	// BeforeFinal is 0 for the final, 1 for the semifinals and 2 for the quarterfinals.
	BeforeFinal int
}

// layOut puts each tie in the round before the one that it leads to.
func (d *drawing) layOut() {
	ends := d.ends()
	if d.Final == nil && len(ends) == 1 && ends[0].endsBracket() {
		d.Final = ends[0]
	}
	numberEnds(ends)
	for _, t := range slices.Backward(d.ties) {
		if t.Next != nil {
			t.Round = t.Next.Round - 1
		}
		// The earlier of the two ties goes on top. Sides has the winner first, so going by
		// that would turn the bracket over when a result comes in.
		if top, foot := t.From[0], t.From[1]; foot != nil && (top == nil || foot.Bouts[0].Number < top.Bouts[0].Number) {
			t.From = [2]*Tie{foot, top}
			t.Sides = [2]int{t.Sides[1], t.Sides[0]}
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

// endsBracket reports whether a tie that all others lead to is the final, though it has no usual name for one.
// A numbered round is, if it brings two halves of the draw together. Otherwise it may be one step on
// a path that is logged only in part.
func (t *Tie) endsBracket() bool {
	words := t.Bouts[0].Stage.Key
	switch {
	case t.height == 0 || t.stage != unnamed || earlyWords.MatchString(words):
		return false
	case t.numbered():
		return !slices.ContainsFunc(t.From[:], func(from *Tie) bool { return from == nil || from.Bouts[0].Stage.Key == words })
	}
	return true
}

// numbered reports whether a tie's stage only counts the rounds, as "Round 3" does.
func (t *Tie) numbered() bool {
	words := t.Bouts[0].Stage.Key
	return t.stage == unnamed && countingWords.MatchString(words) && !finalWord.MatchString(words)
}

// numberEnds gives a round to each tie that leads to no other. One with a known stage, such as a semifinal,
// is counted back from the last round, and any other tie up from the first.
func numberEnds(ends []*Tie) {
	tallest := -1
	earliest := final
	for _, t := range ends {
		if t.stage == unnamed {
			tallest = max(tallest, t.height)
		} else {
			earliest = min(earliest, t.stage)
		}
	}
	last := tallest + 1 + int(final-earliest)
	// Ties that the GM gave the same words go in one round: that of the tallest.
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

// origin returns the number of the first bout on the topmost branch that leads to a tie.
func (t *Tie) origin() int {
	for t.From[0] != nil {
		t = t.From[0]
	}
	return t.Bouts[0].Number
}

// enter adds a tie, and all that lead to it, to their rounds, from top to bottom. The tie may be nil.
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

// roundName is what the GM called a round, if all its named ties agree. Otherwise it goes by the round's place in the bracket.
func (d *drawing) roundName(n int) RoundName {
	var names []RoundName
	for _, t := range d.Rounds[n].Ties {
		switch typed := t.Bouts[0].Stage.Text; {
		case t.stage >= quarterfinal:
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
	if d.Final != nil && d.Final.height == d.Final.Round && n <= d.Final.Round && d.Final.Round-n <= int(final-quarterfinal) {
		return RoundName{BeforeFinal: d.Final.Round - n}
	}
	return RoundName{Number: strconv.Itoa(n + 1)}
}
