package memo

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/rules/rating"
)

// Headings are the titles of the parts of a fighter's report.
type Headings struct{ Next, Seek, Avoid string }

// Headings returns the voice's own.
func (w *Writer) Headings() Headings {
	say := func(key string) string { return w.l.Say(in(w.voice, key)) }
	return Headings{say("voice.next_heading"), say("voice.seek_heading"), say("voice.avoid_heading")}
}

// Why gives the reason to seek some bouts, or to avoid them, until the page has had every way of putting it.
// The opponent is the name at the top of the list.
func (w *Writer) Why(advice matchmaker.Advice, system rating.System, opponent string) string {
	seek, avoid := "memo.seek_by_record", "memo.avoid_by_record"
	switch {
	case w.voice != campaign.Plain:
		seek, avoid = in(w.voice, "voice.seek"), in(w.voice, "voice.avoid")
	case system == rating.Elo:
		seek, avoid = "memo.seek_by_elo", "memo.avoid_by_elo"
	case system == rating.Points:
		seek, avoid = "memo.seek_by_points", "memo.avoid_by_points"
	}
	key := avoid
	if advice == matchmaker.Seek {
		key = seek
	}
	return w.once(key, w.start, []any{"b", opponent}).Plain()
}

// Start introduces a fighter's first opponents, by the one at the top of the list.
func (w *Writer) Start(opponent *history.Row) string {
	return w.remark("voice.start", "b", opponent.Fighter.Name.Text, "division", opponent.Division.Name.Text).Plain()
}

// Nobody says that there is no bout worth seeking.
func (w *Writer) Nobody() string {
	if said := w.quip("voice.nobody"); !said.Empty() {
		return said.Plain()
	}
	return w.fact("memo.nobody").Plain()
}

// NobodyYet says that a newcomer has nobody to be matched with.
func (w *Writer) NobodyYet() string { return w.fact("memo.nobody_yet").Plain() }
