package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// scene is a fought bout that names a story or has uses, or else one use outside the ring.
type scene struct {
	day   campaign.Date
	story campaign.Name
	// Secrecy says when the players learn that it happened, and so hear of its story.
	campaign.Secrecy
	bout *loggedBout
	uses []*use
}

// use is a use of Resolve, with its place in the count.
type use struct {
	*campaign.Resolve
	// person is the name that it is logged under, and hero the player character.
	person, hero *person
	// story is the one named, or else the one that goes on. Either it or the team may be none.
	story, team campaign.Name
	// number counts from 1.
	number int
	// veil says when the players learn the details.
	veil campaign.Secrecy
}

// withhold adds to a veil, so that it lifts only once this has too.
func withhold(veil *campaign.Secrecy, until campaign.Date) {
	if !veil.Secret || veil.Revealed != 0 && (until == 0 || until > veil.Revealed) {
		*veil = campaign.Secrecy{Secret: true, Revealed: until}
	}
}

func (s *Script) addScene(b *loggedBout, problems *problem.List) {
	if !b.Story.Given() && len(b.Resolves) == 0 {
		return
	}
	next := &scene{day: b.Date, story: b.Story, Secrecy: b.Secrecy, bout: b}
	for _, r := range b.Resolves {
		if who, found := s.findPart(b, r.Fighter, r.At.In("fighter"), problems); found {
			veil := campaign.Secrecy{Secret: b.Secret || b.Hushed, Revealed: b.Revealed}
			next.uses = append(next.uses, &use{Resolve: r, person: b.sides.Side(who.side)[who.seat].person, veil: veil})
		}
	}
	s.scenes = append(s.scenes, next)
}

// addLooseUses adds the uses outside the ring that are typed below so many of a file's bouts.
func (s *Script) addLooseUses(log *campaign.Log, after int, problems *problem.List) {
	for _, r := range log.Resolves {
		if r.After != after {
			continue
		}
		u := &use{Resolve: r, person: s.people[r.Fighter.Key], veil: r.Secrecy}
		if p := u.person; p != nil && p.HiddenOn(r.Date) {
			withhold(&u.veil, p.Revealed)
		}
		s.checkLooseUse(u, log, problems)
		s.scenes = append(s.scenes, &scene{day: r.Date, story: r.Story, uses: []*use{u}})
	}
}

func (s *Script) checkLooseUse(u *use, log *campaign.Log, problems *problem.List) {
	if u.person == nil {
		return
	}
	if debut := u.person.Debut; u.Date < debut {
		problems.Errorf(u.At.In("date"), "this use of Resolve is on %s, before the debut of %s on %s", u.Date.Long(), u.Fighter, debut.Long()).
			Advise("Correct its date, or the debut at %s.", u.person.At.In("debut").Position())
	}
	if u.After == 0 || u.veil.Secret {
		return
	}
	// One word left out of the table's name must not publish what a withheld bout holds.
	above := log.Bouts[u.After-1]
	fought := slices.ContainsFunc(above.Sides.Everyone(), func(name campaign.Name) bool { return s.people[name.Key] == u.person })
	if (above.Secret || above.Hushed) && above.Date == u.Date && fought {
		problems.Errorf(u.At, "this use of Resolve is public, and the bout above it is withheld").
			Advise("If it belongs to that bout, write [[bout.resolve]]. If it happened outside the ring, move it above the bout.")
	}
}
