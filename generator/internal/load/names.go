package load

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// checkNames makes sure that no typo creates a fighter, manager, team, belt, story or tournament.
func checkNames(c *campaign.Campaign, problems *problem.List) {
	var declaredFighters, declaredManagers, declaredTeams, declaredBelts []*campaign.Profile
	for _, log := range c.Logs {
		for _, f := range log.Fighters {
			declaredFighters = append(declaredFighters, &f.Profile)
		}
		for _, extra := range log.Extras {
			declaredFighters = append(declaredFighters, &extra.Profile)
		}
		declaredManagers = append(declaredManagers, log.Managers...)
		declaredTeams = append(declaredTeams, log.Teams...)
		declaredBelts = append(declaredBelts, log.Belts...)
	}
	all := rosters{
		extras:      c.Extras(),
		fighters:    newRoster("fighter", declaredFighters, problems),
		managers:    newRoster("manager", declaredManagers, problems),
		teams:       newRoster("team", declaredTeams, problems),
		belts:       newRoster("belt", declaredBelts, problems),
		stories:     newRoster("story", nil, problems),
		tournaments: newRoster("tournament", nil, problems),
	}
	for _, log := range c.Logs {
		all.useInLog(log)
	}
	checkExtras(c, all.extras, problems)
	if c.Incomplete {
		return
	}
	all.fighters.checkMiscounted(all.extras)
	all.fighters.checkSides(all.teams)
	all.fighters.check(c.Settings.StrictRoster)
	all.fighters.checkUnfought()
	all.fighters.checkLeftOpen()
	for _, s := range all.belts.undeclared {
		all.belts.checkRunTogether(s, all.belts.knows)
	}
	for _, r := range []*roster{all.managers, all.teams, all.belts, all.stories, all.tournaments} {
		r.check(false)
	}
}

type rosters struct {
	fighters, managers, teams, belts, stories, tournaments *roster
	extras                                                 campaign.Extras
}

func (all rosters) useInLog(log *campaign.Log) {
	for _, f := range log.Fighters {
		all.useManagerAndTeam(f.At, &f.Manager, &f.Team)
		all.fighters.use(f.MaskOf, func() problem.Spot { return f.At.In("mask_of") })
		if s := all.fighters.byKey[f.MaskOf.Key]; s != nil {
			s.shows = true
		}
	}
	for _, b := range log.Bouts {
		all.useInBout(b)
	}
	for _, r := range log.Resolves {
		all.stories.use(r.Story, func() problem.Spot { return r.At.In("story") })
	}
	for _, entry := range log.Careers {
		all.useManagerAndTeam(entry.At, entry.Manager, entry.Team)
		all.useBelts(entry.At, "awarded", entry.Awarded)
		all.useBelts(entry.At, "vacates", entry.Vacates)
		for _, name := range entry.Fighters {
			all.fighters.use(name, func() problem.Spot { return entry.SpotOf(name) })
			if s := all.fighters.byKey[name.Key]; s != nil {
				s.shows = s.shows || entry.Claims != nil || entry.Figures.Given() || len(entry.Awarded) > 0
			}
		}
	}
}

func (all rosters) useManagerAndTeam(table problem.Spot, manager, team *campaign.Name) {
	if manager != nil {
		all.managers.use(*manager, func() problem.Spot { return table.In("manager") })
	}
	if team != nil {
		all.teams.use(*team, func() problem.Spot { return table.In("team") })
	}
}

func (all rosters) useBelts(table problem.Spot, key string, belts []campaign.Name) {
	for _, name := range belts {
		all.belts.use(name, func() problem.Spot { return table.In(key).Find(name.Text, 0) })
	}
}

func (all rosters) useInBout(b *campaign.Bout) {
	all.useBelts(b.At, "belt", b.Belts)
	all.tournaments.use(b.Tournament, func() problem.Spot { return b.At.In("tournament") })
	all.stories.use(b.Story, func() problem.Spot { return b.At.In("story") })
	for side, names := range b.Sides.All() {
		for _, name := range names {
			if _, one := all.extras.Count(name); !b.LeavesOpen(name) && one == name {
				all.fighters.use(name, func() problem.Spot { return b.SpotOf(side, name) })
			}
			if s := all.fighters.byKey[name.Key]; s != nil {
				s.fights = true
				if mayBeLeftOpen(b, name) {
					s.leftOpen++
				}
			}
		}
	}
}

