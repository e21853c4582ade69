package edition

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// Script is the whole of a campaign, with its names resolved and its facts in
// the order of the calendar. It is never changed once made.
type Script struct {
	campaign *campaign.Campaign
	// people holds every fighter, by the key of each name and aka.
	people                 map[string]*person
	extras                 campaign.Extras
	declared               []*person
	headcount              int
	managers, teams, belts map[string]*campaign.Profile
	everIn                 map[string][]*person // by the key of a team's name, in no order
	facts                  []fact
	ruleChanges            []*campaign.RuleChange
	bookings               []*loggedBout
	announced              []*loggedBout   // fought or not, soonest first
	issues                 []numberedIssue // oldest first
	scenes                 []*scene        // oldest first
}

// phase is a part of a day. A day's facts are in the order of their phases.
type phase uint8

const (
	phaseRules       phase = iota // the rules change
	phaseEntrance                 // a declared fighter comes in
	phaseBeforeBouts              // the part of a career entry that comes before the bouts
	phaseBout                     // a bout is fought
	phaseReveal                   // a secret or hushed bout comes out
	phaseAfterBouts               // the rest of a career entry
)

// fact is one thing that happens. A career entry is two for each of its
// fighters: one before the day's bouts, and one after.
type fact struct {
	day    campaign.Date
	phase  phase
	person *person
	bout   *loggedBout
	career *careerEntry
	change *campaign.RuleChange
}

// careerEntry is a career entry, for one of its fighters.
type careerEntry struct {
	*campaign.Career
	typed campaign.Name
}

// momentOf returns the moment of the fact at an index. These are even, so that an odd moment lies between two facts.
func momentOf(fact int) moment { return moment(2*fact + 2) }

// fact is the inverse of momentOf.
func (m moment) fact() int { return int(m)/2 - 1 }

// NewScript resolves a campaign, and reports what is wrong with it on any day.
func NewScript(c *campaign.Campaign, problems *problem.List) *Script {
	s := &Script{campaign: c, people: map[string]*person{}, extras: c.Extras()}
	s.managers = indexProfiles(c, func(log *campaign.Log) []*campaign.Profile { return log.Managers })
	s.teams = indexProfiles(c, func(log *campaign.Log) []*campaign.Profile { return log.Teams })
	s.belts = indexProfiles(c, func(log *campaign.Log) []*campaign.Profile { return log.Belts })
	s.declareFighters(problems)
	s.addBouts(problems)
	s.addCareers()
	s.ruleChanges = c.RuleChanges()
	for _, change := range s.ruleChanges {
		s.facts = append(s.facts, fact{day: change.Date, phase: phaseRules, change: change})
	}
	slices.SortStableFunc(s.facts, func(a, b fact) int {
		if a.day == b.day && a.phase == b.phase && a.bout != nil {
			return cmp.Or(cmp.Compare(a.bout.Date, b.bout.Date), a.bout.Slot()-b.bout.Slot())
		}
		return cmp.Or(cmp.Compare(a.day, b.day), cmp.Compare(a.phase, b.phase))
	})
	slices.SortStableFunc(s.bookings, func(a, b *loggedBout) int { return cmp.Or(cmp.Compare(a.Date, b.Date), a.Slot()-b.Slot()) })
	slices.SortFunc(s.announced, compareBilling)
	s.checkSpan(problems)
	s.numberIssues(problems)
	s.rehearse(problems)
	s.listTeams()
	s.countUses(problems)
	return s
}

func (s *Script) addBouts(problems *problem.List) {
	total := 0
	for _, log := range s.campaign.Logs {
		total += len(log.Bouts)
	}
	s.facts = slices.Grow(s.facts, total)
	logged := 0
	for _, log := range s.campaign.LogsInOrder() {
		checkHeadingNotes(log, problems)
		checkHushedLosers(log, problems)
		for i, typed := range log.Bouts {
			s.addLooseUses(log, i, problems)
			logged++
			b := &loggedBout{Bout: typed, log: log, logged: logged}
			if !s.lineUp(b, problems) {
				continue
			}
			if b.Announced != 0 && b.checkAnnounced(problems) {
				s.announced = append(s.announced, b)
			}
			if b.Outcome == campaign.Booked {
				s.bookings = append(s.bookings, b)
				continue
			}
			s.refereeTurns(b, problems)
			s.seatAwards(b, problems)
			s.addScene(b, problems)
			s.facts = append(s.facts, fact{day: b.Date, phase: phaseBout, bout: b})
			if b.Revealed != 0 {
				s.facts = append(s.facts, fact{day: b.Revealed, phase: phaseReveal, bout: b})
			}
		}
		s.addLooseUses(log, len(log.Bouts), problems)
	}
}

func (s *Script) addCareers() {
	for _, log := range s.campaign.Logs {
		for _, entry := range log.Careers {
			for _, name := range entry.Fighters {
				p, own := s.person(name), &careerEntry{entry, name}
				s.facts = append(s.facts,
					fact{day: entry.Date, phase: phaseBeforeBouts, person: p, career: own},
					fact{day: entry.Date, phase: phaseAfterBouts, person: p, career: own},
				)
			}
		}
	}
}

func indexProfiles(c *campaign.Campaign, of func(*campaign.Log) []*campaign.Profile) map[string]*campaign.Profile {
	index := map[string]*campaign.Profile{}
	for _, log := range c.Logs {
		for _, p := range of(log) {
			for _, name := range p.Names() {
				index[name.Key] = cmp.Or(index[name.Key], p)
			}
		}
	}
	return index
}

// Divisions lists the declared divisions, or else those that bouts are in.
func (s *Script) Divisions() []campaign.Name {
	var names []campaign.Name
	for _, d := range s.campaign.Settings.Divisions {
		names = append(names, d.Name)
	}
	if names != nil {
		return names
	}
	seen := map[string]bool{}
	for _, f := range s.facts {
		if f.bout == nil {
			continue
		}
		if name := cmp.Or(f.bout.division, OpenDivision); !seen[name.Key] {
			seen[name.Key] = true
			names = append(names, name)
		}
	}
	if names == nil {
		return []campaign.Name{OpenDivision}
	}
	return names
}
