package memo

import (
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
)

// Next says what the next rank takes.
func (w *Writer) Next(s *history.Standing) prose.Text {
	var idle prose.Text
	if s.Rank < s.Allowed {
		idle = w.fact("memo.idle", "rank", s.Allowed)
	}
	return sentences(idle, w.goal(s))
}

func (w *Writer) goal(s *history.Standing) prose.Text {
	l, g, system := w.l, s.Goal(), s.Rules.System
	var way prose.Text
	switch {
	case g.Rank == 0:
		return w.fact("memo.at_the_top")
	case g.OutOfReach:
		return w.fact("memo.out_of_reach", "rank", g.Rank)
	case g.Gap == 0:
		return w.fact("memo.only_fights", "rank", g.Rank, "n", g.Fights)
	case system.ByRecord():
		table := &s.Rules.Classic
		way = w.fact("memo.straight_wins", "rank", g.Rank, "n", int(g.Gap),
			"fights", figure.Fights(l, int(table.Fights.For(g.Rank))), "rate", figure.Of(l, system, table.Percent.For(g.Rank)))
	default:
		way = w.gap(g, "rank", g.Rank, "takes", figure.Of(l, system, s.Official()+g.Gap), "gap", figure.Of(l, system, g.Gap))
		if wins, near := matchmaker.WinsOverEquals(s); near {
			way = sentences(way, w.fact("memo.over_equals", "n", wins))
		}
	}
	if g.Fights > 0 {
		return sentences(way, w.fact("memo.minimum", "n", g.Fights))
	}
	return way
}

// gap says how far off the next rank is, in the liveliest way that the page has not had.
func (w *Writer) gap(g history.Goal, blanks ...any) prose.Text {
	if said := w.quip("voice.gap", blanks...); !said.Empty() {
		return said
	}
	if said := w.once(progress(g.Progress), 0, blanks); !said.Empty() {
		return said
	}
	return w.fact("memo.gap", blanks...)
}

// progress chooses the phrase for how much of the way is covered.
func progress(share float64) (key string) {
	switch {
	case share >= 0.85:
		return "memo.doorstep"
	case share > 0.505:
		return "memo.over_halfway"
	case share >= 0.495:
		return "memo.halfway"
	case share > 0.15:
		return "memo.under_halfway"
	}
	return "memo.long_way"
}
