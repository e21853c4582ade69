package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"fightsheet/generator/internal/campaign"
)

var (
	// stillOfTheBout matches a word that, after one such as "draw", does not make that describe something else.
	stillOfTheBout = regexp.MustCompile(`^(\w+ed|\w+ly|.{1,3}|after|because|since|until|with|from|over|when|between|against|` +
		`rematch|session|round|rules|meeting|duel|contest|night|event)$`)
	possessive = regexp.MustCompile(`^(his|her|their)$`)
	nearMiss   = regexp.MustCompile(`^(nearly|almost|quase)$`)
)

// saidOf finds what a comment says of its bout. It passes over "a friendly crowd", "her secret move" and "nearly a draw",
// and over a "delayed by rain" or a "rematch scheduled" beside a winner. Any other word of secrecy counts.
func (r *reader) saidOf(b *Bout, text string) meaning {
	whole := r.readingOf(text)
	if whole.anywhere == whole.stated {
		return whole.stated
	}
	words := strings.Fields(strings.ReplaceAll(strings.ToLower(text), "tie-", "tie "))
	var kept []string
	for i, word := range words {
		before, means := words[max(i-2, 0):i], r.readingOf(word).anywhere
		describes := i+1 < len(words) && !strings.ContainsFunc(word, unicode.IsPunct) && r.isOtherThing(words[i+1])
		owned := i > 0 && possessive.MatchString(words[i-1])
		if means == 0 || !slices.ContainsFunc(before, nearMiss.MatchString) && (!describes || !owned && means&(level|unrated) == 0) {
			kept = append(kept, word)
		}
	}
	said := r.readingOf(strings.Join(kept, " ")).anywhere
	if b.Outcome == campaign.Won {
		said &^= unfought
	}
	return said&whole.anywhere | whole.stated
}

func (r *reader) isOtherThing(word string) bool {
	return plain(word) != "" && !stillOfTheBout.MatchString(plain(word)) && !r.readingOf(word).sure
}
