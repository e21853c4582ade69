// Package amend turns a bout or a profile into the values of a form, and what the GM makes of
// those into the fewest keys to change. It touches no disk.
package amend

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
)

// Values are what a table says, as text, mostly by its keys. A key that is true has Yes, and one that is left out has nothing.
type Values map[string][]string

// Yes is the value of a key that is true. It is what a browser sends for a ticked box.
const Yes = "on"

// Mistake is an error in one of some values.
type Mistake struct {
	Key string
	problem.Refusal
}

// Unwrap gives the reason and the advice.
func (m *Mistake) Unwrap() error { return &m.Refusal }

func mistake(key string, r *problem.Refusal) error { return &Mistake{key, *r} }

// Text returns a key's one value.
func (v Values) Text(key string) string { return strings.Join(lists.First(v[key], 1), "") }

// Same reports whether other values agree with these on some keys.
func (v Values) Same(other Values, keys ...string) bool {
	return !slices.ContainsFunc(keys, func(key string) bool { return !slices.Equal(v[key], other[key]) })
}

// With returns a copy that has others' values for the keys that they have, even if those are empty.
func (v Values) With(others Values) Values {
	merged := Values{}
	maps.Copy(merged, v)
	maps.Copy(merged, others)
	return merged
}

// CheckSecrecy refuses what a log's heading would overrule. The key is Veil for a bout, and Secret for a fighter.
func (v Values) CheckSecrecy(log *campaign.Log, key string) error {
	switch veil := v.Text(key); {
	case log.Secrecy.Secret && (veil == "" || veil == Hushed):
		return mistake(key, refusal.Say("desk_refusal.all_secret", "file", log.Path))
	case log.Secrecy.Revealed != 0 && veil != "" && v.Text("revealed") == "":
		return mistake("revealed", refusal.Say("desk_refusal.comes_out", "file", log.Path, "day", log.Secrecy.Revealed))
	}
	return nil
}

func (v Values) set(key, text string) {
	if text != "" {
		v[key] = []string{text}
	}
}

func (v Values) setFlag(key string, on bool) {
	if on {
		v.set(key, Yes)
	}
}

func (v Values) setNumber(key string, n int) {
	if n != 0 {
		v.set(key, strconv.Itoa(n))
	}
}

func (v Values) setDate(key string, day campaign.Date) {
	if day != 0 {
		v.set(key, day.String())
	}
}

func (v Values) setNames(key string, names ...campaign.Name) {
	for _, name := range lists.Keep(names, campaign.Name.Given) {
		v[key] = append(v[key], name.Text)
	}
}

func (v Values) setNotes(table problem.Spot) {
	for _, key := range []string{"notes", "gm_notes"} {
		v.set(key, load.TypedNotes(table.In(key)))
	}
}

// The keys that do not hold one text.
var (
	flagKeys  = strings.Fields("secret hushed exhibition guests main_event protected retires comeback unmasked")
	listKeys  = strings.Fields("aka belt fighter awarded vacates")
	typedKeys = strings.Fields("date announced revealed debut round order kos rating rank strength glory honor glory_level honor_level")
)

// keys writes some of the values as TOML. Their names have spaces between them.
func (v Values) keys(names string) []logbook.Key {
	return lists.Map(strings.Fields(names), func(name string) logbook.Key {
		switch {
		case slices.Contains(flagKeys, name):
			return logbook.Flag(name, v.Text(name) != "")
		case slices.Contains(listKeys, name):
			return logbook.Names(name, v[name])
		case slices.Contains(typedKeys, name):
			return logbook.Typed(name, v.Text(name))
		}
		return logbook.Text(name, v.Text(name))
	})
}

// changed returns the keys that are not as they were.
func changed(was, now []logbook.Key) []logbook.Key {
	return lists.Keep(now, func(key logbook.Key) bool { return !slices.Contains(was, key) })
}
