package matchmaker

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

// Upshot is what matters most about a result, to the fighter's manager.
type Upshot uint8

// The upshots.
const (
	Won Upshot = iota
	WonByKO
	WonUpset
	WonByForfeit
	WonHushed
	WonTitle
	KeptTitle
	Drew
	Lost
	LostByKO
	LostUpset
	LostByForfeit
	LostTitle
	// CameOut is any result that was kept from the sheets at the time.
	CameOut
)

// LastResult returns the last counted bout that the edition learnt of, or nil.
func LastResult(c *history.Career) *history.Entry {
	for _, e := range slices.Backward(c.Entries) {
		if e.Bout.Counts() {
			return e
		}
	}
	return nil
}

// UpshotOf sums up a counted bout. The belt is nil unless the upshot is about one.
func UpshotOf(e *history.Entry) (Upshot, *edition.Belt) {
	for _, t := range e.Bout.Titles {
		switch {
		case t.After == nil || t.After.Next != nil: // the belt has moved on since
		case t.Changed() && e.Won():
			return WonTitle, t.Belt
		case t.Defence > 0 && e.Won():
			return KeptTitle, t.Belt
		case t.Changed() && !t.Before.Vacant() && edition.Has(t.Before.Holders, e.Who):
			return LostTitle, t.Belt
		}
	}
	return withoutBelts(e), nil
}

func withoutBelts(e *history.Entry) Upshot {
	b := e.Bout
	either := func(won, lost Upshot) Upshot {
		if e.Won() {
			return won
		}
		return lost
	}
	switch {
	case b.Hushed():
		return WonHushed
	case b.Revealed != 0:
		return CameOut
	case e.Result == rating.Draw:
		return Drew
	case b.Finish.Forfeit:
		return either(WonByForfeit, LostByForfeit)
	case b.Upset() && e.Won():
		return WonUpset
	case b.Finish.KO && len(b.Sides.Everyone()) == 2: // in a crowd, the log does not say who fell to whom
		return either(WonByKO, LostByKO)
	case b.Upset() && !b.Sides.IsMelee():
		return LostUpset
	}
	return either(Won, Lost)
}

// Slide is a run of bad results: so many losses in the last so many bouts.
type Slide struct {
	Losses, Bouts int
	// Brink is true if a loss to an equal would now cost a rank.
	Brink bool
}

// SlideOf reports whether a fighter has lost three in a row, or else the last bout and four of the last six.
func SlideOf(row *history.Row) (Slide, bool) {
	const inARow, most, outOf = 3, 4, 6
	// A bout that came out late goes back to the day that it was fought.
	bouts := slices.Clone(row.Entries)
	slices.SortStableFunc(bouts, func(a, b *history.Entry) int { return cmp.Compare(a.Bout.Card.Date, b.Bout.Card.Date) })
	var s Slide
	for s.Losses < len(bouts) && bouts[len(bouts)-1-s.Losses].Result == rating.Loss {
		s.Losses++
	}
	s.Bouts = s.Losses
	if s.Losses < inARow {
		recent := history.Run(lists.Last(bouts, outOf))
		if s.Losses == 0 || recent.Record().Losses < most {
			return Slide{}, false
		}
		s.Losses, s.Bouts = int(recent.Record().Losses), len(recent)
	}
	side := []*history.State{row.State}
	after := history.Matchup{Rules: row.Rules, Own: side, Others: side}.Fight(0, rating.Loss, row.Day).After
	s.Brink = after.Published(row.Rules, row.Day).Allowed < row.Allowed
	return s, true
}

// Idleness is what staying out of the ring will cost, if today's rules stay in force.
type Idleness struct {
	// Drops is the day that the next rank goes, and Unlisted the day that the ledger turns inactive.
	// Each is zero if no such day is to come.
	Drops, Unlisted campaign.Date
}

// IdlenessOf reports whether a fighter has been out for six months, or for half the time that the rules allow.
func IdlenessOf(s *history.Standing) (Idleness, bool) {
	const long = 6
	rules := s.Rules
	halfGone := func(months int) bool { return months > 0 && 2*s.MonthsIdle >= months }
	if s.Away != edition.Present || s.MonthsIdle < long && !halfGone(rules.IdleMonths) && !halfGone(rules.InactiveMonths) {
		return Idleness{}, false
	}
	var idle Idleness
	if every := rules.IdleMonths; every > 0 && s.Rank > rating.Bottom {
		idle.Drops = monthsOn(s.LastFought, (s.MonthsIdle/every+1)*every)
	}
	if s.Active && rules.InactiveMonths > 0 {
		idle.Unlisted = monthsOn(s.LastFought, rules.InactiveMonths)
	}
	return idle, true
}

// monthsOn returns the first day by which so many full months have passed.
func monthsOn(from campaign.Date, months int) campaign.Date {
	const shortestMonth = 28
	day := from
	for day.MonthsSince(from) < months {
		day = day.DaysOn(max(shortestMonth*(months-day.MonthsSince(from)-1), 1))
	}
	return day
}
