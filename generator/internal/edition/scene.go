package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// scene is a fought bout that names a story or has uses of Resolve in it, or else one use outside the ring.
type scene struct {
	day   campaign.Date
	slot  int // as campaign.Bout.Slot
	story campaign.Name
	// Secrecy says when the players learn that it happened, and so hear of its story.
	campaign.Secrecy
	bout *loggedBout
	uses []*loggedResolve
}

// loggedResolve is a use of Heroic Resolve as the GM logged it, with its place in its pool. An edition gets a Resolve.
type loggedResolve struct {
	*campaign.Resolve
	// person is the name that it is logged under, and hero the player character.
	person, hero *person
	// story is the one named, or else the current one. It and team may each be the zero Name.
	story, team campaign.Name
	// number is its place in its pool, from 1.
	number int
	// veil says when the players learn the details.
	veil campaign.Secrecy
}

// withhold makes a veil last at least until a day. A zero day means for ever.
func withhold(veil *campaign.Secrecy, until campaign.Date) {
	if !veil.Secret || veil.Revealed != 0 && (until == 0 || until > veil.Revealed) {
		*veil = campaign.Secrecy{Secret: true, Revealed: until}
	}
}

func (s *Script) addScene(b *loggedBout, problems *problem.List) {
	if !b.Story.Given() && len(b.Resolves) == 0 {
		return
	}
	next := &scene{day: b.Date, slot: b.Slot(), story: b.Story, Secrecy: b.Secrecy, bout: b}
	for _, r := range b.Resolves {
		if who, found := s.findSeat(b, r.Fighter, r.At.In("fighter"), problems); found {
			veil := campaign.Secrecy{Secret: b.Secret || b.Hushed, Revealed: b.Revealed}
			user := b.sides.Side(who.side)[who.index].person
			next.uses = append(next.uses, &loggedResolve{Resolve: r, person: user, veil: veil})
		}
	}
	s.scenes = append(s.scenes, next)
}

// addLooseUses adds a file's uses outside the ring that have exactly after bouts typed above them.
func (s *Script) addLooseUses(log *campaign.Log, after int, problems *problem.List) {
	for _, r := range log.Resolves {
		if r.After != after {
			continue
		}
		u := &loggedResolve{Resolve: r, person: s.people[r.Fighter.Key], veil: r.Secrecy}
		if p := u.person; p != nil && p.HiddenOn(r.Date) {
			withhold(&u.veil, p.Revealed)
		}
		s.checkLooseUse(u, log, problems)
		above := &campaign.Bout{Heading: log.Heading}
		if after > 0 && log.Bouts[after-1].Date == r.Date {
			above = log.Bouts[after-1]
		}
		s.scenes = append(s.scenes, &scene{day: r.Date, slot: above.Slot(), story: r.Story, uses: []*loggedResolve{u}})
	}
}

func (s *Script) checkLooseUse(u *loggedResolve, log *campaign.Log, problems *problem.List) {
	if u.person == nil {
		return
	}
	if debut := u.person.Debut; u.Date < debut {
		const message = "this use of Resolve is on %s, before the debut of %s on %s"
		problems.Errorf(u.At.In("date"), message, u.Date.Long(), u.Fighter, debut.Long()).
			Advise("Correct its date, or the debut at %s.", u.person.At.In("debut").Position())
	}
	if u.After == 0 || u.veil.Secret {
		return
	}
	// Typing [[resolve]] for [[bout.resolve]] must not publish part of a withheld bout.
	above := log.Bouts[u.After-1]
	fought := slices.ContainsFunc(above.Sides.Everyone(), func(name campaign.Name) bool { return s.people[name.Key] == u.person })
	if (above.Secret || above.Hushed) && above.Date == u.Date && fought {
		problems.Errorf(u.At, "this use of Resolve is public, and the bout above it is withheld").
			Advise("If it belongs to that bout, write [[bout.resolve]]. If it happened outside the ring, move it above the bout.")
	}
}
