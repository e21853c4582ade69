package sentence

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// pattern returns a regular expression that is compiled on first use, since most runs read no sentence.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// phrase is something at the start of a text. A nil one is never there.
type phrase func(text string) string

// newPhrase is for some whole words, in any letter case.
func newPhrase(words string) phrase {
	expression := pattern(`^(?i:(` + words + `))(?:$|[ ,.;:!()\[\]–—…])`)
	return func(text string) string {
		if found := expression().FindStringSubmatch(text); found != nil {
			return found[1]
		}
		return ""
	}
}

// newPrefix is for what need not end where a word does.
func newPrefix(start string) phrase {
	expression := pattern(`^(?:` + start + `)`)
	return func(text string) string { return expression().FindString(text) }
}

// either is for the longer of two phrases.
func either(a, b phrase) phrase {
	return func(text string) string { return text[:max(len(a(text)), len(b(text)))] }
}

// find returns the words as they were typed, or nothing if the text does not start with them.
func (p phrase) find(text string) string {
	if p == nil {
		return ""
	}
	return p(text)
}

var (
	quoted = pattern(`^(?:("[^"]+"|“[^”]+”)|(['‘](?:[^ ]| [^'‘])+?['’])(?:$|[ ,.;:!&+/)\]–—]))`)
	// A word keeps a colon between digits, as in 2:31, and brackets that no space sets apart.
	word = pattern(`^(?:(?:\d:\d|[^ ,&+/;:!()\[\]–—…](?:\([^ ()]*\))?)+|.)`)
	// abbreviation is a word that keeps its full stop in the middle of a sentence.
	abbreviation = pattern(`^(?i:(\pL\.)+|(mrs?|ms|dr|st|jr|sr|sgt|capt|prof|lt|col|gen|no)\.)$`)
	// separator is punctuation that may stand between two clauses.
	separator = pattern(`^(?:[ ,;:.!()\[\]–—…|]|--? |--?$)+`)
)

// firstToken returns the phrase in quotes, the word or the sign that text starts with.
func firstToken(text string) string {
	if found := quoted().FindStringSubmatch(text); found != nil {
		return found[1] + found[2]
	}
	token := word().FindString(text)
	if bare := strings.TrimRight(token, "."); bare != "" && (token == text || !abbreviation().MatchString(token)) {
		return bare
	}
	return token
}

func unquote(text string) (string, bool) {
	if found := quoted().FindStringSubmatch(text); found == nil || found[1]+found[2] != text {
		return text, false
	}
	letters := []rune(text)
	return strings.TrimSpace(string(letters[1 : len(letters)-1])), true
}

// letterCase is how a word is written.
type letterCase uint8

const (
	uncased letterCase = iota // as a number is
	lower
	title
	upper
)

func caseOf(word string) letterCase {
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) || unicode.IsLower(r) {
			return r
		}
		return -1
	}, word))
	switch {
	case len(letters) == 0:
		return uncased
	case string(letters) == strings.ToLower(string(letters)):
		return lower
	case len(letters) > 1 && string(letters) == strings.ToUpper(string(letters)):
		return upper
	}
	return title
}

// skip passes over spaces.
func (p *parser) skip(at int) int { return len(p.text) - len(strings.TrimLeft(p.text[at:], " ")) }

// skipSeparators passes over spaces and punctuation.
func (p *parser) skipSeparators(at int) int { return at + len(separator().FindString(p.text[at:])) }

// atBreak reports whether punctuation or the end of the sentence comes next.
func (p *parser) atBreak(at int) bool {
	return p.skip(at) == len(p.text) || p.skipSeparators(at) > p.skip(at)
}

// tokenEnds returns where each of the next few tokens ends.
func (p *parser) tokenEnds(at int) (ends []int) {
	for at = p.skip(at); at < len(p.text) && len(ends) < maxWords; at = p.skip(at) {
		at += len(firstToken(p.text[at:]))
		ends = append(ends, at)
	}
	return ends
}
