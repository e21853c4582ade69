package tomlfile

import (
	"slices"
	"strings"
)

// Remove takes out what is at a path, with all that is inside it. The splices are to be made in order.
// Comments go only if they are on its lines, or between them.
func (d *Dialect) Remove(text string, path []string) (splices []Splice) {
	for _, part := range slices.Backward(d.partsOf(outlineOf(text), path)) {
		for _, s := range part.cut(text) {
			splices, text = append(splices, s), s.apply(text)
		}
	}
	return splices
}

// part is a stretch of text that is to go: some tables in a row, a key's lines, or a member in brackets.
type part struct {
	span
	isTables, isMember bool
	// closesUp takes the blank lines above it too.
	closesUp bool
}

func (d *Dialect) partsOf(o *outline, path []string) (parts []part) {
	inTables := false
	for i, it := range o.items {
		if !it.isUnder(path) {
			inTables = false
			continue
		}
		if last := len(parts) - 1; last >= 0 && (inTables || it.key.start < parts[last].end) {
			parts[last].end = max(parts[last].end, it.value.end)
			continue
		}
		inTables = it.kind == header
		parts = append(parts, part{
			span: span{it.key.start, it.value.end}, isTables: inTables, isMember: !inTables && !it.statement,
			closesUp: it.underTable && it.afterBlank && d.startsWithHeading(o.statementsAfter(i)),
		})
	}
	return parts
}

// startsWithHeading reports whether some keys would be an error after a blank line.
func (d *Dialect) startsWithHeading(statements []item) bool {
	for _, it := range statements {
		if key := it.path[len(it.path)-1]; !slices.Contains(d.Anywhere, key) {
			return slices.Contains(d.Heading, key)
		}
	}
	return false
}

func (p part) cut(text string) []Splice {
	if p.isMember {
		return p.cutMember(text)
	}
	start, end := lineStart(text, p.start), min(lineEnd(text, p.end)+1, len(text))
	for p.closesUp && start > 0 && isBlank(lineAbove(text, start)) {
		start -= len(lineAbove(text, start))
	}
	// Of the blank lines on either side of a table, one is enough.
	if below := lineEnd(text, end); p.isTables && isBlank(text[end:below]) {
		if start == 0 {
			end = min(below+1, len(text))
		} else if above := lineAbove(text, start); isBlank(above) {
			start -= len(above)
		}
	}
	if end == len(text) && !strings.HasSuffix(text, "\n") {
		start = max(start-1, 0) // the file goes on lacking a last line end
	}
	return []Splice{{Start: start, End: end}}
}

// cutMember takes a comma along. A member that has its lines to itself takes those.
func (p part) cutMember(text string) []Splice {
	after := &scanner{text: text, at: p.end}
	after.skipLines()
	var splices []Splice
	start, end, hasComma := p.start, p.end, after.peek() == ','
	if hasComma && strings.Contains(text[end:after.at], "\n") {
		splices = append(splices, Splice{Start: after.at, End: after.at + 1})
	} else if hasComma {
		end = after.at + 1
	}
	before := strings.TrimRight(text[:start], " \t")
	switch rest := (&scanner{text: text, at: end}); {
	case rest.atLineEnd() && strings.HasSuffix(before, "\n"):
		start, end = len(before), lineEnd(text, end)+1
	case rest.atLineEnd() && hasComma:
		start = len(before)
	case hasComma:
		end = rest.at
	case strings.HasSuffix(before, ","):
		start = len(before) - 1
	}
	return append(splices, Splice{Start: start, End: end})
}
