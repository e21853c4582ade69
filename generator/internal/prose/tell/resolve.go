package tell

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/houserules"
)

// Pause is a use of Heroic Resolve, with its vignette.
type Pause struct {
	// Setting says where it was used. Felled says who is down, and Count which use it was.
	Setting, Fighter, Felled, Notes, Count, Dice, Flag prose.Text
	Working, Verdict                                   string
}

// Resolve tells a use under the house rules.
func Resolve(l *locale.Locale, flags Flags, house *houserules.Rules, r *edition.Resolve) Pause {
	return ResolveIn(l, prose.NewVoice(l, 0), flags, house, r)
}

// ResolveIn is Resolve in the voice of one page.
func ResolveIn(l *locale.Locale, v *prose.Voice, flags Flags, house *houserules.Rules, r *edition.Resolve) Pause {
	p := Pause{Setting: setting(l, r), Fighter: Fighter(l, r.Fighter), Notes: prose.NotesOf(r.Notes, 4), Flag: flags.Resolve(r)}
	p.Felled = prose.Say(l, "resolve.felled", "a", p.Fighter, "whole", prose.Text{Kind: prose.Whole})
	story := ""
	if r.Story != nil {
		story = r.Story.Name.Text
	}
	p.Count = v.Same("resolve.count", "n", r.Number, "team", Group(r.Team), "story", story)
	p.Dice = prose.Join(" ", lists.Map(r.Dice, func(die int) prose.Text {
		kinds := map[int]prose.Kind{-1: prose.Spent, 0: prose.Unit, 1: prose.Keyword}
		return prose.Marked(kinds[house.Worth(die, r.Difficulty)], l.Number(die))
	})...)

	successes, cancelled := l.Say("resolve.successes", "n", r.Successes), l.Say("resolve.cancelled", "n", r.Cancelled)
	p.Working = v.Same("resolve.roll", "difficulty", r.Difficulty, "successes", successes, "cancelled", cancelled).Plain()
	p.Verdict = v.Same("resolve.verdict", "n", r.Health()).Plain()
	if r.Health() > 0 {
		p.Working = figure.Sentences(p.Working, v.Same("resolve.refreshed").Plain())
	}
	return p
}

// setting says where and when a use was.
func setting(l *locale.Locale, r *edition.Resolve) prose.Text {
	if r.Bout == nil {
		return prose.Say(l, "resolve.outside", "day", r.Day)
	}
	return prose.LinkTo(r.Bout.Address(), CardTitle(l, r.Bout.Card))
}

// Spent tells a use in a line, for its team's count. Nil is one that was spent off the record.
func Spent(l *locale.Locale, flags Flags, r *edition.Resolve) prose.Text {
	if r == nil {
		return prose.Say(l, "resolve.off_the_record")
	}
	outcome := prose.Say(l, "resolve.outcome", "a", Fighter(l, r.Fighter), "n", r.Health())
	return prose.Concat(prose.Join(" ", outcome, flags.Resolve(r)), prose.Wrap(prose.Small, setting(l, r)))
}

// UsesLeft counts those that a pool has left. In the story that goes on, it gives the next difficulty.
func UsesLeft(l *locale.Locale, e *edition.Edition, pool edition.Pool) string {
	left := max(len(e.House.Difficulties)-len(pool.Uses), 0)
	text := l.Say("resolve.left", "n", left)
	if left > 0 && pool.Story == e.Story {
		return figure.Sentences(text, l.Say("resolve.next", "n", e.House.Difficulties[len(pool.Uses)]))
	}
	return text
}
