package living

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/author/invent"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// survey works out whom a run may touch. Its maps go by the keys of names.
type survey struct {
	*World
	truth, sheets *history.History
	declared      map[string]*campaign.Fighter
	// spokenFor is the last day on which the GM has plans for a person.
	spokenFor map[string]campaign.Date
	// masked has those who fight only in a mask, or whose mask is protected.
	masked     map[string]bool
	inTruth    map[string]*edition.Fighter
	admitted   map[*edition.Fighter]*fighter
	byDivision map[string]*division
}

func newSurvey(w *World, c *campaign.Campaign, truth *history.History) *survey {
	s := &survey{
		World: w, truth: truth, sheets: truth.Billed, declared: map[string]*campaign.Fighter{}, spokenFor: map[string]campaign.Date{},
		masked: map[string]bool{}, inTruth: map[string]*edition.Fighter{}, admitted: map[*edition.Fighter]*fighter{},
		byDivision: map[string]*division{},
	}
	for _, d := range w.divisions {
		s.byDivision[campaign.NewName(d.name).Key] = d
	}
	for _, f := range truth.Fighters {
		s.inTruth[f.Name.Key] = f
	}
	for _, log := range c.Logs {
		for _, f := range log.Fighters {
			for _, name := range f.Names() {
				s.declared[name.Key] = f
			}
		}
	}
	for _, f := range s.declared {
		if f.MaskOf.Given() && (f.Protected || s.isGenerated(s.self(f.Name))) {
			s.masked[s.self(f.Name)] = true
		}
	}
	s.findPlans(c)
	return s
}

// self returns the key of the person whom a name means, through any aka and any mask.
func (s *survey) self(name campaign.Name) string {
	f := s.declared[name.Key]
	if f == nil {
		return name.Key
	} else if !f.MaskOf.Given() {
		return f.Name.Key
	} else if wearer := s.declared[f.MaskOf.Key]; wearer != nil {
		return wearer.Name.Key
	}
	return f.MaskOf.Key
}

// findPlans notes each person's last booking, bout or career entry. Anyone in a tournament waits for all of it.
func (s *survey) findPlans(c *campaign.Campaign) {
	ends := map[string]campaign.Date{}
	for _, log := range c.Logs {
		for _, b := range log.Bouts {
			if b.Tournament.Given() {
				ends[b.Tournament.Key] = max(ends[b.Tournament.Key], b.Date)
			}
		}
	}
	hold := func(names []campaign.Name, day campaign.Date) {
		for _, name := range names {
			s.spokenFor[s.self(name)] = max(s.spokenFor[s.self(name)], day)
		}
	}
	for _, log := range c.Logs {
		for _, b := range log.Bouts {
			hold(b.Sides.Everyone(), max(b.Date, ends[b.Tournament.Key]))
		}
		for _, entry := range log.Careers {
			hold(entry.Fighters, entry.Date)
		}
	}
}

func (s *survey) isGenerated(key string) bool {
	return s.declared[key] != nil && s.declared[key].Generated
}

// isOffLimits is true of a player character, and of a protected or secret fighter. Nil is one who is not declared.
func (s *survey) isOffLimits(f *campaign.Fighter) bool {
	return f != nil && (f.Details.Player != "" || f.Protected || f.HiddenOn(s.day))
}

// admit adds a fighter whom the sheets know to their division, if the run may touch them.
func (s *survey) admit(known *edition.Fighter) {
	self, career := s.self(known.Name), s.sheets.Career(known)
	own, home := cmp.Or(s.declared[known.Name.Key], &campaign.Fighter{}), homeOf(career)
	if s.isOffLimits(own) || s.isOffLimits(s.declared[self]) || known.Wearer != nil || home == nil {
		return
	} else if s.masked[known.Name.Key] && len(known.Masks) == 0 {
		return
	}
	d, sheet, actual := s.byDivision[home.Name.Key], career.State(home, s.day), s.inTruth[known.Name.Key]
	if d == nil || actual == nil || isRetired(career) || isRetired(s.truth.Career(actual.Self())) {
		return
	} else if !own.Generated && (career.Ledger(home) == nil || !sheet.Published(d.rulesOn(s.day), s.day).Active) {
		return
	}
	f := &fighter{
		Person: invent.Person{Name: known.Name.Text, Style: known.Style, Signature: known.Signature},
		self:   self, wearer: own.MaskOf.Text, generated: own.Generated, division: d,
		manager: nameOf(known.Manager), team: nameOf(known.Team),
		peak: s.trueRating(actual, home), debut: own.Debut, mayUnmask: own.MaskOf.Given() && s.isGenerated(self), elder: own.Veteran(),
		sheet: sheet, free: max(s.day, s.spokenFor[self]).DaysOn(1),
	}
	if own.Strength != nil {
		f.peak = *own.Strength
	}
	s.recallCareer(f, career, s.truth.Career(actual.Self()))
	d.fighters, s.admitted[known] = append(d.fighters, f), f
	if f.generated && !f.resting {
		d.share++
		s.size++
	}
}

