package edition

import (
	"slices"
	"strconv"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/rules/houserules"
)

// Turn is one turn of a bout. Its moves and acts call a fighter by a key of Cast.
type Turn struct {
	// Moves are as logged, and Acts in the order that they happened.
	Moves []houserules.Move
	Acts  []houserules.Act
	Cast  map[string]*Fighter
	Notes *Text
}

// MoveOf returns what a fighter chose.
func (t *Turn) MoveOf(fighter string) *houserules.Move {
	return &t.Moves[slices.IndexFunc(t.Moves, func(m houserules.Move) bool { return m.Fighter == fighter })]
}

// seatPlace is a fighter's place in a bout: the side, winners first, and the index on that side.
type seatPlace struct{ side, index int }

// key is what a turn's moves, acts and cast call the fighter.
func (s seatPlace) key() string { return strconv.Itoa(s.side) + "." + strconv.Itoa(s.index) }

// findSeat returns where in a bout a name belongs, and reports one that is not in it.
func (s *Script) findSeat(b *loggedBout, name campaign.Name, at problem.Spot, problems *problem.List) (seatPlace, bool) {
	nth, who := 1, s.people[name.Key]
	if who == nil {
		n, extra := s.extras.Which(name)
		nth, who = n, s.people[extra.Key]
	}
	for side, seats := range b.sides.All() {
		for i, next := range seats {
			if next.person != who {
				continue
			}
			if nth--; nth == 0 {
				return seatPlace{side, i}, true
			}
		}
	}
	var names []string
	for _, next := range b.sides.Everyone() {
		names = append(names, next.typed.Text)
	}
	p := problems.Errorf(at, "%s is not in this bout", name)
	if meant, ok := spelling.Closest(name.Text, names); ok {
		p.Advise("Did you mean %q?", meant)
	} else {
		p.Advise("Its fighters are %s.", english.List(slices.Compact(names)))
	}
	return seatPlace{}, false
}

// referee checks one turn against its bout and the house rules.
type referee struct {
	*Script
	bout     *loggedBout
	problems *problem.List
	Turn
}

// refereeTurns works out the order of each turn in a bout.
func (s *Script) refereeTurns(b *loggedBout, problems *problem.List) {
	for _, turn := range b.Turns {
		r := referee{Script: s, bout: b, problems: problems}
		before := len(*problems)
		for _, m := range turn.Moves {
			r.addMove(m)
		}
		if turn.Faulty || len(*problems) > before {
			continue
		}
		for i, m := range turn.Moves {
			r.aim(&r.Moves[i], m)
		}
		r.Acts = s.campaign.Settings.House.Play(r.Moves)
		for i, m := range turn.Moves {
			r.checkCutIn(r.Moves[i], m)
		}
		b.turns = append(b.turns, r.Turn)
	}
}

func (r *referee) hasMove(key string) bool {
	return slices.ContainsFunc(r.Moves, func(m houserules.Move) bool { return m.Fighter == key })
}

// addMove adds a move to the turn, if its fighter is in the bout.
func (r *referee) addMove(typed campaign.Move) {
	who, found := r.findSeat(r.bout, typed.Fighter, typed.At.In("fighter"), r.problems)
	if !found {
		return
	}
	// Each of a mob of extras may have a move.
	for side, seats := range r.bout.sides.All() {
		for i, next := range seats {
			if next.isExtra() && next.person == r.people[typed.Fighter.Key] && r.hasMove(who.key()) {
				who = seatPlace{side, i}
			}
		}
	}
	if r.hasMove(who.key()) {
		r.problems.Errorf(typed.At.In("fighter"), "%s has two moves in this turn", typed.Fighter).
			Advise(`Start another [[bout.turn]]. A change of maneuver is an "abort", inside the first move.`)
	}
	move := houserules.Move{Fighter: who.key(), Side: who.side, Card: typed.Card, Abort: typed.Abort, Stopped: typed.Stopped}
	r.Moves = append(r.Moves, move)
}

