package secrets

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/bracket"
)

// Giveaways returns the hushed bouts whose losers can be worked out from a bracket or a cross table,
// each with that tournament as the players have it.
func (b *Book) Giveaways() map[*edition.Bout]*edition.Tournament {
	hushed := map[string][]*edition.Bout{}
	for _, bout := range b.Veiled(true) {
		if bout.Tournament != nil && !bout.Exhibition {
			hushed[bout.Tournament.Name.Key] = append(hushed[bout.Tournament.Name.Key], bout)
		}
	}
	given := map[*edition.Bout]*edition.Tournament{}
	for _, t := range b.players.Tournaments {
		if bouts := hushed[t.Name.Key]; bouts != nil && (t.Knockout != nil || t.RoundRobin != nil) {
			for _, bout := range givenAway(t, bouts) {
				given[bout] = t
			}
		}
	}
	return given
}

// result is a hushed bout, by its entrants in the players' tournament. Either may be bracket.Nobody.
type result struct{ winner, loser int }

// givenAway returns those of a tournament's hushed bouts in which it leaves the players no wrong guess at the loser.
func givenAway(t *edition.Tournament, bouts []*edition.Bout) (given []*edition.Bout) {
	entrants := map[string]int{}
	for n, side := range t.Entrants {
		for _, c := range side {
			if c.Fighter != nil {
				entrants[c.Fighter.Name.Key] = n
			}
		}
	}
	entrant := func(side []edition.Corner) int {
		for _, c := range side {
			if n, entered := entrants[c.Fighter.Name.Key]; entered {
				return n
			}
		}
		return bracket.Nobody
	}
	results := make([]result, len(bouts))
	for i, bout := range bouts {
		results[i] = result{entrant(bout.Winners()), entrant(bout.Losers())}
	}
	var shown func(result) bool
	if t.Knockout != nil {
		shown = bracketShows(t, results)
	} else {
		shown = tableShows(t.RoundRobin, results)
	}
	for i, r := range results {
		if r.loser != bracket.Nobody && shown(r) {
			given = append(given, bouts[i])
		}
	}
	return given
}

// tableShows finds a loser by the gaps in the winner's row, if hushed bouts account for them all.
func tableShows(table *bracket.RoundRobin, results []result) func(result) bool {
	hushed := map[result]bool{}
	for _, r := range results {
		hushed[r], hushed[result{r.loser, r.winner}] = true, true
	}
	return func(r result) bool {
		// Where every pair meets twice, a cell with one result is a gap too.
		meetings := 1
		for _, row := range table.Rows {
			meetings = max(meetings, table.Meetings(r.winner, row.Entrant))
		}
		gap := func(other int) bool { return other != r.winner && table.Meetings(r.winner, other) < meetings }
		innocent := func(row *bracket.Row) bool { return gap(row.Entrant) && !hushed[result{r.winner, row.Entrant}] }
		return gap(r.loser) && !slices.ContainsFunc(table.Rows, innocent)
	}
}

// bracketShows finds a loser who is last seen unbeaten, if everyone else last seen so in that round has a hushed bout too.
func bracketShows(t *edition.Tournament, results []result) func(result) bool {
	hushed := map[int]bool{}
	for _, r := range results {
		hushed[r.winner], hushed[r.loser] = true, true
	}
	last := lastSeen(t)
	unbeaten := func(entrant int) bool {
		tie := last[entrant]
		return tie != nil && (tie.Through == entrant || tie.Latest().Outcome != campaign.Won)
	}
	innocentIn := map[int]bool{} // by the round
	for entrant, tie := range last {
		if unbeaten(entrant) && !hushed[entrant] && tie.Latest().Outcome != campaign.Booked {
			innocentIn[tie.Round] = true
		}
	}
	third := t.Knockout.Third
	return func(r result) bool {
		tie := last[r.loser]
		forThird := third != nil && slices.Contains(third.Sides[:], r.loser)
		switch {
		case forThird && (tie == nil || unbeaten(r.loser)):
			return true // only the loser of a semifinal fights for third place
		case !unbeaten(r.loser):
			return false
		}
		// A draw between the two needed a replay.
		return slices.Contains(tie.Sides[:], r.winner) && r.winner != bracket.Nobody || !innocentIn[tie.Round]
	}
}

// lastSeen gives each entrant's latest tie in a bracket, of those in which the log names them.
func lastSeen(t *edition.Tournament) map[int]*bracket.Tie {
	last := map[int]*bracket.Tie{}
	for _, round := range t.Knockout.Rounds {
		for _, tie := range round.Ties {
			b := tie.Latest()
			for side, entrant := range b.Sides {
				if entrant != bracket.Nobody && !t.Bouts[b.Number].Sides.Side(side)[0].Advanced {
					last[entrant] = tie
				}
			}
		}
	}
	return last
}
