package tomlfile

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// decodePlain reads the few kinds of line that most logs are made of, in a fraction of the library's time:
//
//	# a comment
//	[[bout]]
//	key = "text", 'text', 12, true, 1994-03-12 or ["text", "text"]
//
// It reports false for a file with anything else in it, right or wrong, and that file is left to the library.
func decodePlain(text string) (map[string]any, bool) {
	if !utf8.ValidString(text) || strings.ContainsFunc(text, isOddCharacter) {
		return nil, false
	}
	root, lists := map[string]any{}, map[string][]map[string]any{}
	table := root
	for line := range strings.SplitSeq(text, "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		if name, isHeader := between("[[", line, "]]"); isHeader && isPlainKey(name) && root[name] == nil {
			table = map[string]any{}
			lists[name] = append(lists[name], table)
			continue
		}
		key, typed, _ := strings.Cut(line, " = ")
		value := plainValue(typed)
		if value == nil || !isPlainKey(key) || table[key] != nil {
			return nil, false
		}
		table[key] = value
	}
	for name, tables := range lists {
		root[name] = tables
	}
	return root, true
}

func isOddCharacter(r rune) bool { return r != '\n' && unicode.IsControl(r) || r == utf8.RuneError }

func isPlainKey(key string) bool {
	return key != "" && !strings.ContainsFunc(key, func(r rune) bool { return (r < 'a' || r > 'z') && r != '_' })
}

// between returns what a text has between a start and an end, if it has both.
func between(start, text, end string) (string, bool) {
	text, starts := strings.CutPrefix(text, start)
	text, ends := strings.CutSuffix(text, end)
	return text, starts && ends
}

// plainValue returns nil for what is not plain.
func plainValue(typed string) any {
	if text, ok := plainText(typed); ok {
		return text
	}
	if inside, isList := between("[", typed, "]"); isList {
		var list []any
		for item := range strings.SplitSeq(inside, ", ") {
			text, ok := plainText(item)
			if !ok {
				return nil
			}
			list = append(list, text)
		}
		return list
	}
	if typed == "true" || typed == "false" {
		return typed == "true"
	}
	if n, err := strconv.ParseInt(typed, 10, 64); err == nil && strconv.FormatInt(n, 10) == typed {
		return n
	}
	if day, err := time.Parse(time.DateOnly, typed); err == nil {
		return day
	}
	return nil
}

// plainText reads a string that has no escapes.
func plainText(typed string) (string, bool) {
	if text, quoted := between(`"`, typed, `"`); quoted {
		return text, !strings.Contains(text, `"`) && !strings.Contains(text, `\`)
	}
	text, quoted := between("'", typed, "'")
	return text, quoted && !strings.Contains(text, "'")
}
