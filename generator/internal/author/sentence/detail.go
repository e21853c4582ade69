package sentence

import (
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem/english"
)

// details reads clauses to the end of the sentence, and reports whether all of it makes sense.
func (p *parser) details(r Reading, at int) (Reading, bool) {
	for at = p.skipSeparators(at); at < len(p.text); at = p.skipSeparators(at) {
		end, ok := p.namedWinner(&r, at)
		if !ok {
			end, ok = p.detail(&r, at)
		}
		if !ok {
			return r, false
		}
		at = end
	}
	return r, true
}

var winsIt, ofThe = newPhrase(`won|wins?`), newPhrase(`of`)

// namedWinner reads the last part of "Rosa vs Teo, Rosa won".
func (p *parser) namedWinner(r *Reading, at int) (int, bool) {
	if r.Outcome != campaign.Booked {
		return at, false
	}
	for _, end := range p.tokenEnds(at) {
		after := p.after(winsIt, p.skip(end))
		if after == p.skip(end) {
			continue
		}
		readings, _ := ReadSide(p.text[at:end], p.cast) // words that are no side name no winner
		for side, names := range r.Sides.All() {
			if slices.ContainsFunc(readings, func(winners []Name) bool { return slices.Equal(p.lineup(winners), p.lineup(names)) }) {
				r.Sides, r.Outcome = r.Sides.WithFirst(side), campaign.Won
				return after, true
			}
		}
	}
	return at, false
}

func (p *parser) lineup(side []Name) []string {
	return p.cast.Lineup(lists.Map(side, func(name Name) campaign.Name {
		own, known := p.cast.Fighters.Find(name.Text)
		if !known {
			return campaign.NewName(name.Text)
		}
		return own
	}))
}

// detail reads one clause into a reading, and returns where it ends.
func (p *parser) detail(r *Reading, at int) (int, bool) {
	p.reached = at
	c := p.clauseAt(at)
	switch c.kind {
	case noClause:
		return at, p.refuse("%q was not understood%s", strings.TrimRight(p.text[at:], ".!) "), because(topicIn(p.text[at:])))
	case by, with, forBelt, atEvent, onSomething:
		return p.ownWords(r, c)
	case round:
		// "In the first round of the May Cup" is a stage, and not when the bout ended.
		if next := p.skip(c.end); ofThe.find(p.text[next:]) != "" && p.clauseAt(next).kind == tournament {
			return c.end, p.set(&r.Stage, english.Capital(c.words))
		}
	}
	return c.end, p.apply(r, c.kind, c.words)
}

// set fills in one of a reading's fields, unless the sentence has said something else for it.
func (p *parser) set(field *string, words string) bool {
	if *field != "" && !strings.EqualFold(*field, words) {
		return p.refuse("this says both %q and %q", *field, words)
	}
	*field = words
	return true
}

// apply puts what a clause says into a reading, and reports whether that makes sense.
func (p *parser) apply(r *Reading, k kind, words string) bool {
	switch k {
	case secret, hushed, exhibition, mainEvent, guests:
		flags := map[kind]*bool{secret: &r.Secret, hushed: &r.Hushed, exhibition: &r.Exhibition, mainEvent: &r.MainEvent, guests: &r.Guests}
		*flags[k] = true
	case melee:
		if r.ways != 0 && r.ways != waysIn(words) {
			return p.refuse("this counts the sides twice")
		}
		r.ways = waysIn(words)
	case date:
		day, err := campaign.ParseDate(words)
		if err != nil {
			return p.refuse("%q %v", words, err)
		} else if r.Date != 0 {
			return p.refuse("this gives the bout two dates")
		}
		r.Date = day
	case round:
		if r.Round != 0 && r.Round != roundNumber(words) {
			return p.refuse("this gives the bout two rounds")
		}
		r.Round = roundNumber(words)
	case draw:
		isJudged := strings.ContainsAny(words, " -") // as a split draw is
		return p.setOutcome(r, campaign.Drawn) && (!isJudged || p.set(&r.By, words))
	case noContest:
		return p.setOutcome(r, campaign.NoContest)
	case stage:
		return p.set(&r.Stage, english.Capital(strings.TrimSuffix(strings.Replace(strings.ToLower(words), "semis", "semifinal", 1), "s")))
	default:
		fields := map[kind]*string{verdict: &r.By, score: &r.score, event: &r.Event, division: &r.Division, tournament: &r.Tournament}
		return p.set(fields[k], words)
	}
	return true
}

func (p *parser) setOutcome(r *Reading, outcome campaign.Outcome) bool {
	if r.Outcome != campaign.Booked && r.Outcome != outcome {
		return p.refuse("this gives the bout two results")
	}
	r.Outcome = outcome
	return true
}

var digits = pattern(`\d+`)

func roundNumber(words string) int {
	if n, err := strconv.Atoi(digits().FindString(words)); err == nil {
		return n
	}
	for _, word := range wordsOf(strings.ToLower(words)) {
		if n := max(slices.Index(strings.Split(numbers, "|"), word), slices.Index(strings.Split(ordinals, "|"), word)); n >= 0 {
			return n + 1
		}
	}
	return 0
}
