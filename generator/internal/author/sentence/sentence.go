// Package sentence reads a bout from a line of English. A name may hold the very words
// that join names, so it finds every reading, and keeps those that invent fewest fighters.
package sentence

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem/english"
)

// Name is a fighter in a sentence. One in quotes is to be taken as it is.
type Name struct {
	Text   string
	Quoted bool
}

// Reading is one thing that a sentence can mean.
type Reading struct {
	// Sides has the winners first, if there are any.
	Sides                      campaign.Sides[Name]
	Outcome                    campaign.Outcome
	By, Move, Belt, Event      string
	Round                      int
	Date                       campaign.Date
	Secret, Hushed, Exhibition bool
}

// String words the reading as a sentence that can be read in only this way.
func (r Reading) String() string {
	verbs := [...]string{campaign.Booked: "vs", campaign.Won: "beat", campaign.Drawn: "drew with", campaign.NoContest: "vs"}
	text := Quote(r.Sides.First()) + " " + verbs[r.Outcome] + " " + Quote(r.Sides.Rest())
	for _, clause := range [][2]string{{" by ", r.By}, {" with ", r.Move}, {" for ", r.Belt}, {" at ", r.Event}} {
		if clause[1] != "" {
			text += clause[0] + clause[1]
		}
	}
	if r.Outcome == campaign.NoContest {
		text += ", no contest"
	}
	return text
}

// Quote lists a side with each name in quotes, so that it can be read in only one way.
func Quote(side []Name) string {
	quoted := make([]string, len(side))
	for i, name := range side {
		quoted[i] = "'" + name.Text + "'"
	}
	return english.List(quoted)
}

// ErrNoBout is the error for a sentence that does not have the shape of one.
var ErrNoBout = errors.New("this does not say who fought whom")

// Limits keep the search short, whatever is typed.
const (
	maxBytes = 4000
	maxSteps = 20000
	// maxWords is the most that a name can have, outside quotes.
	maxWords = 16
)

// start matches some words at the start of a text, in any letter case, and only as whole words.
func start(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`^(?i:` + pattern + `)(?:$|[ ,.;!])`)
}

var (
	joint = regexp.MustCompile(`^(?i:, and |and |[,&+/;])`)
	dash  = regexp.MustCompile(`^[-–—] `)
	verbs = []struct {
		words *regexp.Regexp
		verb
	}{
		{
			start(`beats?|has beaten|have beaten|defeats?|defeated|def\.?|won against|won over|wins against|wins over`),
			verb{outcome: campaign.Won},
		},
		{start(`knock(?:ed|s)? out|k\.?o\.?(?:['’]?e?d|['’]?s)`), verb{outcome: campaign.Won, by: "KO"}},
		{start(`tko(?:['’]?e?d|['’]?s)`), verb{outcome: campaign.Won, by: "TKO"}},
		{start(`(?:lost|loses?) (?:to|against)|(?:was|were|got) (?:beaten|defeated) by`), verb{outcome: campaign.Won, passive: true}},
		{start(`(?:was|were|got) (?:knocked out|ko['’]?e?d) by`), verb{outcome: campaign.Won, by: "KO", passive: true}},
		{start(`forfeit(?:ed|s)? to`), verb{outcome: campaign.Won, by: "forfeit", passive: true}},
		{start(`(?:drew|draws?|tied|ties?) (?:with|against)|drew|tied`), verb{outcome: campaign.Drawn}},
		{start(`vs?\.?|versus|against|will (?:fight|face|meet)|fights|faces|meets`), verb{}},
		{start(`fought`), verb{past: true}},
	}
)

// verb is what the words between two sides say. In a passive one, such as "lost to", the winners come
// second. One in the past, such as "fought", cannot be a booking.
type verb struct {
	outcome       campaign.Outcome
	by            string
	passive, past bool
}

// parser searches one sentence for its readings. Its methods take and return byte offsets in the text.
type parser struct {
	text  string
	known func(string) bool
	steps int
	// fault is why the first reading that got as far as both sides was rejected.
	fault error
}

