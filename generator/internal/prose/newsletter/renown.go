package newsletter

import (
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

// renown is the column of Glory and Honor.
func (c columnist) renown() Column {
	const told = 6
	return highlights(c.l, "renown.title", c.shifts.Renown, told, c.renownMove, func(m *news.RenownMove) prose.Text {
		return c.mention(m.Fighter, c.l.Say("item.mention_renown", "what", tell.RenownName(c.l, m.Kind), "score", tell.Score(c.l, m.To)))
	})
}

func (c columnist) renownMove(m *news.RenownMove) prose.Text {
	key, points := "item.renown_gained", m.To.Points-m.From.Points
	switch {
	case m.To.Level > m.From.Level:
		key = "item.renown_risen"
	case m.To.Level < m.From.Level:
		key = "item.renown_fallen"
	case points < 0:
		key, points = "item.renown_lost", -points
	}
	return c.Say(key, "a", tell.Fighter(c.l, m.Fighter), "what", tell.RenownName(c.l, m.Kind),
		"from", m.From.Level, "to", m.To.Level, "points", c.l.Say("renown.points", "n", points), "score", tell.Score(c.l, m.To))
}
