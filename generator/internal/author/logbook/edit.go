package logbook

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
)

// TextKey stands for what is below a Markdown file's front matter, where a key's name is wanted.
const TextKey = "text"

// uninherited has the values that keep a bout from taking a key from its file's heading.
var uninherited = map[string]string{
	"event": `""`, "venue": `""`, "division": `""`, "story": `""`, "tournament": `""`,
	"guests": "false", "announced": "false", "secret": "false", "order": "0",
}

func (l *Log) isMarkdown() bool { return !strings.EqualFold(path.Ext(l.Path), ".toml") }

// tomlIn returns the part of the file's text that is TOML, and where that starts. In Markdown, it is the front matter.
func (l *Log) tomlIn(text string) (toml string, start int, found bool) {
	if !l.isMarkdown() {
		return text, 0, true
	}
	start, end, _, found := load.FindFrontMatter(text)
	return text[start:end], start, found
}

// IsSound reports whether the file's TOML can be read, and so can be edited.
func (l *Log) IsSound() bool {
	toml, _, found := l.tomlIn(l.plain())
	return found && !tomlfile.Parse(l.Path, toml, load.Dialect(), &problem.List{}).Partial
}

// Has reports whether the file has a table or a key.
func (l *Log) Has(path ...string) bool {
	toml, _, _ := l.tomlIn(l.plain())
	return tomlfile.Has(toml, path)
}

func (l *Log) change(splices func(toml string) []tomlfile.Splice) {
	toml, start, _ := l.tomlIn(l.plain())
	for _, s := range splices(toml) {
		l.splice(tomlfile.Splice{Start: start + s.Start, End: start + s.End, Text: s.Text})
	}
}

// Set gives a table a key, or takes it out. A bout does not then inherit it, if it can help that: the heading stays
// as it is for the other bouts, and this one is given an empty value.
func (l *Log) Set(table []string, key Key) {
	if key.Value == "" && len(table) > 0 && table[0] == "bout" && l.Has(key.Name) {
		key.Value = uninherited[key.Name]
	}
	path := append(slices.Clone(table), key.Name)
	if key.Value == "" {
		l.Delete(path)
		return
	}
	l.change(func(toml string) []tomlfile.Splice { return load.Dialect().Put(toml, path, key.Value) })
}

// Delete takes out a table, with those inside it.
func (l *Log) Delete(table []string) {
	l.change(func(toml string) []tomlfile.Splice { return load.Dialect().Remove(toml, table) })
}

// Takes reports whether a [[table]] of some kind can go at the end.
func (l *Log) Takes(kind string) bool { return tomlfile.TakesAnother(l.plain(), kind) }

// Add puts a [[table]] at the end, and returns its path.
func (l *Log) Add(kind string, keys []Key) (table []string) {
	table = []string{kind, strconv.Itoa(tomlfile.Count(l.plain(), kind))}
	var f fields
	for _, key := range keys {
		f.add(key.Value != "", key.Name, key.Value)
	}
	l.appendTable("\n[[" + kind + "]]\n" + f.String())
	return table
}

// Text returns what is below the front matter, with LF line ends.
func (l *Log) Text() string {
	_, _, body, _ := load.FindFrontMatter(l.plain())
	return l.plain()[body:]
}

// SetText replaces what is below the front matter. The lines that stay the same at its start and end keep their bytes.
func (l *Log) SetText(text string) {
	plain, was := l.plain(), l.Text()
	text = strings.TrimRight(plaintext.LineFeeds(text), "\n")
	if text == strings.TrimRight(was, "\n") {
		return
	}
	if text != "" {
		text += "\n"
	}
	if was == "" && !strings.HasSuffix(plain, "\n") {
		text = "\n" + text
	}
	s := tomlfile.Splice{Start: len(plain) - len(was), End: len(plain)}
	old, now := slices.Collect(strings.Lines(was)), slices.Collect(strings.Lines(text))
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		s.Start += len(old[0])
		old, now = old[1:], now[1:]
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		s.End -= len(old[len(old)-1])
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	s.Text = strings.Join(now, "")
	l.splice(s)
}

// KeyAt returns the key of a table that is at a position, or else nothing. A key in the heading counts as a bout's own.
func (l *Log) KeyAt(table []string, at problem.Position) string {
	text, _, _ := plaintext.Decode(l.Bytes(), nil) // positions count in this text
	lines := strings.SplitAfter(text, "\n")
	if at.Line < 1 || at.Line > len(lines) {
		return ""
	}
	line := []rune(lines[at.Line-1])
	offset := len(strings.Join(lines[:at.Line-1], "")) + len(string(line[:min(max(at.Column-1, 0), len(line))]))
	toml, start, _ := l.tomlIn(text)
	if l.isMarkdown() && offset > start+len(toml) {
		return TextKey
	}
	switch path := tomlfile.PathAt(toml, offset-start); {
	case len(path) > len(table) && slices.EqualFunc(path[:len(table)], table, strings.EqualFold):
		return path[len(table)]
	case len(path) == 1 && len(table) > 0 && table[0] == "bout" && slices.Contains(load.Dialect().Heading, path[0]):
		return path[0]
	}
	return ""
}
