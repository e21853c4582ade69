package history

import (
	"cmp"

	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

// Run is some of a ledger's bouts in a row, oldest first. It is never empty.
type Run []*Entry

// Record adds up the results.
func (r Run) Record() (record rating.Record) {
	for _, e := range r {
		record = record.Plus(rating.RecordOf(e.Result, e.Bout.Finish.KO))
	}
	return record
}

// Ends returns the standing before the first bout, and after the last.
func (r Run) Ends() (from, to Standing) {
	from, _ = r[0].Standings()
	_, to = r[len(r)-1].Standings()
	return from, to
}

// Unbroken reports whether bouts alone moved the official figure during the run.
func (r Run) Unbroken() bool {
	for i, e := range r[1:] {
		left, found := r[i].After.Published(e.rules, e.Bout.Day), e.Before.Published(e.rules, e.Bout.Day)
		if left.Official() != found.Official() || left.Earned != found.Earned || r[i].rules != e.rules {
			return false
		}
	}
	return true
}

// AgainstOdds adds up, over the bouts that were rated, what Elo expected and what was scored.
func (r Run) AgainstOdds() (bouts int, expected, scored float64) {
	for _, e := range r {
		if e.Rated {
			bouts++
			expected += e.Elo.Expected
			scored += e.Elo.Score
		}
	}
	return bouts, expected, scored
}

// TurningPoint returns the least likely win, or failing that the least likely loss. It is nil
// if every result went with the odds, or there are too few to choose from.
func (r Run) TurningPoint() *Entry {
	const even = 0.5
	var best, worst *Entry
	rated := lists.Keep(r, func(e *Entry) bool { return e.Rated })
	for _, e := range rated {
		if e.Result == rating.Win && e.Elo.Expected < even && (best == nil || e.Elo.Expected < best.Elo.Expected) {
			best = e
		}
		if e.Result == rating.Loss && e.Elo.Expected > even && (worst == nil || e.Elo.Expected > worst.Elo.Expected) {
			worst = e
		}
	}
	if len(rated) < 2 {
		return nil
	}
	return cmp.Or(best, worst)
}