// findOther finds a fighter whom a move refers to, and reports one who has no move in this turn.
func (r *referee) findOther(name campaign.Name, at problem.Spot) (seatPlace, bool) {
	who, found := r.findSeat(r.bout, name, at, r.problems)
	if found && !r.hasMove(who.key()) {
		r.problems.Errorf(at, "%s has no move in this turn, and so no speed to compare", name).Advise("Add the move, or name someone else.")
		return who, false
	}
	return who, found
}

// aim settles whom a move cuts in on, and whom it aborts against.
func (r *referee) aim(m *houserules.Move, typed campaign.Move) {
	if typed.CutsIn.Given() {
		if who, found := r.findOther(typed.CutsIn, typed.At.In("cuts_in")); found {
			m.CutsIn = who.key()
		}
	}
	switch at := typed.At.In("abort"); {
	case typed.Against.Given():
		who, found := r.findOther(typed.Against, at.In("against"))
		if found {
			m.Against = who.key()
		}
		if found && who.side == m.Side {
			r.problems.Errorf(at.In("against"), "%s cannot abort against %s, who is on the same side", typed.Fighter, typed.Against).
				Advise(`Name an opponent, such as %s. Without "against", it is the fastest one.`, r.bout.sides.Opponents(m.Side)[0].typed)
		}
	case m.Abort != nil && !slices.ContainsFunc(r.Moves, func(other houserules.Move) bool { return other.Side != m.Side }):
		r.problems.Errorf(at, "this abort has nothing to beat: no opponent has a move in this turn").Advise("Add the opponent's move.")
	}
}

// checkCutIn says why a move's "cuts_in" had no effect, if it had none.
func (r *referee) checkCutIn(m houserules.Move, typed campaign.Move) {
	if m.CutsIn == "" {
		return
	}
	actOf := func(key string) houserules.Act {
		return r.Acts[slices.IndexFunc(r.Acts, func(a houserules.Act) bool { return a.Fighter == key })]
	}
	const advice = `"cuts_in" goes on the faster fighter's move, and names a slower one. Check the speeds and rolls.`
	switch own, theirs, at := actOf(m.Fighter), actOf(m.CutsIn), typed.At.In("cuts_in"); {
	case own.CutsIn != "": // it took effect
	case m.CutsIn == m.Fighter:
		r.problems.Errorf(at, "this is the move of %s, who can cut in only on someone else", typed.Fighter).Advise(advice)
	case own.Late:
		r.problems.Errorf(at, "%s aborted too late, and has no action to hold", typed.Fighter).
			Advise(`Take out "cuts_in", or check the abort's speed and roll.`)
	case theirs.Total == own.Total:
		r.problems.Errorf(at, "%s cannot cut in on %s, who is just as fast: both have %d", typed.Fighter, typed.CutsIn, own.Total).
			Advise(advice)
	default:
		r.problems.Errorf(at, "%s cannot cut in on %s, who is faster: %d against %d", typed.Fighter, typed.CutsIn, theirs.Total, own.Total).
			Advise(advice)
	}
}

// tellTurns gives its turns to a bout that is told whole, and keeps it for its uses of Resolve.
func (t *teller) tellTurns(b *loggedBout, told *Bout) {
	if len(b.Resolves) > 0 {
		t.withResolves[b] = told
	}
	if len(b.turns) == 0 || len(b.turns) < len(b.Turns) {
		return
	}
	cast := map[string]*Fighter{}
	for side, corners := range told.Sides.All() {
		for i, corner := range corners {
			cast[seatPlace{side, i}.key()] = corner.Fighter
		}
	}
	told.Turns = slices.Clone(b.turns)
	for i := range told.Turns {
		told.Turns[i].Cast = cast
		// Soak goes by the edition's basic maneuvers, which have the names of its language.
		told.Turns[i].Acts = t.edition.House.Play(told.Turns[i].Moves)
		told.Turns[i].Notes = t.text(b.Turns[i].Notes, b.Date)
	}
}
