package newsletter

import (
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

// Document lays the issue out as one Text, for a chat or a plain mail. It has what the theme's
// "letter" has, in the same order, and a test holds the two together.
func (i *Issue) Document(l *locale.Locale) prose.Text {
	parts := []prose.Text{
		paragraph(prose.Words(i.Number + " · " + i.Date)), heading(1, prose.Words(i.Title)), paragraph(i.Notice),
		prose.NotesOf(i.Editorial, 2),
		heading(2, prose.Words(i.Lead.Headline)), prose.Wrap(prose.Section, lists.Map(i.Lead.Paragraphs, paragraph)...),
		prose.Wrap(prose.Quotation, i.Lead.Notes), paragraph(i.Lead.Tally),
	}
	if len(i.Pauses) > 0 {
		parts = append(parts, heading(2, prose.Say(l, "resolve.title")))
	}
	for _, p := range i.Pauses {
		parts = append(parts, pause(l, p))
	}
	parts = append(parts, paragraph(prose.Words(i.MorePauses)))
	for _, column := range i.Columns {
		parts = append(parts, heading(2, prose.Words(column.Title)))
		parts = append(parts, lists.Map(column.Lists, list)...)
		parts = append(parts, paragraph(column.More))
	}
	return prose.Wrap(prose.Section, parts...)
}

func paragraph(t prose.Text) prose.Text { return prose.Wrap(prose.Paragraph, t) }

func heading(level uint8, t prose.Text) prose.Text {
	heading := prose.Wrap(prose.Heading, t)
	heading.Level = level
	return heading
}

func pause(l *locale.Locale, p tell.Pause) prose.Text {
	var dice prose.Text
	if !p.Dice.Empty() {
		dice = prose.Join(" ", prose.Say(l, "resolve.dice"), p.Dice)
	}
	return prose.Wrap(prose.Section,
		paragraph(prose.Join(" ", p.Setting, p.Flag)), paragraph(p.Felled), prose.Wrap(prose.Quotation, p.Notes), paragraph(dice),
		prose.Wrap(prose.Dateline, prose.Say(l, "resolve.count_and_roll", "count", p.Count, "roll", p.Working)),
		paragraph(prose.Words(p.Verdict)))
}

func list(l List) prose.Text {
	kind := prose.Bullets
	if l.Ordered {
		kind = prose.Numbered
	}
	items := lists.Map(l.Items, func(item prose.Text) prose.Text { return prose.Wrap(prose.Item, item) })
	return prose.Wrap(prose.Section, heading(3, l.Heading), prose.Wrap(prose.Dateline, l.Dateline),
		prose.Wrap(kind, items...), paragraph(l.More))
}
