package rating

import (
	"math/rand/v2"
	"testing"
)

func TestRecordCountsResults(t *testing.T) {
	var r Record
	near(t, "percent with no fights", r.Percent(), 0, 0)
	r = r.Plus(RecordOf(Win, true)).Plus(RecordOf(Win, false)).Plus(RecordOf(Loss, true)).Plus(RecordOf(Draw, true))
	if want := (Record{Wins: 2, Losses: 1, Draws: 1, KOs: 1}); r != want || r.String() != "2-1-1" || r.Fights() != 4 {
		t.Errorf("got %#v, printed as %s", r, r)
	}
	near(t, "percent, a draw counting half", r.Percent(), 62.5, 0)
}

func TestClassicRankNeedsBothThresholds(t *testing.T) {
	classic := Defaults().Classic
	for _, c := range []struct {
		rank, fights int
		percent      float64
	}{
		{rank: 2, fights: 3, percent: 50},
		{rank: 3, fights: 6, percent: 55},
		{rank: 4, fights: 10, percent: 60},
		{rank: 5, fights: 15, percent: 70},
		{rank: 6, fights: 20, percent: 75},
		{rank: 7, fights: 30, percent: 80},
		{rank: 8, fights: 40, percent: 85},
		{rank: 9, fights: 50, percent: 90},
		{rank: 10, fights: 60, percent: 95},
	} {
		for _, try := range []struct {
			name      string
			got, want int
		}{
			{"on both marks", classic.Rank(c.fights, c.percent), c.rank},
			{"short by the noise of arithmetic", classic.Rank(c.fights, c.percent-1e-12), c.rank},
			{"a fight short", classic.Rank(c.fights-1, 100), c.rank - 1},
			{"a hair short", classic.Rank(1000, c.percent-0.001), c.rank - 1},
		} {
			if try.got != try.want {
				t.Errorf("rank %d, %s: got rank %d, want %d", c.rank, try.name, try.got, try.want)
			}
		}
	}
}

func TestWinsForAgreesWithWinning(t *testing.T) {
	classic, random := Defaults().Classic, rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		record := Record{Wins: random.Int32N(40), Losses: random.Int32N(12), Draws: random.Int32N(4)}
		tally, winWorth := record.Over(float64(1+random.IntN(4))), 1/float64(1+random.IntN(3))
		next := classic.Rank(record.Fights(), tally.Percent()) + 1
		rankAfter := func(wins int) int {
			return classic.Rank(record.Fights()+wins, tally.Plus(Tally{Wins: float64(wins) * winWorth}).Percent())
		}
		wins, possible := classic.WinsFor(next, record.Fights(), tally, winWorth)
		if !possible || rankAfter(wins) < next || rankAfter(wins-1) >= next {
			t.Fatalf("%s as %+v, a win worth %v: %d wins (%v) for rank %d, but they give %d and one fewer %d",
				record, tally, winWorth, wins, possible, next, rankAfter(wins), rankAfter(wins-1))
		}
	}
}

func TestOnlyAPerfectRecordReachesAHundredPercent(t *testing.T) {
	classic := Defaults().Classic
	classic.Percent[len(classic.Percent)-1] = 100
	if wins, possible := classic.WinsFor(Top, 55, Tally{Wins: 55}, 1); !possible || wins != 5 {
		t.Errorf("55-0-0 needs %d wins (%v), want 5", wins, possible)
	}
	if _, possible := classic.WinsFor(Top, 56, Tally{Wins: 55, Draws: 1}, 1); possible {
		t.Error("55-0-1 is told that it can reach 100 percent")
	}
}
