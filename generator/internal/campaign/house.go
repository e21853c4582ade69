package campaign

import (
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/houserules"
)

// Turn is one [[bout.turn]].
type Turn struct {
	Moves []Move
	Notes Notes
	// Faulty means that errors cost the turn some of its figures.
	Faulty bool
}

// Move is what one fighter chose in a turn.
type Move struct {
	Fighter Name
	houserules.Card
	Abort           *houserules.Card
	Against, CutsIn Name
	At              problem.Spot
}

// Resolve is one use of Heroic Resolve. One in a bout has the bout's date, story
// and secrecy.
type Resolve struct {
	Fighter Name
	Date    Date
	Story   Name
	Secrecy
	// Dice are nil if only Successes were logged: those left after any 1s.
	Dice      []int
	Successes int
	// Difficulty is what it was rolled against, if that was logged.
	Difficulty int
	// After is how many of its bout's turns are typed above it or, outside the ring,
	// how many of its file's bouts.
	After int
	Notes Notes
	At    problem.Spot
}
