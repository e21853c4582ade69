package rating

import "slices"

// WeightedRules say how old results fade.
type WeightedRules struct {
	// NewYear is the day that starts a season, as month×100 + day.
	NewYear int
	// Divisors are indexed by a result's age in seasons. The last applies to every greater age too.
	Divisors []float64
}

// Equal reports whether all the constants are the same.
func (r *WeightedRules) Equal(o *WeightedRules) bool {
	return r.NewYear == o.NewYear && slices.Equal(r.Divisors, o.Divisors)
}

// Season returns the season of a day, named by the year in which it starts.
func (r *WeightedRules) Season(year, month, day int) int {
	if month*100+day < r.NewYear {
		return year - 1
	}
	return year
}

// Divisor returns what a result of this age is divided by.
func (r *WeightedRules) Divisor(age int) float64 {
	return r.Divisors[min(max(age, 0), len(r.Divisors)-1)]
}

// Seasons is a record kept season by season, latest first. Nil is empty. It is
// never changed, so every state of a ledger can share its older seasons.
type Seasons struct {
	Season  int
	Record  Record
	Earlier *Seasons
}

// Add returns s with results added to one season.
func (s *Seasons) Add(season int, results Record) *Seasons {
	switch {
	case results.Fights() == 0:
		return s
	case s == nil || season > s.Season:
		return &Seasons{season, results, s}
	case season == s.Season:
		return &Seasons{season, s.Record.Plus(results), s.Earlier}
	}
	return &Seasons{s.Season, s.Record, s.Earlier.Add(season, results)}
}

// Adjust returns a record as it counts in the given season.
func (r *WeightedRules) Adjust(record *Seasons, now int) Tally {
	var total Tally
	for s := record; s != nil; s = s.Earlier {
		total = total.Plus(s.Record.Over(r.Divisor(now - s.Season)))
	}
	return total
}
