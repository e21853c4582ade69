package locale

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// Word fills in a phrase that was kept for later.
func (l *Locale) Word(p *problem.Phrase) string { return l.Say(p.Key, l.worded(p)...) }

// WordApart is Word, cut at the phrase's own ¶. One in a blank is the GM's text, and stays.
func (l *Locale) WordApart(p *problem.Phrase) (before, after string) {
	blanks := l.worded(p)
	wording := l.Wording(p.Key, 0, blanks)
	for i, piece := range wording {
		if end, start, found := strings.Cut(piece.Text, " ¶ "); found && piece.Kind == Words {
			return l.say(slices.Concat(wording[:i], Wording{{Kind: Words, Text: end}}), blanks),
				l.say(slices.Concat(Wording{{Kind: Words, Text: start}}, wording[i+1:]), blanks)
		}
	}
	return l.say(wording, blanks), ""
}

// worded returns a phrase's blanks, with the phrases and lists among them as text.
func (l *Locale) worded(p *problem.Phrase) []any {
	blanks := slices.Clone(p.Blanks)
	for i, value := range blanks {
		switch value := value.(type) {
		case *problem.Phrase:
			blanks[i] = l.Word(value)
		case []*problem.Phrase:
			blanks[i] = l.Some(lists.Map(value, l.Word))
		case []string:
			blanks[i] = l.Some(value)
		}
	}
	return blanks
}

// Some lists items, and only counts those beyond a screenful.
func (l *Locale) Some(items []string) string {
	const most = 40
	if len(items) > most+1 {
		items = append(items[:most:most], l.Say("desk_send.more", "n", len(items)-most))
	}
	return l.List(items)
}