// admitComing adds a generated fighter whose debut is still to come, as a new mask's may be.
func (s *survey) admitComing(own *campaign.Fighter) {
	self, d := s.self(own.Name), s.byDivision[own.Division.Key]
	if !own.Generated || own.Debut <= s.day || d == nil || s.isOffLimits(own) || s.isOffLimits(s.declared[self]) {
		return
	}
	f := &fighter{
		Person: invent.Person{Name: own.Name.Text, Style: own.Details.Style, Signature: own.Details.Signature},
		self:   self, wearer: own.MaskOf.Text, generated: true, mayUnmask: own.MaskOf.Given() && s.isGenerated(self),
		division: d, manager: own.Manager.Text, team: own.Team.Text, debut: own.Debut, elder: own.Veteran(),
		sheet: history.Opening(d.rulesOn(s.day), own.Figures), free: max(own.Debut, s.spokenFor[self]).DaysOn(1),
	}
	f.peak = *cmp.Or(own.Strength, &f.sheet.Elo)
	d.fighters = append(d.fighters, f)
}

// recallCareer picks up a fighter's form, and whether they have gone to ground.
func (s *survey) recallCareer(f *fighter, career, actual *history.Career) {
	for _, e := range career.Entries {
		if e.Ledger != nil && !e.Repeats() {
			f.count(e.Result)
		}
		if len(e.Bout.Titles) > 0 && e.Result == rating.Loss {
			f.lostTitleBout = e.Bout.Card.Date
		}
	}
	for _, e := range actual.Entries {
		f.debut, f.lastFought = cmp.Or(f.debut, e.Bout.Card.Date), max(f.lastFought, e.Bout.Card.Date)
	}
	f.debut = cmp.Or(f.debut, s.day)
	if f.lastFought != 0 {
		f.free = max(f.free, s.restedBy(f.lastFought))
	}
	f.startedOver = len(career.Ledgers) > 1 ||
		slices.ContainsFunc(career.CareerEvents, func(e *edition.CareerEvent) bool { return e.Kind == edition.ComesBack })
	isChampion := len(career.Holds(s.day)) > 0
	f.resting = f.generated && f.isWashedUp() && f.streak < 0 && !isChampion && f.wayOut(s.settings.Dirt) == sabbatical
}

func (s *survey) trueRating(actual *edition.Fighter, home *edition.Division) float64 {
	for _, l := range s.truth.Career(actual.Self()).Ledgers {
		if l.Division.Name.Key == home.Name.Key {
			return l.Latest().Elo
		}
	}
	return home.RulesOn(s.day).Elo.Start
}

// homeOf returns a fighter's home division, or else that of their last bout, or else that of their only figures.
func homeOf(career *history.Career) *edition.Division {
	if career.Home != nil {
		return career.Home
	}
	for _, e := range slices.Backward(career.Entries) {
		if e.Ledger != nil {
			return e.Ledger.Division
		}
	}
	if len(career.Ledgers) > 0 {
		return career.Ledgers[0].Division
	}
	return nil
}

// isRetired reports whether a fighter has retired, and has had no bout or comeback since.
func isRetired(career *history.Career) bool {
	for _, event := range slices.Backward(career.CareerEvents) {
		if event.Kind == edition.ComesBack || event.Kind == edition.Retires {
			foughtSince := slices.ContainsFunc(career.Entries, func(e *history.Entry) bool { return e.Bout.Card.Date > event.Day })
			return event.Kind == edition.Retires && !foughtSince
		}
	}
	return false
}

func nameOf(g *edition.Group) string {
	if g == nil {
		return ""
	}
	return g.Name.Text
}
