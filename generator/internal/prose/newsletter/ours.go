package newsletter

import (
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
)

// ourOwn is the column of the player characters.
func (c columnist) ourOwn() Column {
	runs := lists.Keep(c.news.Runs, func(r *news.Run) bool { return r.Fighter.Player != "" })
	return highlights(c.writer, "ours.title", runs, len(c.l.Phrase("ours.run")), c.run, c.mentionRun)
}

func (c columnist) run(r *news.Run) prose.Text {
	now := r.LastOn(c.issue.Date)
	return c.about(r.Ledger, "ours.run", "record", tell.Record(r.Record), "results", tell.Results(c.l, r.Record),
		"figure", figure.WithUnit(c.l, &now), "rank", now.Rank)
}

func (c columnist) mentionRun(r *news.Run) prose.Text {
	return c.mention(r.Fighter, c.l.Say("ours.mention", "record", r.Record.String()))
}
