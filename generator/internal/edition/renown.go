package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/renown"
)

// Glory and Honor bring nobody into the edition. What a person is given before coming in is kept in
// their personState, and becomes Fighter.Brings.

// Repute is the renown that a fighter is declared with, for one who was in the edition before it entered.
type Repute struct {
	Fighter *Fighter
	Day     campaign.Date
	Award   renown.Award
}

// Learnt implements Event.
func (r *Repute) Learnt() campaign.Date { return r.Day }

// seatAwards adds up what a bout gives to each fighter in it, and reports a name that can get nothing.
func (s *Script) seatAwards(b *loggedBout, problems *problem.List) {
	if len(b.Awards) == 0 {
		return
	}
	seats := b.sides.Everyone()
	b.awards = make([]renown.Award, len(seats))
	for _, award := range b.Awards {
		p := s.people[award.Fighter.Key]
		switch i := slices.IndexFunc(seats, func(next seat) bool { return next.person == p }); {
		case p != nil && p.Extra:
			problems.Errorf(award.At, "%s is an extra, and has no %s", award.Fighter, award.Kind).
				Advise("Take the name out, or make it a [[fighter]].")
		case i < 0:
			problems.Errorf(award.At, "%s gets %s here, but is not in this bout", award.Fighter, award.Kind).
				Advise("Name a fighter as the bout does, such as %s or %s. For anyone else, use a [[career]] entry.",
					b.sides.First()[0].typed, b.sides.Rest()[0].typed)
		default:
			b.awards[i][award.Kind].Points += award.Points
		}
	}
}

// tellRepute gives a declared fighter their opening renown. In the GM's edition, a mask has none of its own.
func (t *teller) tellRepute(p *person) {
	switch state := t.stateOf(p); {
	case !p.Renown.Given() || t.GM && p.wearer != nil:
	case state.fighter == nil:
		state.renown = t.edition.RenownRules.Apply(state.renown, p.Renown)
	default:
		t.addEvent(&Repute{Fighter: state.fighter, Day: t.day, Award: p.Renown})
	}
}

// tellRenown tells the Glory and Honor of a career entry. The fighter is nil for one who is not in the edition yet.
func (t *teller) tellRenown(p *person, f *Fighter, award renown.Award) {
	switch {
	case !award.Given():
	case f == nil:
		state := t.stateOf(p)
		state.renown = t.edition.RenownRules.Apply(state.renown, award)
	default:
		t.addCareerEvent(f, &CareerEvent{Kind: Renowned, Award: award})
	}
}
