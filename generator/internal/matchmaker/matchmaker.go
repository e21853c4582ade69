// Package matchmaker finds the fights that are worth seeking, and those that are
// all risk. For a report, it weighs a fixed number of opponents, however large the division.
package matchmaker

import (
	"cmp"
	"math"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rating"
)

const (
	// neighbours is how many are weighed on each side of a fighter's rating, and
	// at each end of the division.
	neighbours = 8
	picks      = 3

	// Under Elo every bout is a fair bet, so the chance alone sorts them: a
	// little under even pays best for what is still likely enough.
	idealChance   = 0.42
	longShot      = 0.2
	heavyFavorite = 0.6
)

// Prospect is a bout that could be made.
type Prospect struct {
	Opponent *history.Row
	Chance   float64
	// Stakes are for a win, a draw and a loss.
	Stakes [3]history.Change
	// appeal is above zero for a fight worth seeking, and below for one to avoid.
	appeal float64
}

// Field is a division's active fighters, by Elo rating.
type Field struct {
	division *edition.Division
	rows     []*history.Row
}

// NewField lines up a division.
func NewField(table *history.Table) Field {
	f := Field{division: table.Division}
	for i := range table.Contenders {
		f.rows = append(f.rows, &table.Rows[i])
	}
	slices.SortStableFunc(f.rows, func(a, b *history.Row) int { return cmp.Compare(a.Elo, b.Elo) })
	return f
}

// Advise returns the best fights for a fighter and the worst, team-mates aside.
func (f Field) Advise(fighter *edition.Fighter, state *history.State, day campaign.Date) (seek, avoid []Prospect) {
	var prospects []Prospect
	for _, row := range f.candidates(state.Elo) {
		if !allied(fighter, row.Fighter) {
			p := f.weigh(history.Matchup{Rules: &f.division.Rules, Own: []*history.State{state}, Others: []*history.State{row.State}}, day)
			p.Opponent = row
			prospects = append(prospects, p)
		}
	}
	slices.SortStableFunc(prospects, func(a, b Prospect) int { return cmp.Compare(b.appeal, a.appeal) })
	for i := range min(picks, len(prospects)) {
		if best := prospects[i]; best.appeal > 0 {
			seek = append(seek, best)
		}
		if worst := prospects[len(prospects)-1-i]; worst.appeal < 0 {
			avoid = append(avoid, worst)
		}
	}
	return seek, avoid
}

func allied(f, other *edition.Fighter) bool {
	return f == other || f.Team != nil && f.Team == other.Team
}

// weigh judges a bout for the first fighter of its first side.
func (f Field) weigh(m history.Matchup, day campaign.Date) Prospect {
	p := Prospect{Chance: m.Chance(), Stakes: m.Stakes(0, day)}
	p.appeal = appeal(f.division.Rules.System, &p)
	return p
}

func (f Field) candidates(elo float64) []*history.Row {
	at, _ := slices.BinarySearchFunc(f.rows, elo, func(row *history.Row, elo float64) int { return cmp.Compare(row.Elo, elo) })
	from, to := max(at-neighbours, 0), min(at+neighbours, len(f.rows))
	return slices.Concat(f.rows[:min(neighbours, from)], f.rows[from:to], f.rows[max(len(f.rows)-neighbours, to):])
}

func appeal(system rating.System, p *Prospect) float64 {
	switch {
	case system == rating.Points:
		return p.Chance*p.Stakes[rating.Win].Points.Points + (1-p.Chance)*p.Stakes[rating.Loss].Points.Points + 1e-6
	case system.ByRecord():
		// Every win counts the same, so the likeliest is the best.
		return p.Chance - idealChance
	case p.Chance >= heavyFavorite:
		return -p.Chance
	case p.Chance < longShot:
		return 0
	}
	return 1 - math.Abs(p.Chance-idealChance)
}

// WinsOverEquals counts the straight wins over fighters of the same standing
// that would bring the next rank. It gives up on a long road.
func WinsOverEquals(from *history.Standing) (int, bool) {
	const longRoad = 40
	side := []*history.State{from.State}
	for wins := 1; wins <= longRoad; wins++ {
		side[0] = history.Matchup{Rules: from.Rules, Own: side, Others: side}.Fight(0, rating.Win, from.Day).After
		if side[0].On(from.Rules, from.Day).Allowed > from.Allowed {
			return wins, true
		}
	}
	return 0, false
}
