package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
)

// WholeTeam returns the team that a side fought as, if nobody in the team was left out of the side.
// Only such a side may go by the team's name.
func WholeTeam(side []Corner) *Group {
	if team := SharedTeam(side); team != nil && side[0].teamSize == len(side) {
		return team
	}
	return nil
}

// listTeams notes everyone who is ever in each team. It needs the timelines that a rehearsal fills in.
func (s *Script) listTeams() {
	s.everIn = map[string][]*person{}
	for key, p := range s.people {
		if p.Name.Given() && p.Name.Key != key {
			continue // an aka
		}
		if p.Team.Given() {
			s.everIn[p.Team.Key] = append(s.everIn[p.Team.Key], p)
		}
		for _, joined := range p.teams {
			s.everIn[joined.name.Key] = append(s.everIn[joined.name.Key], p)
		}
	}
}

// markTeams marks each fighter who has a team-mate among their opponents, and each side that is a whole team.
func (t *teller) markTeams(b *Bout, night moment) {
	for side, corners := range b.Sides.All() {
		opponents := b.Sides.Opponents(side)
		for i := range corners {
			c := &corners[i]
			c.Divided = c.Team != nil && slices.ContainsFunc(opponents, func(other Corner) bool { return other.Team == c.Team })
		}
		t.markWholeTeam(corners, night, min(b.Card.Date, t.day))
	}
}

// markWholeTeam notes whether a side is all of a team, as that stood on a day. It counts members who have
// yet to fight, but none whom the audience could not know of then, so that no secret or later event changes it.
func (t *teller) markWholeTeam(side []Corner, night moment, day campaign.Date) {
	team := SharedTeam(side)
	if team == nil {
		return
	}
	for _, name := range append([]campaign.Name{team.Name}, team.Aka...) {
		leftOut := func(p *person) bool {
			if p.team(night).Key != name.Key || p.knownAs(night) != p || p.Debut > day || !t.GM && p.HiddenOn(day) {
				return false
			}
			f := t.stateOf(p).fighter
			return f == nil || !Has(side, f)
		}
		if slices.ContainsFunc(t.everIn[name.Key], leftOut) {
			return
		}
	}
	for i := range side {
		side[i].teamSize = len(side)
	}
}
