package logbook

import (
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/lists"
)

// Key is a key that an edit sets, with its value as TOML. With no value, the key is taken out.
type Key struct{ Name, Value string }

// Text is a key for words, which keep their lines. With none, it is taken out.
func Text(name, text string) Key {
	text = strings.TrimSpace(plaintext.LineFeeds(text))
	if text == "" {
		return Key{Name: name}
	}
	return Key{name, QuoteLines(text)}
}

// Names is a key for one name or a list of them. With none, it is taken out.
func Names(name string, list []string) Key {
	if len(list) == 0 {
		return Key{Name: name}
	}
	return Key{name, names(list)}
}

// Flag is a key that is true, or else is taken out.
func Flag(name string, on bool) Key {
	if !on {
		return Key{Name: name}
	}
	return Key{name, "true"}
}

// Date is a key for a day. With none, it is taken out.
func Date(name string, day campaign.Date) Key {
	if day == 0 {
		return Key{Name: name}
	}
	return Key{name, day.String()}
}

// Typed is a key for a number or a date as the GM typed it. What is plainly neither is quoted, for
// the campaign's check to read or to refuse. With nothing typed, it is taken out.
func Typed(name, typed string) Key {
	typed = strings.TrimSpace(typed)
	if day, err := campaign.ParseDate(typed); err == nil {
		return Date(name, day)
	}
	if n, err := strconv.Atoi(typed); err == nil {
		return Key{name, strconv.Itoa(n)}
	}
	return Text(name, typed)
}

// QuoteLines keeps the lines of a text as lines, as a GM would type them.
func QuoteLines(text string) string {
	if !strings.Contains(text, "\n") {
		return Quote(text)
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		quoted := Quote(line)
		lines[i] = quoted[1 : len(quoted)-1]
	}
	return `"""` + "\n" + strings.Join(lines, "\n") + "\n" + `"""`
}

// Between is the key for all the sides of a bout.
func Between(sides [][]string) Key {
	return Key{"between", "[" + strings.Join(lists.Map(sides, names), ", ") + "]"}
}

// Key is the key for the awards. With none, it is taken out.
func (a *Awards) Key(name string) Key {
	if len(*a) == 0 {
		return Key{Name: name}
	}
	return Key{name, a.table()}
}
