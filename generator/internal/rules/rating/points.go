package rating

// PointsRules are the constants of the points system.
type PointsRules struct {
	Stake           float64
	Reach           float64
	EqualDraw       float64
	PromoteBase     float64
	PromotePerRank  float64
	DemoteAt        float64
	PerExtraFighter float64
}

// Rung is a place on the points ladder.
type Rung struct {
	Rank  int
	Score float64
}

// Above reports whether r is the higher place.
func (r Rung) Above(other Rung) bool {
	return r.Rank > other.Rank || r.Rank == other.Rank && r.Score > other.Score
}

// Promotion returns the score that lifts a fighter out of a rank. At the top
// rank, it is the most that a score can reach.
func (r *PointsRules) Promotion(rank int) float64 {
	return r.PromoteBase + float64(r.PromotePerRank*float64(rank))
}

// Force is a side as the points system sees it.
type Force struct{ Size, RankSum int }

// EffectiveRank returns the rank that a side counts as against another.
func (r *PointsRules) EffectiveRank(side, other Force) float64 {
	return float64(side.RankSum)/float64(min(side.Size, other.Size)) + float64(r.PerExtraFighter*float64(side.Size-other.Size))
}

// PointsChange is one side's change in one bout, with its inputs.
type PointsChange struct {
	Own, Other Force
	Gap        float64 // the other side's effective rank minus one's own
	OutOfReach bool    // a win by a side that is over Reach ahead, or a loss to one, so no points move
	Points     float64
}

// Rate works out what a result is worth to everyone on a side.
func (r *PointsRules) Rate(own, other Force, result Result) PointsChange {
	c := PointsChange{Own: own, Other: other, Gap: r.EffectiveRank(other, own) - r.EffectiveRank(own, other)}
	switch {
	case result == Draw && reaches(c.Gap, 0) && reaches(0, c.Gap):
		c.Gap, c.Points = 0, r.EqualDraw
	case result == Draw:
		c.Points = c.Gap / 4
	case result == Win && !reaches(c.Gap, -r.Reach), result == Loss && !reaches(r.Reach, c.Gap):
		c.OutOfReach = true
	case result == Win:
		c.Points = max(0, r.Stake+c.Gap/2)
	default:
		c.Points = min(0, c.Gap/2-r.Stake)
	}
	return c
}

// MeleePoints works out what a result against several sides is worth, from what it is against each alone.
// A loser takes a share of the loss to the winners, whose place in that list is given.
func MeleePoints(alone []PointsChange, result Result, winners int) float64 {
	if result == Loss {
		return alone[winners].Points / float64(len(alone))
	}
	sum := 0.0
	for _, one := range alone {
		sum += one.Points
	}
	return sum / float64(len(alone))
}

// Climb adds points to a score, and moves at most one rank.
func (r *PointsRules) Climb(from Rung, points float64) Rung {
	to := Rung{from.Rank, from.Score + points}
	switch promotion := r.Promotion(to.Rank); {
	case reaches(to.Score, promotion) && to.Rank == Top:
		to.Score = promotion
	case reaches(to.Score, promotion):
		to = Rung{Rank: to.Rank + 1}
	case reaches(r.DemoteAt, to.Score) && to.Rank == Bottom:
		to.Score = r.DemoteAt
	case reaches(r.DemoteAt, to.Score):
		to = Rung{Rank: to.Rank - 1}
	}
	return to
}
