package rating

import (
	"math"
	"slices"
)

// Products are wrapped in float64() throughout this package: that forbids fused
// multiply-adds, so every processor gives the same figures.

// CPoint fixes C at one rating.
type CPoint struct{ Rating, C float64 }

// EloRules are the constants of Elo.
type EloRules struct {
	Start float64
	// C is in order of rising rating. It goes in straight lines between its points, and is flat beyond them.
	C               []CPoint
	PerExtraFighter float64
	Ranks           Ladder
}

// Equal reports whether all the constants are the same.
func (r *EloRules) Equal(o *EloRules) bool {
	return r.Start == o.Start && slices.Equal(r.C, o.C) && r.PerExtraFighter == o.PerExtraFighter && r.Ranks == o.Ranks
}

// CAt returns the most that one bout can move a fighter of this rating.
func (r *EloRules) CAt(rating float64) float64 {
	if rating <= r.C[0].Rating {
		return r.C[0].C
	}
	for i, to := range r.C[1:] {
		if from := r.C[i]; rating < to.Rating {
			return from.C + (to.C-from.C)*(rating-from.Rating)/(to.Rating-from.Rating)
		}
	}
	return r.C[len(r.C)-1].C
}

// Rank returns the rank of a rating as it prints.
func (r *EloRules) Rank(rating float64) int { return r.Ranks.Rank(float64(Round(rating))) }

// RatingFor returns the rating of a fighter who is given a rank: the present
// one if it is in that band already, else the middle of the band.
func (r *EloRules) RatingFor(rank int, present float64) float64 {
	switch {
	case r.Rank(present) == rank:
		return present
	case rank == Bottom:
		return r.Start
	case rank == Top:
		return r.Ranks.For(Top) + (r.Ranks.For(Top)-r.Ranks.For(Top-1))/2
	}
	return (r.Ranks.For(rank) + r.Ranks.For(rank+1)) / 2
}

// Expected returns the score expected of a fighter who leads by so many points.
func Expected(lead float64) float64 { return 1 / (1 + math.Pow(10, -lead/400)) }

// EloChange is one fighter's change in one bout, with its inputs.
type EloChange struct {
	Before    float64
	Mean      float64 // of the other side
	Extra     int     // how many more fighters the other side has
	Effective float64 // the other side's rating, numbers counted
	Expected  float64
	C         float64
	Score     float64
	After     float64
}

// Rate works out the change of one fighter, on a side of the given size.
func (r *EloRules) Rate(own float64, sideSize int, others []float64, result Result) EloChange {
	c := EloChange{Before: own, Extra: len(others) - sideSize, C: r.CAt(own), Score: result.Score()}
	for _, rating := range others {
		c.Mean += rating
	}
	c.Mean /= float64(len(others))
	c.Effective = c.Mean + float64(r.PerExtraFighter*float64(c.Extra))
	c.Expected = Expected(own - c.Effective)
	c.After = own + float64(c.C*(c.Score-c.Expected))
	return c
}

// RateMelee works out a fighter's change against several sides at once, from the change against each alone.
// Its Effective is the one rating that would be as hard to beat as all of them.
func (r *EloRules) RateMelee(alone []EloChange, result Result) EloChange {
	c, odds := EloChange{Before: alone[0].Before, C: alone[0].C, Score: result.Score()}, 0.0
	for _, one := range alone {
		odds += math.Pow(10, (one.Effective-one.Before)/400)
	}
	if result == Draw {
		c.Score = 1 / float64(len(alone)+1)
	}
	c.Expected = 1 / (1 + odds)
	c.Effective = c.Before + float64(400*math.Log10(odds))
	c.After = c.Before + float64(c.C*(c.Score-c.Expected))
	return c
}
