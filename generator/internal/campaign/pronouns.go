package campaign

import (
	"slices"
	"strings"
	"unicode"
)

// Pronouns are a fighter's own. Unless they say he or she, and not both, the site words things so that neither is needed.
type Pronouns struct {
	// Text is as typed, such as "she/her" or "ele/dele".
	Text    string
	He, She bool
}

// NewPronouns goes by the first word, in English or Portuguese.
func NewPronouns(text string) Pronouns {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	p := Pronouns{Text: text}
	first := func(these ...string) int {
		return slices.IndexFunc(words, func(word string) bool { return slices.Contains(these, word) })
	}
	he, she := first("he", "him", "his", "ele", "dele"), first("she", "her", "hers", "ela", "dela")
	p.He, p.She = he == 0 && she < 0, she == 0 && he < 0
	return p
}
