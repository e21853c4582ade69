package renown

import (
	"testing"

	"fightsheet/generator/internal/rules/rating"
)

func TestEarned(t *testing.T) {
	r := Rules{Win: [3]int{1, 2, 3}, Loss: [3]int{4, 5, 6}, Far: 4}
	for _, c := range []struct{ winner, loser, gain, cost int }{
		{winner: 5, loser: 1, gain: 1, cost: 4},
		{winner: 5, loser: 5, gain: 1, cost: 4},
		{winner: 5, loser: 6, gain: 2, cost: 5},
		{winner: 5, loser: 8, gain: 2, cost: 5},
		{winner: 5, loser: 9, gain: 3, cost: 6},
	} {
		gain, cost := r.Earned(rating.Win, c.winner, c.loser), -r.Earned(rating.Loss, c.loser, c.winner)
		if gain != c.gain || cost != c.cost || r.Earned(rating.Draw, c.winner, c.loser) != 0 {
			t.Errorf("%+v: the winner gains %d, and the loser pays %d", c, gain, cost)
		}
	}
}

func TestApply(t *testing.T) {
	for name, c := range map[string]struct {
		levelAt    int
		from, want Score
		grant      Grant
	}{
		"short of a level":     {10, Score{2, 8}, Score{2, 9}, Grant{Points: 1}},
		"a level exactly":      {10, Score{2, 8}, Score{3, 0}, Grant{Points: 2}},
		"several levels":       {10, Score{2, 8}, Score{5, 3}, Grant{Points: 25}},
		"points pile up at 10": {10, Score{9, 8}, Score{10, 23}, Grant{Points: 25}},
		"points stop at 0":     {10, Score{2, 1}, Score{2, 0}, Grant{Points: -5}},
		"no levels by points":  {0, Score{2, 8}, Score{2, 33}, Grant{Points: 25}},
		"a level keeps points": {10, Score{2, 8}, Score{0, 8}, Grant{SetsLevel: true}},
		"a level, then points": {10, Score{7, 8}, Score{2, 1}, Grant{SetsLevel: true, Level: 1, Points: 3}},
	} {
		r := Rules{LevelAt: c.levelAt}
		if got := r.Apply(Renown{Honor: c.from}, Award{Honor: c.grant}); got != (Renown{Honor: c.want}) {
			t.Errorf("%s: got %v, want Honor of %v", name, got, c.want)
		}
	}
}
