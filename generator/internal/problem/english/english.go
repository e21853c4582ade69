// Package english puts numbers and lists into sentences.
package english

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Number gives a count with commas, as in "6,986".
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return Number(n/1000) + "," + strconv.Itoa(1000 + n%1000)[1:]
}

// Plural gives a noun as it follows a number.
func Plural(n int, noun string) string {
	switch {
	case n == 1:
		return noun
	case strings.HasSuffix(noun, "s"):
		return noun + "es"
	case strings.HasSuffix(noun, "ry"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

// Count gives a number in digits with its noun, as in "3 bouts".
func Count(n int, noun string) string { return Number(n) + " " + Plural(n, noun) }

var small = strings.Fields("no one two three four five six seven eight nine ten eleven twelve")

// Word spells out a small number.
func Word(n int) string {
	if n >= 0 && n < len(small) {
		return small[n]
	}
	return Number(n)
}

// Spelt gives a number in words with its noun, as in "three bouts".
func Spelt(n int, noun string) string { return Word(n) + " " + Plural(n, noun) }

// Ordinal gives a place, as in "22nd".
func Ordinal(n int) string {
	if n%100/10 != 1 && n%10 >= 1 && n%10 <= 3 {
		return Number(n) + [...]string{"st", "nd", "rd"}[n%10-1]
	}
	return Number(n) + "th"
}

// List joins items as in "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Capital starts a sentence.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 || unicode.ToTitle(first) == first {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
