package sentence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
)

// A name that is new, a finish, a move and an event are the GM's own words, so any text fits them. The
// checks here keep them from swallowing the rest of a sentence. Each returns why it doubts, or nothing.

// because joins a reason to a message.
func because(why string) string {
	if why == "" {
		return ""
	}
	return ": " + why
}

var digitsOnly = pattern(`^\PL+$`)

// namesFor returns the names that a clause may have, which are beyond doubt.
func (p *parser) namesFor(k kind) *directory.Directory {
	return map[kind]*directory.Directory{with: &p.cast.Moves, forBelt: &p.cast.Belts, atEvent: &p.cast.Events}[k]
}

func (p *parser) doubtOwnWords(k kind, text string, hasArticle bool) string {
	if names := p.namesFor(k); names != nil {
		if _, known := p.find(names, text); known {
			return ""
		}
	}
	words, named := wordsOf(text), p.holdsName(text, k)
	switch {
	case k == forBelt || k == onSomething: // these are refused anyway, unless they are known
		return p.topicIn(text, secrecy)
	case named != "":
		return named
	case len(words) == 0 || k != by && digitsOnly().MatchString(text):
		return "it has no letters"
	case k == with && p.topicIn(text, ending) != "":
		return p.topicIn(text, ending)
	case k != atEvent && isRingWord(words[len(words)-1]):
		// "Ground and pound" and "round kick" have words that would be doubted anywhere else.
		return cmp.Or(p.topicIn(text, secrecy, uncounted, denial, when, result),
			p.grammarIn(words, "a an the and of to"), tooLong(words, mostWords))
	case k == by:
		return cmp.Or(p.doubtFinish(text, words), goesPastRingWord(p.withoutFinish(words)))
	case len(words) == 1 && caseOf(text) == lower && !hasArticle:
		return cmp.Or(p.topicIn(text), "it may be just a manner of speaking") // with ease, at last
	case k == with && len(words) == 2 && caseOf(words[1]) == title && !hasArticle:
		return cmp.Or(p.topicIn(text),
			fmt.Sprintf("it may be a fighter. Join partners with %q, or put %q before a move", p.examples.and, p.examples.article))
	case k == with:
		return cmp.Or(p.doubtMove(text, words), goesPastRingWord(words))
	}
	return p.doubtEvent(text, words)
}

// goesPastRingWord reports a small word after a technique, which is complete without it: "armbar omit".
func goesPastRingWord(words []string) string {
	last := len(words) - 1
	if last > 0 && slices.ContainsFunc(words, isRingWord) && !isRingWord(words[last]) && caseOf(words[last]) != title {
		return fmt.Sprintf("%q seems to start something else", words[last])
	}
	return ""
}

// doubtFinish lets a finish be described, as in "flash KO", and lets nothing follow it.
func (p *parser) doubtFinish(text string, words []string) string {
	return cmp.Or(p.topicIn(text, secrecy, uncounted, denial, when, standing), p.topicIn(strings.Join(p.withoutFinish(words), " "), ending),
		p.grammarIn(words), tooLong(p.withoutFinish(words), 3))
}

// mostWords is the most that a move or an event can have, outside quotes.
const mostWords = 6

func (p *parser) doubtMove(text string, words []string) string {
	return cmp.Or(p.topicIn(text), p.grammarIn(words[:1], "the"), p.grammarIn(words[1:], "of to the", p.joins),
		onlyIf(caseOf(words[0]) == uncased, "it starts with a number"), trailsOff(words), tooLong(words, mostWords))
}

// doubtEvent lets a title have most words in it, so long as they are written as a title's are.
func (p *parser) doubtEvent(text string, words []string) string {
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
func (p *parser) holdsName(text string, k kind) string {
	words := strings.Fields(text)
	for from := range words {
		for to := from + 1; to <= len(words); to++ {
			name := strings.Join(words[from:to], " ")
			// A move or an event may start with a name, as "Dragon Punch" and "Low Tide II" do.
			startsTitle := k != newFighter && from == 0 && to < len(words) && caseOf(words[to]) != lower
			if what := p.whatIs(name, k); what != "" && !startsTitle {
				return fmt.Sprintf("%q is one of the campaign's %s", name, what)
			}
		}
	}
	return ""
}

// whatIs says which of the campaign's lists has a name, unless it is one that suits the clause.
func (p *parser) whatIs(name string, k kind) string {
	switch {
	case k != newFighter && p.cast.Fighters.Knows(name): // a name within a fighter's is asked about anyway
		return fmt.Sprintf("fighters. Join partners with %q", p.examples.and)
	case k != atEvent && p.isExtra(name):
		return "extras"
	case k == newFighter && p.cast.Moves.Knows(name):
		return "moves"
	case p.cast.Divisions.Knows(name):
		return "divisions"
	case p.cast.Belts.Knows(name):
		return "belts"
	case k != atEvent && p.cast.Tournaments.Knows(name):
		return "tournaments"
	case p.cast.Events.Knows(name):
		return "events"
	}
	return ""
}

// grammarIn reports a word that belongs to a sentence, and not to a name.
func (p *parser) grammarIn(words []string, allowed ...string) string {
	for _, word := range words {
		if p.isGrammar(word) && !isOneOf(word, strings.Join(allowed, " ")) {
			return fmt.Sprintf("%q seems to start something else", word)
		}
	}
	return ""
}

// trailsOff reports a title that ends in lower case, as "Low Tide again" does.
func trailsOff(words []string) string {
	last := words[len(words)-1]
	hasTitle := slices.ContainsFunc(words[:len(words)-1], func(word string) bool { return caseOf(word) == title })
	return onlyIf(hasTitle && caseOf(last) == lower, fmt.Sprintf("%q has no capital", last))
}

func tooLong(words []string, most int) string {
	return onlyIf(len(words) > most, "it has so many words")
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

func onlyIf(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}
