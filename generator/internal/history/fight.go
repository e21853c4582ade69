package history

import (
	"fightsheet/generator/internal/campaign"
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
}

// Matchup is two sides as they stand before a bout, seen from the first.
type Matchup struct {
	Rules       *rating.Rules
	Own, Others []*State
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
	mean := 0.0
	for _, s := range m.Own {
		mean += s.Elo
	}
	return m.Rules.Elo.Rate(mean/float64(len(m.Own)), len(m.Own), ratings(m.Others, make([]float64, 0, 4)), rating.Win).Expected
}

// rate moves the Elo and points of the nth fighter of the first side.
func (m Matchup) rate(n int, c *Change) {
	c.Rated = true
	c.Elo = m.Rules.Elo.Rate(m.Own[n].Elo, len(m.Own), ratings(m.Others, make([]float64, 0, 4)), c.Result)
	c.Points = m.Points(c.Result)
	c.After.Elo = c.Elo.After
	c.After.Rung = m.Rules.Points.Climb(c.Before.Rung, c.Points.Points)
}

// Fight works out what a result on a day would do to the nth fighter of the first side.
func (m Matchup) Fight(n int, result rating.Result, day campaign.Date) Change {
	c := Change{Before: m.Own[n], After: new(*m.Own[n]), Result: result}
	m.rate(n, &c)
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