// Read returns the best readings of a sentence: one, unless it is ambiguous.
func Read(text string, known func(name string) bool) ([]Reading, error) {
	p := newParser(text, known)
	var readings []Reading
	p.side(0, nil, func(first []Name, at int) {
		for _, v := range verbs {
			if words := v.words.FindString(p.text[at:]); words != "" {
				readings = append(readings, p.after(first, v.verb, at+len(words))...)
			}
		}
		// "A and B drew" has its verb last.
		if r, ok := p.clauses(Reading{}, at); len(first) == 2 && ok && r.Outcome != campaign.Booked {
			r.Sides = campaign.NewSides(first[:1], first[1:])
			readings = append(readings, r)
		}
	})
	return best(p, readings, func(r Reading) []Name { return r.Sides.Everyone() })
}

// ReadSide does the same for a list of names alone.
func ReadSide(text string, known func(name string) bool) ([][]Name, error) {
	p := newParser(text, known)
	var sides [][]Name
	p.side(0, nil, func(side []Name, at int) {
		if at == len(p.text) {
			sides = append(sides, side)
		}
	})
	return best(p, sides, func(side []Name) []Name { return side })
}

func newParser(text string, known func(string) bool) *parser {
	p := &parser{text: campaign.Tidy(text), known: known}
	if len(p.text) > maxBytes {
		p.text, p.steps = "", maxSteps
	}
	return p
}

// best keeps the readings that have the fewest unknown names.
func best[T any](p *parser, readings []T, names func(T) []Name) ([]T, error) {
	switch {
	case p.steps >= maxSteps:
		return nil, errors.New("this is too long, or can be read in too many ways")
	case readings == nil && p.fault != nil:
		return nil, p.fault
	case readings == nil:
		return nil, ErrNoBout
	}
	invented := func(reading T) int {
		return len(slices.DeleteFunc(slices.Clone(names(reading)), func(name Name) bool { return p.known(name.Text) }))
	}
	fewest := invented(slices.MinFunc(readings, func(a, b T) int { return invented(a) - invented(b) }))
	return slices.DeleteFunc(readings, func(reading T) bool { return invented(reading) > fewest }), nil
}

// skip passes over spaces.
func (p *parser) skip(at int) int { return len(p.text) - len(strings.TrimLeft(p.text[at:], " ")) }

// after reads what follows a verb: the second side, and any clauses.
func (p *parser) after(first []Name, v verb, at int) (readings []Reading) {
	p.side(at, nil, func(second []Name, at int) {
		sides := campaign.NewSides(first, second)
		if v.passive {
			sides = campaign.NewSides(second, first)
		}
		r, ok := p.clauses(Reading{Sides: sides, Outcome: v.outcome, By: v.by}, at)
		if ok && r.Outcome == campaign.Booked && (v.past || r.By != "" || r.Move != "" || r.Round != 0) {
			p.refuse("this does not say who won")
		} else if ok {
			readings = append(readings, r)
		}
	})
	return readings
}

// side reads a list of names, which has those before already. It calls found with each list that the
// words could be, and where that ends. Only a known name may have a keyword in it, such as "and".
func (p *parser) side(at int, before []Name, found func([]Name, int)) {
	from, plain := p.skip(at), true
	for end, words := from, 0; end < len(p.text) && words < maxWords && p.steps < maxSteps; words++ {
		p.steps++
		next := p.skip(end)
		word := firstToken(p.text[next:])
		plain, end = plain && !p.isKeyword(next), next+len(word)
		name := Name{Text: p.text[from:end]}
		if inner, quoted := unquote(word); quoted && words == 0 && !p.known(word) {
			name = Name{inner, true}
		}
		if !plain && !p.known(name.Text) {
			continue
		}
		side, rest := append(slices.Clone(before), name), p.skip(end)
		found(side, rest)
		if words := joint.FindString(p.text[rest:]); words != "" {
			p.side(rest+len(words), side, found)
		}
	}
}

func (p *parser) isKeyword(at int) bool {
	rest := p.text[at:]
	_, length := clauseAt(rest)
	return length > 0 || isVerb(rest) || joint.MatchString(rest) || dash.MatchString(rest) || strings.HasPrefix(rest, "--") || isStop(rest)
}

func isVerb(text string) bool {
	for _, v := range verbs {
		if v.words.MatchString(text) {
			return true
		}
	}
	return false
}
