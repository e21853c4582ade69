package tomlfile

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/problem"
)

const dateAdvice = `Write year-month-day, as in 1994-03-12, or name the month, as in "12 March 1994".`

// Value is what a key holds, or a member of a list. Each method that reads one reports a
// value of the wrong kind. It returns zero for that, and for a value that is not given.
type Value struct {
	table *Table
	key   string
	// within is the path from the key to a list's member.
	within string
	raw    any
}

// holding returns v with a value from the library. A stand-in for a slip counts as not given.
func (v Value) holding(raw any) Value {
	// With a member broken, there is no telling how long a list was meant to be.
	list, _ := raw.([]any)
	v.raw = raw
	if raw == any(brokenValue) || slices.Contains(list, any(brokenValue)) {
		v.raw = nil
		v.table.hasProblems = true
	}
	return v
}

// Given reports whether there is a value.
func (v Value) Given() bool { return v.raw != nil }

// Missing reports whether there is no value, and no slip that could be the cause.
func (v Value) Missing() bool { return v.raw == nil && !v.table.hasProblems }

// Key returns the key that holds the value.
func (v Value) Key() string { return v.key }

// At returns where the value is.
func (v Value) At() problem.Spot { return v.table.At.In(v.key + v.within) }

// Errorf reports a problem with the value.
func (v Value) Errorf(format string, args ...any) *problem.Problem {
	v.table.hasProblems = true
	if v.table.parser.swamped() {
		return &problem.Problem{}
	}
	return v.table.parser.problems.Errorf(v.At(), format, args...)
}

// IsList reports whether the value is in square brackets.
func (v Value) IsList() bool {
	_, ok := v.raw.([]any)
	return ok
}

// IsTable reports whether the value has keys of its own.
func (v Value) IsTable() bool {
	_, ok := v.raw.(map[string]any)
	return ok
}

// IsBool reports whether the value is true or false.
func (v Value) IsBool() bool {
	_, ok := v.raw.(bool)
	return ok
}

// IsText reports whether the value is in quotes.
func (v Value) IsText() bool {
	_, ok := v.raw.(string)
	return ok
}

// List returns the members of a list. Any other value is a list of one.
func (v Value) List() []Value {
	switch raw := v.raw.(type) {
	case nil:
		return nil
	case []any:
		return members(v, raw)
	case []map[string]any:
		return members(v, raw)
	}
	return []Value{v}
}

func members[T any](list Value, raw []T) []Value {
	values := make([]Value, len(raw))
	for i := range raw {
		values[i] = list.holding(raw[i])
		values[i].within += problem.PathSeparator + strconv.Itoa(i)
	}
	return values
}

// Text reads a string. A whole number is its digits.
func (v Value) Text() string {
	switch raw := v.raw.(type) {
	case nil:
	case string:
		if strings.ContainsFunc(raw, unicode.IsControl) && shapes[v.key] == aPath {
			v.Errorf("%s", backslash.message).Advise("%s", backslash.advice)
			return ""
		}
		return raw
	case int64:
		return strconv.FormatInt(raw, 10)
	default:
		v.Errorf("%s must be text, not %s", v.key, v.describe()).Advise(`Put one piece of text in quotes, as in %s = "…".`, v.key)
	}
	return ""
}

// Bool reads true or false.
func (v Value) Bool() bool {
	raw, ok := v.raw.(bool)
	if !ok && v.Given() {
		v.Errorf("%s must be true or false, not %s", v.key, v.describe()).Advise("Write %s = true or %[1]s = false, without quotes.", v.key)
	}
	return raw
}

var wordGaps = strings.NewReplacer("-", " ", "_", " ")

// Word reads one of some fixed words, in any letter case, and returns its place
// among them.
func (v Value) Word(words ...string) (int, bool) {
	if !v.IsText() && v.Text() == "" {
		return 0, false
	}
	typed := campaign.NewName(wordGaps.Replace(v.Text())).Key
	if i := slices.Index(words, typed); i >= 0 {
		return i, true
	}
	p := v.Errorf("%s cannot be %q", v.key, v.Text())
	if meant, ok := spelling.Closest(typed, words); ok {
		p.Advise("Did you mean %q?", meant)
	} else {
		p.Advise(`It can be "%s".`, strings.Join(words, `" or "`))
	}
	return 0, false
}

// Number reads a number from low to high, in quotes or not.
func (v Value) Number(low, high float64) (float64, bool) {
	number := math.NaN()
	switch raw := v.raw.(type) {
	case nil:
		return 0, false
	case int64:
		number = float64(raw)
	case float64:
		number = raw
	case string:
		if parsed, err := strconv.ParseFloat(strings.TrimSpace(raw), 64); err == nil {
			number = parsed
		}
	}
	switch {
	case math.IsNaN(number):
		v.Errorf("%s must be a number, not %s", v.key, v.describe()).
			Advise("Write one in digits, from %s to %s.", digits(low), digits(high))
	case number < low || number > high:
		v.Errorf("%s cannot be %s", v.key, digits(number)).Advise("It goes from %s to %s.", digits(low), digits(high))
	default:
		return number, true
	}
	return 0, false
}

// Integer returns the value if it is typed as a whole number. Unlike Whole, it never reports a problem.
func (v Value) Integer() (int64, bool) {
	raw, ok := v.raw.(int64)
	return raw, ok
}

// Whole reads a whole number from low to high.
func (v Value) Whole(low, high int) (int, bool) {
	number, ok := v.Number(float64(low), float64(high))
	if ok && number != math.Trunc(number) {
		v.Errorf("%s must be a whole number, not %s", v.key, digits(number)).Advise("It goes from %d to %d.", low, high)
		return 0, false
	}
	return int(number), ok
}

// Date reads a TOML date, or text that can mean only one day.
func (v Value) Date() campaign.Date {
	switch raw := v.raw.(type) {
	case nil:
		return 0
	case string:
		date, err := campaign.ParseDate(raw)
		if err != nil {
			v.Errorf("%q %v", raw, err).Advise(dateAdvice)
		}
		return date
	case time.Time:
		if date, ok := campaign.NewDate(raw.Year(), int(raw.Month()), raw.Day()); ok {
			return date
		}
	}
	v.Errorf("%s must be a whole date, not %s", v.key, v.describe()).Advise(dateAdvice)
	return 0
}

func (v Value) describe() string {
	switch raw := v.raw.(type) {
	case string:
		return strconv.Quote(raw)
	case int64:
		return "the number " + strconv.FormatInt(raw, 10)
	case float64:
		return "the number " + digits(raw)
	case bool:
		return strconv.FormatBool(raw)
	case time.Time:
		if raw.Year() == 0 {
			return "a time of day"
		}
		return "a date"
	case []any, []map[string]any:
		return "a list"
	}
	return "a table"
}

func digits(number float64) string { return strconv.FormatFloat(number, 'g', 12, 64) }
