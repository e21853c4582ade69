package edition

import (
	"cmp"
	"slices"
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// moment is a place in the script's order of facts. Zero is never.
type moment int

// person is one fighter's name, declared or not. A mask is a person too.
type person struct {
	*campaign.Fighter
	index int
	// wearer is who is under a mask, and unmasked is when the players learn it.
	wearer   *person
	unmasked moment
	// The timelines hold what career entries change.
	homes, managers, teams timeline
}

// timeline lists the changes of one thing, such as a fighter's team, oldest first.
type timeline []datedName

type datedName struct {
	from moment
	name campaign.Name
}

// at returns the name that holds at a moment, which is first until the first change.
func (l timeline) at(now moment, first campaign.Name) campaign.Name {
	if i := sort.Search(len(l), func(i int) bool { return l[i].from > now }); i > 0 {
		return l[i-1].name
	}
	return first
}

func (p *person) home(now moment) campaign.Name    { return p.homes.at(now, p.Division) }
func (p *person) manager(now moment) campaign.Name { return p.managers.at(now, p.Manager) }
func (p *person) team(now moment) campaign.Name    { return p.teams.at(now, p.Team) }

// trueSelf returns the real fighter under all masks: p itself, if it is not a mask.
func (p *person) trueSelf() *person {
	for p.wearer != nil {
		p = p.wearer
	}
	return p
}

// knownAs returns whom the players take a name to mean at a moment.
func (p *person) knownAs(now moment) *person {
	for p.unmasked != 0 && p.unmasked <= now {
		p = p.wearer
	}
	return p
}

// unmaskingDay returns the day that a mask comes off, or zero for never.
func (s *Script) unmaskingDay(p *person) campaign.Date {
	if p.unmasked == 0 {
		return 0
	}
	return s.facts[p.unmasked.fact()].day
}

func (s *Script) newPerson(f *campaign.Fighter) *person {
	p := &person{Fighter: f, index: s.headcount}
	s.headcount++
	for _, name := range f.Names() {
		s.people[name.Key] = cmp.Or(s.people[name.Key], p)
	}
	return p
}

// undeclared is the declaration of every fighter who has none.
var undeclared = &campaign.Fighter{}

// person returns whom a name means, and nil for a fighter yet to be announced.
func (s *Script) person(name campaign.Name) *person {
	p := s.people[name.Key]
	if p == nil && !name.Reserved() {
		p = s.newPerson(undeclared)
		s.people[name.Key] = p
	}
	return p
}

// personIn returns whom a name means in a bout, and nil for a place that it leaves open.
func (s *Script) personIn(b *campaign.Bout, name campaign.Name) *person {
	if b.LeavesOpen(name) {
		if p := s.people[name.Key]; p == nil || p.Fighter == undeclared {
			return nil
		}
	}
	return s.person(name)
}

func (s *Script) declareFighters(problems *problem.List) {
	for _, log := range s.campaign.Logs {
		for _, f := range log.Fighters {
			s.declared = append(s.declared, s.newPerson(f))
		}
		for _, extra := range log.Extras {
			s.newPerson(extra)
		}
	}
	for _, p := range s.declared {
		if !p.MaskOf.Given() {
			continue
		}
		if wearer := s.person(p.MaskOf); wearer.trueSelf() != p {
			p.wearer = wearer
		} else if wearer == p {
			problems.Errorf(p.At.In("mask_of"), "%s cannot be a mask of itself", p.Name).Advise("Name the fighter who wears it.")
		} else {
			problems.Errorf(p.At.In("mask_of"), "%s would end up wearing itself, by way of %s", p.Name, p.MaskOf).
				Advise("Take mask_of off the one who is a real fighter.")
		}
	}
	for _, p := range s.declared {
		// A fighter may come in at the debut or at the reveal. tellEntrance decides which, for each audience.
		days := []campaign.Date{max(p.Debut, p.Revealed), p.Debut, p.Revealed}
		slices.Sort(days)
		for _, day := range slices.Compact(days) {
			s.facts = append(s.facts, fact{day: day, phase: phaseEntrance, person: p})
		}
	}
}
