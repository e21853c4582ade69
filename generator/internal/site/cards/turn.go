package cards

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/commentary"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// turnView is one turn of a bout, and the uses of Resolve that came after it. A bout with uses
// and no turns has one, with no Number.
type turnView struct {
	Number int
	Acts   []actView
	Notes  markup.HTML
	Pauses []parts.Pause
}

// actView is one fighter's part in a turn.
type actView struct {
	Place, Total  string
	Call, Working markup.HTML
}

func turns(s *page.Site, b *edition.Bout) []turnView {
	if len(b.Turns)+len(b.Resolves) == 0 {
		return nil
	}
	views := make([]turnView, max(len(b.Turns), 1))
	for i, acts := range commentary.Turns(s.L, b) {
		views[i] = turnView{Number: i + 1, Notes: s.Notes(b.Turns[i].Notes, 4), Acts: lists.Map(acts, func(a commentary.Act) actView {
			return actView{a.Place, a.Total, s.HTML(a.Call), s.HTML(a.Working)}
		})}
	}
	for _, r := range b.Resolves {
		pause := tell.Resolve(s.L, s.Flags, &s.House, r)
		pause.Setting = prose.Text{} // it is this card
		after := &views[max(r.After, 1)-1]
		after.Pauses = append(after.Pauses, parts.NewPause(s, pause))
	}
	return views
}
