package rating

import "testing"

func side(ranks ...int) Force {
	f := Force{Size: len(ranks)}
	for _, rank := range ranks {
		f.RankSum += rank
	}
	return f
}

func TestPointsForAResult(t *testing.T) {
	points := Defaults().Points
	for _, c := range []struct {
		name            string
		own, other      Force
		win, draw, loss float64
	}{
		{name: "equals", own: side(4), other: side(4), win: 2, draw: 0, loss: -2},
		{name: "one rank under", own: side(4), other: side(5), win: 2.5, draw: 0.25, loss: -1.5},
		{name: "three ranks under is in reach", own: side(1), other: side(4), win: 3.5, draw: 0.75, loss: -0.5},
		{name: "three ranks over is in reach", own: side(4), other: side(1), win: 0.5, draw: -0.75, loss: -3.5},
		{name: "three and a half under is out of reach", own: side(1, 1), other: side(4, 5), win: 3.75, draw: 0.875, loss: 0},
		{name: "three and a half over is out of reach", own: side(4, 5), other: side(1, 1), win: 0, draw: -0.875, loss: -3.75},
		{name: "three over, by way of thirds", own: side(4, 4, 5), other: side(1, 1, 2), win: 0.5, draw: -0.75, loss: -3.5},
		{name: "four ranks over", own: side(5), other: side(1), win: 0, draw: -1, loss: -4},
		{name: "weaker four", own: side(2, 4, 4, 5), other: side(3, 3, 5, 6), win: 2.25, draw: 0.125, loss: -1.75},
		{name: "stronger four", own: side(3, 3, 5, 6), other: side(2, 4, 4, 5), win: 1.75, draw: -0.125, loss: -2.25},
		{name: "three against four", own: side(4, 4, 5), other: side(3, 3, 5, 6), win: 2.917, draw: 0.458, loss: -1.083},
		{name: "four against three", own: side(3, 3, 5, 6), other: side(4, 4, 5), win: 1.083, draw: -0.458, loss: -2.917},
	} {
		t.Run(c.name, func(t *testing.T) {
			near(t, "a win", points.Rate(c.own, c.other, Win).Points, c.win, 0.0005)
			near(t, "a draw", points.Rate(c.own, c.other, Draw).Points, c.draw, 0.0005)
			near(t, "a loss", points.Rate(c.own, c.other, Loss).Points, c.loss, 0.0005)
		})
	}
}

func TestEffectiveRanks(t *testing.T) {
	points := Defaults().Points
	for _, c := range []struct {
		name                       string
		many, few                  Force
		manyRank, fewRank, manyWin float64
	}{
		{name: "four on four", many: side(2, 4, 4, 5), few: side(3, 3, 5, 6), manyRank: 3.75, fewRank: 4.25, manyWin: 2.25},
		{name: "four on three", many: side(3, 3, 5, 6), few: side(4, 4, 5), manyRank: 5.917, fewRank: 4.083, manyWin: 1.083},
		{name: "two on one", many: side(1, 1), few: side(3), manyRank: 2.25, fewRank: 2.75, manyWin: 2.25},
		{name: "five on three", many: side(2, 2, 2, 2, 2), few: side(4, 4, 4), manyRank: 3.833, fewRank: 3.5, manyWin: 1.833},
		{
			name: "four on two, whom the article gives 6.5",
			many: side(3, 3, 3, 3), few: side(6, 6), manyRank: 6.5, fewRank: 5.5, manyWin: 1.5,
		},
		{name: "three on two", many: side(4, 4, 4), few: side(7, 7), manyRank: 6.25, fewRank: 6.75, manyWin: 2.25},
		{name: "seven on one", many: side(1, 1, 1, 1, 1, 1, 1), few: side(10), manyRank: 8.5, fewRank: 8.5, manyWin: 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			near(t, "the many", points.EffectiveRank(c.many, c.few), c.manyRank, 0.0005)
			near(t, "the few", points.EffectiveRank(c.few, c.many), c.fewRank, 0.0005)
			near(t, "a win for the many", points.Rate(c.many, c.few, Win).Points, c.manyWin, 0.0005)
		})
	}
}

