package history

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/rating"
)

// State is a ledger at one moment. It is never changed once it is in a ledger.
type State struct {
	// billed is a claim and what has been added to it, while one stands.
	onFile Book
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

// Padded reports whether the record is a claim. It is for the GM's pages.
func (s *State) Padded() (onFile rating.Record, padded bool) { return s.onFile.Record, s.billed != nil }

func (s *State) enter(rules *rating.Rules, results rating.Record, day campaign.Date) {
	if s.onFile = s.onFile.enter(rules, results, day); s.billed != nil {
		s.billed = new(s.billed.enter(rules, results, day))
	}
}

// Book is a record, and the seasons that it was earned in.
type Book struct {
	Record  rating.Record
	Seasons *rating.Seasons
	// Undated is an opening record that no debut or bout has dated. Until one
	// does, it is always this season's.
	Undated rating.Record
}

func newcomer(rules *rating.Rules) *State {
	return &State{Elo: rules.Elo.Start, Rung: rating.Rung{Rank: rating.Bottom}}
}

func season(rules *rating.Rules, day campaign.Date) int { return rules.Weighted.Season(day.Parts()) }

// enter adds results that were earned on a day, or on none.
func (b Book) enter(rules *rating.Rules, results rating.Record, day campaign.Date) Book {
	b.Record = b.Record.Plus(results)
	if day == 0 {
		b.Undated = b.Undated.Plus(results)
		return b
	}
	b.Seasons, b.Undated = b.Seasons.Add(season(rules, day), results.Plus(b.Undated)), rating.Record{}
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
	b.Seasons, b.Undated = b.Seasons.Add(first, b.Undated), rating.Record{}
	return b
}

func (b Book) plus(other Book) Book {
	b.Record, b.Undated = b.Record.Plus(other.Record), b.Undated.Plus(other.Undated)
	for s := other.Seasons; s != nil; s = s.Earlier {
		b.Seasons = b.Seasons.Add(s.Season, s.Record)
	}
	return b
}

// BySeason returns the whole record as it is dated on a day.
func (b Book) BySeason(rules *rating.Rules, day campaign.Date) *rating.Seasons {
	return b.Seasons.Add(season(rules, day), b.Undated)
}

// give applies a rating or a rank from the GM. Either stands in for the other.
func (s *State) give(rules *rating.Rules, figures campaign.Figures) {
	switch {
	case figures.Rating != nil:
		s.Elo, s.Rung = *figures.Rating, rating.Rung{Rank: rules.Elo.Rank(*figures.Rating)}
	case figures.Rank != 0:
		s.Elo = rules.Elo.RatingFor(figures.Rank, s.Elo)
	}
	if figures.Rank != 0 {
		s.Rung, s.Floor = rating.Rung{Rank: figures.Rank}, figures.Rank
	}
}
