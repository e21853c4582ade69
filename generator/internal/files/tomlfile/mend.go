package tomlfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"fightsheet/generator/internal/problem"
)

// A slip that has been reported is replaced by one of these, which a Table
// passes over in silence, so that the rest of the file can still be checked.
const (
	brokenValue = "\x00"
	brokenKey   = "\x00"
)

type edit struct {
	span
	with string
}

// mend reports each value that the library refuses and each repeated key, and
// returns the text with stand-ins for them.
func (p *parser) mend(text string) string {
	seen := map[string]bool{}     // the paths so far
	reported := map[string]bool{} // the tables that have had a repeat reported
	sound := knownValues{}
	brackets := bracketUse{single: map[string]span{}, double: map[string]bool{}}
	scan := scanner{text: p.source.text, keepCase: p.source.keepCase, fault: p.mendFault, swamped: p.swamped, visit: func(it item) {
		if single, name, mixed := brackets.add(it, text); mixed {
			p.explainMixedBrackets(single, name)
			p.edits = append(p.edits, edit{single, "[" + standInKey(single) + "]"})
			reported[name] = true
			if single == it.key {
				return
			}
		}
		if it.kind == leaf && !sound.isValue(text[it.value.start:it.value.end]) {
			p.explainValue(it)
			p.edits = append(p.edits, edit{it.value, `"\u0000"`})
		}
		path := strings.Join(it.path, problem.PathSeparator)
		if strings.HasPrefix(path, brokenKey) || it.key.start == it.key.end {
			return
		}
		if !seen[path] {
			seen[path] = true
			return
		}
		standIn := standInKey(it.key)
		table := strings.Join(it.path[:len(it.path)-1], problem.PathSeparator)
		if it.kind == header {
			standIn = "[" + standIn + "]"
			table = path
		}
		if !reported[table] && !p.misplaced[path] {
			p.explainRepeat(it)
		}
		reported[table] = true
		p.edits = append(p.edits, edit{it.key, standIn})
	}}
	scan.run()

	slices.SortStableFunc(p.edits, func(a, b edit) int { return a.start - b.start })
	var mended strings.Builder
	done := 0
	for _, e := range p.edits {
		if e.start >= done { // a header with two faults has two edits, and takes the first
			mended.WriteString(text[done:e.start] + e.with)
			done = e.end
		}
	}
	return mended.String() + text[done:]
}

func standInKey(key span) string { return `"\u0000` + strconv.Itoa(key.start) + `"` }

// mendFault undoes the slips in structure that leave no doubt about the rest.
func (p *parser) mendFault(kind faultKind, where span) {
	switch kind {
	case missingComma:
		p.edits = append(p.edits, edit{where, ","})
	case afterBracket:
		p.edits = append(p.edits, edit{where, ""})
	}
}

// bracketUse remembers which top-level tables have had which brackets.
type bracketUse struct {
	single map[string]span
	double map[string]bool
}

// add notes an item. Once a name has had both kinds of brackets, it returns the header that has single ones.
func (b bracketUse) add(it item, text string) (single span, name string, mixed bool) {
	if it.kind != header {
		return span{}, "", false
	}
	name = it.path[0]
	switch double := strings.HasPrefix(text[it.key.start:], "[["); {
	case double && len(it.path) == 2:
		b.double[name] = true
	case len(it.path) == 1 && b.single[name] == span{}:
		b.single[name] = it.key
	}
	single, hasSingle := b.single[name]
	mixed = hasSingle && b.double[name]
	if mixed {
		delete(b.single, name)
	}
	return single, name, mixed
}

// knownValues remembers the values that the library has accepted, so that it is not asked again.
type knownValues map[string]bool

func (v knownValues) isValue(typed string) bool {
	v[typed] = v[typed] || isValue(typed)
	return v[typed]
}

// isValue reports whether the library accepts a text as a value.
func isValue(typed string) bool {
	var values map[string]any
	_, err := toml.Decode("v = "+typed, &values)
	return err == nil
}
