package memo

import (
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/renown"
)

// Renown says what a fighter's name is worth, and what the latest bout did to that. It says nothing of one who never had any.
func Renown(l *locale.Locale, c *history.Career) prose.Text {
	if len(c.Deeds) == 0 {
		return prose.Text{}
	}
	now, last := c.Renown(), ""
	if n := len(c.Entries); n > 0 && c.Entries[n-1].Deed != nil {
		last = tell.Award(l, c.Entries[n-1].Deed.Award())
	}
	return prose.Say(l, "memo.renown",
		"glory", tell.Score(l, now[renown.Glory]), "honor", tell.Score(l, now[renown.Honor]), "changes", last)
}
