package history

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

// Change is what one result does to one fighter, with its inputs. The working on
// a card, the stakes of a booking and a manager's report all come from it.
type Change struct {
	Before, After *State
	Result        rating.Result
	// Rated is false where Elo and points stood still, as for a forfeit or a hushed win.
	Rated  bool
	Elo    rating.EloChange
	Points rating.PointsChange
	// Melee is nil unless there were three sides or more. Then Points has only its Points.
	Melee *Melee
}

// Melee is a result as it would have been against each of the other sides alone.
type Melee struct {
	Elo    []rating.EloChange
	Points []rating.PointsChange
	// Winners is the place in those lists of the side that a loser lost to.
	Winners int
}

// Matchup is the sides as they stand before a bout, seen from one of them.
type Matchup struct {
	// Rules are those of whoever is being rated.
	Rules       *rating.Rules
	Own, Others []*State
	// Rivals has Others side by side, if they are more than one. Any winners come first.
	Rivals [][]*State
}

// NewMatchup sees some sides from one of them.
func NewMatchup(rules *rating.Rules, sides campaign.Sides[*State], side int) Matchup {
	m := Matchup{Rules: rules, Own: sides.Side(side), Others: sides.Opponents(side)}
	if sides.IsMelee() {
		m.Rivals = slices.Delete(sides.List(), side, side+1)
	}
	return m
}

// alone returns the matchups with each of the other sides.
func (m Matchup) alone() []Matchup {
	return lists.Map(m.Rivals, func(side []*State) Matchup { return Matchup{Rules: m.Rules, Own: m.Own, Others: side} })
}

// Points returns what a result is worth to the first side.
func (m Matchup) Points(result rating.Result) rating.PointsChange {
	return m.Rules.Points.Rate(force(m.Own), force(m.Others), result)
}

func ratings(side []*State, into []float64) []float64 {
	for _, s := range side {
		into = append(into, s.Elo)
	}
	return into
}

func force(side []*State) rating.Force {
	f := rating.Force{Size: len(side)}
	for _, s := range side {
		f.RankSum += s.Rung.Rank
	}
	return f
}

// Chance returns the score that Elo expects of the first side as a whole.
func (m Matchup) Chance() float64 {
	if m.Rivals != nil {
		odds := 0.0
		for _, one := range m.alone() {
			odds += 1/one.Chance() - 1
		}
		return 1 / (1 + odds)
	}
	mean := 0.0
	for _, s := range m.Own {
		mean += s.Elo
	}
	return m.Rules.Elo.Rate(mean/float64(len(m.Own)), len(m.Own), ratings(m.Others, make([]float64, 0, 4)), rating.Win).Expected
}

// rate moves the Elo and points of the nth fighter of the first side. For a loss in a melee,
// winners is the place among the rivals of the side that won.
func (m Matchup) rate(n int, c *Change, winners int) {
	c.Rated = true
	if m.Rivals == nil {
		c.Elo, c.Points = m.elo(n, c.Result), m.Points(c.Result)
	} else {
		c.Melee = &Melee{Winners: winners}
		for _, one := range m.alone() {
			c.Melee.Elo, c.Melee.Points = append(c.Melee.Elo, one.elo(n, c.Result)), append(c.Melee.Points, one.Points(c.Result))
		}
		c.Elo = m.Rules.Elo.RateMelee(c.Melee.Elo, c.Result)
		c.Points.Points = rating.MeleePoints(c.Melee.Points, c.Result, winners)
	}
	c.After.Elo = c.Elo.After
	c.After.Rung = m.Rules.Points.Climb(c.Before.Rung, c.Points.Points)
}

func (m Matchup) elo(n int, result rating.Result) rating.EloChange {
	return m.Rules.Elo.Rate(m.Own[n].Elo, len(m.Own), ratings(m.Others, make([]float64, 0, 4)), result)
}

// costliest returns the place among the rivals of the side that it would cost most points to lose to.
func (m Matchup) costliest() int {
	costs := lists.Map(m.alone(), func(one Matchup) float64 { return one.Points(rating.Loss).Points })
	if len(costs) == 0 {
		return 0
	}
	return slices.Index(costs, slices.Min(costs))
}

// Fight works out what a result on a day would do to the nth fighter of the first side.
// In a melee, a loss is the worst that it could be.
func (m Matchup) Fight(n int, result rating.Result, day campaign.Date) Change {
	c := Change{Before: m.Own[n], After: new(*m.Own[n]), Result: result}
	m.rate(n, &c, m.costliest())
	c.After.enterResult(m.Rules, rating.RecordOf(result, false), day)
	return c
}

// Stakes works out what a win, a draw and a loss would do, in that order.
func (m Matchup) Stakes(n int, day campaign.Date) (stakes [3]Change) {
	for result := rating.Win; result <= rating.Loss; result++ {
		stakes[result] = m.Fight(n, result, day)
	}
	return stakes
}

func (s *State) enterResult(rules *rating.Rules, result rating.Record, fought campaign.Date) {
	s.enter(rules, result, fought)
	s.LastFought = max(s.LastFought, fought)
}
