package campaign

import (
	"regexp"
	"strconv"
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
