package newsletter

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history/stories"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

// careerTelling has the phrases for each fact that a career event can have. A routine one has no body.
func (w writer) careerTelling(c *edition.CareerEvent, fact stories.Fact) (t telling) {
	words := w.wordsFor(c)
	t.headline = words.headline
	switch f := fact.(type) {
	case stories.Unmasking:
		t.body, t.blanks = "story.unmasked", locale.Blanks{
			"masked", fought(f.Masked.Record()), "own", fought(f.Own), "unknown", f.Own.Fights() == 0, "doubled", f.Doubled,
		}
		if !f.Doubled {
			t.blanks = append(t.blanks, "last", f.LastSeen)
		}
	case stories.BeltMoved:
		t.body, t.blanks = "story.awarded", w.reign(f.Ended, nil)
		if c.Kind == edition.Vacates {
			t.body = "story.vacated"
		}
	case stories.Retirement:
		belts := prose.List(w.l, lists.Map(f.Belts, func(b *edition.Belt) prose.Text { return tell.The(w.l, &b.Profile) }))
		t.body, t.blanks = "story.retired", locale.Blanks{"record", tell.Record(f.Record), "rank", several(f.BestRank), "belts", belts}
		if f.Last != nil {
			t.blanks = append(t.blanks, "last", w.whoWon(f.Last.Bout), "where", w.where(f.Last.Bout))
		}
	case stories.Dropped:
		t.body, t.blanks = "story.dropped", locale.Blanks{"record", tell.Record(f.Under.Record()), "losses", several(f.Losses)}
	case stories.WorldWarrior:
		t = w.worldWarrior(f, "story.warrior_by_ruling")
	}
	t.blanks = append(append(t.blanks, words.blanks...), "day", c.Day)
	return t
}
