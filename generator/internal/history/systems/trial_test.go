package systems

import (
	"math"
	"slices"
	"testing"

	"fightsheet/generator/internal/rules/rating"
)

func TestAGapCountsOnlyBeyondLuck(t *testing.T) {
	for _, c := range []struct {
		name                string
		bouts, right, wrong int
		beaten              bool
	}{
		{"too few bouts, however clear", Enough - 1, 20, 0, false},
		{"enough", Enough, 20, 0, true},
		{"five straight could be a coin", 100, 5, 0, false},
		{"six could hardly", 100, 6, 0, true},
		{"60 to 40 just could", 1000, 60, 40, false},
		{"61 to 39 could not", 1000, 61, 39, true},
	} {
		var trial Trial
		trial.Shared[rating.Points] = Score{Bouts: c.bouts, Won: float64(c.right)}
		trial.better[rating.Points][rating.Elo], trial.better[rating.Elo][rating.Points] = c.right, c.wrong
		if best, beaten := trial.Verdict(); best != rating.Points || slices.Contains(beaten, rating.Elo) != c.beaten {
			t.Errorf("%s: %v beats %v", c.name, best, beaten)
		}
	}
}

func TestTheRangeOfEightInTen(t *testing.T) {
	if low, high := (Score{Bouts: 10, Won: 8}).Range(); math.Abs(low-0.4902) > 1e-4 || math.Abs(high-0.9433) > 1e-4 {
		t.Errorf("it is %v to %v", low, high)
	}
}
