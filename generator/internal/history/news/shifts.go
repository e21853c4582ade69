package news

import (
	"cmp"
	"slices"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

const (
	topPlaces = 10
	// shortestStreak is the fewest like results that are worth a mention.
	shortestStreak = 3
)

// Shifts is how the rankings have moved since the issue before. Its lists are
// ordered as those of News are.
type Shifts struct {
	Tops                  []Top
	Promotions, Demotions []Move   // most ranks, then highest
	Streaks               []Streak // longest
	Renown                []*RenownMove
}

// Top is the head of a division where someone is active.
type Top struct {
	Division *edition.Division
	Places   []Place
}

// Place is a row of a Top.
type Place struct {
	history.Row
	// Was is the place in the issue before, or 0 for one who was not in its list.
	Was int
}

// Move is a change of published rank.
type Move struct {
	*history.Ledger
	From, To int
}

// Streak is a run of wins or of losses that is still going.
type Streak struct {
	*history.Ledger
	Result rating.Result
	Length int
}

// Rankings compares the rankings of one history from issue to issue. It surveys each
// day once, and may be used from any goroutine.
type Rankings struct {
	*history.History
	surveys sync.Map // of func() []history.Survey, by day
}

func (r *Rankings) survey(day campaign.Date) []history.Survey {
	once, _ := r.surveys.LoadOrStore(day, sync.OnceValue(func() []history.Survey {
		surveys := make([]history.Survey, len(r.Divisions))
		for i, division := range r.Divisions {
			surveys[i] = r.Survey(division, day, topPlaces)
		}
		return surveys
	}))
	return once.(func() []history.Survey)()
}

// Shifts works out the moves in an issue that has this news.
func (r *Rankings) Shifts(issue *edition.Issue, news *News) *Shifts {
	// The issue's own day is surveyed first, since another goroutine may be surveying that of the issue before.
	today := r.survey(issue.Date)
	before := make([]history.Survey, len(r.Divisions))
	if issue.Previous != nil {
		before = r.survey(issue.Since())
	}
	s := &Shifts{Renown: renownMoves(r.History, issue)}
	for i, now := range today {
		top := Top{Division: r.Divisions[i]}
		for _, row := range now.Leaders {
			place := Place{Row: row}
			if was := slices.IndexFunc(before[i].Leaders, func(old history.Row) bool { return old.Ledger == row.Ledger }); was >= 0 {
				place.Was = before[i].Leaders[was].Place
			}
			top.Places = append(top.Places, place)
		}
		if top.Places != nil {
			s.Tops = append(s.Tops, top)
		}
		s.addMoves(issue, before[i], now)
	}
	for _, ledger := range news.Ledgers {
		if streak := streakOf(ledger, issue.Date); streak.Length >= shortestStreak {
			s.Streaks = append(s.Streaks, streak)
		}
	}
	byRanks := func(m Move) float64 {
		return playersFirst(isPlayer(m.Fighter)) + float64(rating.Top*max(m.To-m.From, m.From-m.To)+max(m.From, m.To))
	}
	rank(s.Promotions, byRanks)
	rank(s.Demotions, byRanks)
	rank(s.Streaks, func(s Streak) float64 { return playersFirst(isPlayer(s.Fighter)) + float64(s.Length) })
	return s
}

func (s *Shifts) addMoves(issue *edition.Issue, before, now history.Survey) {
	for i, to := range now.Ranks {
		if to == 0 {
			continue
		}
		move := Move{Ledger: now.Ledgers[i], To: int(to)}
		if i < len(before.Ranks) && before.Ranks[i] != 0 {
			move.From = int(before.Ranks[i])
		} else {
			move.From = standingBefore(move.Ledger, issue).Rank
		}
		if move.To > move.From {
			s.Promotions = append(s.Promotions, move)
		} else if move.To < move.From && !cameBack(move.Ledger, issue) {
			s.Demotions = append(s.Demotions, move)
		}
	}
}

// cameBack reports whether the fighter made a comeback since the issue before. Its fall in rank is not a demotion.
func cameBack(l *history.Ledger, issue *edition.Issue) bool {
	return slices.ContainsFunc(l.Until(issue.Date)[len(l.Until(issue.Since())):], func(s history.Step) bool {
		return s.Event != nil && s.Event.Kind == edition.ComesBack
	})
}

// standingBefore returns how a ledger stood at the last issue, or else as it opened.
func standingBefore(l *history.Ledger, issue *edition.Issue) history.Standing {
	if standing, open := l.On(issue.Since()); open && issue.Previous != nil {
		return standing
	}
	first := l.Steps[0]
	if first.Entry != nil {
		first.State = first.Entry.Before
	}
	day := cmp.Or(first.Day, issue.Date)
	return first.State.On(l.Division.RulesOn(day), day)
}

// streakOf counts like results back from a day, in the order that they were fought.
func streakOf(l *history.Ledger, day campaign.Date) Streak {
	if standing, open := l.On(day); !open || !standing.Active {
		return Streak{}
	}
	var latest []*history.Entry
	var onTheNight *history.Entry
	for _, step := range slices.Backward(l.Until(day)) {
		if event := step.Event; event != nil && event.Kind == edition.Unmasked {
			return Streak{} // some of it may be in the mask's ledger
		} else if event != nil && event.Kind == edition.ComesBack {
			break
		}
		e := step.Entry
		if e == nil || e.Repeats() {
			continue
		}
		// A revealed bout may have been fought on any earlier day, so only one seen on the night can end the search.
		latest = append(latest, e)
		if e.Bout.Revealed != 0 {
			continue
		}
		onTheNight = cmp.Or(onTheNight, e)
		if e.Result != onTheNight.Result {
			break
		}
	}
	slices.SortStableFunc(latest, func(a, b *history.Entry) int { return cmp.Compare(b.Bout.Card.Date, a.Bout.Card.Date) })
	streak := Streak{Ledger: l}
	for _, e := range latest {
		streak.Result = latest[0].Result
		if e.Result != streak.Result || e.Result == rating.Draw {
			break
		}
		streak.Length++
	}
	return streak
}
