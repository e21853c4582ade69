// Package tell words the facts that several kinds of page have in common: who fought, what came
// of it, belts, careers and standings.
package tell

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/rules/rating"
)

// Profile links to anything that has a page, and only names what has none.
func Profile(p *edition.Profile) prose.Text {
	if p.Address == "" {
		return prose.Words(p.Name.Text)
	}
	return prose.LinkTo(p.Address, p.Name.Text)
}

// Group links to a manager or a team. Nil says nothing.
func Group(g *edition.Group) prose.Text {
	if g == nil {
		return prose.Text{}
	}
	return Profile(&g.Profile)
}

// Team is Group for the subject of a sentence, whose verb may have to agree with a name such as "Os Gaviões".
func Team(l *locale.Locale, team *edition.Group) prose.Text {
	return Group(team).With(l.TraitsOf(team.Name)&locale.Many | locale.Proper)
}

// Fighter links to a fighter, and marks a player character. Nil is one who is yet to be announced.
func Fighter(l *locale.Locale, f *edition.Fighter) prose.Text {
	if f == nil {
		return prose.Marked(prose.Unnamed, l.Say("side.to_be_announced"))
	}
	if f.Extra != nil {
		return prose.Words(f.Name.Text).With(locale.Proper)
	}
	link := Profile(&f.Profile).With(locale.TraitsFor(f.Pronouns))
	if f.Player != "" {
		link.Kind = prose.PlayerLink
	}
	return link
}

// MarkedIf puts the champion's mark after a name that is a champion's.
func MarkedIf(l *locale.Locale, champion bool, name prose.Text) prose.Text {
	if !champion {
		return name
	}
	return prose.Concat(name, prose.Marked(prose.ChampionMark, l.Say("belt.mark")))
}

// Listed names a fighter in a list of how things stood at the end of a day.
func Listed(l *locale.Locale, f *edition.Fighter, day campaign.Date) prose.Text {
	return MarkedIf(l, f.Holds(day) != nil, Fighter(l, f))
}

// Corner names a fighter as billed on the night.
func Corner(l *locale.Locale, c edition.Corner) prose.Text {
	return MarkedIf(l, c.Champion, Fighter(l, c.Fighter))
}

// Members names everyone on a side. An empty side is the losers of a hushed bout.
func Members(l *locale.Locale, side []edition.Corner) prose.Text {
	switch len(side) {
	case 0:
		return prose.Marked(prose.Unnamed, l.Say("side.unnamed"))
	case 1:
		return Corner(l, side[0])
	}
	return prose.List(l, mobs(l, side))
}

// Mob names a fighter as billed, or so many of an extra.
func Mob(l *locale.Locale, m edition.Mob) prose.Text {
	if m.Count > 1 {
		return prose.Say(l, "side.mob", "n", m.Count, "extra", Corner(l, m.Corner)).With(locale.Many)
	}
	return Corner(l, m.Corner)
}

func mobs(l *locale.Locale, side []edition.Corner) []prose.Text {
	return lists.Map(edition.Mobs(side), func(m edition.Mob) prose.Text { return Mob(l, m) })
}

// Rest names all but the first side of a bout, each in one of the ways here. In a melee, it shows where each side ends.
func Rest(l *locale.Locale, b *edition.Bout, way func(*locale.Locale, []edition.Corner) prose.Text) prose.Text {
	if !b.Sides.IsMelee() {
		return way(l, b.Sides.Rest())
	}
	sides := lists.Map(b.Sides.List()[1:], func(side []edition.Corner) prose.Text {
		if names := mobs(l, side); len(names) > 1 && edition.WholeTeam(side) == nil {
			return chain(l, "side.partners", names)
		}
		return way(l, side)
	})
	if b.Outcome == campaign.Booked || b.Outcome == campaign.NoContest {
		return chain(l, "side.rivals", sides)
	}
	return prose.List(l, sides)
}

