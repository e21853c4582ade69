package bracket

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
)

// RoundRobin is a cross table with its standings.
type RoundRobin struct {
	// Rows are in order of score, then of the score among those who are level, then of wins.
	Rows []*Row
	// Left counts the pairs that have yet to get a result.
	Left int
	// PlayOffs come after the table, and are not in it.
	PlayOffs []*Bout
	Unplaced []Unplaced

	met map[[2]int][]*Bout
	// open is true while any bout is only booked.
	open bool
}

// Row is one entrant's standing.
type Row struct {
	// Place counts from 1. Entrants who are level on every count share one.
	Entrant, Place      int
	Wins, Draws, Losses int
	// level is twice the score against those on the same score.
	level int
}

// Score gives 1 for a win and ½ for a draw.
func (r *Row) Score() float64 { return float64(r.Wins) + float64(r.Draws)/2 }

// Between returns the bouts in the table between two entrants.
func (r *RoundRobin) Between(one, other int) []*Bout {
	return r.met[[2]int{min(one, other), max(one, other)}]
}

// Meetings counts the bouts in the table between two entrants, fought or booked, but for no-contests.
func (r *RoundRobin) Meetings(one, other int) int { return count(r.Between(one, other), countsInTable) }

// Void returns the last bout of each pair who have had nothing but no-contests, and are not booked again.
func (r *RoundRobin) Void() (void []*Bout) {
	for _, bouts := range r.met {
		if count(bouts, countsInTable) == 0 {
			void = append(void, bouts[len(bouts)-1])
		}
	}
	slices.SortFunc(void, func(a, b *Bout) int { return a.Number - b.Number })
	return void
}

// Final returns the last of the play-offs that is called the final, or nil.
func (r *RoundRobin) Final() *Bout {
	for _, b := range slices.Backward(r.PlayOffs) {
		if stageOf(b.Stage) == final {
			return b
		}
	}
	return nil
}

// Winner returns who won the final, or Nobody. With no final, the table must be complete. The winner is then
// the one, of those on the top score, who has won most play-offs or else has the highest place alone.
func (r *RoundRobin) Winner() int {
	if b := r.Final(); b != nil {
		return b.winner()
	}
	const fewest = 3
	leadsToFinal := func(b *Bout) bool { return stageOf(b.Stage) != unnamed && stageOf(b.Stage) != thirdPlace }
	if r.open || r.Left > 0 || len(r.Rows) < fewest || slices.ContainsFunc(r.PlayOffs, leadsToFinal) {
		return Nobody
	}
	leaders := slices.DeleteFunc(slices.Clone(r.Rows), func(row *Row) bool { return row.Score() < r.Rows[0].Score() })
	wins := func(row *Row) int {
		return count(r.PlayOffs, func(b *Bout) bool { return stageOf(b.Stage) == unnamed && b.winner() == row.Entrant })
	}
	ahead := func(a, b *Row) int { return cmp.Or(wins(b)-wins(a), a.Place-b.Place) }
	slices.SortFunc(leaders, ahead)
	if len(leaders) > 1 && ahead(leaders[0], leaders[1]) == 0 {
		return Nobody
	}
	return leaders[0].Entrant
}

// isPlayOff reports whether a bout comes after the table. Its stage alone does not say, since the
// table's last round may be called final too: the pair must also have met, or be unknown as yet.
func (r *RoundRobin) isPlayOff(b *Bout) bool {
	named := stageOf(b.Stage) != unnamed && !tableRoundWords.MatchString(b.Stage.Key) || playOffWords.MatchString(b.Stage.Key)
	return named && (r.met[b.pair()] != nil || b.pair()[0] == Nobody)
}

// NewRoundRobin fills in a cross table. A pair may meet again after a no-contest,
// or if every pair does.
func NewRoundRobin(bouts []Bout) *RoundRobin {
	undateFinal(bouts)
	r, rows := &RoundRobin{met: map[[2]int][]*Bout{}}, map[int]*Row{}
	var listed []*Bout
	for i := range bouts {
		b := &bouts[i]
		r.open = r.open || b.Outcome == campaign.Booked
		if r.isPlayOff(b) {
			r.PlayOffs = append(r.PlayOffs, b)
			continue
		}
		for _, entrant := range b.Sides {
			if entrant != Nobody && rows[entrant] == nil {
				rows[entrant] = &Row{Entrant: entrant}
				r.Rows = append(r.Rows, rows[entrant])
			}
		}
		if b.pair()[0] != Nobody {
			listed = append(listed, b)
			r.met[b.pair()] = append(r.met[b.pair()], b)
		}
	}
	r.rank(rows, r.admit(listed))
	return r
}

func countsInTable(b *Bout) bool { return b.Outcome != campaign.NoContest }

func count(bouts []*Bout, wanted func(*Bout) bool) int {
	return len(slices.DeleteFunc(slices.Clone(bouts), func(b *Bout) bool { return !wanted(b) }))
}

// admit returns the bouts that go in the table. No pair gets more meetings than every pair has; the rest are unplaced.
func (r *RoundRobin) admit(listed []*Bout) (admitted []*Bout) {
	pairs, cycles := len(r.Rows)*(len(r.Rows)-1)/2, len(listed)
	for _, bouts := range r.met {
		cycles = min(cycles, count(bouts, countsInTable))
	}
	if len(r.met) < pairs || pairs == 1 || cycles == 0 {
		cycles = 1
	}
	clear(r.met)
	met, settled := map[[2]int]int{}, map[[2]int]bool{}
	for _, b := range listed {
		pair := b.pair()
		if earlier := r.met[pair]; met[pair] == cycles {
			r.Unplaced = append(r.Unplaced, Unplaced{b.Number, MetAlready, Nobody, earlier[len(earlier)-1].Number})
			continue
		}
		if countsInTable(b) {
			met[pair]++
		}
		admitted = append(admitted, b)
		r.met[pair] = append(r.met[pair], b)
		settled[pair] = b.Outcome != campaign.Booked
	}
	r.Left = pairs
	for _, done := range settled {
		if done {
			r.Left--
		}
	}
	return admitted
}

func (r *RoundRobin) rank(rows map[int]*Row, bouts []*Bout) {
	for _, b := range bouts {
		if one, other := rows[b.Sides[0]], rows[b.Sides[1]]; b.Outcome == campaign.Won {
			one.Wins++
			other.Losses++
		} else if b.Outcome == campaign.Drawn {
			one.Draws++
			other.Draws++
		}
	}
	for _, b := range bouts {
		switch one, other := rows[b.Sides[0]], rows[b.Sides[1]]; {
		case one.Score() != other.Score():
		case b.Outcome == campaign.Won:
			one.level += 2
		case b.Outcome == campaign.Drawn:
			one.level++
			other.level++
		}
	}
	ahead := func(a, b *Row) int { return cmp.Or(cmp.Compare(b.Score(), a.Score()), b.level-a.level, b.Wins-a.Wins) }
	slices.SortStableFunc(r.Rows, ahead)
	for i, row := range r.Rows {
		row.Place = i + 1
		if i > 0 && ahead(r.Rows[i-1], row) == 0 {
			row.Place = r.Rows[i-1].Place
		}
	}
}
