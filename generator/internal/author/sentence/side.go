package sentence

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/problem"
)

var joint = newPrefix(`(?i:, and |and |, ?&|[,&+/;])`)

func (p *parser) knows(name string) bool {
	return p.cast.Fighters.Knows(name) || p.cast.Teams.Knows(name) || p.isExtra(name)
}

func (p *parser) isExtra(name string) bool {
	_, extra := p.cast.Extra(name)
	mystery, _ := p.cast.Mystery(name)
	return extra.Given() || mystery != ""
}

// side reads a list of names, which has those before already. It calls found with each list that the
// words could be, and where that ends.
func (p *parser) side(at int, before []Name, found func([]Name, int)) {
	from := p.skip(at)
	for _, s := range p.nameSpans(from) {
		if p.steps++; p.steps >= maxSteps {
			return
		}
		side, rest := append(slices.Clone(before), p.name(s.from, s.end)), p.skip(s.end)
		side[len(before)].afterSign = p.follows("&+/", from)
		side[len(before)].afterComma = len(before) > 0 && p.follows(",;", from)
		side[len(before)].mayEndName = p.mayEndName(side, from)
		// A list ends in "and". After a comma alone, what looks like one more name could be anything.
		if len(before) == 0 || !p.follows(",;/", from) {
			found(side, rest)
		} else if p.winnerIs.find(p.text[from:]) == "" { // ", vitória da Luz" gives a result, even if that is a fighter's name
			found(p.doubtAll(side), rest)
		}
		if words := p.joint.find(p.text[rest:]); words != "" {
			p.side(rest+len(words), side, found)
		}
	}
}

func (p *parser) name(from, end int) Name {
	text := p.text[from:end]
	if p.recognises(text) {
		return Name{Text: text}
	}
	if inner, isQuoted := unquote(text); isQuoted {
		return Name{Text: inner, Quoted: true}
	}
	doubt := cmp.Or(p.doubtName(text, from == 0 || p.follows(".:!", from)), onlyIf(p.isMob(text), problem.Say("desk_doubt.mob")))
	return Name{Text: text, Doubt: doubt, Telling: p.topicInName(text) != nil, Mob: p.isMob(text)}
}

// follows reports whether one of some signs comes just before a place, spaces aside.
func (p *parser) follows(signs string, at int) bool {
	before := strings.TrimRight(p.text[:at], " ")
	return before != strings.TrimRight(before, signs)
}

func (p *parser) doubtAll(side []Name) []Name {
	side = slices.Clone(side)
	for i, name := range side {
		if !name.Quoted && !p.recognises(name.Text) {
			side[i].Doubt = cmp.Or(name.Doubt, problem.Say("desk_doubt.not_joined", "and", strconv.Quote(p.examples.and)))
		}
	}
	return side
}

// nameEnds returns each place where a name that starts at some place could end. A new name runs up to
// the first keyword or punctuation. Only a known one may have those in it, as "Smash and Grab" has.
func (p *parser) nameEnds(from int) (ends []int) {
	plain, start := !p.isKeyword("", from), from
	for _, end := range p.tokenEnds(from) {
		next := p.skip(end)
		_, isQuoted := unquote(p.text[from:end])
		stops := plain && !p.isCount(p.text[from:end], next) && (p.isKeyword(p.text[start:end], next) || isQuoted && !p.startsName(next))
		if stops || p.recognises(p.text[from:end]) {
			ends = append(ends, end)
		}
		plain, start = plain && !stops, next
	}
	return ends
}

// startsName reports whether a word with a capital comes next, as after the nickname in "Tank" Ray.
func (p *parser) startsName(at int) bool { return caseOf(firstToken(p.text[at:])) == title }

// isKeyword reports whether what is at some place, after a word, is no part of a new name.
func (p *parser) isKeyword(lastWord string, at int) bool {
	rest := p.text[at:]
	_, verb := p.verbAt(at)
	joins := p.joint.find(rest) != "" && (lastWord != "" || rest[0] != 'E') // a name may start with that initial
	isOver := p.portuguese && over.find(rest) != ""
	return verb > 0 || p.endsOwnWords(lastWord, at) || joins || isOver || strings.HasPrefix(rest, "--")
}
