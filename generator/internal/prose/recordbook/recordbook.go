// Package recordbook words the lists that package records has compiled.
package recordbook

import (
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
)

// Chapter is one list of the book.
type Chapter struct {
	// Slug names its page, and its anchor in the book.
	Slug        string
	title, rule string
	entries     func(w writer, book *records.Book, most int) []Entry
}

// Chapters are in the book's order.
var Chapters = []Chapter{
	{"rating", "record.rating", "record.rating_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Ratings, n, w.peak) }},
	{"winning-streak", "record.winning", "record.winning_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.WinningStreaks, n, w.count) }},
	{"kos", "record.kos", "record.kos_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.KOs, n, w.count) }},
	{"upsets", "record.upsets", "record.upsets_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Upsets, n, w.upset) }},
	{"rise", "record.rise", "record.rise_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Rises, n, w.rise) }},
	{"reign", "record.reign", "record.reign_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Reigns, n, w.reign) }},
	{"defences", "record.defences", "record.defences_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Defences, n, w.reign) }},
	{"rivalries", "record.rivalries", "record.rivalries_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Rivalries, n, w.rivalry) }},
	{"wins", "record.wins", "record.wins_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Wins, n, w.count) }},
	{"losing-streak", "record.losing", "record.losing_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.LosingStreaks, n, w.count) }},
	{"moves", "record.moves", "record.moves_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Moves, n, w.tally) }},
	{"styles", "record.styles", "record.styles_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Styles, n, w.style) }},
	{"endings", "record.endings", "record.endings_rule",
		func(w writer, b *records.Book, n int) []Entry { return placed(w, b.Verdicts, n, w.tally) }},
}

// Address is that of the chapter's own page.
func (c Chapter) Address() string { return "records/" + c.Slug + ".html" }

// Title names the chapter.
func (c Chapter) Title(l *locale.Locale) string { return l.Say(c.title) }

// Rule says what counts in it.
func (c Chapter) Rule(l *locale.Locale) string { return l.Say(c.rule) }

// Entries words at most so many of the chapter's.
func (c Chapter) Entries(l *locale.Locale, flags tell.Flags, h *history.History, book *records.Book, most int) []Entry {
	return c.entries(writer{l, flags, h}, book, most)
}

// Entry is one record. Those with the same figure share a place.
type Entry struct {
	Place, Figure string
	Name, Detail  prose.Text
	// Proof lists the bouts, under Summary, if Detail does not link to them all.
	Summary string
	Proof   []Proof
	// Level says how many more have the last entry's figure.
	Level string
}

// Proof is a bout in a line, and the entry whose result is marked before it.
type Proof struct {
	Entry *history.Entry
	Text  prose.Text
}

// FromCorner tells a bout by its opponents alone.
func FromCorner(l *locale.Locale, flags tell.Flags, e *history.Entry) Proof {
	b := e.Bout.Bout
	detail := prose.Wrap(prose.Small, prose.Join(" · ", tell.Dated(l, b), prose.Words(tell.Finish(l, b))))
	return Proof{e, prose.Join(" ", prose.Concat(tell.Side(l, e.Against()), detail), flags.Bout(b))}
}

// WithBothSides tells a bout with its card.
func WithBothSides(l *locale.Locale, e *history.Entry) Proof {
	return Proof{e, tell.Bout(l, e.Bout.Bout)}
}

func placed[T interface{ Worth() float64 }](w writer, list []T, most int, word func(T) Entry) (entries []Entry) {
	for i, item := range lists.First(list, most) {
		entry := word(item)
		entry.Place = figure.Whole(w.l, i+1)
		if i > 0 && item.Worth() == list[i-1].Worth() {
			entry.Place = entries[i-1].Place
		}
		entries = append(entries, entry)
	}
	level := 0
	for most+level < len(list) && list[most+level].Worth() == list[most-1].Worth() {
		level++
	}
	if level > 0 {
		entries[most-1].Level = w.l.Say("record.level_with", "n", level)
	}
	return entries
}
