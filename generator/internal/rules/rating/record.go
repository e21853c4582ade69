package rating

import (
	"math"
	"strconv"
)

// Record is a count of results. KOs are wins by knockout.
type Record struct{ Wins, Losses, Draws, KOs int32 }

// RecordOf returns the record of a single result.
func RecordOf(result Result, ko bool) Record {
	switch {
	case result == Draw:
		return Record{Draws: 1}
	case result == Loss:
		return Record{Losses: 1}
	case ko:
		return Record{Wins: 1, KOs: 1}
	}
	return Record{Wins: 1}
}

// Plus adds two records.
func (r Record) Plus(o Record) Record {
	return Record{r.Wins + o.Wins, r.Losses + o.Losses, r.Draws + o.Draws, r.KOs + o.KOs}
}

// Fights is the number of results.
func (r Record) Fights() int { return int(r.Wins + r.Losses + r.Draws) }

// Percent is the winning percentage, a draw counting half.
func (r Record) Percent() float64 { return r.Over(1).Percent() }

// Over returns the record with each of its counts divided by the divisor.
func (r Record) Over(divisor float64) Tally {
	return Tally{float64(r.Wins) / divisor, float64(r.Losses) / divisor, float64(r.Draws) / divisor}
}

// String gives wins, losses and draws, as in "20-15-2".
func (r Record) String() string {
	return string(r.appendTo(make([]byte, 0, 32)))
}

func (r Record) appendTo(text []byte) []byte {
	text = append(strconv.AppendInt(text, int64(r.Wins), 10), '-')
	text = append(strconv.AppendInt(text, int64(r.Losses), 10), '-')
	return strconv.AppendInt(text, int64(r.Draws), 10)
}

// Tally is a record whose results may count in part.
type Tally struct{ Wins, Losses, Draws float64 }

// Plus adds two tallies.
func (t Tally) Plus(o Tally) Tally {
	return Tally{t.Wins + o.Wins, t.Losses + o.Losses, t.Draws + o.Draws}
}

// Total is the number of results, as they count.
func (t Tally) Total() float64 { return t.Wins + t.Losses + t.Draws }

// Percent is the winning percentage, and 0 with no fights.
func (t Tally) Percent() float64 {
	if t.Total() == 0 {
		return 0
	}
	return 100 * (t.Wins + t.Draws/2) / t.Total()
}

// ClassicRules is the table that ranks a record, weighted or not.
type ClassicRules struct{ Fights, Percent Ladder }

// Rank returns the highest rank whose two thresholds are both met.
func (r *ClassicRules) Rank(fights int, percent float64) int {
	rank := Top
	for rank > Bottom && (float64(fights) < r.Fights.For(rank) || !reaches(percent, r.Percent.For(rank))) {
		rank--
	}
	return rank
}

// WinsFor returns how many straight wins lift a record to a rank, if each adds winWorth to the
// tally. It is impossible only if the rank takes 100 percent and the record is not perfect.
func (r *ClassicRules) WinsFor(rank, fights int, tally Tally, winWorth float64) (wins int, possible bool) {
	share := r.Percent.For(rank) / 100
	short := float64(share*tally.Total()) - tally.Wins - tally.Draws/2
	wins = max(int(r.Fights.For(rank))-fights, 1)
	switch {
	case short <= tolerance:
		return wins, true
	case share >= 1:
		return 0, false
	}
	return max(wins, int(math.Ceil(short/(1-share)/winWorth-tolerance))), true
}
