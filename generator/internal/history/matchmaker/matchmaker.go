// Package matchmaker finds the fights that are worth seeking, and those that are
// all risk, and reads a fighter's form as a manager would. For a report,
// it weighs a fixed number of opponents, however large the division.
package matchmaker

import (
	"cmp"
	"slices"
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

const (
	// neighbours is how many are weighed on each side of the ideal opponent, and
	// at each end of the division.
	neighbours = 8
	// picks is the most fights to seek that a report lists, and the most to avoid.
	picks = 3

	// Under Elo every bout is a fair bet, so only the chance of winning sets one above
	// another. A little under even pays well, and is still likely enough.
	idealChance   = 0.42
	longShot      = 0.2
	heavyFavorite = 0.6
)

// Prospect is a bout that could be made.
type Prospect struct {
	Opponent *history.Row
	Matchup  history.Matchup
}

// Field is a division's active fighters, by Elo rating.
type Field struct {
	rules *rating.Rules
	rows  []*history.Row
}

// NewField lines up a division.
func NewField(table *history.Table) Field {
	f := Field{rules: table.Rules()}
	for i := range table.Contenders {
		f.rows = append(f.rows, &table.Rows[i])
	}
	slices.SortStableFunc(f.rows, func(a, b *history.Row) int { return cmp.Compare(a.Elo, b.Elo) })
	return f
}

// VoiceFor returns the voice that a fighter is advised in.
func VoiceFor(f *edition.Fighter) campaign.Voice {
	if f.Manager == nil {
		return campaign.Plain
	}
	return f.Manager.Voice
}

// Advise returns the best fights for a fighter and the worst, as the fighter's manager sees them, team-mates aside.
func (f Field) Advise(fighter *edition.Fighter, state *history.State) (seek, avoid []Prospect) {
	return f.weigh(fighter, state, appeal)
}

// FirstOpponents returns the best fights to start with. It is empty only if there is nobody to fight.
func (f Field) FirstOpponents(fighter *edition.Fighter, state *history.State) []Prospect {
	seek, _ := f.weigh(fighter, state, firstAppeal)
	return seek
}

// scale says how much a voice likes a fight.
type scale func(campaign.Voice, history.Matchup) float64

func (f Field) weigh(fighter *edition.Fighter, state *history.State, appeal scale) (seek, avoid []Prospect) {
	type option struct {
		opponent *history.Row
		appeal   float64
	}
	sides := []*history.State{state, nil}
	against := func(row *history.Row) history.Matchup {
		sides[1] = row.State
		return history.Matchup{Rules: f.rules, Own: sides[:1], Others: sides[1:]}
	}
	prospect := func(o option) Prospect {
		m := against(o.opponent)
		m.Others = slices.Clone(m.Others)
		return Prospect{o.opponent, m}
	}
	options := make([]option, 0, 4*neighbours)
	voice := VoiceFor(fighter)
	ideal := sort.Search(len(f.rows), func(i int) bool {
		if voice == campaign.Plain {
			return f.rows[i].Elo >= state.Elo
		}
		return against(f.rows[i]).Chance() <= nerves[voice].ideal
	})
	for _, row := range f.candidates(ideal) {
		if allied(fighter, row.Fighter) {
			continue
		}
		// Managers who write their own reports do not run down their own clients.
		if liking := appeal(voice, against(row)); liking > 0 || voice == campaign.Plain || row.Fighter.Manager != fighter.Manager {
			options = append(options, option{row, liking})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.appeal, a.appeal) })
	seek, avoid = make([]Prospect, 0, picks), make([]Prospect, 0, picks)
	for i := range min(picks, len(options)) {
		if best := options[i]; best.appeal > 0 {
			seek = append(seek, prospect(best))
		}
		if worst := options[len(options)-1-i]; worst.appeal < 0 {
			avoid = append(avoid, prospect(worst))
		}
	}
	return seek, avoid
}

func allied(f, other *edition.Fighter) bool {
	return f == other || f.Team != nil && f.Team == other.Team
}

// candidates returns the fighters who are nearest to a place in the field, and those at each end of the division.
func (f Field) candidates(at int) []*history.Row {
	from, to := max(at-neighbours, 0), min(at+neighbours, len(f.rows))
	return slices.Concat(f.rows[:min(neighbours, from)], f.rows[from:to], f.rows[max(len(f.rows)-neighbours, to):])
}

// WinsOverEquals counts the straight wins over fighters of the same standing
// that would bring the next rank. It reports false if that would take more than 40.
func WinsOverEquals(from *history.Standing) (int, bool) {
	const longRoad = 40
	side := []*history.State{from.State}
	for wins := 1; wins <= longRoad; wins++ {
		side[0] = history.Matchup{Rules: from.Rules, Own: side, Others: side}.Fight(0, rating.Win, from.Day).After
		if side[0].Published(from.Rules, from.Day).Allowed > from.Allowed {
			return wins, true
		}
	}
	return 0, false
}
