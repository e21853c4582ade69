package history

import (
	"math"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/rating"
)

// Standing is a state as it is published on a day, with ageing and idleness applied.
type Standing struct {
	*State
	Rules    *rating.Rules
	Day      campaign.Date
	Record   rating.Record
	Adjusted rating.Tally
	// Own holds the rank that each system gives, indexed by rating.System.
	Own [4]int
	// Earned is the official system's rank, or the GM's floor. Allowed is Earned capped by
	// the fight minimum. Rank, which is the one published, is Allowed less any fall for idleness.
	Earned, Allowed, Rank int
	MonthsIdle            int
	Active                bool
}

// On returns the standing on a day.
func (s *State) On(rules *rating.Rules, day campaign.Date) (st Standing) {
	st.publish(s, rules, day)
	for system := range rating.System(len(st.Own)) {
		if system != rules.System {
			st.rate(system)
		}
	}
	return st
}

// Published is like On, but works out the official system alone, at half the cost.
func (s *State) Published(rules *rating.Rules, day campaign.Date) (st Standing) {
	st.publish(s, rules, day)
	return st
}

// rate fills in one system's own rank.
func (s *Standing) rate(system rating.System) {
	switch rules := s.Rules; system {
	case rating.Elo:
		s.Own[system] = rules.Elo.Rank(s.Elo)
	case rating.Points:
		s.Own[system] = s.Rung.Rank
	case rating.Classic:
		s.Own[system] = rules.Classic.Rank(s.Record.Fights(), s.Record.Percent())
	default:
		s.Adjusted = rules.Weighted.Adjust(s.Book().BySeason(rules, s.Day), seasonOf(rules, s.Day))
		s.Own[system] = rules.Classic.Rank(s.Record.Fights(), s.Adjusted.Percent())
	}
}

// publish fills in the standing, except for the systems that are not official.
func (s *Standing) publish(state *State, rules *rating.Rules, day campaign.Date) {
	*s = Standing{State: state, Rules: rules, Day: day, Record: state.Book().Record}
	s.rate(rules.System)
	s.Earned = s.Own[rules.System]
	if rules.System.ByRecord() {
		s.Earned = max(s.Earned, s.Floor)
	}
	s.Allowed = min(s.Earned, rules.MinFights.Rank(float64(s.Record.Fights())))
	if s.LastFought != 0 {
		s.MonthsIdle = day.MonthsSince(s.LastFought)
	}
	s.Rank = s.Allowed
	if rules.IdleMonths > 0 {
		s.Rank = max(rating.Bottom, s.Allowed-s.MonthsIdle/rules.IdleMonths)
	}
	s.Active = state.active(rules, day)
}

func (s *State) active(rules *rating.Rules, day campaign.Date) bool {
	if s.Away != edition.Present {
		return false
	}
	return rules.InactiveMonths == 0 || s.LastFought == 0 || day.MonthsSince(s.LastFought) < rules.InactiveMonths
}

// Figure returns a system's rating, score or percentage.
func (s *Standing) Figure(system rating.System) float64 {
	switch system {
	case rating.Elo:
		return s.Elo
	case rating.Points:
		return s.Rung.Score
	case rating.Classic:
		return s.Record.Percent()
	default:
		return s.Adjusted.Percent()
	}
}

// Official returns the figure of the division's official system.
func (s *Standing) Official() float64 { return s.Figure(s.Rules.System) }

// Height puts a standing on a scale where a rank is worth about 1, so that
// moves under different systems can be compared.
func (s *Standing) Height() float64 {
	switch ranks := &s.Rules.Elo.Ranks; s.Rules.System {
	case rating.Elo:
		return s.Elo / (ranks.For(3) - ranks.For(2))
	case rating.Points:
		return float64(s.Rung.Rank) + s.Rung.Score/s.Rules.Points.Promotion(s.Rung.Rank)
	default:
		return float64(s.Earned) + s.Official()/100
	}
}

// Goal is what the next rank takes, idleness aside.
type Goal struct {
	// Rank is 0 for a fighter at the top.
	Rank int
	// Gap is what the official system still asks: rating, points, or straight wins.
	Gap float64
	// Fights is how many more the fight minimum asks.
	Fights int
	// OutOfReach means that no run of wins would do.
	OutOfReach bool
	// Progress is the share of the way that is covered, under Elo and points.
	Progress float64
}

// Goal works out what the next rank takes.
func (s *Standing) Goal() Goal {
	if s.Allowed == rating.Top {
		return Goal{}
	}
	g := Goal{Rank: s.Allowed + 1}
	g.Fights = max(0, int(s.Rules.MinFights.For(g.Rank))-s.Record.Fights())
	switch system := s.Rules.System; {
	case s.Earned >= g.Rank:
		g.Progress = 1
	case system == rating.Elo:
		from, to := s.Rules.Elo.Start, math.Ceil(s.Rules.Elo.Ranks.For(g.Rank))
		if s.Earned > rating.Bottom {
			from = s.Rules.Elo.Ranks.For(s.Earned)
		}
		g.Gap = to - float64(rating.Round(s.Elo))
		g.Progress = 1 - g.Gap/max(to-from, g.Gap)
	case system == rating.Points:
		promotion := s.Rules.Points.Promotion(s.Rung.Rank)
		g.Gap = promotion - s.Rung.Score
		g.Progress = max(0, s.Rung.Score/promotion)
		if g.Gap <= 0 { // the rules have changed, and the score meets the new threshold at the next bout
			g.Gap, g.Progress, g.Fights = 0, 1, max(g.Fights, 1)
		}
	default:
		tally, winWorth := s.Record.Over(1), 1.0
		if system == rating.Weighted {
			tally, winWorth = s.Adjusted, 1/s.Rules.Weighted.Divisor(0)
		}
		wins, possible := s.Rules.Classic.WinsFor(g.Rank, s.Record.Fights(), tally, winWorth)
		g.Gap, g.OutOfReach = float64(wins), !possible
	}
	return g
}
