package locale

import (
	"regexp"
	"strings"

	"fightsheet/generator/internal/campaign"
)

// Traits are what words must agree with. The zero value is one person or thing, of no known gender.
type Traits uint8

// The traits. A phrase calls the first three he, she and many.
const (
	He Traits = 1 << iota
	She
	Many
	// Proper marks a name, whose first word must not be taken for an article.
	Proper
)

var traitsCalled = map[string]Traits{"he": He, "she": She, "many": Many}

// TraitsFor returns a person's.
func TraitsFor(pronouns campaign.Pronouns) Traits {
	switch {
	case pronouns.He:
		return He | Proper
	case pronouns.She:
		return She | Proper
	}
	return Proper
}

// TraitsOf returns those of a belt, a tournament or a team, by the words of its name.
func (l *Locale) TraitsOf(name campaign.Name) (traits Traits) {
	if matches(l.feminineName, name.Key) {
		traits = She
	} else if matches(l.masculineName, name.Key) {
		traits = He
	}
	if matches(l.pluralName, name.Key) {
		traits |= Many
	}
	return traits
}

// HasArticle reports whether a name, in lower case, is one that takes no "the" before it.
func (l *Locale) HasArticle(name string) bool { return matches(l.hasArticle, name) }

func matches(pattern *regexp.Regexp, name string) bool {
	return pattern != nil && pattern.MatchString(name)
}

// Choose returns the wording of a Choice that agrees with a blank's value. Many comes before gender, and any number but 1 is many.
func (p *Piece) Choose(value any) Wording {
	traits, _ := value.(Traits)
	if n, isNumber := value.(int); isNumber && n != 1 {
		traits = Many
	}
	for _, trait := range [...]Traits{Many, He, She} {
		if wording, given := p.Cases[trait]; given && traits&trait != 0 {
			return wording
		}
	}
	return p.Inner
}

// Contracts reports whether the language joins any two words into one, as Portuguese makes "do" of "de o".
func (l *Locale) Contracts() bool { return len(l.contractions) > 0 }

// Contract joins the last word of one text to the first of the next, if they are such a pair.
func (l *Locale) Contract(before, after string) (string, string) {
	kept, spaced := strings.CutSuffix(before, " ")
	start := strings.LastIndexAny(kept, " (") + 1
	last := kept[start:]
	first, _, _ := strings.Cut(after, " ")
	joined, found := l.contractions[strings.ToLower(last)+" "+first]
	if !spaced || !found {
		return before, after
	}
	if last != strings.ToLower(last) {
		joined = Capital(joined)
	}
	return kept[:start], joined + after[len(first):]
}
