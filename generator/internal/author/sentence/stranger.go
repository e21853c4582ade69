package sentence

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/problem"
)

var (
	// strayMark is a question mark, or a number that is more than the 2 of "Thug 2".
	strayMark   = pattern(`\?|^[\d ]+$|\d[-–:.]\d|\d(st|nd|rd|th)\b`)
	pastTense   = pattern(`(?i)\pL{4,}ed$`)
	startsSmall = pattern(`^\p{Ll}\P{Lu}*$`)
	// crowd is some of a kind with no exact count, or any one of a kind, as in "a Dock Hand".
	crowd = pattern(`^1 |^an? \p{Lu}|^the .*s$|^(?i:(?:an? |the )?(?:some|several|many|few|dozens?|` +
		`(?:thir|for|fif|six|seven|eigh|nine)ty|hundred|(?:couple|pair|trio|gang|mob|group|bunch|pack|horde|crowd|squad|lots?) of)[ -])`)
)

// isMob reports whether a name is worded as some number of a kind.
func (p *parser) isMob(text string) bool {
	count, _ := p.cast.SplitCount(strings.Replace(strings.TrimPrefix(strings.ToLower(text), "the "), "twenty-", "20 ", 1))
	return count > 1 || crowd().MatchString(text) || p.cast.Portuguese && ptCrowd.find(text) != ""
}

// topicInName reports a word in a new name that may tell something of the bout.
func (p *parser) topicInName(text string) *problem.Phrase {
	// "The Champ" or "Rookie 2" can only be a fighter, while "Champ Cass" may be a word about one.
	core := slices.DeleteFunc(wordsOf(text), func(word string) bool { return p.isParticle(word) || caseOf(word) == uncased })
	if len(core) == 1 && caseOf(core[0]) == title {
		return p.topicIn(text, secrecy, uncounted, denial, when, ending)
	}
	return p.topicIn(strings.TrimPrefix(text, "Ko ")) // "Ko Ito" has no knockout in it
}

// doubtName says why a name that would be new may be something else. Opens says
// that it starts the sentence, where any word has a capital.
func (p *parser) doubtName(text string, opens bool) *problem.Phrase {
	if why := cmp.Or(p.topicInName(text), p.holdsName(text, newFighter)); why != nil {
		return why
	}
	if sign := strayMark().FindString(text); sign != "" {
		return problem.Say("desk_doubt.stray_mark", "sign", strconv.Quote(sign))
	}
	words := strings.Fields(text)
	if why := p.doubtPortugueseName(words); why != nil {
		return why
	}
	if isCaseless(p.text) {
		if verb := pastTense().FindString(text); verb != "" {
			return problem.Say("desk_doubt.starts_else", "word", strconv.Quote(verb))
		}
		return cmp.Or(p.grammarIn(words, "a an the"), tooLong(slices.DeleteFunc(words, p.isParticle), 2))
	}
	for i, word := range words {
		// "Jack the Knife" and "Sword of Dawn" are names, and "Jack Reed of Leeds" is more than one.
		fits := p.isParticle(word) && i < len(words)-1 && (word != "of" || i == 1 || p.isParticle(words[0]))
		if startsSmall().MatchString(word) && !fits {
			return problem.Say("desk_doubt.no_capital", "word", strconv.Quote(word))
		}
	}
	// Many a name has a short word that English has too, as "Dr. No" and "Kim So" do.
	suspects := slices.DeleteFunc(slices.Clone(words[1:]), func(word string) bool { return len(word) <= 2 && len(words) == 2 })
	if opens && len(words) > 1 || isOneOf(text, pronouns) {
		suspects = append(suspects, words[0])
	}
	return p.grammarIn(suspects, p.particles, "will")
}
