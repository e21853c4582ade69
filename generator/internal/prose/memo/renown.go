package memo

import (
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/renown"
)

// Renown says what a fighter's name is worth, and what the latest bout did to that. It says nothing of one who never had any.
func (w *Writer) Renown(c *history.Career) prose.Text {
	if len(c.Deeds) == 0 {
		return prose.Text{}
	}
	now := c.Renown()
	said := w.fact("memo.renown", "glory", tell.Score(w.l, now[renown.Glory]), "honor", tell.Score(w.l, now[renown.Honor]))
	if n := len(c.Entries); n > 0 && c.Entries[n-1].Deed != nil {
		if changes := tell.Award(w.l, c.Entries[n-1].Deed.Award()); changes != "" {
			return sentences(said, w.fact("memo.last_award", "changes", changes))
		}
	}
	return said
}
