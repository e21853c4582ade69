package sentence

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// A name that is new, a finish, a move and an event are the GM's own words, so any text fits them. The
// checks here keep them from swallowing the rest of a sentence. Each returns why it doubts, or nil.

var digitsOnly = pattern(`^\PL+$`)

// namesFor returns the names that a clause may have, which are beyond doubt.
func (p *parser) namesFor(k kind) *directory.Directory {
	return map[kind]*directory.Directory{with: &p.cast.Moves, forBelt: &p.cast.Belts, atEvent: &p.cast.Events}[k]
}

func (p *parser) doubtOwnWords(k kind, text string, hasArticle bool) *problem.Phrase {
	if names := p.namesFor(k); names != nil {
		if _, known := p.find(names, text); known {
			return nil
		}
	}
	words, named := wordsOf(text), p.holdsName(text, k)
	switch {
	case k == forBelt || k == onSomething: // these are refused anyway, unless they are known
		return p.topicIn(text, secrecy)
	case named != nil:
		return named
	case len(words) == 0 || k != by && digitsOnly().MatchString(text):
		return problem.Say("desk_doubt.no_letters")
	case k == with && p.topicIn(text, ending) != nil:
		return p.topicIn(text, ending)
	case k != atEvent && isRingWord(words[len(words)-1]):
		// "Ground and pound" and "round kick" have words that would be doubted anywhere else.
		return cmp.Or(p.topicIn(text, secrecy, uncounted, denial, when, result),
			p.grammarIn(words, "a an the and of to"), tooLong(words, mostWords))
	case k == by:
		return cmp.Or(p.doubtFinish(text, words), goesPastRingWord(p.withoutFinish(words)))
	case len(words) == 1 && caseOf(text) == lower && !hasArticle:
		return cmp.Or(p.topicIn(text), problem.Say("desk_doubt.manner")) // with ease, at last
	case k == with && len(words) == 2 && caseOf(words[1]) == title && !hasArticle:
		return cmp.Or(p.topicIn(text),
			problem.Say("desk_doubt.partner", "and", strconv.Quote(p.examples.and), "article", strconv.Quote(p.examples.article)))
	case k == with:
		return cmp.Or(p.doubtMove(text, words), goesPastRingWord(words))
	}
	return p.doubtEvent(text, words)
}

// goesPastRingWord reports a small word after a technique, which is complete without it: "armbar omit".
func goesPastRingWord(words []string) *problem.Phrase {
	last := len(words) - 1
	if last > 0 && slices.ContainsFunc(words, isRingWord) && !isRingWord(words[last]) && caseOf(words[last]) != title {
		return problem.Say("desk_doubt.starts_else", "word", strconv.Quote(words[last]))
	}
	return nil
}

// doubtFinish lets a finish be described, as in "flash KO", and lets nothing follow it.
func (p *parser) doubtFinish(text string, words []string) *problem.Phrase {
	return cmp.Or(p.topicIn(text, secrecy, uncounted, denial, when, standing), p.topicIn(strings.Join(p.withoutFinish(words), " "), ending),
		p.grammarIn(words), tooLong(p.withoutFinish(words), 3))
}

// mostWords is the most that a move or an event can have, outside quotes.
const mostWords = 6

func (p *parser) doubtMove(text string, words []string) *problem.Phrase {
	return cmp.Or(p.topicIn(text), p.grammarIn(words[:1], "the"), p.grammarIn(words[1:], "of to the", p.joins),
		onlyIf(caseOf(words[0]) == uncased, problem.Say("desk_doubt.number_first")), trailsOff(words), tooLong(words, mostWords))
}

// doubtEvent lets a title have most words in it, so long as they are written as a title's are.
func (p *parser) doubtEvent(text string, words []string) *problem.Phrase {
	var plain []string
	for _, word := range words {
		joins := isOneOf(word, "a an of the "+p.joins) || isOneOf(word, "and in") && !isCaseless(text)
		if written := caseOf(word); (written == lower || written == upper) && !joins {
			plain = append(plain, word)
		}
	}
	last := words[len(words)-1:]
	return cmp.Or(p.topicIn(text, secrecy, uncounted, when), p.topicIn(strings.Join(plain, " ")), p.topicIn(last[0], ending, result),
		p.grammarIn(plain), p.grammarIn(last), trailsOff(words), tooLong(words, mostWords))
}

