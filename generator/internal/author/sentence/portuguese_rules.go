package sentence

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/problem"
)

// This file has what only Portuguese needs: articles before names, "x" between sides, and words with many uses.

var (
	definite, definitePlural = newPhrase(`[oa]`), newPhrase(`[oa]s`)
	indefinite               = newPhrase(`uma?`)
	times                    = newPhrase(`[x×]`)
	beltNoun                 = ptPhrase(`(?:cinturão|título)(?: d[eoa]s?)?`)
	ptOfThe                  = newPhrase(`d[eoa]`)
	victoryOf, over          = ptPhrase(`vitória d[eoa]s?`), newPhrase(`sobre|contra|em cima d[eoa]s?`)
	ptCrowd                  = ptPhrase(`uma?|uns|umas|os|as|alguns|algumas|` +
		`vári[oa]s|muit[oa]s|dezenas|dúzias?|(?:bando|grupo|gangue|dupla|trio|monte) de`)
	ptAdverb = pattern(`^(?i)\pL{4,}mente$`) // and not Clemente
)

// hasPortugueseVerb reports whether the sentence is in Portuguese, and not just in such a campaign.
func (p *parser) hasPortugueseVerb() bool {
	for at := 0; p.cast.Portuguese && at < len(p.text); at = p.skip(at + len(firstToken(p.text[at:]))) {
		if slices.ContainsFunc(ptVerbs, func(v verb) bool { return v.words.find(p.text[at:]) != "" }) ||
			strings.HasPrefix(strings.ToLower(p.text[at:]), "empataram") || victoryOf.find(p.text[at:]) != "" {
			return true
		}
	}
	return false
}

// victories returns the readings of "Vitória de Ana sobre Beto", if that starts at some place.
func (p *parser) victories(front Reading, at int) (readings []Reading) {
	from := p.after(victoryOf, at)
	if from == at || !p.cast.Portuguese {
		return nil
	}
	p.side(from, nil, func(winners []Name, end int) {
		if next := p.after(over, end); next > end {
			readings = append(readings, p.opponents(front, verb{outcome: campaign.Won}, [][]Name{winners}, next)...)
		}
	})
	return readings
}

// span is where a name could start and end.
type span struct{ from, end int }

// nameSpans returns the names that could be at some place. The article of "o Beto" is no part of one.
// With a capital it may be, as in "O Açougueiro", so both are tried.
func (p *parser) nameSpans(from int) (spans []span) {
	for _, end := range p.nameEnds(from) {
		spans = append(spans, span{from, end})
	}
	next := max(p.after(definite, from), p.after(definitePlural, from))
	if !p.cast.Portuguese || next == from {
		return spans
	}
	isKnown := func(s span) bool { return p.recognises(p.text[s.from:s.end]) }
	for _, end := range p.nameEnds(next) {
		whole, bare := span{from, end}, span{next, end}
		if isKnown(whole) || !isKnown(bare) && (!p.portuguese || definite.find(p.text[from:]) == "") {
			continue
		}
		if caseOf(p.text[from:next]) == lower {
			spans = slices.DeleteFunc(spans, func(s span) bool { return s == whole })
		}
		spans = append(spans, bare)
	}
	return spans
}

// find looks up a belt, an event or the like. In Portuguese its article may have merged with the word before, as in "pelo".
func (p *parser) find(names *directory.Directory, words string) (campaign.Name, bool) {
	forms := []string{words}
	if p.cast.Portuguese && names != &p.cast.Fighters {
		forms = append(forms, "o "+words, "a "+words)
		if noun := beltNoun.find(words); noun != "" && names == &p.cast.Belts {
			forms = append(forms, words[len(noun):])
		}
	}
	for _, form := range forms {
		if own, known := names.Find(form); known {
			return own, true
		}
	}
	return campaign.Name{}, false
}

var endsInNumber, startsWithNumber = pattern(`(?:^| )\d+ $`), pattern(`^\d`)

// isOtherX reports whether an "x" sets no sides against each other: it is in a score, or it ends a name, as in "Doutor X venceu".
func (p *parser) isOtherX(at int) bool {
	next := p.after(times, at)
	if next == at {
		return false
	}
	_, verb := p.longestVerb(p.text[next:])
	c := p.clauseAt(next)
	return endsInNumber().MatchString(p.text[:at]) && startsWithNumber().MatchString(p.text[next:]) ||
		p.text[at] == 'X' && (verb > 0 || p.atBreak(next) || p.joint.find(p.text[next:]) != "" || !c.bare && c.kind != noClause)
}

// isCount reports whether some words are the 3 of "3 x Capanga".
func (p *parser) isCount(words string, next int) bool {
	return p.cast.Portuguese && p.cast.Number(words) > 0 && times.find(p.text[next:]) != ""
}

// doubtPortugueseName has the doubts of a new name that English has no need of.
func (p *parser) doubtPortugueseName(words []string) *problem.Phrase {
	switch {
	case !p.portuguese:
	case isCaseless(p.text):
		return problem.Say("desk_doubt.caseless") // "venceu beto e fugiu"
	case len(words) == 1 && len(words[0]) > 2 && isOneOf(spelling.Skeleton(words[0]), ptGrammar):
		return problem.Say("desk_doubt.manner") // "ganhou de Virada"
	case caseOf(words[0]) == lower && p.isParticle(words[0]):
		return problem.Say("desk_doubt.small_word")
	}
	return nil
}

// doubtAfterWary lets through only what is surely a finish, a move or an event. Lead has any article that came before the words.
func (p *parser) doubtAfterWary(k kind, text, lead string) *problem.Phrase {
	words := wordsOf(text)
	_, isMove := p.cast.Moves.Find(text)
	switch {
	case k == atEvent:
		_, known := p.find(&p.cast.Events, text)
		return onlyIf(!known, problem.Say("desk_doubt.no_event"))
	case isMove || len(words) == 0 || isRingWord(words[len(words)-1]) || p.techniques.find(text) == text:
		return nil
	case k == by:
		return onlyIf(p.finishes.find(text) != text, problem.Say("desk_doubt.odd_finish"))
	}
	isTitle := caseOf(words[0]) == title && indefinite.find(lead) != ""
	return onlyIf(!isTitle, problem.Say("desk_doubt.partner_or_manner"))
}
