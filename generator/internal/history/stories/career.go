package stories

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

func (s *search) careerFacts(c *edition.CareerEvent) []Fact {
	switch {
	case c.Kind == edition.Unmasked:
		return []Fact{s.unmasking(c)}
	case c.Reign != nil:
		return []Fact{s.beltMoved(c)}
	case c.Who == nil:
	case c.Kind == edition.Retires:
		return s.retirement(c)
	case c.Kind == edition.ChangesManager && c.Group == nil:
		return s.dropped(c)
	case c.Kind == edition.Ruling:
		ledgers := s.Career(c.Who).LedgersBy(c.Day)
		ledger := ledgers[slices.IndexFunc(ledgers, func(l *history.Ledger) bool { return l.Division == c.Division })]
		return s.worldWarrior(ledger, func(step history.Step) bool { return step.Event == c })
	}
	return nil
}

// record adds up a fighter's ledgers, as they stood on the issue's day.
func (s *search) record(f *edition.Fighter) (total rating.Record) {
	for _, l := range s.Career(f).LedgersBy(s.issue.Date) {
		steps := l.Until(s.issue.Date)
		total = total.Plus(steps[len(steps)-1].State.Book().Record)
	}
	return total
}

// worldWarrior tells of a step that first took a ledger to that rank, if it is still there. The ledger may be nil.
func (s *search) worldWarrior(l *history.Ledger, isTheStep func(history.Step) bool) []Fact {
	if l == nil {
		return nil
	}
	steps := l.Until(s.issue.Date)
	if rankAfter(l, steps[len(steps)-1]) < rating.WorldWarrior {
		return nil
	}
	first := slices.IndexFunc(steps, func(step history.Step) bool { return rankAfter(l, step) >= rating.WorldWarrior })
	step := steps[first]
	if first == 0 || !isTheStep(step) || rankAfter(l, history.Step{Day: step.Day, State: steps[first-1].State}) >= rating.WorldWarrior {
		return nil // it came with the opening figures, an earlier step or a change of rules
	}
	return []Fact{WorldWarrior{l.Fighter, l.Division, rankAfter(l, step), step.State.Book().Record}}
}

// rankAfter leaves idleness aside.
func rankAfter(l *history.Ledger, step history.Step) int {
	return step.State.Published(l.Division.RulesOn(step.Day), step.Day).Allowed
}

func (s *search) unmasking(c *edition.CareerEvent) Unmasking {
	u := Unmasking{Mask: c.Fighter, Wearer: c.Fighter.Wearer}
	for _, e := range s.past(u.Wearer) {
		switch day := e.Bout.Card.Date; {
		case day > c.Day:
		case e.Fighter == u.Mask:
			u.Masked = append(u.Masked, e)
		case e.Fighter == u.Wearer:
			u.LastSeen, u.Doubled = day, u.Masked != nil
		}
	}
	for _, l := range s.Career(u.Wearer).LedgersBy(c.Day) {
		steps := l.Until(c.Day)
		if merge := slices.IndexFunc(steps, func(step history.Step) bool { return step.Event == c }); merge >= 0 {
			steps = steps[:merge]
		}
		if len(steps) > 0 {
			u.Own = u.Own.Plus(steps[len(steps)-1].State.Book().Record)
		}
	}
	if c.Who == nil { // in the GM's edition, the mask's bouts are on the wearer's record all along
		masked := u.Masked.Record()
		u.Own = u.Own.Plus(rating.Record{Wins: -masked.Wins, Losses: -masked.Losses, Draws: -masked.Draws, KOs: -masked.KOs})
	}
	return u
}

// retirement is no story if the fighter has fought again since.
func (s *search) retirement(c *edition.CareerEvent) []Fact {
	r := Retirement{Record: s.record(c.Who)}
	if past := s.Fought(c.Who.SelfOn(s.issue.Date), s.issue.Date); len(past) > 0 {
		r.Last = past[len(past)-1]
	}
	for _, l := range s.Career(c.Who).LedgersBy(c.Day) {
		for _, step := range l.Until(c.Day) {
			r.BestRank = max(r.BestRank, rankAfter(l, step))
		}
	}
	if r.Record.Fights() == 0 || r.Last != nil && r.Last.Bout.Card.Date > c.Day {
		return nil
	}
	for _, reign := range c.Who.Reigns(c.Day) {
		if reign.From <= c.Day && !slices.Contains(r.Belts, reign.Belt) {
			r.Belts = append(r.Belts, reign.Belt)
		}
	}
	return []Fact{r}
}

// dropped is no story if the fighter retired that day, has found another manager since, or never fought for this one.
func (s *search) dropped(c *edition.CareerEvent) []Fact {
	for _, other := range s.Career(c.Who).CareerEvents {
		signed := other.Kind == edition.ChangesManager && other.Group != nil && other.Day >= c.Day && other.Day <= s.issue.Date
		if signed || other.Kind == edition.Retires && other.Day == c.Day {
			return nil
		}
	}
	until := history.Past(lists.Keep(s.past(c.Who), func(e *history.Entry) bool { return e.Bout.Card.Date <= c.Day }))
	under := lists.Keep(until, func(e *history.Entry) bool { return e.Manager == c.Former })
	if under == nil {
		return nil
	}
	return []Fact{Dropped{under, len(until.EndsIn(rating.Loss))}}
}
