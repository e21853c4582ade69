package revert

import (
	"regexp"
	"slices"
	"strings"
)

// table is one part of a log: its heading, or a bout, a fighter or the like, with any tables inside that.
// Every line keeps its own line end.
type table struct {
	// above has the blank lines and comments that come first.
	above, lines []string
}

var (
	anyLine = regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n)|[^\r\n]+`)
	// header does not match [[bout.turn]], which belongs to the bout above it.
	header = regexp.MustCompile(`^\s*\[\[?\s*\w+\s*\]\]?\s*(#.*)?\s*$`)
)

// split starts a log with its heading, which may have no lines, and ends it with a table that has only
// what is above it. Any other kind of file is all one table.
func split(text string, isLog bool) []table {
	lines := anyLine.FindAllString(text, -1)
	if !isLog {
		return []table{{lines: lines}}
	}
	tables := []table{{}}
	var waiting []string
	for _, line := range lines {
		last := &tables[len(tables)-1]
		switch {
		case isBlank(line) || strings.HasPrefix(strings.TrimSpace(line), "#"):
			waiting = append(waiting, line)
			continue
		case header.MatchString(line):
			tables = append(tables, table{above: waiting, lines: []string{line}})
		case len(last.lines) == 0:
			last.above, last.lines = waiting, []string{line}
		default:
			last.lines = append(append(last.lines, waiting...), line)
		}
		waiting = nil
	}
	return append(tables, table{above: waiting})
}

func join(tables []table) string {
	var text strings.Builder
	for _, t := range tables {
		text.WriteString(strings.Join(slices.Concat(t.above, t.lines), ""))
	}
	return text.String()
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// bare returns lines without their ends or the spaces around them, which an editor may change unasked.
func bare(lines []string) []string {
	trimmed := make([]string, len(lines))
	for i, line := range lines {
		trimmed[i] = strings.TrimSpace(line)
	}
	return trimmed
}

// keys returns a text for each table, which is the same for tables that say the same.
func keys(tables []table) []string {
	texts := make([]string, len(tables))
	for i, t := range tables {
		texts[i] = strings.Join(bare(t.lines), "\n")
	}
	return texts
}

// places returns where each key comes in a list.
func places(keys []string) map[string][]int {
	at := map[string][]int{}
	for i, key := range keys {
		at[key] = append(at[key], i)
	}
	return at
}

// substance returns the bare lines of a text, less the blank ones.
func substance(text string) []string {
	return slices.DeleteFunc(bare(anyLine.FindAllString(text, -1)), isBlank)
}