func TestALongReachNeverTurnsAResultRound(t *testing.T) {
	points := Defaults().Points
	points.Reach = 9
	near(t, "a win far down", points.Rate(side(9), side(1), Win).Points, 0, 0)
	near(t, "a loss far up", points.Rate(side(1), side(9), Loss).Points, 0, 0)
}

func TestClimb(t *testing.T) {
	points := Defaults().Points
	for _, c := range []struct {
		name   string
		from   Rung
		points float64
		want   Rung
	}{
		{name: "short of promotion", from: Rung{Rank: 1, Score: 5}, points: 1.75, want: Rung{Rank: 1, Score: 6.75}},
		{name: "promotion on the mark", from: Rung{Rank: 1, Score: 5}, points: 2, want: Rung{Rank: 2}},
		{name: "the excess is lost", from: Rung{Rank: 1, Score: 6}, points: 30, want: Rung{Rank: 2}},
		{name: "short of the top rank", from: Rung{Rank: 9, Score: 20}, points: 2.75, want: Rung{Rank: 9, Score: 22.75}},
		{name: "into the top rank", from: Rung{Rank: 9, Score: 20}, points: 3, want: Rung{Rank: 10}},
		{name: "short of demotion", from: Rung{Rank: 5, Score: -3}, points: -1.75, want: Rung{Rank: 5, Score: -4.75}},
		{name: "demotion on the mark", from: Rung{Rank: 5, Score: -3}, points: -2, want: Rung{Rank: 4}},
		{name: "the debt is forgiven", from: Rung{Rank: 5, Score: -4}, points: -30, want: Rung{Rank: 4}},
		{name: "under the bank's limit", from: Rung{Rank: 10, Score: 22}, points: 2, want: Rung{Rank: 10, Score: 24}},
		{name: "over the bank's limit", from: Rung{Rank: 10, Score: 24}, points: 2, want: Rung{Rank: 10, Score: 25}},
		{name: "drawing on the bank", from: Rung{Rank: 10, Score: 25}, points: -4, want: Rung{Rank: 10, Score: 21}},
		{name: "out of the top rank", from: Rung{Rank: 10, Score: -4}, points: -2, want: Rung{Rank: 9}},
		{name: "above the bottom rank's floor", from: Rung{Rank: 1, Score: -2}, points: -2, want: Rung{Rank: 1, Score: -4}},
		{name: "on the bottom rank's floor", from: Rung{Rank: 1, Score: -4}, points: -2, want: Rung{Rank: 1, Score: -5}},
	} {
		if got := points.Climb(c.from, c.points); got != c.want {
			t.Errorf("%s: %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestThreeThirdsReachAWhole(t *testing.T) {
	points := Defaults().Points
	for _, c := range []struct {
		name     string
		from     Rung
		third    float64
		wantRank int
	}{
		{name: "up", from: Rung{Rank: 1, Score: 6}, third: 1.0 / 3, wantRank: 2},
		{name: "down", from: Rung{Rank: 3, Score: -4}, third: -1.0 / 3, wantRank: 2},
	} {
		two := points.Climb(points.Climb(c.from, c.third), c.third)
		if three := points.Climb(two, c.third); two.Rank != c.from.Rank || three != (Rung{Rank: c.wantRank}) {
			t.Errorf("%s: two thirds give %+v and three %+v", c.name, two, three)
		}
	}
}

// The article's examples of promotion hold only if an equal draw scores 1.
func TestWinsAndADrawOverEquals(t *testing.T) {
	for _, c := range []struct {
		name           string
		equalDraw      float64
		rank, wantWins int
	}{
		{name: "to rank 2", rank: 1, wantWins: 4},
		{name: "to rank 9", rank: 8, wantWins: 11},
		{name: "to rank 2, as in the article", equalDraw: 1, rank: 1, wantWins: 3},
		{name: "to rank 9, as in the article", equalDraw: 1, rank: 8, wantWins: 10},
	} {
		points, equal := Defaults().Points, side(c.rank)
		points.EqualDraw = c.equalDraw
		rung, wins := points.Climb(Rung{Rank: c.rank}, points.Rate(equal, equal, Draw).Points), 0
		for ; rung.Rank == c.rank && wins < 100; wins++ {
			rung = points.Climb(rung, points.Rate(equal, equal, Win).Points)
		}
		if wins != c.wantWins {
			t.Errorf("%s: %d wins, want %d", c.name, wins, c.wantWins)
		}
	}
}
