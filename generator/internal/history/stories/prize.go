package stories

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

func (s *search) titleFacts(b *history.Bout) (facts []Fact) {
	for _, t := range b.Titles {
		switch {
		case t.Sham:
		case t.Changed():
			held := func(r *edition.Reign) bool { return s.sameSide(r.Holders, t.After.Holders) }
			regained := slices.ContainsFunc(t.Belt.Lineage[:t.After.Index], held)
			stays := func(c edition.Corner) bool {
				return slices.ContainsFunc(b.Winners(), func(w edition.Corner) bool { return w.Who.SelfOn(b.Day) == c.Who.SelfOn(b.Day) })
			}
			ousted := !t.Before.Vacant() && !slices.ContainsFunc(t.Before.Holders, stays)
			facts = append(facts, TitleWon{t, s.reignBefore(t.After), regained, !t.After.OverBy(s.issue.Date), ousted})
		case t.Defence > 0 && !t.Past:
			facts = append(facts, TitleKept{t})
		}
	}
	return facts
}

// reignBefore returns the last that had holders, before a reign or a vacancy.
func (s *search) reignBefore(next *edition.Reign) Reign {
	r := next.Previous
	for r != nil && r.Vacant() {
		r = r.Previous
	}
	if r == nil {
		return Reign{}
	}
	ended := Reign{Reign: r, Days: r.Days(s.issue.Date)}
	for _, b := range r.Bouts {
		defends := func(t edition.Title) bool { return t.Belt == r.Belt && t.Defence > 0 }
		if b.Learnt() <= s.issue.Date && slices.ContainsFunc(b.Titles, defends) {
			ended.Defences++
		}
	}
	return ended
}

func (s *search) beltMoved(c *edition.CareerEvent) BeltMoved {
	began := c.Reign
	if c.Kind == edition.Vacates {
		began = c.Reign.Next
	}
	return BeltMoved{s.reignBefore(began), !began.OverBy(s.issue.Date)}
}

// tournamentsWon finds those that have a winner now whom they lacked at the issue before.
func (s *search) tournamentsWon(covered []edition.Event) map[*edition.Bout]TournamentWon {
	fresh := map[*edition.Tournament][]*edition.Bout{}
	for _, event := range covered {
		if b, isBout := event.(*edition.Bout); isBout && b.Tournament != nil && !b.Exhibition {
			fresh[b.Tournament] = append(fresh[b.Tournament], b)
		}
	}
	won := map[*edition.Bout]TournamentWon{}
	for t, bouts := range fresh {
		now, winners := s.asOf(t, s.issue)
		if _, before := s.asOf(t, s.issue.Previous); winners == nil || s.sameSide(winners, before) {
			continue
		}
		fact, settled := s.tournamentWon(t, now, bouts)
		won[settled] = fact
	}
	return won
}

// tournamentWon sums up a tournament as it now stands, and picks from the issue's bouts of it the one that settled it.
func (s *search) tournamentWon(t, now *edition.Tournament, bouts []*edition.Bout) (TournamentWon, *edition.Bout) {
	final := now.Decider()
	fact := TournamentWon{Tournament: t, Winners: now.Winner(), Field: len(now.Entrants), InFinal: slices.Contains(bouts, final)}
	if !fact.InFinal {
		final = bouts[len(bouts)-1]
	}
	for _, b := range now.Bouts {
		fact.add(b)
		named := func(side []edition.Corner) bool { return s.sameSide(side, b.Losers()) }
		if slices.ContainsFunc(b.Winners(), fact.hasWinner(b.Card.Date)) && b.Counts() &&
			!slices.ContainsFunc(fact.Beaten, named) && (!fact.InFinal || !named(final.Losers())) {
			fact.Beaten = append(fact.Beaten, b.Losers())
		}
	}
	return fact, final
}

// asOf returns a tournament as an issue had it, and its winners if any. A table that looks complete is not, while more of it is announced.
func (s *search) asOf(t *edition.Tournament, issue *edition.Issue) (then *edition.Tournament, winners []edition.Corner) {
	if issue == nil {
		return nil, nil
	}
	then = s.TournamentOn(t, issue.Date)
	inIt := func(b *edition.Bout) bool { return b.Tournament != nil && b.Tournament.Name.Key == t.Name.Key }
	goesOn := func(card *edition.Card) bool { return slices.ContainsFunc(card.Bouts, inIt) }
	if then.Decider() == nil && slices.ContainsFunc(s.Previews(issue), goesOn) {
		return then, nil
	}
	return then, then.Winner()
}

// hasWinner tells the tournament's winners in a bout of some day.
func (f *TournamentWon) hasWinner(day campaign.Date) func(edition.Corner) bool {
	return func(c edition.Corner) bool {
		return slices.ContainsFunc(f.Winners, func(w edition.Corner) bool { return c.Fighter.SelfOn(day) == w.Fighter.SelfOn(day) })
	}
}

// add counts a bout of the tournament, if the winners were in it.
func (f *TournamentWon) add(b *edition.Bout) {
	switch isWinner := f.hasWinner(b.Card.Date); {
	case !b.Counts() || !slices.ContainsFunc(b.Sides.Everyone(), isWinner):
	case b.Outcome == campaign.Drawn:
		f.Record = f.Record.Plus(rating.RecordOf(rating.Draw, false))
	case !slices.ContainsFunc(b.Winners(), isWinner):
		f.Record = f.Record.Plus(rating.RecordOf(rating.Loss, false))
	default:
		f.Record = f.Record.Plus(rating.RecordOf(rating.Win, b.Finish.KO))
	}
}
