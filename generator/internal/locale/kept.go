package locale

import (
	"slices"

	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// Word fills in a phrase that was kept for later.
func (l *Locale) Word(p *problem.Phrase) string {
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
	return l.Say(p.Key, blanks...)
}

// Some lists items, and only counts those beyond a screenful.
func (l *Locale) Some(items []string) string {
	const most = 40
	if len(items) > most+1 {
		items = append(items[:most:most], l.Say("desk_send.more", "n", len(items)-most))
	}
	return l.List(items)
}
