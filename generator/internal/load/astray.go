package load

import (
	"slices"
	"strings"
)

// tableOf gives the table that each key about secrets goes in. It leaves out "secret" and
// "revealed", since they are heading keys, which tomlfile refuses after any blank line.
var tableOf = map[string]string{"hushed": "bout", "mask_of": "fighter", "unmasked": "career", "claims": "career"}

// companions are the keys that may be typed along with one of those.
var companions = []string{"secret", "revealed", "notes", "gm_notes"}

// checkKeysAboveHeaders reports a key about secrets that was meant for the next table: a blank
// line parts it from the table that it belongs to, and none from the line that starts the next.
func (f *file) checkKeysAboveHeaders() {
	// adrift is true from a blank line in a table, for as long as the lines are about secrets.
	var inTable, adrift bool
	var stray string
	var strayAt, next int
	for line := range strings.Lines(f.text) {
		start, typed := next, strings.TrimSpace(line)
		next += len(line)
		if typed == "" {
			adrift, stray = inTable, ""
			continue
		}
		inTable = inTable || typed[0] == '['
		if !adrift || typed[0] == '#' {
			continue
		}
		key, value, _ := strings.Cut(strings.ToLower(typed), "=")
		key = strings.Trim(key, " \t\"'")
		if tableOf[key] != "" && !strings.HasPrefix(strings.TrimSpace(value), "false") {
			stray, strayAt = key, start+strings.Index(line, typed)
		} else if adrift = slices.Contains(companions, key); stray != "" && startsTable(typed, tableOf[stray]) {
			const message = "%q is just above this [[%s]] line, but it belongs to the table before it"
			f.problems.Errorf(f.offset(strayAt), message, stray, tableOf[stray]).
				Advise("A key goes below its table's line. Move it below [[%s]], or else take out the blank line above it.", tableOf[stray])
		}
		if f.problems.Swamped() {
			return
		}
	}
}

func startsTable(line, table string) bool {
	header, _, _ := strings.Cut(line, "#")
	return line[0] == '[' && strings.EqualFold(strings.Trim(header, "[] \t"), table)
}