// mayBeLeftOpen reports whether a bout could be a booking that was given its winner, with a name still standing for nobody.
// It leaves out "???", and the forms in which add logs a name that was typed in quotes.
func mayBeLeftOpen(b *campaign.Bout, name campaign.Name) bool {
	settled := b.Between && b.Outcome == campaign.Won && !b.Sides.IsMelee()
	return settled && name.Unannounced() && strings.Trim(name.Key, "? ") != "" && !isBracketWord(b, name)
}

// checkLeftOpen warns of an undeclared "TBD" that is a fighter only because a booking was given its winner.
func (r *roster) checkLeftOpen() {
	for _, s := range r.undeclared {
		if s.leftOpen == len(s.uses) && !s.reported {
			r.problems.Warnf(s.uses[0], "this bout has a result, so %s counts as a fighter", s.name).
				Advise("Put in who fought. If someone is called that, add a [[fighter]] with name = %s.", s.name)
		}
	}
}

var conjunction = regexp.MustCompile(` ?[,&+/;] ?| and `)

// checkSides reports an undeclared fighter who is really a team, or several
// fighters typed inside one pair of quotes.
func (r *roster) checkSides(teams *roster) {
	for _, s := range r.undeclared {
		if teams.knows(s.name.Key) {
			s.reported = true
			s.errorf(r.problems, `A side lists its fighters, as in ["One", "Two"], since line-ups change. It prints under the team's name.`,
				"%s is a team, not a fighter", s.name)
			continue
		}
		r.checkRunTogether(s, func(key string) bool { return r.declared[key] != nil })
	}
}

// checkRunTogether reports several known names that are typed inside one pair of quotes.
func (r *roster) checkRunTogether(s *undeclaredName, known func(key string) bool) {
	parts := conjunction.Split(s.name.Text, -1)
	allKnown := len(parts) > 1
	for i, part := range parts {
		allKnown = allKnown && known(campaign.NewName(part).Key)
		parts[i] = strconv.Quote(part)
	}
	if allKnown {
		s.reported = true
		s.errorf(r.problems, "Write ["+strings.Join(parts, ", ")+"].", "%s reads as the name of one %s", s.name, r.kind)
	}
}

// checkUnfought warns of an undeclared fighter who is named in a career entry or a mask_of,
// and in no bout, if the name is part of another fighter's or would show nowhere on the site.
func (r *roster) checkUnfought() {
	byWord := sync.OnceValue(func() map[string][]campaign.Name {
		index := map[string][]campaign.Name{}
		for _, name := range r.names() {
			for word := range strings.FieldsSeq(name.Key) {
				index[word] = append(index[word], name)
			}
		}
		return index
	})
	for _, s := range r.undeclared {
		if s.fights || s.reported {
			continue
		}
		rarest := slices.MinFunc(strings.Split(s.name.Key, " "), func(a, b string) int { return len(byWord()[a]) - len(byWord()[b]) })
		known := byWord()[rarest]
		i := slices.IndexFunc(known, func(other campaign.Name) bool {
			return other.Key != s.name.Key && strings.Contains(" "+other.Key+" ", " "+s.name.Key+" ")
		})
		if i >= 0 {
			r.problems.Warnf(s.uses[0], "%s is in no bout, and counts as another fighter than %s", s.name, known[i]).
				Advise("If they are one, write the name in full, or add it to the fighter's aka.\n"+
					"If they are two, add a [[fighter]] with name = %s.", s.name)
		} else if !s.shows {
			r.problems.Warnf(s.uses[0], "%s is in no bout and is not declared, so this entry shows nowhere", s.name).
				Advise("Correct the name, or add it to the fighter's aka.")
		}
	}
}
