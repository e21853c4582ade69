package load

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/rules/houserules"
)

const (
	minSpeed, maxSpeed = -20, 99
	moveExample        = `{ fighter = "Name", move = "Jab", speed = 5, roll = 7 }`
)

func (f *file) readTurn(t *tomlfile.Table) (turn campaign.Turn) {
	for _, member := range t.Take("moves").List() {
		if member.IsTable() {
			m, sound := f.readMove(member.Table())
			turn.Faulty = turn.Faulty || !sound
			if m.Fighter.Given() {
				turn.Moves = append(turn.Moves, m)
			}
		} else if member.Given() {
			member.Errorf("a move goes in curly brackets").Advise("Write each as in %s.", moveExample)
		}
	}
	turn.Notes = f.readNotes(t)
	turn.Faulty = !t.Finish("a turn", adviseOnTurnKey) || turn.Faulty
	if !turn.Faulty && turn.Moves == nil && !turn.Notes.Given() {
		f.problems.Errorf(t.At, "this turn has no moves or notes").Advise("Add moves = [%s], or take it out.", moveExample)
	}
	return turn
}

func (f *file) readMove(t *tomlfile.Table) (m campaign.Move, sound bool) {
	m = campaign.Move{Fighter: readRequiredName(t.Take("fighter")), CutsIn: readName(t.Take("cuts_in")), At: t.At}
	m.Stopped = t.Take("stopped").Bool()
	abortSound := true
	if abort := t.Take("abort"); abort.IsTable() {
		instead := abort.Table()
		m.Against = readName(instead.Take("against"))
		m.Abort = new(houserules.Card)
		*m.Abort, abortSound = f.readCombatCard(instead, "an abort")
	} else if abort.Given() {
		abort.Errorf("an abort needs the new maneuver's Speed and roll").Advise(`Write abort = { move = "Block", speed = 8, roll = 7 }.`)
	}
	m.Card, sound = f.readCombatCard(t, "a move")
	if sound && !m.Fighter.Given() {
		f.problems.Errorf(t.At, "this move names no fighter").Advise("Write it as in %s.", moveExample)
	}
	return m, sound && abortSound && m.Fighter.Given()
}

// readCombatCard reads the maneuver, speed and roll of a move or an abort. It finishes the table, and reports whether that is sound.
func (f *file) readCombatCard(t *tomlfile.Table, what string) (card houserules.Card, sound bool) {
	card.Maneuver = readName(t.Take("move")).Text
	speed, roll := t.Take("speed"), t.Take("roll")
	card.Speed, _ = speed.Whole(minSpeed, maxSpeed)
	card.Roll = readDie(roll)
	if !t.Finish(what, adviseOnMoveKey) {
		return card, false
	}
	if !speed.Given() {
		f.problems.Errorf(t.At, "%s needs a speed", what).Advise("Add the Speed on the card, before the die, as in speed = 5.")
	}
	if !roll.Given() {
		f.problems.Errorf(t.At, "%s needs a roll", what).Advise("Add the die that was rolled for speed, as in roll = 7.")
	}
	return card, speed.Given() && roll.Given()
}

func readDie(v tomlfile.Value) int {
	if die, ok := v.Integer(); ok && (die < 1 || die > houserules.Faces) {
		v.Errorf("a die cannot show %d: it goes from 1 to %d", die, houserules.Faces).
			Advise("Log each die by itself, with nothing added. The face marked 0 is %d.", houserules.Faces)
		return 0
	}
	die, _ := v.Whole(1, houserules.Faces)
	return die
}

// boutKeys are those that a GM is likely to add at the foot of a bout, below its turns.
var boutKeys = []string{
	"winner", "loser", "between", "result", "by", "move", "round", "exhibition",
	"secret", "hushed", "revealed", "date", "story", "division", "belt", "tournament", "stage", "settles",
}

const belongsToBout = "A key belongs to the table above it. If this is the bout's, move it up to just below [[bout]]."

func adviseOnTurnKey(key string) string {
	switch {
	case slices.Contains([]string{"fighter", "speed", "roll", "abort", "cuts_in"}, key):
		return "It goes inside a move, as in moves = [" + moveExample + "]."
	case key == "move":
		return `A turn's list is called "moves". The move that ended the bout goes just below [[bout]].`
	case slices.Contains(boutKeys, key):
		return belongsToBout
	}
	return adviseOnKey(key)
}

func adviseOnMoveKey(key string) string {
	switch key {
	case "against":
		return `It goes inside an abort, as in abort = { move = "Block", speed = 8, roll = 7, against = "Name" }.`
	case "cuts_in", "stopped":
		return "It goes after the abort's closing bracket."
	case "notes", "gm_notes":
		return "Put it in the turn, on a line below [[bout.turn]]."
	}
	return ""
}
