package campaign

import (
	"regexp"
	"strconv"
	"strings"
)

// Extras are a campaign's stock opponents, by the key of each name and aka.
type Extras map[string]*Fighter

// Extras lists them.
func (c *Campaign) Extras() Extras {
	extras := Extras{}
	for _, log := range c.Logs {
		for _, extra := range log.Extras {
			for _, name := range extra.Names() {
				extras[name.Key] = extra
			}
		}
	}
	return extras
}

// IsMystery reports whether this is an extra who stands in for someone yet to turn up.
func (f *Fighter) IsMystery() bool { return f.Extra && f.Name.SaysMystery() }

// SaysMystery reports whether an extra of this name would stand in for someone yet to turn up.
func (n Name) SaysMystery() bool {
	return strings.Contains(n.Key, "mystery") || strings.Contains(n.Key, "unknown") || strings.HasPrefix(n.Key, "oponente surpresa")
}

var numbered = regexp.MustCompile(`^(.+) #([1-9]\d{0,3})$`)

// Which reads a name such as "Dock Hand #2", by which a turn tells one of a mob from another. For any other name, n is 0.
func (x Extras) Which(typed Name) (n int, extra Name) {
	parts := numbered.FindStringSubmatch(typed.Text)
	if parts == nil || x[NewName(parts[1]).Key] == nil {
		return 0, typed
	}
	n, _ = strconv.Atoi(parts[2]) // the pattern has only digits, and few
	return n, NewName(parts[1])
}

var counted = regexp.MustCompile(`^(\d{1,9}) ?(?:[xX] |× ?)(.+)$`)

// SplitCount reads a name such as "3 x Dock Hand", whoever that may be. It reports false if there is no count.
func SplitCount(typed Name) (int, Name, bool) {
	parts := counted.FindStringSubmatch(typed.Text)
	if parts == nil {
		return 1, typed, false
	}
	n, _ := strconv.Atoi(parts[1]) // the pattern has only digits, and few
	return n, NewName(parts[2]), true
}

// Count returns how many fighters a name in a bout stands for, and the name of one. Only an extra's name can have a count.
func (x Extras) Count(typed Name) (int, Name) {
	if len(x) > 0 && x[typed.Key] == nil {
		if n, name, ok := SplitCount(typed); ok && x[name.Key] != nil {
			return n, name
		}
	}
	return 1, typed
}

// Expand names each fighter on a side, with no counts. It makes no more of one extra than a side can hold.
func (x Extras) Expand(side []Name) (names []Name) {
	for _, typed := range side {
		n, name := x.Count(typed)
		for range min(n, MostOnASide) {
			names = append(names, name)
		}
	}
	return names
}
