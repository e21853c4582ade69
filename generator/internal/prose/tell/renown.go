package tell

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/renown"
)

// RenownName is "Glory" or "Honor".
func RenownName(l *locale.Locale, kind renown.Kind) string {
	return l.Say([...]string{renown.Glory: "renown.glory", renown.Honor: "renown.honor"}[kind])
}

// Score is as in "level 3, 1 pt".
func Score(l *locale.Locale, s renown.Score) string {
	return l.Say("renown.score", "level", s.Level, "n", s.Points)
}

// NamedScore is as in "Glory 3 (1 pt)".
func NamedScore(l *locale.Locale, kind renown.Kind, s renown.Score) string {
	return l.Say("renown.named_score", "what", RenownName(l, kind), "level", s.Level, "n", s.Points)
}

// Renown gives both scores on one line.
func Renown(l *locale.Locale, r renown.Renown) string {
	return NamedScore(l, renown.Glory, r[renown.Glory]) + " · " + NamedScore(l, renown.Honor, r[renown.Honor])
}

// Award is as in "Glory level 2, +3 Glory, −1 Honor".
func Award(l *locale.Locale, award renown.Award) string {
	var changes []string
	for _, kind := range renown.Kinds {
		grant, what := award[kind], RenownName(l, kind)
		if grant.SetsLevel {
			changes = append(changes, l.Say("renown.level_set", "what", what, "level", grant.Level))
		}
		if grant.Points != 0 {
			changes = append(changes, l.Say("renown.change", "what", what, "change", figure.Signed(l, float64(grant.Points), 0)))
		}
	}
	return l.Series(changes)
}

// Earnings says what a bout did to one fighter's renown, and names any level that it brought.
func Earnings(l *locale.Locale, d *history.Deed) string {
	if !d.Award().Given() {
		return l.Say("renown.cancelled", "a", d.Fighter.Name.Text)
	}
	text := l.Say("renown.earnings", "a", d.Fighter.Name.Text, "changes", Award(l, d.Award()))
	for _, kind := range renown.Kinds {
		if level := d.After[kind].Level; level > d.Before[kind].Level {
			text = figure.Sentences(text, l.Say("renown.new_level", "what", RenownName(l, kind), "level", level))
		}
	}
	return text
}

// Reasons says how much of a bout's renown came from the result, and how much was given.
func Reasons(l *locale.Locale, d *history.Deed) (text string) {
	if d.Earned != 0 {
		key := "renown.for_loss"
		if d.Entry.Won() {
			key = "renown.for_win"
		}
		text = l.Say(key, "change", figure.Signed(l, float64(d.Earned), 0), "rank", d.Rank, "against", d.Against)
	}
	if d.Given.Given() {
		text = figure.Sentences(text, l.Say("renown.for_conduct", "changes", Award(l, d.Given)))
	}
	return text
}

// Source says where a deed's points came from.
func Source(l *locale.Locale, d *history.Deed) prose.Text {
	switch {
	case d.Entry != nil:
		return prose.LinkTo(d.Entry.Bout.Address(), CardTitle(l, d.Entry.Bout.Card))
	case d.Event == nil:
		return prose.Say(l, "renown.from_the_start")
	case d.Event.Kind == edition.Unmasked:
		return prose.Say(l, "renown.from_a_mask", "mask", Fighter(l, d.Event.Fighter), "day", d.Day)
	}
	return prose.Say(l, "renown.from_outside", "day", d.Day)
}
