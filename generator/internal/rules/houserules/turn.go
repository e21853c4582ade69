package houserules

import (
	"slices"
	"strings"
)

// Card is a maneuver, with its Speed and the die that was rolled for it.
type Card struct {
	Maneuver    string
	Speed, Roll int
}

// Total returns the card's speed for the turn.
func (c Card) Total() int { return c.Speed + c.Roll }

// Move is what one fighter chose in a turn. Fighters are told apart by name.
type Move struct {
	Fighter string
	Side    int
	// Card is the one announced, and Abort the one that replaced it, if any did.
	Card
	Abort *Card
	// Against is the opponent whom an abort must beat. Left out, it is the fastest.
	Against string
	// CutsIn is the slower fighter for whom the action was held, if it was.
	CutsIn string
	// Stopped means that the fighter was knocked out before making the move. It keeps its place in the order.
	Stopped bool
}

// Act is how a move came out.
type Act struct {
	Fighter string
	// Place counts from 1, and is shared in a tie. Total is the speed after any abort.
	Place, Total int
	Tied         bool
	// Against is whom an abort had to beat, and Late says that it did not.
	Against string
	Late    bool
	// CutsIn is the move's CutsIn if that took effect: the other fighter is slower, and this one can act.
	CutsIn string
	Soak   bool
	// Outran is the opponent with the highest Speed that this slower card was
	// announced ahead of, if any. Chance is how likely that was, in percent.
	Outran string
	Chance int
}

// Play puts the moves of one turn in the order that they happen.
func (r *Rules) Play(moves []Move) []Act {
	acts := make([]Act, len(moves))
	for i, m := range moves {
		acts[i] = r.weigh(m, moves)
	}
	for i, m := range moves {
		waitedFor := func(other Act) bool { return other.Fighter == m.CutsIn && other.Total < acts[i].Total }
		if !acts[i].Late && slices.ContainsFunc(acts, waitedFor) {
			acts[i].CutsIn = m.CutsIn
		}
	}
	slices.SortStableFunc(acts, func(a, b Act) int { return b.pace() - a.pace() })

	order := make([]Act, 0, len(acts))
	rest := slices.DeleteFunc(slices.Clone(acts), func(a Act) bool { return a.CutsIn != "" })
	for len(rest) > 0 {
		n := 1
		for n < len(rest) && rest[n].pace() == rest[0].pace() && !rest[n].Late {
			n++
		}
		order = place(order, rest[:n], acts)
		rest = rest[n:]
	}
	return order
}

// pace orders acts by speed. An abort that is too late loses a tie.
func (a Act) pace() int {
	if a.Late {
		return 2*a.Total - 1
	}
	return 2 * a.Total
}

// place adds acts that happen at one instant, after all who cut in on any of them.
func place(order, together, all []Act) []Act {
	for _, held := range all {
		if slices.ContainsFunc(together, func(a Act) bool { return a.Fighter == held.CutsIn }) {
			order = place(order, []Act{held}, all)
		}
	}
	next := len(order) + 1
	for _, a := range together {
		a.Place, a.Tied = next, len(together) > 1
		order = append(order, a)
	}
	return order
}

// weigh works out all of an act that does not depend on the order.
func (r *Rules) weigh(m Move, moves []Move) Act {
	act, played := Act{Fighter: m.Fighter}, m.Card
	var threat, outran *Move
	for i := range moves {
		other := &moves[i]
		if other.Side == m.Side {
			continue
		}
		if other.Fighter == m.Against || m.Against == "" && (threat == nil || other.Total() > threat.Total()) {
			threat = other
		}
		if other.Speed > m.Speed && other.Total() < m.Total() && (outran == nil || other.Speed > outran.Speed) {
			outran = other
		}
	}
	if outran != nil {
		act.Outran = outran.Fighter
		act.Chance = SpeedOdds(outran.Speed - m.Speed).Slower
	}
	if m.Abort != nil {
		played = *m.Abort
		if threat != nil {
			act.Against = threat.Fighter
			act.Late = played.Total() <= threat.Total()
		}
	}
	act.Total = played.Total()
	act.Soak = !act.Late && r.IsBasic(played.Maneuver)
	return act
}

// IsBasic reports whether a maneuver gives +1 Soak.
func (r *Rules) IsBasic(maneuver string) bool {
	isIt := func(basic string) bool { return strings.EqualFold(basic, maneuver) }
	return slices.ContainsFunc(r.Basic, isIt) || slices.ContainsFunc(r.AlsoBasic, isIt)
}
