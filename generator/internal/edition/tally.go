package edition

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// Uses of Heroic Resolve are counted once, from the truth, so that a roll has one
// difficulty in both editions.

// countUses gives every use its story, its team and its number.
func (s *Script) countUses(problems *problem.List) {
	slices.SortStableFunc(s.scenes, func(a, b *scene) int { return cmp.Or(cmp.Compare(a.day, b.day), a.slot-b.slot) })
	var uses []*loggedResolve
	// A scene that names no story continues the last one. A public scene continues only a public story.
	// A secret scene changes the story for later secret ones only if it has a use: no other secret may move a count.
	var last, lastPublic campaign.Name
	for _, sc := range s.scenes {
		sc.uses = slices.DeleteFunc(sc.uses, func(u *loggedResolve) bool { return !s.findTeam(u, problems) })
		if sc.bout == nil && len(sc.uses) > 0 {
			sc.Secrecy = sc.uses[0].veil
		}
		story := cmp.Or(sc.story, last)
		if !sc.HiddenOn(sc.day) {
			story = cmp.Or(sc.story, lastPublic)
			last = cmp.Or(sc.story, last)
			lastPublic = story
		} else if len(sc.uses) > 0 {
			last = story
		}
		for _, u := range sc.uses {
			u.story = story
			uses = append(uses, u)
		}
	}
	s.scenes = slices.DeleteFunc(s.scenes, func(sc *scene) bool { return sc.bout == nil && len(sc.uses) == 0 })

	spent := map[poolKey][]*loggedResolve{}
	for ; len(uses) > 0; uses = uses[1:] {
		key := uses[0].pool()
		s.mergeAkas(spent, uses[0])
		s.bringForward(uses, len(spent[key]))
		s.numberUse(uses[0], spent[key], problems)
		spent[key] = append(spent[key], uses[0])
	}
}

// poolKey tells apart the pools that uses are counted in.
type poolKey struct{ team, story string }

func (u *loggedResolve) pool() poolKey { return poolKey{u.team.Key, u.story.Key} }

// mergeAkas counts what a team spent under its other names, before its profile was public.
func (s *Script) mergeAkas(spent map[poolKey][]*loggedResolve, u *loggedResolve) {
	declared := s.teams[u.team.Key]
	if declared == nil || declared.HiddenOn(u.Date) {
		return
	}
	for _, aka := range declared.Aka {
		if former := (poolKey{aka.Key, u.story.Key}); former != u.pool() {
			spent[u.pool()] = append(spent[u.pool()], spent[former]...)
			delete(spent, former)
		}
	}
}

// bringForward moves to the front the first use, of the same day and pool as uses[0], whose logged difficulty,
// if it has one, fits the pool's next place. So the order of the files' names cannot change a roll that was already made.
func (s *Script) bringForward(uses []*loggedResolve, spent int) {
	difficulties, first := s.campaign.Settings.House.Difficulties, uses[0]
	for i := 0; i < len(uses) && uses[i].Date == first.Date && spent < len(difficulties); i++ {
		if u := uses[i]; u.pool() == first.pool() && (u.Difficulty == 0 || u.Difficulty == difficulties[spent]) {
			copy(uses[1:], uses[:i])
			uses[0] = u
			return
		}
	}
}

// findTeam finds whose pool a use comes out of, and reports whether there is one.
func (s *Script) findTeam(u *loggedResolve, problems *problem.List) bool {
	afterBouts := sort.Search(len(s.facts), func(i int) bool {
		return s.facts[i].day > u.Date || s.facts[i].day == u.Date && s.facts[i].phase > phaseBout
	})
	night := momentOf(afterBouts) - 1
	var hero *person
	if u.person != nil {
		hero = u.person.knownAs(night)
	}
	// Only a player character has Resolve, so to show a mask's would give away its wearer.
	for ; hero != nil && hero.Details.Player == ""; hero = hero.wearer {
		withhold(&u.veil, s.unmaskingDay(hero))
	}
	if hero == nil {
		s.reportNoPlayer(u, problems)
		return false
	}
	u.hero = hero
	u.team = s.teamOn(u.Date, hero.team(night))
	return true
}

// teamOn turns a team's aka into its declared name, if the declaration is public on a day.
func (s *Script) teamOn(day campaign.Date, name campaign.Name) campaign.Name {
	if declared := s.teams[name.Key]; declared != nil && !declared.HiddenOn(day) {
		return declared.Name
	}
	return name
}

func (s *Script) reportNoPlayer(u *loggedResolve, problems *problem.List) {
	if s.campaign.Incomplete {
		return
	}
	var players []string
	for _, p := range s.declared {
		if p.Details.Player != "" {
			players = append(players, p.Name.Text)
		}
	}
	p := problems.Errorf(u.At.In("fighter"), "%s is no player character, and so has no Heroic Resolve", u.Fighter)
	if meant, ok := spelling.Closest(u.Fighter.Text, players); ok {
		p.Advise("Did you mean %q?", meant)
	} else {
		p.Advise(`If someone plays this fighter, add player = "Their name" to the [[fighter]].`)
	}
}

// numberUse places a use after the earlier ones from its pool, and reports one too many or a difficulty that does not fit.
func (s *Script) numberUse(u *loggedResolve, earlier []*loggedResolve, problems *problem.List) {
	difficulties := s.campaign.Settings.House.Difficulties
	whose, where := "the player characters with no team", ""
	if u.team.Given() {
		whose = u.team.String()
	}
	if u.story.Given() {
		where = " in " + u.story.String()
	}
	u.number = len(earlier) + 1
	switch {
	case len(difficulties) == 0:
		problems.Errorf(u.At, "the settings allow no Heroic Resolve").
			Advise("Take this out, or give resolve_difficulty a number for each use.")
	case u.number > len(difficulties):
		var places []string
		for _, e := range earlier[:len(difficulties)] {
			places = append(places, "\n  "+e.At.Position().String()+": "+e.Fighter.Text+", "+e.Date.Long())
		}
		limit := english.Word(len(difficulties))
		const advice = "If a new story has begun, name it, with story = \"…\". If not, take out this use or an earlier one:%s"
		problems.Errorf(u.At, "this is a use of Heroic Resolve too many for %s%s: the limit is %s", whose, where, limit).
			Advise(advice, strings.Join(places, ""))
	case u.Difficulty != 0 && u.Difficulty != difficulties[u.number-1]:
		const message = "this was rolled at difficulty %d, but counts at %d, as the %s use by %s%s"
		problems.Warnf(u.At.In("difficulty"), message, u.Difficulty, difficulties[u.number-1], english.Ordinal(u.number), whose, where).
			Advise("Check the story and the date, and that every earlier use is logged.\nIf the count is right, take this line out.")
	}
}
