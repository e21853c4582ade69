package history

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/rating"
)

// Matchup returns the sides as they stood, seen from one of them. It reports false
// if a fighter is yet to be announced, or the losers are hushed.
func (b *Bout) Matchup(side int) (Matchup, bool) { return b.matchup(side, &Matchup{}) }

// matchup is Matchup, but reuses the lists in m, which a replay would otherwise allocate for every bout.
func (b *Bout) matchup(side int, m *Matchup) (Matchup, bool) {
	m.Rules, m.Own, m.Others = b.Rules(), m.Own[:0], m.Others[:0]
	entries := b.Entries.Everyone()
	for i := range entries {
		switch e := &entries[i]; {
		case e.Fighter == nil:
			return Matchup{}, false
		case e.Side == side:
			m.Own = append(m.Own, e.Before)
		default:
			m.Others = append(m.Others, e.Before)
		}
	}
	if b.Entries.IsMelee() {
		return NewMatchup(m.Rules, campaign.MapSides(b.Entries, func(_ int, e *Entry) *State { return e.Before }), side), true
	}
	return *m, !b.Hushed()
}

// upsetShare is the part of an even chance below which a win is an upset: 35% between two sides.
const upsetShare = 0.7

// Rules returns the rules that the bout is rated by: today's, for a booking.
func (b *Bout) Rules() *rating.Rules { return b.rules }

// Lead returns the first fighter on the bill, who is a winner if the bout has any.
func (b *Bout) Lead() *Entry { return &b.Entries.Everyone()[0] }

// Upset reports whether the winners beat the odds.
func (b *Bout) Upset() bool {
	if b.Outcome != campaign.Won || !b.Lead().Rated {
		return false
	}
	return b.Chance() < upsetShare/float64(b.Sides.Count())
}

// Chance returns the score that Elo expected of the first side. Every fighter must be named.
func (b *Bout) Chance() float64 {
	lead := b.Lead()
	if lead.Rated && len(b.Entries.First()) == 1 {
		return lead.Elo.Expected
	}
	m, _ := b.Matchup(lead.Side)
	return m.Chance()
}

// Chances does the same for each side.
func (b *Bout) Chances() (chances []float64) {
	for side := range b.Sides.All() {
		m, _ := b.Matchup(side)
		chances = append(chances, m.Chance())
	}
	return chances
}

// Division returns the division that the bout counts in for the fighter.
func (e *Entry) Division() *edition.Division { return e.Bout.DivisionOf(e.Corner) }

// Rules returns the rules that the fighter is rated by. A guest's are not the bout's.
func (e *Entry) Rules() *rating.Rules { return e.rules }

// Matchup is the bout's, from the fighter's side and under the fighter's rules.
func (e *Entry) Matchup() (Matchup, bool) {
	m, known := e.Bout.Matchup(e.Side)
	m.Rules = e.rules
	return m, known
}

// Standings returns the fighter's published standing before and after the bout.
func (e *Entry) Standings() (before, after Standing) {
	rules := e.rules
	return e.Before.Published(rules, e.Bout.Day), e.After.Published(rules, e.Bout.Day)
}

// Repeats reports whether the result was on the record already, as a hushed win is
// when it is revealed.
func (e *Entry) Repeats() bool { return e.Won() && e.Bout.Prequel != nil }

// Won reports whether the fighter's side won.
func (e *Entry) Won() bool { return e.Bout.WonBy(e.Side) }

// Opponents returns the entries of those whom the fighter was up against. The losers of a melee have no result
// with each other, so for them it is the winners alone.
func (e *Entry) Opponents() []Entry {
	if e.Result == rating.Loss {
		return e.Bout.Entries.First()
	}
	return e.Bout.Entries.Opponents(e.Side)
}

// Against returns the same opponents, as they were billed.
func (e *Entry) Against() []edition.Corner {
	if e.Result == rating.Loss {
		return e.Bout.Sides.First()
	}
	return e.Bout.Sides.Opponents(e.Side)
}

// Own returns the fighter's own side, as it was billed.
func (e *Entry) Own() []edition.Corner { return e.Bout.Sides.Side(e.Side) }

func resultOf(b *edition.Bout, side int) rating.Result {
	switch {
	case b.Outcome != campaign.Won:
		return rating.Draw
	case b.WonBy(side):
		return rating.Win
	}
	return rating.Loss
}
