package tomlfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/problem"
)

// Table hands out a table's values one key at a time, so that whatever is left
// at the end is unknown.
type Table struct {
	At     problem.Spot
	values map[string]any
	// asked lists the keys taken, to advise on an unknown one. Take stops adding to it once no key is left.
	asked  []string
	parser *parser
	// hasProblems means that a problem has been reported in this table.
	hasProblems bool
}

// Take returns the value of a key, given or not.
func (t *Table) Take(key string) Value {
	if len(t.values) == 0 {
		return Value{table: t, key: key}
	}
	raw, given := t.values[key]
	if given {
		delete(t.values, key)
	}
	if t.asked == nil {
		t.asked = make([]string, 0, 8)
	}
	t.asked = append(t.asked, key)
	return Value{table: t, key: key}.holding(raw)
}

// Finish reports the keys that nothing took. The advice for one comes from
// advise, or else from the keys that were asked for. Finish returns whether the
// table is free of problems, so that a missing key is truly missing.
func (t *Table) Finish(what string, advise func(key string) string) bool {
	if len(t.values) == 0 {
		return !t.hasProblems
	}
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		t.hasProblems = true
		if t.parser.swamped() {
			break
		}
		if strings.HasPrefix(key, brokenKey) || t.parser.misplaced[t.At.In(key).Path] {
			continue
		}
		advice := advise(key)
		if meant, ok := spelling.Closest(key, t.asked); advice == "" && ok {
			advice = "Did you mean " + strconv.Quote(meant) + "?"
		} else if advice == "" {
			advice = "The keys here are " + strings.Join(t.asked, ", ") + "."
		}
		t.parser.problems.Errorf(t.At.Key(key), "%s has no key called %q", what, key).Advise("%s", advice)
	}
	return !t.hasProblems
}

// Table returns the value as a table. One that is not given is empty.
func (v Value) Table() *Table {
	values, ok := v.raw.(map[string]any)
	if !ok && v.Given() {
		name := strings.ReplaceAll(v.At().Path, problem.PathSeparator, ".")
		v.Errorf("%s must be a table, not %s", v.key, v.describe()).
			Advise("Start it with a line such as [%s], in single brackets, and put its keys below.", name)
	}
	return &Table{At: v.At(), values: values, parser: v.table.parser}
}

// Tables returns the value as a list of tables. A single table is a list of one.
func (v Value) Tables() []*Table {
	var tables []*Table
	for _, member := range v.List() {
		values, ok := member.raw.(map[string]any)
		if ok {
			tables = append(tables, &Table{At: member.At(), values: values, parser: v.table.parser})
		} else if member.Given() {
			member.Errorf("%s must be a table, not %s", v.key, member.describe()).
				Advise("Start each with a line that says [[%s]], and put its keys below.", v.key)
		}
	}
	return tables
}