// holdsName reports one of the campaign's names among the words of a clause, or of a new fighter's name.
func (p *parser) holdsName(text string, k kind) *problem.Phrase {
	words := strings.Fields(text)
	for from := range words {
		for to := from + 1; to <= len(words); to++ {
			name := strings.Join(words[from:to], " ")
			// A move or an event may start with a name, as "Dragon Punch" and "Low Tide II" do.
			startsTitle := k != newFighter && from == 0 && to < len(words) && caseOf(words[to]) != lower
			if what := p.whatIs(name, k); what != nil && !startsTitle {
				return what
			}
		}
	}
	return nil
}

// whatIs says which of the campaign's lists has a name, unless it is one that suits the clause.
func (p *parser) whatIs(name string, k kind) *problem.Phrase {
	switch {
	case k != newFighter && p.cast.Fighters.Knows(name): // a name within a fighter's is asked about anyway
		return problem.Say("desk_doubt.is_fighter", "name", strconv.Quote(name), "and", strconv.Quote(p.examples.and))
	case k != atEvent && p.isExtra(name):
		return problem.Say("desk_doubt.is_extra", "name", strconv.Quote(name))
	case k == newFighter && p.cast.Moves.Knows(name):
		return problem.Say("desk_doubt.is_move", "name", strconv.Quote(name))
	case p.cast.Divisions.Knows(name):
		return problem.Say("desk_doubt.is_division", "name", strconv.Quote(name))
	case p.cast.Belts.Knows(name):
		return problem.Say("desk_doubt.is_belt", "name", strconv.Quote(name))
	case k != atEvent && p.cast.Tournaments.Knows(name):
		return problem.Say("desk_doubt.is_tournament", "name", strconv.Quote(name))
	case p.cast.Events.Knows(name):
		return problem.Say("desk_doubt.is_event", "name", strconv.Quote(name))
	}
	return nil
}

// grammarIn reports a word that belongs to a sentence, and not to a name.
func (p *parser) grammarIn(words []string, allowed ...string) *problem.Phrase {
	for _, word := range words {
		if p.isGrammar(word) && !isOneOf(word, strings.Join(allowed, " ")) {
			return problem.Say("desk_doubt.starts_else", "word", strconv.Quote(word))
		}
	}
	return nil
}

// trailsOff reports a title that ends in lower case, as "Low Tide again" does.
func trailsOff(words []string) *problem.Phrase {
	last := words[len(words)-1]
	hasTitle := slices.ContainsFunc(words[:len(words)-1], func(word string) bool { return caseOf(word) == title })
	return onlyIf(hasTitle && caseOf(last) == lower, problem.Say("desk_doubt.no_capital", "word", strconv.Quote(last)))
}

func tooLong(words []string, most int) *problem.Phrase {
	return onlyIf(len(words) > most, problem.Say("desk_doubt.many_words"))
}

// withoutFinish returns some words, less the finish or the draw that they end in.
func (p *parser) withoutFinish(words []string) []string {
	const longestFinish = 2 // as in "knock out"
	for n := min(longestFinish, len(words)); n > 0; n-- {
		if last := strings.Join(words[len(words)-n:], " "); p.finishes.find(last) == last {
			return words[:len(words)-n]
		}
	}
	if _, said := campaign.OutcomeIn(strings.Join(words, " ")); said {
		return nil
	}
	return words
}

// isCaseless reports whether text is typed all in one case, which then tells nothing. A few capitals, as in "KO", do not count.
func isCaseless(text string) bool {
	cases := map[letterCase]bool{}
	for _, word := range wordsOf(text) {
		cases[caseOf(word)] = true
	}
	return !cases[title]
}

// wordsOf splits text at all but letters, digits and apostrophes.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '\'' && r != '’'
	})
}

func onlyIf(wanted bool, why *problem.Phrase) *problem.Phrase {
	if wanted {
		return why
	}
	return nil
}
