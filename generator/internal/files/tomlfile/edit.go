package tomlfile

import (
	"strconv"
	"strings"

	"fightsheet/generator/internal/problem"
)

// Splice puts Text in place of the bytes from Start to End.
type Splice struct {
	Start, End int
	Text       string
}

// find returns the item at a path, in sound TOML with LF line ends.
func find(text, path string) (found item, ok bool) {
	scan := scanner{text: text, keepCase: func([]string) bool { return false }, fault: func(faultKind, span) {}, visit: func(it item) {
		if !ok && strings.Join(it.path, problem.PathSeparator) == path {
			found, ok = it, true
		}
	}}
	scan.run()
	return found, ok
}

// Set gives a table's key a value, written as TOML. If the table lacks the key, it is
// added just after the key named by after, which the table must have.
func Set(text string, table problem.Spot, key, value, after string) Splice {
	if it, ok := find(text, table.In(key).Path); ok {
		return Splice{it.value.start, it.value.end, value}
	}
	it, _ := find(text, table.In(after).Path)
	if !it.statement {
		return Splice{it.value.end, it.value.end, ", " + key + " = " + value}
	}
	end := (&scanner{text: text}).lineEnd(it.value.end)
	indent := text[strings.LastIndexByte(text[:it.key.start], '\n')+1 : it.key.start]
	return Splice{end, end, "\n" + indent + key + " = " + value}
}

// SetMember replaces the nth member of a list. Any other value is a list of one.
func SetMember(text string, list problem.Spot, n int, value string) Splice {
	it, ok := find(text, list.In(strconv.Itoa(n)).Path)
	if !ok {
		it, _ = find(text, list.Path)
	}
	return Splice{it.value.start, it.value.end, value}
}

// TakesAnother reports whether a [[table]] of some name can be added at the end of the text.
// It cannot if that name is already written another way, as a [table] or as a key.
func TakesAnother(text, table string) bool {
	_, other := find(text, table)
	return !other
}
