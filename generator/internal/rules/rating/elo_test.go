package rating

import (
	"math"
	"testing"
)

// near fails unless a figure is within the margin of the one wanted.
func near(t *testing.T, what string, got, want, margin float64) {
	t.Helper()
	if !(math.Abs(got-want) <= margin) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestEloDuels(t *testing.T) {
	elo := Defaults().Elo
	for _, c := range []struct {
		name                    string
		winner, loser           float64
		winnerAfter, loserAfter int
	}{
		{name: "slight underdog", winner: 1700, loser: 1750, winnerAfter: 1743, loserAfter: 1707},
		{name: "slight favorite", winner: 1750, loser: 1700, winnerAfter: 1782, loserAfter: 1668},
		{name: "favorite on the slide of C", winner: 2100, loser: 1980, winnerAfter: 2121, loserAfter: 1955},
		{name: "underdog whom the article gives 2029", winner: 1980, loser: 2100, winnerAfter: 2030, loserAfter: 2058},
		{name: "underdog against the smallest C", winner: 2290, loser: 2520, winnerAfter: 2321, loserAfter: 2500},
		{name: "favorite with the smallest C", winner: 2520, loser: 2290, winnerAfter: 2525, loserAfter: 2282},
	} {
		t.Run(c.name, func(t *testing.T) {
			won := Round(elo.Rate(c.winner, 1, []float64{c.loser}, Win).After)
			lost := Round(elo.Rate(c.loser, 1, []float64{c.winner}, Loss).After)
			if won != c.winnerAfter || lost != c.loserAfter {
				t.Errorf("winner %d and loser %d, want %d and %d", won, lost, c.winnerAfter, c.loserAfter)
			}
		})
	}
}

func TestEloNewcomersRoundRobin(t *testing.T) {
	elo := Defaults().Elo
	own := elo.Start
	for _, bout := range []struct {
		name            string
		result          Result
		opponent, after float64
	}{
		{name: "first win", result: Win, opponent: 1200, after: 1237.5},
		{name: "second win", result: Win, opponent: 1237.5, after: 1275},
		{name: "draw", result: Draw, opponent: 1275, after: 1275},
		{name: "win over the opponent misprinted as 1212.5", result: Win, opponent: 1312.5, after: 1316.53},
	} {
		own = elo.Rate(own, 1, []float64{bout.opponent}, bout.result).After
		near(t, "rating after the "+bout.name, own, bout.after, 0.005)
	}
}

func TestEloGroups(t *testing.T) {
	elo := Defaults().Elo
	var (
		four   = []float64{1400, 1520, 1550, 1700}
		three  = []float64{1520, 1550, 1700}
		rivals = []float64{1130, 1510, 1600, 1780}
	)
	for _, c := range []struct {
		name           string
		side, others   []float64
		result         Result
		theirEffective float64
		after          []int
	}{
		{name: "four beat four", side: four, others: rivals, result: Win, theirEffective: 1505, after: []int{1449, 1556, 1583, 1718}},
		{name: "four lose to four", side: rivals, others: four, result: Loss, theirEffective: 1542.5, after: []int{1124, 1476, 1556, 1720}},
		{
			name: "three beat four, where the article has 1733",
			side: three, others: rivals, result: Win, theirEffective: 1630, after: []int{1569, 1596, 1730},
		},
		{name: "four lose to three", side: rivals, others: three, result: Loss, theirEffective: 1465, after: []int{1120, 1468, 1549, 1716}},
	} {
		t.Run(c.name, func(t *testing.T) {
			for i, own := range c.side {
				change := elo.Rate(own, len(c.side), c.others, c.result)
				near(t, "effective rating", change.Effective, c.theirEffective, 1e-9)
				if got := Round(change.After); got != c.after[i] {
					t.Errorf("%v becomes %d, want %d", own, got, c.after[i])
				}
			}
		})
	}
}

func TestCSlides(t *testing.T) {
	sliding := Defaults().Elo.C
	kinked := []CPoint{{Rating: 1000, C: 100}, {Rating: 1500, C: 50}, {Rating: 2500, C: 10}}
	for _, c := range []struct {
		name         string
		points       []CPoint
		rating, want float64
	}{
		{name: "newcomer", points: sliding, rating: 1200, want: 75},
		{name: "just before the slide", points: sliding, rating: 1999, want: 75},
		{name: "top of the slide", points: sliding, rating: 2000, want: 75},
		{name: "just on the slide", points: sliding, rating: 2001, want: 74.875},
		{name: "halfway", points: sliding, rating: 2200, want: 50},
		{name: "nearly off the slide", points: sliding, rating: 2399, want: 25.125},
		{name: "foot of the slide", points: sliding, rating: 2400, want: 25},
		{name: "past the slide", points: sliding, rating: 2401, want: 25},
		{name: "one number", points: []CPoint{{C: 40}}, rating: 2200, want: 40},
		{name: "first of two slopes", points: kinked, rating: 1250, want: 75},
		{name: "between two slopes", points: kinked, rating: 1500, want: 50},
		{name: "second of two slopes", points: kinked, rating: 2000, want: 30},
	} {
		near(t, c.name, (&EloRules{C: c.points}).CAt(c.rating), c.want, 1e-9)
	}
}

func TestEloRankFollowsThePrintedRating(t *testing.T) {
	elo := Defaults().Elo
	for rank, from := range map[int]float64{2: 1400, 3: 1550, 4: 1700, 5: 1850, 6: 2000, 7: 2150, 8: 2300, 9: 2600, 10: 2900} {
		for rating, want := range map[float64]int{from - 0.501: rank - 1, from - 0.5: rank, from: rank} {
			if got := elo.Rank(rating); got != want {
				t.Errorf("%v is rank %d, want %d", rating, got, want)
			}
		}
	}
	if low, high := elo.Rank(-50), elo.Rank(9000); low != Bottom || high != Top {
		t.Errorf("ratings off the scale are ranks %d and %d", low, high)
	}
}

func TestRatingForARank(t *testing.T) {
	elo := Defaults().Elo
	for _, c := range []struct {
		name          string
		rank          int
		present, want float64
	}{
		{name: "middle of the band", rank: 2, present: 1200, want: 1475},
		{name: "middle of a wide band", rank: 9, present: 1200, want: 2750},
		{name: "top band is as wide as the one below", rank: 10, present: 1200, want: 3050},
		{name: "bottom rank is the start", rank: 1, present: 1800, want: 1200},
		{name: "in the bottom band already", rank: 1, present: 1010, want: 1010},
		{name: "prints as in the band", rank: 3, present: 1549.5, want: 1549.5},
		{name: "prints as under the band", rank: 3, present: 1549.4, want: 1625},
		{name: "just over the band", rank: 3, present: 1700, want: 1625},
	} {
		near(t, c.name, elo.RatingFor(c.rank, c.present), c.want, 0)
	}
}

func TestRoundIsHalfUp(t *testing.T) {
	for x, want := range map[float64]int{1237.5: 1238, 1238.5: 1239, 1237.499: 1237, 0.5 - 1e-12: 1, -0.5: 0, -1.5: -1, -1.501: -2} {
		if got := Round(x); got != want {
			t.Errorf("Round(%v) = %d, want %d", x, got, want)
		}
	}
}
