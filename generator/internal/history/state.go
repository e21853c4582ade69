package history

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/rating"
)

// State is a ledger at one moment. It is never changed once it is in a ledger.
type State struct {
	// onFile is the record that the log gives.
	onFile Book
	// billed is a claimed record plus the results since, or nil if no claim stands.
	billed *Book
	Elo    float64
	Rung   rating.Rung
	// Floor is the rank that the GM last gave, or 0.
	Floor      int
	LastFought campaign.Date
	Away       edition.Absence
}

// Book returns the record as it is printed.
func (s *State) Book() Book {
	if s.billed == nil {
		return s.onFile
	}
	shown := *s.billed
	shown.Record.KOs = min(s.onFile.Record.KOs, shown.Record.Wins)
	return shown
}

// Padded returns the record on file, and whether a claim is printed in its place. It is for the GM's pages.
func (s *State) Padded() (onFile rating.Record, padded bool) { return s.onFile.Record, s.billed != nil }

// sameUnder reports whether a system has the same to go on in two states.
func (s *State) sameUnder(system rating.System, other *State) bool {
	switch system {
	case rating.Elo:
		return s.Elo == other.Elo
	case rating.Points:
		return s.Rung == other.Rung
	default:
		return s.Book().Record == other.Book().Record
	}
}

func (s *State) enter(rules *rating.Rules, results rating.Record, day campaign.Date) {
	s.onFile = s.onFile.enter(rules, results, day)
	if s.billed != nil {
		s.billed = new(s.billed.enter(rules, results, day))
	}
}

// Book is a record, and the seasons that it was earned in.
type Book struct {
	Record  rating.Record
	Seasons *rating.Seasons
	// Undated is an opening record that no debut or bout has given a date yet. Until
	// one does, it counts as earned in the current season.
	Undated rating.Record
}

func newcomer(rules *rating.Rules) *State {
	return &State{Elo: rules.Elo.Start, Rung: rating.Rung{Rank: rating.Bottom}}
}

func seasonOf(rules *rating.Rules, day campaign.Date) int { return rules.Weighted.Season(day.Parts()) }

// enter adds results that were earned on a day. With a zero day they are undated.
func (b Book) enter(rules *rating.Rules, results rating.Record, day campaign.Date) Book {
	b.Record = b.Record.Plus(results)
	if day == 0 {
		b.Undated = b.Undated.Plus(results)
		return b
	}
	b.Seasons = b.Seasons.Add(seasonOf(rules, day), results.Plus(b.Undated))
	b.Undated = rating.Record{}
	return b
}

// dated puts an undated opening record in the book's first season.
func (b Book) dated() Book {
	if b.Seasons == nil {
		return b
	}
	first := b.Seasons.Season
	for s := b.Seasons; s != nil; s = s.Earlier {
		first = min(first, s.Season)
	}
	b.Seasons = b.Seasons.Add(first, b.Undated)
	b.Undated = rating.Record{}
	return b
}

func (b Book) plus(other Book) Book {
	b.Record = b.Record.Plus(other.Record)
	b.Undated = b.Undated.Plus(other.Undated)
	for s := other.Seasons; s != nil; s = s.Earlier {
		b.Seasons = b.Seasons.Add(s.Season, s.Record)
	}
	return b
}

// BySeason returns the whole record by season, with any undated part in the season of a day.
func (b Book) BySeason(rules *rating.Rules, day campaign.Date) *rating.Seasons {
	return b.Seasons.Add(seasonOf(rules, day), b.Undated)
}

// giveFigures applies a rating or a rank from the GM. If only one is given, the other is worked out from it.
func (s *State) giveFigures(rules *rating.Rules, figures campaign.Figures) {
	switch {
	case figures.Rating != nil:
		s.Elo = *figures.Rating
		s.Rung = rating.Rung{Rank: rules.Elo.Rank(*figures.Rating)}
	case figures.Rank != 0:
		s.Elo = rules.Elo.RatingFor(figures.Rank, s.Elo)
	}
	if figures.Rank != 0 {
		s.Rung = rating.Rung{Rank: figures.Rank}
		s.Floor = figures.Rank
	}
}

// Opening returns the state that a ledger opens with.
func Opening(rules *rating.Rules, figures campaign.Figures) *State {
	s := newcomer(rules)
	s.giveFigures(rules, figures)
	return s
}

// WithWin returns the state after a win that is not rated, as a hushed one is not.
func (s *State) WithWin(rules *rating.Rules, day campaign.Date) *State {
	after := *s
	after.enterResult(rules, rating.RecordOf(rating.Win, false), day)
	return &after
}

// WithClaim returns the state once a manager has billed another record.
func (s *State) WithClaim(rules *rating.Rules, record rating.Record, day campaign.Date) *State {
	after := *s
	after.claim(rules, record, day)
	return &after
}

func (s *State) claim(rules *rating.Rules, record rating.Record, day campaign.Date) {
	s.billed = new(Book{}.enter(rules, record, day))
}
