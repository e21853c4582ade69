package campaign

import (
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/houserules"
)

// Turn is one [[bout.turn]].
type Turn struct {
	Moves []Move
	Notes Notes
	// Faulty means that the turn has errors, so some of its moves or figures may be missing.
	Faulty bool
}

// Move is what one fighter chose in a turn.
type Move struct {
	Fighter Name
	houserules.Card
	Abort           *houserules.Card
	Against, CutsIn Name
	// Stopped means that the fighter was knocked out before making the move.
	Stopped bool
	At      problem.Spot
}

// Resolve is one use of Heroic Resolve. One in a bout has the bout's date, story
// and secrecy.
type Resolve struct {
	Fighter Name
	Date    Date
	Story   Name
	Secrecy
	// Dice is nil if only Successes was logged, which is the count after any 1s have cancelled.
	Dice      []int
	Successes int
	// Difficulty is what it was rolled against, if that was logged.
	Difficulty int
	// After counts the turns of its bout that are typed above it. For a use outside
	// any bout, it counts the bouts of its file that are typed above it.
	After int
	Notes Notes
	At    problem.Spot
}
