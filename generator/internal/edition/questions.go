package edition

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
)

// Small questions that many pages ask of an edition.

// MainEvent returns the bout that is marked as such, or else the one that was logged last.
func (c *Card) MainEvent() *Bout { return c.Bouts[len(c.Bouts)-1] }

// Booked reports whether none of the card has been fought yet.
func (c *Card) Booked() bool { return !slices.ContainsFunc(c.Bouts, (*Bout).Fought) }

// NamedByDate reports whether the card has no name but its date.
func (c *Card) NamedByDate() bool { return c.Name.Text[0] <= '9' && c.Name.Text == c.Date.Long() }

// Last returns the tournament's latest bout, fought or booked.
func (t *Tournament) Last() *Bout { return t.Bouts[len(t.Bouts)-1] }

// Akas lists the other names as they are spelt.
func (p *Profile) Akas() []string {
	var names []string
	for _, name := range p.Aka {
		names = append(names, name.Text)
	}
	return names
}

// HasPlayer reports whether a player character is in the group today.
func (g *Group) HasPlayer() bool {
	return slices.ContainsFunc(g.Members, func(f *Fighter) bool { return f.Player != "" })
}

// PlayedToday reports whether a player character is on a side, even if only a later unmasking showed it.
func PlayedToday(side []Corner) bool {
	return slices.ContainsFunc(side, func(c Corner) bool { return c.Who != nil && c.Who.Self().Player != "" })
}

// SharedTeam returns the team that a side fought as: that of all its fighters, if they are
// several and no opponent is in it too.
func SharedTeam(side []Corner) *Group {
	if len(side) < 2 || side[0].Divided || slices.ContainsFunc(side, func(c Corner) bool { return c.Team != side[0].Team }) {
		return nil
	}
	return side[0].Team
}

// Unmarked returns a side with nobody marked as a champion, for naming it apart from any one bout.
func Unmarked(side []Corner) []Corner {
	side = slices.Clone(side)
	for i := range side {
		side[i].Champion = false
	}
	return side
}

// HoldersToday returns a belt's holders, if it has any, by the names that they go by now.
func (b *Belt) HoldersToday() []Corner {
	if b.Latest().Vacant() {
		return nil
	}
	holders := Unmarked(b.Latest().Holders)
	for i := range holders {
		holders[i].Fighter = holders[i].Fighter.KnownAs()
	}
	return holders
}

// Party returns whoever an event awards a belt to, or takes one from.
func (c *CareerEvent) Party() []Corner {
	if c.Kind == Vacates {
		return Unmarked(c.Reign.VacatedBy)
	}
	return Unmarked(c.Reign.Holders)
}

// PlayerCharacters lists today's, in order of appearance.
func (e *Edition) PlayerCharacters() []*Fighter {
	return slices.DeleteFunc(slices.Clone(e.Fighters), func(f *Fighter) bool { return !f.Played() })
}

// PlayersFirst returns some fighters with the player characters ahead of the rest.
func PlayersFirst(fighters []*Fighter) []*Fighter {
	return lists.Ahead(fighters, func(f *Fighter) bool { return f.Player != "" })
}

// PlayersTeams lists the teams of the player characters, with nil for having none.
func (e *Edition) PlayersTeams() (teams []*Group) {
	for _, f := range e.PlayerCharacters() {
		if !slices.Contains(teams, f.Team) {
			teams = append(teams, f.Team)
		}
	}
	return teams
}

// Pools lists a team's Heroic Resolve by story: the one that goes on, and then, latest first, the
// others in which it has spent any. A nil team is the player characters who have none.
func (e *Edition) Pools(team *Group) (pools []Pool) {
	now := e.Pool(team, e.Story)
	if len(e.House.Difficulties) > 0 && (team == nil || team.HasPlayer() || len(now.Uses) > 0) {
		pools = append(pools, now)
	}
	for _, story := range slices.Backward(e.Stories) {
		if pool := e.Pool(team, story); story != e.Story && len(pool.Uses) > 0 {
			pools = append(pools, pool)
		}
	}
	return pools
}

// ResolvesByFighter lists each fighter's uses of Heroic Resolve, oldest first, with those under a known mask.
func (e *Edition) ResolvesByFighter() map[*Fighter][]*Resolve {
	uses := map[*Fighter][]*Resolve{}
	for _, r := range e.Resolves {
		uses[r.Fighter] = append(uses[r.Fighter], r)
		if wearer := r.Fighter.Self(); wearer != r.Fighter {
			uses[wearer] = append(uses[wearer], r)
		}
	}
	return uses
}

// NameOf returns a manager's or a team's name, or none for nil.
func NameOf(g *Group) campaign.Name {
	if g == nil {
		return campaign.Name{}
	}
	return g.Name
}

// Mob is a fighter in a bout, and how many of them there are on the side: more than one only of an extra.
type Mob struct {
	Corner
	Count int
	// Place is that of the first of them on the side.
	Place int
}

// Mobs lists a side with each extra once.
func Mobs(side []Corner) (mobs []Mob) {
	for place, c := range side {
		if i := slices.IndexFunc(mobs, func(m Mob) bool { return c.IsExtra() && m.Fighter == c.Fighter }); i >= 0 {
			mobs[i].Count++
		} else {
			mobs = append(mobs, Mob{c, 1, place})
		}
	}
	return mobs
}
