// Package spelling finds the word or name that a GM probably meant.
package spelling

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
	"golang.org/x/text/unicode/norm"
)

const (
	// minSlipLength keeps short names apart: Bo is no slip for Jo.
	minSlipLength = 4
	// maxLength is the length in bytes past which a word is too long to be worth comparing.
	maxLength = 200
)

// Closest returns the word that typed most looks like, if it is close to one.
func Closest(typed string, words []string) (string, bool) {
	best, bestDistance := "", min(utf8.RuneCountInString(typed)/3, 2)+1
	for _, word := range words {
		if len(typed) > maxLength {
			break
		}
		if d := edlib.OSADamerauLevenshteinDistance(Skeleton(typed), Skeleton(word)); d < bestDistance {
			best, bestDistance = word, d
		}
	}
	return best, best != ""
}

// Skeleton is a name without its accents, spaces and punctuation.
func Skeleton(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.Is(unicode.So, r) || unicode.IsMark(r) && r > '\u036f' {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}

// Unaccented returns text without the accents on its Latin letters.
func Unaccented(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}

var optionalAccents = strings.NewReplacer("á", "[áa]", "à", "[àa]", "â", "[âa]", "ã", "[ãa]", "é", "[ée]", "ê", "[êe]", "í", "[íi]",
	"ó", "[óo]", "ô", "[ôo]", "õ", "[õo]", "ú", "[úu]", "ç", "[çc]")

// AccentsOptional makes a regular expression for Portuguese words match them without their accents too.
// No accent in it may be within square brackets.
func AccentsOptional(expression string) string { return optionalAccents.Replace(expression) }

var (
	token = regexp.MustCompile(`\pN+|[\pL\pM\p{So}]+`)
	label = regexp.MustCompile(`^(\pN+|.|[ivx]+)$`)
)

// IsSlip reports whether two different names, in lower case, are so alike that
// one is probably a mistake for the other. Those that differ only by a number
// or an initial, as "thug 1" and "thug 2" do, are not.
func IsSlip(a, b string) bool {
	skeletonA, skeletonB := Skeleton(a), Skeleton(b)
	if skeletonA == skeletonB {
		return skeletonA != ""
	}
	if max(utf8.RuneCountInString(norm.NFC.String(skeletonA)), utf8.RuneCountInString(norm.NFC.String(skeletonB))) < minSlipLength {
		return false
	}
	return unlabelled(a) != unlabelled(b) && edlib.OSADamerauLevenshteinDistance(skeletonA, skeletonB) == 1
}

// unlabelled returns a name's skeleton without its labels: numbers, initials and Roman numerals.
func unlabelled(name string) string {
	return Skeleton(strings.Join(slices.DeleteFunc(token.FindAllString(name, -1), label.MatchString), ""))
}
