package edition

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// rehearsal runs through the whole calendar once, before any telling. It settles each fighter's
// division, manager and team at each moment, and reports what would be wrong on any day.
type rehearsal struct {
	*Script
	problems *problem.List
	now      moment
	// lastSeen holds the latest bout that the players know each person to have fought, by the person's index.
	lastSeen []*loggedBout
}

func (s *Script) rehearse(problems *problem.List) {
	r := rehearsal{Script: s, problems: problems, lastSeen: make([]*loggedBout, s.headcount)}
	for i, f := range s.facts {
		r.now = momentOf(i)
		switch f.phase {
		case phaseRules, phaseEntrance:
		case phaseBeforeBouts:
			r.beforeBouts(f.person, f.career)
		case phaseBout:
			f.bout.at = r.now
			f.bout.division = f.bout.divisionAt(r.now, problems)
			if !f.bout.Secret {
				r.see(f.bout, f.bout.shown(), f.day)
			}
		case phaseReveal:
			r.see(f.bout, f.bout.sides, f.day)
		case phaseAfterBouts:
			r.afterBouts(f.person, f.career)
		}
	}
}

// see notes that the players see some sides of a bout on a day, and reports a secret fighter among them.
func (r *rehearsal) see(b *loggedBout, sides campaign.Sides[seat], day campaign.Date) {
	for _, s := range sides.Everyone() {
		if s.person.HiddenOn(day) {
			r.problems.Errorf(b.spot(s), "%s is a secret fighter, and the players would see this bout on %s", s.typed, day.Long()).
				Advise("Keep the bout secret for longer, or make the fighter public by then, with revealed = %s at %s.",
					day, s.person.At.Position())
		}
		r.noteLastSeen(s.person.knownAs(r.now), b)
	}
}

// noteLastSeen makes b the person's last seen bout, unless it is nil or an earlier one.
func (r *rehearsal) noteLastSeen(p *person, b *loggedBout) {
	if last := &r.lastSeen[p.index]; b != nil && (*last == nil || b.Date >= (*last).Date) {
		*last = b
	}
}

func (r *rehearsal) beforeBouts(p *person, c *careerEntry) {
	if c.Division.Given() {
		p.homes = append(p.homes, datedName{r.now, c.Division})
	}
	years := r.campaign.Settings.Rules.SabbaticalYears
	last := r.lastSeen[p.knownAs(r.now).index]
	if c.Comeback && last != nil && c.Date < last.Date.YearsOn(years) {
		const message = "it is too soon for a comeback: the sheets saw %s fight on %s, and it takes %s away"
		r.problems.Errorf(c.At.Key("comeback"), message, c.typed, last.Date.Long(), english.Spelt(years, "year")).
			Advise("That bout is at %s. The first day for a comeback is %s.", last.At.Position(), last.Date.YearsOn(years))
	}
}

func (r *rehearsal) afterBouts(p *person, c *careerEntry) {
	if c.Unmasked {
		r.unmask(p, c)
	}
	p = p.knownAs(r.now)
	if c.Manager != nil {
		p.managers = append(p.managers, datedName{r.now, *c.Manager})
	}
	if c.Team != nil {
		p.teams = append(p.teams, datedName{r.now, *c.Team})
	}
}

func (r *rehearsal) unmask(p *person, c *careerEntry) {
	switch {
	case !p.MaskOf.Given() && !r.campaign.Incomplete:
		advice := "Name the mask here: a [[fighter]] that has mask_of."
		for _, mask := range r.declared {
			if mask.wearer == p {
				advice = "Name the mask here, not its wearer: fighter = " + mask.Name.String() + "."
			}
		}
		r.problems.Errorf(c.SpotOf(c.typed), "%s is no mask, and cannot be unmasked", c.typed).Advise("%s", advice)
	case p.wearer == nil || p.unmasked != 0 || p.HiddenOn(c.Date):
	case p.wearer.HiddenOn(c.Date):
		r.problems.Errorf(c.At.Key("unmasked"), "this would show the players %s, who is a secret fighter on %s", p.MaskOf, c.Date.Long()).
			Advise("Make the wearer public by then, with revealed = %s at %s.", c.Date, p.wearer.At.Position())
	default:
		p.unmasked = r.now
		r.noteLastSeen(p.knownAs(r.now), r.lastSeen[p.index])
	}
}
