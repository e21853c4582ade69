// Package commentary calls the turns of a bout, as from ringside.
package commentary

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/houserules"
)

// Act is one fighter's part in a turn.
type Act struct {
	Place, Total string
	// Call is the commentary, and Working the numbers behind it.
	Call, Working prose.Text
}

// Turns calls each of a bout's.
func Turns(l *locale.Locale, b *edition.Bout) [][]Act {
	voice, turns := prose.NewVoice(l, b.Number), make([][]Act, len(b.Turns))
	for i := range b.Turns {
		c := commentator{l, voice, &b.Turns[i]}
		for n := range c.Acts {
			turns[i] = append(turns[i], c.act(n))
		}
	}
	return turns
}

// commentator words one turn.
type commentator struct {
	l     *locale.Locale
	voice *prose.Voice
	*edition.Turn
}

func (c commentator) name(fighter string) prose.Text { return tell.Fighter(c.l, c.Cast[fighter]) }

func maneuver(card houserules.Card) prose.Text { return prose.Marked(prose.Keyword, card.Maneuver) }

func (c commentator) act(n int) Act {
	a, m := c.Acts[n], c.MoveOf(c.Acts[n].Fighter)
	act := Act{Place: figure.Whole(c.l, a.Place), Total: figure.Whole(c.l, a.Total), Working: c.working(a, m)}
	if a.Tied {
		act.Place = c.l.Say("turn.tie")
	}
	if m.Stopped {
		act.Call = c.voice.Say("call.stopped", "a", c.name(a.Fighter))
		return act
	}
	if m.Abort != nil {
		act.Call = c.callAbort(a, m)
	} else {
		act.Call = c.voice.Say(c.call(n), "a", c.name(a.Fighter), "b", c.other(a), "maneuver", maneuver(m.Card))
	}
	if a.Soak {
		act.Call = prose.Join(" ", act.Call, prose.Marked(prose.Soak, c.l.Say("turn.soak")))
	}
	return act
}

// other names whom an act cuts in on, or else those who go at the same instant.
func (c commentator) other(a houserules.Act) prose.Text {
	if a.CutsIn != "" {
		return c.name(a.CutsIn)
	}
	return tell.SomeOf(c.l, c.level(a), func(other houserules.Act) prose.Text { return c.name(other.Fighter) })
}

// level lists the others who go at the same instant as an act.
func (c commentator) level(a houserules.Act) []houserules.Act {
	return lists.Keep(c.Acts, func(other houserules.Act) bool {
		return other.Place == a.Place && other.Fighter != a.Fighter && !c.MoveOf(other.Fighter).Stopped
	})
}

// call chooses the phrase for the nth act.
func (c commentator) call(n int) (key string) {
	switch a := c.Acts[n]; {
	case a.CutsIn != "":
		return "call.cuts_in"
	case len(c.level(a)) > 0 && a.Place == n+1:
		return "call.ties"
	case len(c.level(a)) > 0:
		return "call.tied"
	case len(c.Acts) == 1:
		return "call.alone"
	case n == 0:
		return "call.first"
	case n == len(c.Acts)-1 && n > 1:
		return "call.last"
	}
	return "call.next"
}

func (c commentator) callAbort(a houserules.Act, m *houserules.Move) prose.Text {
	key := "call.aborts"
	var then prose.Text
	switch {
	case a.Late:
		key = "call.aborts_late"
	case a.CutsIn != "":
		then = c.voice.Say("call.then_cuts_in", "a", c.name(a.Fighter), "b", c.other(a))
	case len(c.level(a)) > 0:
		then = c.voice.Say("call.then_ties", "b", c.other(a))
	}
	abort := c.voice.Say(key, "a", c.name(a.Fighter), "b", c.name(a.Against), "from", maneuver(m.Card), "to", maneuver(*m.Abort))
	return prose.Join(" ", abort, then)
}

func (c commentator) sum(card houserules.Card) string {
	return c.l.Say("turn.sum", "speed", card.Speed, "roll", card.Roll, "total", card.Total())
}

func (c commentator) working(a houserules.Act, m *houserules.Move) prose.Text {
	working := prose.Say(c.l, "turn.announced", "sum", c.sum(m.Card))
	if a.Outran != "" {
		working = prose.Join(" ", working, prose.Say(c.l, "turn.outrolled",
			"b", c.Cast[a.Outran].Name.Text, "speed", c.MoveOf(a.Outran).Speed,
			"link", prose.LinkTo(address.HouseRules+"#speed", ""), "chance", figure.Percent(c.l, float64(a.Chance), 0)))
	}
	if m.Abort == nil {
		return working
	}
	target, key := c.MoveOf(a.Against).Total(), "turn.abort_beats"
	if a.Total == target {
		key = "turn.abort_equals"
	} else if a.Late {
		key = "turn.abort_falls_short"
	}
	return prose.Concat(working, prose.Text{Kind: prose.Break}, prose.Say(c.l, key, "sum", c.sum(*m.Abort), "target", target))
}