// chain joins some texts, two at a time, by a phrase.
func chain(l *locale.Locale, key string, texts []prose.Text) prose.Text {
	joined := texts[0]
	for _, next := range texts[1:] {
		joined = prose.Say(l, key, "a", joined, "b", next).With(locale.Many | locale.Proper)
	}
	return joined
}

// Crowd is the most fighters that Side spells out.
const Crowd = 4

// Side names a side in passing: by its team, if it is the whole of one.
func Side(l *locale.Locale, side []edition.Corner) prose.Text {
	if team := edition.WholeTeam(side); team != nil {
		return MarkedIf(l, !slices.ContainsFunc(side, func(c edition.Corner) bool { return !c.Champion }), Team(l, team))
	}
	if len(side) > Crowd && len(edition.Mobs(side)) > Crowd {
		return prose.Say(l, "side.crowd", "fighter", Corner(l, side[0]), "n", len(side)-1).With(locale.Many | locale.Proper)
	}
	return Members(l, side)
}

// FullSide names everyone on a side, and the team that they are the whole or a part of, if any.
func FullSide(l *locale.Locale, side []edition.Corner) prose.Text {
	if team := edition.WholeTeam(side); team != nil {
		return prose.Concat(Team(l, team), prose.Wrap(prose.Small, Members(l, side)))
	}
	if team := edition.SharedTeam(side); team != nil {
		return prose.Concat(Members(l, side), Small(l, "side.of_team", "team", Group(team)))
	}
	return Members(l, side)
}

// Besides names a side in a sentence that has another, by its fighters if the two are of one team.
func Besides(l *locale.Locale, side, other []edition.Corner) prose.Text {
	if team := edition.WholeTeam(side); team != nil && team == edition.SharedTeam(other) {
		return Members(l, edition.Unmarked(side))
	}
	return Side(l, edition.Unmarked(side))
}

// Names spells out a side in plain text.
func Names(l *locale.Locale, side []edition.Corner) string {
	if len(side) == 0 {
		return l.Say("side.unnamed")
	}
	return l.List(lists.Map(edition.Mobs(side), func(m edition.Mob) string { return Name(l, m) }))
}

// Named is Names, with the traits for a phrase to agree with.
func Named(l *locale.Locale, side []edition.Corner) prose.Text {
	return prose.Words(Names(l, side)).With(Traits(side))
}

// Traits are those of a side that is named by its fighters.
func Traits(side []edition.Corner) locale.Traits {
	switch {
	case len(side) > 1:
		return locale.Many | locale.Proper
	case len(side) == 0 || side[0].Fighter == nil:
		return 0
	}
	return locale.TraitsFor(side[0].Fighter.Pronouns)
}

// Name is Mob in plain text, with no mark.
func Name(l *locale.Locale, m edition.Mob) string {
	switch {
	case m.Fighter == nil:
		return l.Say("side.fighter_to_be_announced")
	case m.Count > 1:
		return l.Say("side.mob", "n", m.Count, "extra", m.Fighter.Name.Text)
	}
	return m.Fighter.Name.Text
}

// SomeOf names the first few items, and counts the rest.
func SomeOf[T any](l *locale.Locale, items []T, name func(T) prose.Text) prose.Text {
	const most = 10
	names := lists.Map(lists.First(items, most), name)
	if len(items) > most {
		names = append(names, prose.Say(l, "list.more", "n", len(items)-most))
	}
	return prose.List(l, names)
}

// Record keeps wins, losses and draws on one line.
func Record(r rating.Record) prose.Text { return prose.Marked(prose.Whole, r.String()) }

// Stamp gives a phrase as a rubber stamp.
func Stamp(l *locale.Locale, key string) prose.Text { return prose.Marked(prose.Stamp, l.Say(key)) }

// Small gives a phrase as a detail of what it follows.
func Small(l *locale.Locale, key string, blanks ...any) prose.Text {
	return prose.Wrap(prose.Small, prose.Say(l, key, blanks...))
}
