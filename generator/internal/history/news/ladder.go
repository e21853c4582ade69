package news

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
)

const (
	mostClimbers = 8
	mostLadders  = 3
	mostRivals   = 3
)

// Ours is where the player characters stood on an issue's day.
type Ours struct {
	// Climbers has those who fought since the issue before ahead of the rest. Others are the active ones that there is no room for.
	Climbers []*Climber
	Others   []*edition.Fighter
	// Unranked have no ledger. Inactive have none that is active, and neither did they at the issue before.
	Unranked, Inactive []*edition.Fighter
}

// Climber is a player character who is active, or who was at some time since the issue before.
type Climber struct {
	*edition.Fighter
	// Results are those that joined their record in this issue, latest first.
	Results []*history.Entry
	// Ladders has the division in which they have fought most first. If none is active, there is only that one.
	Ladders []*Ladder
}

// Ladder is one fighter's part of a division's table. An inactive row has nothing around it.
type Ladder struct {
	history.Row
	Contenders int
	// Was is the place at the issue before, or 0.
	Was int
	// Above and Below are the nearest who are not level, or nil.
	Above, Below *history.Row
	Level        Rivals
	// Passed were ahead at the issue before, and are now behind. PassedBy is the other way round.
	Passed, PassedBy Rivals
}

// Rivals is a number of fighters, and the best placed few of them.
type Rivals struct {
	Count int
	First []*edition.Fighter
}

// Ours looks up the player characters for an issue. It leaves out one of whom nothing is dated by then, so that
// a player who joins the table is not written into the back issues.
func (r *Rankings) Ours(issue *edition.Issue) *Ours {
	ours := &Ours{}
	var climbers []*Climber
	for _, f := range r.Fighters {
		if f.Player == "" || !f.KnownBy(issue.Date) || f.SelfOn(issue.Date) != f || r.Secrets != nil && f.Wearer != nil {
			continue
		}
		c := &Climber{Fighter: f, Results: r.resultsIn(issue, f), Ladders: r.laddersOf(f, issue.Date)}
		switch {
		case c.Ladders == nil && (f.Debut != 0 && f.Debut <= issue.Date || r.Fought(f, issue.Date) != nil):
			ours.Unranked = append(ours.Unranked, f)
		case c.Ladders == nil:
		case c.Ladders[0].Active || c.Results != nil || issue.Previous != nil && r.wasActive(f, issue.Since()):
			climbers = append(climbers, c)
		default:
			ours.Inactive = append(ours.Inactive, f)
		}
	}
	climbers = lists.Ahead(climbers, func(c *Climber) bool { return c.Results != nil })
	ours.Climbers = lists.First(climbers, mostClimbers)
	ours.Others = lists.Map(climbers[len(ours.Climbers):], func(c *Climber) *edition.Fighter { return c.Fighter })
	for _, c := range ours.Climbers {
		for _, ladder := range c.Ladders {
			r.lookAround(ladder, issue)
		}
	}
	return ours
}

// resultsIn includes those under a mask that came off in the issue.
func (r *Rankings) resultsIn(issue *edition.Issue, f *edition.Fighter) (results []*history.Entry) {
	for _, l := range r.Career(f).LedgersBy(issue.Date) {
		for _, step := range l.Until(issue.Date)[len(l.Until(issue.Since())):] {
			if step.Entry != nil && !step.Entry.Repeats() {
				results = append(results, step.Entry)
			}
		}
	}
	for _, mask := range f.Masks {
		if issue.Since() < mask.Unmasked && mask.Unmasked <= issue.Date {
			results = append(results, r.resultsIn(issue, mask)...)
		}
	}
	for i, e := range results {
		if named := e.Bout.Sequel; named != nil && named.Revealed <= issue.Date { // a hushed win whose losers have come out already
			results[i] = e.WinnerIn(r.Bout(named))
		}
	}
	slices.SortFunc(results, func(a, b *history.Entry) int { return b.Bout.FirstTold() - a.Bout.FirstTold() })
	return results
}

func (r *Rankings) laddersOf(f *edition.Fighter, day campaign.Date) (ladders []*Ladder) {
	for _, l := range r.Career(f).LedgersBy(day) {
		if standing, open := l.On(day); open {
			ladders = append(ladders, &Ladder{Row: history.Row{Ledger: l, Standing: standing}})
		}
	}
	slices.SortFunc(ladders, func(a, b *Ladder) int {
		return cmp.Or(b.Record.Fights()-a.Record.Fights(), cmp.Compare(a.Division.Name.Key, b.Division.Name.Key))
	})
	if active := lists.Keep(ladders, func(l *Ladder) bool { return l.Active }); active != nil {
		return lists.First(active, mostLadders)
	}
	return lists.First(ladders, 1)
}

func (r *Rankings) wasActive(f *edition.Fighter, day campaign.Date) bool {
	return slices.ContainsFunc(r.laddersOf(f, day), func(l *Ladder) bool { return l.Active })
}

// lookAround fills in a ladder's place and its neighbours, in one pass over the division.
func (r *Rankings) lookAround(l *Ladder, issue *edition.Issue) {
	if !l.Active {
		return
	}
	now := &r.survey(issue.Date)[l.Division.Index]
	own, above, below := slices.Index(now.Ledgers, l.Ledger), -1, -1
	level := shortlist{Survey: now}
	l.Place, l.Contenders = 1, now.Contenders
	for i := range now.Ledgers {
		if i == own || !now.Active(i) {
			continue
		}
		switch order := now.Compare(i, own); {
		case order == 0:
			level.add(i)
		case order < 0:
			l.Place++
			if above < 0 || now.Precedes(above, i) {
				above = i
			}
		case below < 0 || now.Precedes(i, below):
			below = i
		}
	}
	l.Above, l.Below, l.Level, l.Shared = rowIfAny(now, above), rowIfAny(now, below), level.rivals(), level.count > 0
	if issue.Previous != nil {
		l.lookBack(now, &r.survey(issue.Since())[l.Division.Index], own)
	}
}

func rowIfAny(s *history.Survey, i int) *history.Row {
	if i < 0 {
		return nil
	}
	return new(s.Row(i))
}

// lookBack finds who has changed places with the ledger that has an index.
func (l *Ladder) lookBack(now, before *history.Survey, own int) {
	if !before.Active(own) {
		return
	}
	passed, passedBy := shortlist{Survey: now}, shortlist{Survey: now}
	l.Was = 1
	for i := range before.Ledgers {
		if i == own || !before.Active(i) {
			continue
		}
		was := before.Compare(i, own)
		if was < 0 {
			l.Was++
		}
		if !now.Active(i) {
			continue
		}
		if is := now.Compare(i, own); was < 0 && is > 0 {
			passed.add(i)
		} else if was > 0 && is < 0 {
			passedBy.add(i)
		}
	}
	l.Passed, l.PassedBy = passed.rivals(), passedBy.rivals()
}

// shortlist counts some of a survey's ledgers, and keeps the indexes of the best placed.
type shortlist struct {
	*history.Survey
	count int
	first []int
}

func (s *shortlist) add(i int) {
	s.count++
	at := len(s.first)
	for at > 0 && s.Precedes(i, s.first[at-1]) {
		at--
	}
	s.first = lists.First(slices.Insert(s.first, at, i), mostRivals)
}

func (s *shortlist) rivals() Rivals {
	return Rivals{s.count, lists.Map(s.first, func(i int) *edition.Fighter { return s.Ledgers[i].Fighter })}
}
