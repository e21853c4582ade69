package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"fightsheet/generator/internal/problem/english"
)

const (
	excerptWidth = 100 // characters of a line that are shown
	messageWidth = 400 // a message may quote any amount of the GM's text
	mostPrinted  = 200 // different problems; nobody reads further
	foldedPlaces = 5   // further places that are named for a repeated problem
)

// String words the problems for a terminal: sorted, each with its line as
// typed and its advice. A problem that recurs is printed once, with its places.
func (l List) String() string {
	type kind struct {
		severity      Severity
		message, hint string
	}
	var order []kind
	places := map[kind][]Position{}
	for _, p := range l.Sorted() {
		k := kind{p.Severity, p.Message, p.Hint}
		if places[k] == nil {
			order = append(order, k)
		}
		places[k] = append(places[k], p.Position)
	}
	if len(order) > mostPrinted { // errors go first, so that warnings cannot crowd one out
		slices.SortStableFunc(order, func(a, b kind) int { return cmp.Compare(a.severity, b.severity) })
	}
	var b strings.Builder
	for _, k := range order[:min(len(order), mostPrinted)] {
		first, rest := places[k][0], places[k][1:]
		if first.File != "" {
			b.WriteString(Printable(first.String()) + ": ")
		}
		fmt.Fprintf(&b, "%s: %s\n", k.severity, Printable(k.message))
		writeExcerpt(&b, first)
		for line := range strings.Lines(k.hint) {
			fmt.Fprintf(&b, "    %s\n", Printable(shorten(strings.TrimSuffix(line, "\n"))))
		}
		writePlaces(&b, rest)
		b.WriteByte('\n')
	}
	if rest := len(order) - mostPrinted; rest > 0 {
		fmt.Fprintf(&b, "That leaves out %s. Mend these to see the rest.\n\n", english.Count(rest, "other problem"))
	}
	return b.String()
}

// Tally counts the problems, as in "2 errors and 1 warning".
func (l List) Tally() string {
	var counts []string
	for _, severity := range []Severity{Error, Warning} {
		if n := l.Count(severity); n > 0 {
			counts = append(counts, english.Count(n, string(severity)))
		}
	}
	return english.List(counts)
}

func writeExcerpt(b *strings.Builder, at Position) {
	if strings.TrimSpace(at.Typed) == "" {
		return
	}
	line := []rune(at.Typed)
	column := min(max(at.Column-1, 0), len(line))
	start := max(0, min(column-excerptWidth/2, len(line)-excerptWidth))
	end := min(len(line), start+excerptWidth)
	before, after := Printable(string(line[start:column])), Printable(string(line[column:end]))
	if start > 0 {
		before = "…" + before
	}
	if end < len(line) {
		after += "…"
	}
	fmt.Fprintf(b, "    %s%s\n    %s^\n", before, after, strings.Repeat(" ", uniseg.StringWidth(before)))
}

func writePlaces(b *strings.Builder, places []Position) {
	if len(places) == 0 {
		return
	}
	var named []string
	for _, at := range places[:min(len(places), foldedPlaces)] {
		named = append(named, Printable(at.String()))
	}
	fmt.Fprintf(b, "    The same at %s", strings.Join(named, ", "))
	if more := len(places) - len(named); more > 0 {
		fmt.Fprintf(b, " and %d more", more)
	}
	b.WriteString(".\n")
}

func shorten(text string) string {
	if len(text) <= messageWidth || utf8.RuneCountInString(text) <= messageWidth {
		return text
	}
	runes := []rune(text)
	return string(runes[:messageWidth/2]) + "…" + string(runes[len(runes)-messageWidth/2:])
}

// Printable replaces whatever could steer a terminal with a space.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}
