package stories

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

const (
	// longRun is the fewest like results whose end is a story.
	longRun = 4
	// oldRecord is how many months a record must have been in the same hands, for its fall to be one.
	oldRecord = 6
)

// worthBreaking has the least that each record must have been.
var worthBreaking = map[records.Mark]int{records.LongestStreak: 5, records.MostWins: 10, records.MostKOs: 5}

func (s *search) boutFacts(b *history.Bout) (facts []Fact) {
	if won, settled := s.trophies[b.Bout]; settled {
		facts = append(facts, won)
	}
	facts = append(facts, s.titleFacts(b)...)
	if b.Revealed != 0 {
		facts = append(facts, s.reveal(b))
	}
	if !b.Counts() {
		return facts
	}
	entries := b.Entries.Everyone()
	for i := range entries {
		facts = append(facts, s.worldWarrior(entries[i].Ledger, func(step history.Step) bool { return step.Entry == &entries[i] })...)
	}
	if b.Revealed != 0 {
		return facts
	}
	for _, broken := range s.breaks[b] {
		if broken.Old >= worthBreaking[broken.Mark] && b.Day.MonthsSince(broken.Since) >= oldRecord && s.stands(broken) {
			facts = append(facts, RecordBroken{broken})
		}
	}
	if b.Finish.Forfeit {
		return facts
	}
	if b.Hushed() {
		before, _ := s.past(b.Lead().Who).Around(b)
		facts = append(facts, Hushed{1 + len(lists.Keep(before, func(e *history.Entry) bool { return e.Bout.Hushed() }))})
	}
	if b.Upset() {
		facts = append(facts, Upset{})
	}
	facts = slices.Concat(facts, s.runsEnded(b), s.feud(b))
	if b.Tournament == nil && b.Titles == nil { // or else the low ranks are behind them
		facts = append(facts, s.newcomer(b)...)
	}
	return facts
}

// stands is false of a record run of wins that a reveal has cut short since.
func (s *search) stands(broken records.Break) bool {
	before, _ := s.past(broken.By.Who).Around(broken.By.Bout)
	return broken.Mark != records.LongestStreak || len(before.EndsIn(rating.Win))+1 >= broken.Value
}

// runsEnded finds the longest run of wins among the losers, and of losses among the winners.
func (s *search) runsEnded(b *history.Bout) (facts []Fact) {
	var streak StreakEnded
	var slide SlideEnded
	entries := b.Entries.Everyone()
	for i := range entries {
		e := &entries[i]
		before, _ := s.past(e.Who).Around(b)
		if wins := before.EndsIn(rating.Win); e.Result == rating.Loss && len(wins) > len(streak.Wins) {
			streak = StreakEnded{e, wins}
		}
		if losses := before.EndsIn(rating.Loss); e.Won() && len(losses) > len(slide.Losses) {
			slide = SlideEnded{e, losses}
		}
	}
	if len(streak.Wins) >= longRun {
		facts = append(facts, streak)
	}
	if len(slide.Losses) >= longRun {
		facts = append(facts, slide)
	}
	return facts
}

// feud finds the one best thing to say of two sides' earlier meetings.
func (s *search) feud(b *history.Bout) []Fact {
	if b.Sides.IsMelee() || b.Hushed() || slices.ContainsFunc(b.Sides.Everyone(), edition.Corner.IsExtra) {
		return nil
	}
	own := b.Lead()
	before, _ := s.past(own.Who).Around(b)
	met := history.Past(lists.Keep(before, func(e *history.Entry) bool {
		return !e.Bout.Sides.IsMelee() && s.sameSide(e.Against(), own.Against()) && s.sameSide(e.Own(), own.Own())
	}))
	if len(met) == 0 {
		return nil
	}
	record, losses := met.Record(), met.EndsIn(rating.Loss)
	fought := !slices.ContainsFunc(met, func(e *history.Entry) bool { return e.Bout.Finish.Forfeit })
	switch {
	case own.Won() && fought && len(met) == 2 && record.Wins == 1 && record.Losses == 1:
		won := slices.IndexFunc(met, (*history.Entry).Won)
		return []Fact{RubberMatch{met[won].Bout, met[1-won].Bout}}
	case len(met) >= 3 && record.Wins > 0 && record.Losses > 0:
		return []Fact{Rivalry{append(met, own)}}
	case own.Won() && len(losses) > 0 && !met[len(met)-1].Bout.Finish.Forfeit:
		return []Fact{Revenge{losses}}
	}
	return nil
}

// sameSide reports whether two sides are known to be the same people.
func (s *search) sameSide(one, other []edition.Corner) bool {
	day := s.issue.Date
	return len(one) == len(other) && !slices.ContainsFunc(one, func(a edition.Corner) bool {
		return !slices.ContainsFunc(other, func(b edition.Corner) bool { return a.Who.SelfOn(day) == b.Who.SelfOn(day) })
	})
}

// newcomer is told at every third win, of the latest one in the issue. The GM knows who is who, and so gets no such question.
func (s *search) newcomer(b *history.Bout) []Fact {
	const step, lowRank, newMonths = 3, 4, 18
	e := b.Lead()
	f, past := e.Who, s.past(e.Who)
	if s.Secrets != nil || len(past) < step || past[len(past)-1] != e || isPlayer(f) || f.SelfOn(s.issue.Date) != f {
		return nil
	}
	toldOf := len(lists.Keep(past, func(e *history.Entry) bool { return e.Bout.Learnt() <= s.issue.Since() }))
	unknown := past[0].First && b.Day.MonthsSince(past[0].Bout.Card.Date) < newMonths && e.After.Book().Record.Fights() <= len(past)
	if !unknown || len(past)/step == toldOf/step {
		return nil
	}
	for _, win := range past {
		tough := func(other history.Entry) bool {
			return other.Before.Published(other.Rules(), win.Bout.Day).Rank > lowRank
		}
		if !win.Won() || win.Who != f || len(win.Own()) > 1 || slices.ContainsFunc(win.Opponents(), tough) {
			return nil
		}
	}
	return []Fact{Newcomer{e.Fighter, past}}
}

// reveal finds the loser for whom it overturns most.
func (s *search) reveal(b *history.Bout) (most Reveal) {
	if b.Outcome != campaign.Won || !b.Counts() {
		return most
	}
	losers := b.Entries.Rest()
	for i := range losers {
		e := &losers[i]
		if e.Ledger == nil {
			continue
		}
		r := Reveal{Loser: e}
		before, after := s.past(e.Who).Around(b)
		was, now := e.Standings()
		r.Unbeaten = was.Record.Losses == 0 && was.Record.Wins >= longRun-1 && s.past(e.Who).Record().Losses == 1
		// A run was believed in only as far as it had got when the loss came out.
		since := lists.Keep(after.StartsWith(rating.Win), func(win *history.Entry) bool { return win.Bout.Index < b.Index })
		if until := before.EndsIn(rating.Win); len(until) > 0 && len(since) > 0 && len(until)+len(since) >= longRun {
			r.Streak = len(until) + len(since)
		}
		if now.Rank < was.Rank {
			r.Rank = was.Rank
		}
		if r.weight() > most.weight() {
			most = r
		}
	}
	return most
}
