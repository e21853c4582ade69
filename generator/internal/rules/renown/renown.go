// Package renown is the arithmetic of Glory and Honor. They belong to a person and not to a division, and move no rank.
package renown

import (
	"cmp"

	"fightsheet/generator/internal/rules/rating"
)

// TopLevel is the highest level.
const TopLevel = 10

// Kind is Glory or Honor. It is the index of a Renown and of an Award.
type Kind uint8

// The kinds.
const (
	Glory Kind = iota
	Honor
)

// Kinds lists both, in the order that they are printed.
var Kinds = [...]Kind{Glory, Honor}

// String gives the key that a GM types for points of the kind.
func (k Kind) String() string { return [...]string{"glory", "honor"}[k] }

// Score is a level, and the points held towards the next.
type Score struct {
	Level  int `json:"level"`
	Points int `json:"points"`
}

// Compare orders scores by level, and then by points.
func (s Score) Compare(other Score) int { return cmp.Or(s.Level-other.Level, s.Points-other.Points) }

// Renown is one person's score of each kind.
type Renown [len(Kinds)]Score

// Higher returns the better Glory of the two, and the better Honor.
func (r Renown) Higher(other Renown) Renown {
	for kind, score := range other {
		if score.Compare(r[kind]) > 0 {
			r[kind] = score
		}
	}
	return r
}

// Total adds Glory and Honor together.
func (r Renown) Total() Score {
	return Score{r[Glory].Level + r[Honor].Level, r[Glory].Points + r[Honor].Points}
}

// Grant is a change to one score. It may set the level, and then it adds points, or takes them away.
type Grant struct {
	SetsLevel bool `json:"sets,omitempty"`
	Level     int  `json:"level,omitempty"`
	Points    int  `json:"points,omitempty"`
}

// Award is a change to a person's renown.
type Award [len(Kinds)]Grant

// Given reports whether the award does anything.
func (a Award) Given() bool { return a != Award{} }

// Rules are the settings under [renown].
type Rules struct {
	// Win is the Glory for beating an equal or lower rank, a higher one, and one that is Far or more higher.
	// Loss is the cost of losing to an equal or higher rank, a lower one, and one that is Far or more lower.
	Win, Loss [3]int
	Far       int
	// LevelAt is how many points become a level. With 0, none do.
	LevelAt int
}

// Defaults returns the rules of a campaign that sets none.
func Defaults() Rules { return Rules{Far: 4, LevelAt: 10} }

// Automatic reports whether a result moves Glory by itself.
func (r *Rules) Automatic() bool { return r.Win != [3]int{} || r.Loss != [3]int{} }

// Earned returns the Glory that a result is worth, to a fighter of one rank against another.
func (r *Rules) Earned(result rating.Result, own, against int) int {
	switch result {
	case rating.Win:
		return r.Win[r.tier(against-own)]
	case rating.Loss:
		return -r.Loss[r.tier(own-against)]
	default:
		return 0
	}
}

// tier takes how many ranks the loser stood above the winner.
func (r *Rules) tier(gap int) int {
	switch {
	case gap <= 0:
		return 0
	case gap < r.Far:
		return 1
	}
	return 2
}

// Apply returns what an award makes of a renown. Points stop at 0, and never cost a level.
func (r *Rules) Apply(to Renown, award Award) Renown {
	for kind, grant := range award {
		s := &to[kind]
		if grant.SetsLevel {
			s.Level = grant.Level
		}
		s.Points = max(s.Points+grant.Points, 0)
		if r.LevelAt > 0 {
			levels := min(s.Points/r.LevelAt, TopLevel-s.Level)
			s.Level, s.Points = s.Level+levels, s.Points-levels*r.LevelAt
		}
	}
	return to
}
