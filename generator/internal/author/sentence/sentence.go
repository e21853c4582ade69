// Package sentence reads a bout from a line of English or Portuguese. A name may hold the very words
// that join names, so it finds every reading, and keeps those that invent fewest fighters.
//
// Every word is accounted for: it is in a name that the campaign knows, in a clause that this
// package knows, in quotes, or among a few of the GM's own words that give no cause for doubt.
package sentence

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
)

// Limits keep the search short, whatever is typed.
const (
	maxBytes = 4000
	maxSteps = 20000
	// maxWords is the most that a name can have, outside quotes.
	maxWords = 16
)

// parser searches one sentence for its readings. Its methods take and return byte offsets in the text.
type parser struct {
	*language
	// portuguese is true if the sentence's verb is.
	portuguese bool
	text       string
	cast       *directory.Cast
	found      map[int]clause
	steps      int
	// reached is where the clause that is being read starts. Fault is why the reading that got furthest was rejected, at faultAt.
	reached, faultAt int
	fault            *problem.Refusal
}

func newParser(text string, cast *directory.Cast) *parser {
	p := &parser{language: languageOf(cast), text: campaign.Tidy(text), cast: cast, found: map[int]clause{}}
	if len(p.text) > maxBytes {
		p.text, p.steps = "", maxSteps
	}
	p.portuguese = p.hasPortugueseVerb()
	return p
}

// Read returns the best readings of a sentence: one, unless it is ambiguous. Any error is a *problem.Refusal with a phrase.
func Read(text string, cast *directory.Cast) ([]Reading, error) {
	p := newParser(text, cast)
	var readings []Reading
	var front Reading // what the clauses before the first name say
	for at, ok := p.skipSeparators(0), true; ok; at = p.skipSeparators(at) {
		p.side(at, nil, func(first []Name, end int) { readings = append(readings, p.bouts(front, first, end)...) })
		readings = append(readings, p.victories(front, at)...)
		// "With Ann, Bo beat Cy" has a partner, and not a move.
		if c := p.clauseAt(at); c.kind == noClause || c.kind == with && p.anyArticle.find(p.text[c.end:]) == "" {
			break
		}
		at, ok = p.detail(&front, at)
	}
	readings = slices.DeleteFunc(readings, p.takesRemarkForPartner)
	readings, err := best(p, readings, func(r Reading) []Name { return r.Sides.Everyone() })
	return slices.Concat(lists.Map(p.withoutSpellings(readings), Reading.withSurnames)...), err
}

// ReadSide does the same for a list of names alone.
func ReadSide(text string, cast *directory.Cast) ([][]Name, error) {
	p := newParser(text, cast)
	var sides [][]Name
	p.side(0, nil, func(side []Name, at int) {
		if at == len(p.text) {
			sides = append(sides, side)
		}
	})
	sides, err := best(p, sides, func(side []Name) []Name { return side })
	return slices.Concat(lists.Map(sides, withSurnames)...), err
}

// best keeps the readings that have the fewest unknown names.
func best[T any](p *parser, readings []T, names func(T) []Name) ([]T, error) {
	switch {
	case p.steps >= maxSteps:
		return nil, refusal.Say("desk_unread.too_long")
	case len(readings) == 0 && p.fault != nil:
		return nil, p.fault
	case len(readings) == 0:
		return nil, refusal.Say("desk_refusal.no_bout")
	}
	invented := func(reading T) int {
		return len(slices.DeleteFunc(slices.Clone(names(reading)), func(name Name) bool { return p.knows(name.Text) }))
	}
	fewest := invented(slices.MinFunc(readings, func(a, b T) int { return invented(a) - invented(b) }))
	return slices.DeleteFunc(readings, func(reading T) bool { return invented(reading) > fewest }), nil
}

// refuse notes why a reading is rejected, and returns false.
func (p *parser) refuse(key string, blanks ...any) bool { return p.reject(refusal.Say(key, blanks...)) }

func (p *parser) reject(why *problem.Refusal) bool {
	if p.fault == nil || p.reached > p.faultAt {
		p.fault, p.faultAt = why, p.reached
	}
	return false
}

// bouts returns the readings that go on from the first side, which ends at some place.
func (p *parser) bouts(r Reading, first []Name, at int) (readings []Reading) {
	// "Rosa secretly beat Teo".
	if c := p.clauseAt(p.skipSeparators(at)); c.kind == secret {
		r.Secret, at = true, p.skipSeparators(c.end)
	}
	v, length := p.verbAt(at)
	r.plural = ptPlural.find(p.text[at:]) != ""
	if length > 0 {
		readings = p.opponents(r, v, [][]Name{p.asSubject(first, at)}, at+length)
	}
	// "A and B drew" has its verb last. In "A and B drew with C", that is no move.
	c := p.clauseAt(p.skipSeparators(at))
	if len(first) > 1 && (c.kind == draw || c.kind == noContest || c.kind == melee || c.kind == booking) {
		whole, ok := p.bout(r, verb{}, campaign.NewSides(first[:1], first[1:]), at)
		if ok && whole.Move == "" && whole.Sides.Count() >= len(first) {
			readings = append(readings, whole)
		}
	}
	return readings
}

// opponents returns the readings that go on from a verb, which ends at some place. Only one such as "vs" can come again.
func (p *parser) opponents(r Reading, v verb, before [][]Name, at int) (readings []Reading) {
	p.side(at, nil, func(side []Name, end int) {
		sides := append(slices.Clone(before), side)
		if next, length := p.verbAt(end); length > 0 && v.isVersus() && next.isVersus() {
			readings = append(readings, p.opponents(r, v, sides, end+length)...)
		} else if whole, ok := p.bout(r, v, campaign.SidesOf(sides), end); ok {
			readings = append(readings, whole)
		}
	})
	return readings
}

// bout completes a reading, whose last side ends at some place.
func (p *parser) bout(r Reading, v verb, sides campaign.Sides[Name], at int) (Reading, bool) {
	r.Sides, r.passive, r.met, p.reached = sides, v.passive, v.past, at
	if v.passive {
		r.Sides = sides.WithFirst(1)
	}
	if v.outcome != campaign.Booked && !p.setOutcome(&r, v.outcome) || v.by != "" && !p.set(&r.By, v.by) {
		return r, false
	}
	r, ok := p.details(r, at)
	r.By, r.score, r.passive = strings.TrimSpace(r.By+" "+r.score), "", false
	if !ok {
		return r, false
	}
	p.reached = len(p.text)
	if r.Outcome == campaign.Booked && (v.past || r.By != "" || r.Move != "" || r.Round != 0) {
		return r, p.refuse("desk_unread.no_winner")
	}
	if r.booked && r.Outcome != campaign.Booked {
		return r, p.refuse("desk_unread.booked_and_over")
	}
	r.booked, r.met, r.plural = false, false, false
	if ok = p.divide(&r); r.Sides.Count() > campaign.MostSides {
		return r, p.refuse("desk_unread.too_many_sides", "n", r.Sides.Count(), "most", campaign.MostSides)
	}
	return r, ok
}
