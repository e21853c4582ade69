package memo

import (
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/figure"
)

// Next says what the next rank takes.
func Next(l *locale.Locale, s *history.Standing) string {
	idle := ""
	if s.Rank < s.Allowed {
		idle = l.Say("memo.idle", "rank", s.Allowed)
	}
	return figure.Sentences(idle, goal(l, s))
}

func goal(l *locale.Locale, s *history.Standing) string {
	g, system := s.Goal(), s.Rules.System
	var way string
	switch {
	case g.Rank == 0:
		return l.Say("memo.at_the_top")
	case g.OutOfReach:
		return l.Say("memo.out_of_reach", "rank", g.Rank)
	case g.Gap == 0:
		return l.Say("memo.only_fights", "rank", g.Rank, "n", g.Fights)
	case system.ByRecord():
		table := &s.Rules.Classic
		way = l.Say("memo.straight_wins", "rank", g.Rank, "n", int(g.Gap),
			"fights", figure.Fights(l, int(table.Fights.For(g.Rank))), "rate", figure.Of(l, system, table.Percent.For(g.Rank)))
	default:
		way = l.Say(progress(g.Progress), "rank", g.Rank, "takes", figure.Of(l, system, s.Official()+g.Gap),
			"gap", figure.Of(l, system, g.Gap))
		if wins, near := matchmaker.WinsOverEquals(s); near {
			way = figure.Sentences(way, l.Say("memo.over_equals", "n", wins))
		}
	}
	if g.Fights > 0 {
		return figure.Sentences(way, l.Say("memo.minimum", "n", g.Fights))
	}
	return way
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
