package tomlfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

// Put gives the key at a path a value, written as TOML. The splices are to be made in order. A new key
// is written in the way of its table, and a table that is not there yet is started at the end of the text.
func (d *Dialect) Put(text string, path []string, value string) []Splice {
	o := outlineOf(text)
	if i := o.index(path); i >= 0 && o.items[i].kind != header {
		return []Splice{{o.items[i].value.start, o.items[i].value.end, value}}
	}
	splices := d.Remove(text, path) // it may be spelt out in dotted keys, or under a header
	for _, s := range splices {
		text = s.apply(text)
	}
	return append(splices, outlineOf(text).add(path, value))
}

func (s Splice) apply(text string) string { return text[:s.Start] + s.Text + text[s.End:] }

// add writes a key that the text lacks, in the innermost of its tables that has a header or brackets.
func (o *outline) add(path []string, value string) Splice {
	holder, depth := -1, len(path)-1
	for ; depth > 0; depth-- {
		if holder = o.index(path[:depth]); holder >= 0 {
			break
		}
	}
	pair := dotted(path[depth:]) + " = " + value
	if holder >= 0 && o.items[holder].kind != header {
		return o.addInBrackets(o.items[holder], pair)
	}
	statements := o.statementsAfter(holder)
	if depth < len(path)-1 {
		for _, it := range slices.Backward(statements) {
			if it.isUnder(path[:depth+1]) {
				return o.lineAfter(it, pair)
			}
		}
		if !slices.ContainsFunc(path[:depth], isIndex) {
			return Append(o.text, "["+dotted(path[:len(path)-1])+"]\n"+dotted(path[len(path)-1:])+" = "+value+"\n")
		}
	}
	if holder >= 0 {
		statements = slices.Insert(statements, 0, o.items[holder])
	}
	if len(statements) == 0 {
		return o.firstKey(pair)
	}
	// After a blank line, a key could be taken for the start of something else.
	last := 0
	for last+1 < len(statements) && !statements[last+1].afterBlank {
		last++
	}
	return o.lineAfter(statements[last], pair)
}

func isIndex(step string) bool {
	_, err := strconv.Atoi(step)
	return err == nil
}

// dotted writes the steps of a key.
func dotted(path []string) string { return toml.Key(path).String() }

// lineAfter adds a line below an item, with the same indent.
func (o *outline) lineAfter(it item, line string) Splice {
	end := lineEnd(o.text, it.value.end)
	return Splice{end, end, "\n" + o.text[lineStart(o.text, it.key.start):it.key.start] + line}
}

// firstKey adds a line to a file with no keys of its own. It goes above the first table, and the comments on that.
func (o *outline) firstKey(line string) Splice {
	if len(o.items) == 0 {
		if o.text != "" && !strings.HasSuffix(o.text, "\n") {
			line = "\n" + line
		}
		return Splice{len(o.text), len(o.text), line + "\n"}
	}
	at := lineStart(o.text, o.items[0].key.start)
	for !isBlank(lineAbove(o.text, at)) {
		at -= len(lineAbove(o.text, at))
	}
	return Splice{at, at, line + "\n\n"}
}

// addInBrackets adds a pair to an inline table. If the last pair has a line to itself, so does this one.
func (o *outline) addInBrackets(table item, pair string) Splice {
	var last item
	for _, it := range o.items {
		if it.key.start > table.value.start && it.value.end < table.value.end && it.value.end > last.value.end {
			last = it
		}
	}
	if last.path == nil {
		return Splice{table.value.start + 1, table.value.start + 1, " " + pair + " "}
	}
	start, end := lineStart(o.text, last.key.start), lineEnd(o.text, last.value.end)
	if !isBlank(o.text[start:last.key.start]) || end >= table.value.end {
		return Splice{last.value.end, last.value.end, ", " + pair}
	}
	// It goes above the last, whose line then needs no new comma.
	for strings.HasPrefix(strings.TrimSpace(lineAbove(o.text, start)), "#") && !o.endsAValue(start-1) {
		start -= len(lineAbove(o.text, start))
	}
	return Splice{start, start, o.text[lineStart(o.text, last.key.start):last.key.start] + pair + ",\n"}
}

// endsAValue reports whether the line that ends at an offset is the last of a text of several.
func (o *outline) endsAValue(end int) bool {
	return slices.ContainsFunc(o.items, func(it item) bool { return it.value.end > lineStart(o.text, end) && it.value.end <= end })
}

// Append adds whole tables at the end of a text, after a blank line.
func Append(text, tables string) Splice {
	switch {
	case text == "" || strings.HasSuffix(text, "\n\n"):
	case strings.HasSuffix(text, "\n"):
		tables = "\n" + tables
	default:
		tables = "\n\n" + tables
	}
	return Splice{len(text), len(text), tables}
}
