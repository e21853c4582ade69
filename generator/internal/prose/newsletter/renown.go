package newsletter

import (
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
)

// renown is the column of Glory and Honor.
func (c columnist) renown() Column {
	const told = 6
	return highlights(c.writer, "renown.title", c.shifts.Renown, told, c.renownMove, func(m *news.RenownMove) prose.Text {
		return c.mention(m.Fighter, c.l.Say("item.mention_renown", "what", tell.RenownName(c.l, m.Kind), "score", tell.Score(c.l, m.To)))
	})
}

func (c columnist) renownMove(m *news.RenownMove) prose.Text {
	blanks := locale.Blanks{
		"a", tell.Fighter(c.l, m.Fighter), "what", tell.RenownName(c.l, m.Kind),
		"from", m.From.Level, "to", m.To.Level, "score", tell.Score(c.l, m.To),
	}
	const brief = "brief.renown"
	switch {
	case m.To.Level > m.From.Level:
		return c.sayOr("item.renown_risen", brief, blanks...)
	case m.To.Level < m.From.Level:
		return c.sayOr("item.renown_fallen", brief, blanks...)
	}
	return c.Say(brief, append(blanks, "change", figure.Signed(c.l, float64(m.To.Points-m.From.Points), 0))...)
}
