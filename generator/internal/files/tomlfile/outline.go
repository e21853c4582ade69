package tomlfile

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"fightsheet/generator/internal/problem"
)

// outline is the items of sound TOML with LF line ends, in the order that they start. Its paths are in lower case.
type outline struct {
	text  string
	items []item
}

func outlineOf(text string) *outline {
	o := &outline{text: text}
	scan := scanner{text: text, keepCase: func([]string) bool { return false }, fault: func(faultKind, span) {}, visit: func(it item) {
		it.path = slices.Clone(it.path)
		o.items = append(o.items, it)
	}}
	scan.run()
	slices.SortStableFunc(o.items, func(a, b item) int { return a.key.start - b.key.start })
	return o
}

// Steps splits the Path of a problem.Spot. The top of a file has none.
func Steps(path string) []string {
	if path == "" {
		return nil
	}
	return strings.Split(path, problem.PathSeparator)
}

// isUnder reports whether an item is at a path, or inside what is there.
func (it item) isUnder(path []string) bool {
	return len(it.path) >= len(path) && slices.EqualFunc(it.path[:len(path)], path, func(own, other string) bool {
		return own == other || norm.NFC.String(own) == lowerASCII(other)
	})
}

// index returns the place of the item at a path, or -1.
func (o *outline) index(path []string) int {
	return slices.IndexFunc(o.items, func(it item) bool { return len(it.path) == len(path) && it.isUnder(path) })
}

// statementsAfter returns the keys that start a line between an item and the next header. With -1, those are the file's own.
func (o *outline) statementsAfter(i int) (statements []item) {
	for _, it := range o.items[i+1:] {
		if it.kind == header {
			break
		}
		if it.statement {
			statements = append(statements, it)
		}
	}
	return statements
}

func lineStart(text string, at int) int { return strings.LastIndexByte(text[:at], '\n') + 1 }

func lineEnd(text string, at int) int { return (&scanner{text: text}).lineEnd(at) }

func isBlank(text string) bool { return strings.TrimLeft(text, " \t\n") == "" }

// lineAbove returns the line before the one that starts at an offset, with its end. The first line has none.
func lineAbove(text string, start int) string { return text[lineStart(text, max(start-1, 0)):start] }

// Has reports whether sound TOML has anything at a path.
func Has(text string, path []string) bool {
	return slices.ContainsFunc(outlineOf(text).items, func(it item) bool { return it.isUnder(path) })
}

// Count returns the number of [[tables]] of some name in sound TOML.
func Count(text, name string) (n int) {
	for _, it := range outlineOf(text).items {
		if it.kind == header && len(it.path) == 2 && it.path[0] == name {
			n++
		}
	}
	return n
}

// PathAt returns the path of the innermost header, key or value that has a byte of sound TOML, or nil. It is in lower case.
func PathAt(text string, offset int) (path []string) {
	for _, it := range outlineOf(text).items {
		if it.key.start <= offset && offset < it.value.end {
			path = it.path
		}
	}
	return path
}
