package edition

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/houserules"
)

// Story is a storyline. One with no name covers the time before any was named.
type Story struct {
	Name campaign.Name
	// since is the day that the audience heard of it.
	since campaign.Date
}

// Pool is the Heroic Resolve that one team has spent in one story. Team is nil
// for the player characters who have none.
type Pool struct {
	Team  *Group
	Story *Story
	// Uses are oldest first. One that was spent off the record is nil.
	Uses []*Resolve
}

// Resolve is a use of Heroic Resolve.
type Resolve struct {
	Fighter *Fighter
	Team    *Group
	// Story is nil if the audience had not heard of it when it learnt of the use.
	Story *Story
	// Day is when it was used, and Learnt when the audience heard the details.
	Day, Learnt campaign.Date
	// Bout is nil outside the ring. After counts the turns of the bout that came before the use.
	Bout  *Bout
	After int
	// Number counts the pool's uses, from 1.
	Number, Difficulty int
	// Dice are nil if only the successes were logged.
	Dice []int
	houserules.Roll
	Notes *Text
	// Withheld is true, in the GM's edition, while the players lack the details.
	Withheld bool
}

// Pool returns what a team is known to have spent in a story, which may be nothing.
func (e *Edition) Pool(team *Group, story *Story) Pool {
	return Pool{team, story, e.spent[teamStory{team, story}]}
}

type teamStory struct {
	team  *Group
	story *Story
}

// tellStories lists the stories that the audience has heard of, each spelt as it
// was first heard, and returns them by key.
func (t *teller) tellStories() map[string]*Story {
	e, stories := t.edition, map[string]*Story{"": {}}
	e.Story = stories[""]
	e.Stories = []*Story{e.Story}
	hear := func(name campaign.Name, day campaign.Date) {
		if stories[name.Key] == nil {
			stories[name.Key] = &Story{name, day}
			e.Stories = append(e.Stories, stories[name.Key])
		}
	}
	heard := func(sc *scene) campaign.Date {
		if sc.Secret && !t.GM {
			return max(sc.day, sc.Revealed)
		}
		return sc.day
	}
	known := slices.DeleteFunc(slices.Clone(t.scenes), func(sc *scene) bool {
		return !sc.story.Given() || sc.day > e.Today || !t.GM && sc.HiddenOn(e.Today)
	})
	slices.SortStableFunc(known, func(a, b *scene) int { return cmp.Compare(heard(a), heard(b)) })
	for _, sc := range known {
		hear(sc.story, heard(sc))
		if !sc.HiddenOn(sc.day) {
			e.Story = stories[sc.story.Key]
		}
	}
	for _, b := range t.bookings {
		if t.GM || !b.hiddenOn(e.Today) {
			hear(b.Story, e.Today+1) // too late for any issue
		}
	}
	return stories
}

// tellResolves adds the uses of Heroic Resolve, and fills the pools. It comes after all else that
// brings a team into the edition, since a use that is withheld must bring in nothing.
func (t *teller) tellResolves() {
	e, stories := t.edition, t.tellStories()
	// A secret bout does not move the players' today, but they played it and know what they
	// spent. So a use in a later bout fills its place in the pool, unless today is fixed.
	upToDate := t.AsOf == 0 && t.campaign.Settings.Today == 0
	var past []*loggedResolve
	told := map[*loggedResolve]*Resolve{}
	for _, sc := range t.scenes {
		if sc.day > e.Today && (!upToDate || sc.bout == nil) {
			t.holdBack(sc)
			continue
		}
		for _, u := range sc.uses {
			// A use after today is left out if its pool would show a change of team that is still held back.
			if sc.day <= e.Today || u.team.Key == t.teamOn(e.Today, u.hero.team(t.now)).Key {
				past = append(past, u)
			}
			if t.GM || !u.veil.HiddenOn(e.Today) {
				told[u] = t.tellResolve(u, t.withResolves[sc.bout], stories[u.story.Key])
			}
		}
	}
	slices.SortStableFunc(e.Resolves, func(a, b *Resolve) int { return cmp.Compare(a.Learnt, b.Learnt) })
	e.spent = map[teamStory][]*Resolve{}
	slices.SortStableFunc(past, func(a, b *loggedResolve) int { return a.number - b.number })
	for _, u := range past {
		if team, public := t.knownTeam(u.team); public && stories[u.story.Key] != nil {
			key := teamStory{team, stories[u.story.Key]}
			e.spent[key] = append(e.spent[key], told[u])
		}
	}
}

func (t *teller) holdBack(sc *scene) {
	if sc.bout == nil && (t.GM || !sc.Secret) {
		t.held.Resolves++
		t.held.waitFor(sc.day)
	}
}

func (t *teller) tellResolve(u *loggedResolve, b *Bout, story *Story) *Resolve {
	house := &t.edition.House
	r := &Resolve{
		Fighter: t.fighter(u.person, u.Fighter), Team: t.team(u.team), Day: u.Date, Learnt: u.Date, Bout: b,
		Number: u.number, Dice: u.Dice, Roll: houserules.Roll{Successes: max(u.Successes, 0)}, Notes: t.text(u.Notes, u.Date),
	}
	if u.number <= len(house.Difficulties) {
		r.Difficulty = house.Difficulties[u.number-1]
	}
	if u.Dice != nil {
		r.Roll = house.Count(u.Dice, r.Difficulty)
	}
	if t.GM {
		r.Withheld = u.veil.HiddenOn(t.edition.Secrets.Today)
	} else {
		r.Learnt = max(u.Date, u.veil.Revealed)
	}
	if story != nil && story.since <= r.Learnt {
		r.Story = story
	}
	if b != nil {
		r.After = u.After
		b.Resolves = append(b.Resolves, r)
	}
	t.edition.Resolves = append(t.edition.Resolves, r)
	return r
}

// knownTeam finds a team without bringing it into the edition, and reports whether its pool may be
// shown. The pool of those with no team may be shown if a player character has no team today.
func (t *teller) knownTeam(name campaign.Name) (team *Group, public bool) {
	e := t.edition
	if !name.Given() {
		return nil, slices.ContainsFunc(e.Fighters, func(f *Fighter) bool { return f.Played() && f.Team == nil })
	}
	names := []campaign.Name{name}
	if declared := t.teams.declared[name.Key]; declared != nil && (t.GM || !declared.HiddenOn(e.Today)) {
		names = append(names, declared.Names()...)
	}
	for _, n := range names {
		team = cmp.Or(team, t.teams.known[n.Key])
	}
	return team, team != nil
}
