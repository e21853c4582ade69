// Package rating is the arithmetic of the four ranking systems. It is pure:
// figures and rules in, figures out, with no storage, calendar or page near it.
package rating

import "math"

// Ranks run from Bottom to Top. A fighter of rank WorldWarrior or above has that title.
const (
	Bottom       = 1
	WorldWarrior = 9
	Top          = 10
)

// tolerance absorbs rounding errors, so that three thirds count as a whole.
const tolerance = 1e-9

func reaches(figure, threshold float64) bool { return figure >= threshold-tolerance }

// Round rounds half up, as every printed figure is.
func Round(x float64) int { return int(math.Floor(x + 0.5 + tolerance)) }

// System is one of the four ways to rank.
type System uint8

// The systems.
const (
	Elo System = iota
	Points
	Classic
	Weighted
)

// Systems lists them in the order that pages do.
var Systems = []System{Elo, Points, Classic, Weighted}

// String gives the word that a GM types for the system.
func (s System) String() string { return [...]string{"elo", "points", "classic", "weighted"}[s] }

// ByRecord reports whether the system goes by wins and losses alone.
func (s System) ByRecord() bool { return s == Classic || s == Weighted }

// Ladder holds one threshold for each of ranks 2 to 10.
type Ladder [Top - 1]float64

// For returns the threshold of a rank above the bottom one.
func (l *Ladder) For(rank int) float64 { return l[rank-2] }

// Rank returns the highest rank whose threshold the figure reaches.
func (l *Ladder) Rank(figure float64) int {
	rank := Top
	for rank > Bottom && !reaches(figure, l.For(rank)) {
		rank--
	}
	return rank
}

// Rules is every constant that ranks one division.
type Rules struct {
	System          System
	MinFights       Ladder
	IdleMonths      int // 0: off
	InactiveMonths  int // 0: off
	SabbaticalYears int
	Elo             EloRules
	Points          PointsRules
	Classic         ClassicRules
	Weighted        WeightedRules
}

// Defaults returns the rules of a campaign that sets none.
func Defaults() Rules {
	return Rules{
		InactiveMonths:  24,
		SabbaticalYears: 3,
		Elo: EloRules{
			Start:           1200,
			C:               []CPoint{{2000, 75}, {2400, 25}},
			PerExtraFighter: 125,
			Ranks:           Ladder{1400, 1550, 1700, 1850, 2000, 2150, 2300, 2600, 2900},
		},
		Points: PointsRules{Stake: 2, Reach: 3, PromoteBase: 5, PromotePerRank: 2, DemoteAt: -5, PerExtraFighter: 0.25},
		Classic: ClassicRules{
			Fights:  Ladder{3, 6, 10, 15, 20, 30, 40, 50, 60},
			Percent: Ladder{50, 55, 60, 70, 75, 80, 85, 90, 95},
		},
		Weighted: WeightedRules{NewYear: 101, Divisors: []float64{1, 1, 2, 2, 4, 4, 8}},
	}
}

// Result is how a bout went for one side.
type Result uint8

// The results.
const (
	Win Result = iota
	Draw
	Loss
)

// Score is the result as Elo counts it: 1, ½ or 0.
func (r Result) Score() float64 { return 1 - float64(r)/2 }
