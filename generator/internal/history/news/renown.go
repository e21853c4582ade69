package news

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/renown"
)

// RenownMove is how one fighter's Glory, or Honor, has moved since the issue before.
type RenownMove struct {
	Fighter  *edition.Fighter
	Kind     renown.Kind
	From, To renown.Score
	// given is true if the GM gave any of it in a bout, and fought if any of it came from one.
	given, fought bool
}

// isNews is true of a new level, of points that the GM gave in a bout, and of a player character's
// from any bout. A career entry is told with the gossip.
func (m *RenownMove) isNews() bool {
	return m.From.Level != m.To.Level || m.From != m.To && (m.given || m.fought && isPlayer(m.Fighter))
}

// netMoves adds up some deeds, for each fighter and kind. What a fighter starts with is no move.
func netMoves(deeds []*history.Deed) (moves []*RenownMove) {
	first := map[*edition.Fighter]int{} // where each fighter's are in moves
	for _, d := range deeds {
		if d.Entry == nil && d.Event == nil {
			continue
		}
		if _, seen := first[d.Fighter]; !seen {
			first[d.Fighter] = len(moves)
			for _, kind := range renown.Kinds {
				moves = append(moves, &RenownMove{Fighter: d.Fighter, Kind: kind, From: d.Before[kind]})
			}
		}
		for kind, m := range moves[first[d.Fighter]:][:len(renown.Kinds)] {
			m.To = d.After[kind]
			m.given = m.given || d.Entry != nil && d.Given[kind].Points != 0
			m.fought = m.fought || d.Entry != nil && d.Before[kind] != m.To
		}
	}
	return moves
}

// renownMoves picks an issue's, with the player characters first, and then the new levels.
func renownMoves(h *history.History, issue *edition.Issue) []*RenownMove {
	moves := lists.Keep(netMoves(h.DeedsBetween(issue.Since(), issue.Date)), (*RenownMove).isNews)
	rank(moves, func(m *RenownMove) float64 {
		if m.From.Level == m.To.Level {
			return playersFirst(isPlayer(m.Fighter))
		}
		return playersFirst(isPlayer(m.Fighter)) + float64(max(m.From.Level, m.To.Level))
	})
	return moves
}
