package campaign

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/problem"
)

// Outcome is how a bout ended, if it has.
type Outcome uint8

// The outcomes.
const (
	Booked Outcome = iota
	Won
	Drawn
	NoContest
)

// Format is how a tournament is run.
type Format uint8

// The formats.
const (
	Unformatted Format = iota
	Knockout
	RoundRobin
	DoubleElimination
)

// String gives the words that a GM types for the format.
func (f Format) String() string { return formatWords[f] }

var formatWords = []string{"", "knockout", "round robin", "double elimination"}

// FormatCalled returns the format that some words mean, with or without a hyphen, or else Unformatted.
func FormatCalled(words string) Format {
	return Format(max(slices.Index(formatWords, NewName(strings.ReplaceAll(words, "-", " ")).Key), 0))
}

// Bout is one [[bout]], with its file's heading filled in.
type Bout struct {
	Heading
	Secrecy
	// Hushed means that only the winners are known, until the bout is revealed.
	// A secret bout is never hushed as well.
	Hushed     bool
	Sides      Sides[Name]
	Outcome    Outcome
	Finish     Finish
	Exhibition bool
	// MainEvent puts the bout last on its card, wherever it is typed.
	MainEvent bool
	Belts     []Name
	Stage     string
	Notes     Notes
	Turns     []Turn
	Resolves  []*Resolve
	Awards    []Award
	At        problem.Spot
	// Between says that the sides were typed as "between". Then Winners names
	// some of the winning side; otherwise the first side won.
	Between bool
	Winners []Name
	Settles Settles
	// SettledBy is the table that gave a booking its result from elsewhere, or nil. That one is in no log's Bouts, and At is the booking's.
	SettledBy *Bout
}

// Settles says that a [[bout]] is the result of a booking, and no bout of its own.
type Settles struct {
	Given bool
	// Place tells apart bookings that are alike. It counts from 1 among the bouts of one stage on the card, and may be 0.
	Place int
}

// ResultAt returns the table that has the bout's result.
func (b *Bout) ResultAt() problem.Spot {
	if b.SettledBy != nil {
		return b.SettledBy.At
	}
	return b.At
}

// SpotOf returns where a fighter is named. The side is numbered as it was typed.
func (b *Bout) SpotOf(side int, name Name) problem.Spot {
	key := "loser"
	if b.Between {
		key = "between"
	} else if side == 0 {
		key = "winner"
	}
	return b.At.In(key).Find(name.Text, 0)
}

// WinningSide returns the number of the side that won, as the sides were typed. Without "between", that is the first.
// It is -1 if no side has all the winners. Identify turns names into keys that are the same for one fighter.
func (b *Bout) WinningSide(identify func([]Name) []string) int {
	if !b.Between {
		return 0
	}
	sides := b.Sides.List()
	// An extra may be on several sides, so a side that is typed just as the winners are comes first.
	if same := slices.IndexFunc(sides, func(side []Name) bool { return slices.Equal(side, b.Winners) }); same >= 0 {
		return same
	}
	return slices.IndexFunc(sides, func(side []Name) bool {
		own := identify(side)
		return !slices.ContainsFunc(identify(b.Winners), func(winner string) bool { return !slices.Contains(own, winner) })
	})
}

// LeavesOpen reports whether a name in the bout stands for a fighter not yet chosen.
func (b *Bout) LeavesOpen(name Name) bool {
	return name.Reserved() || b.Outcome == Booked && name.Unannounced()
}
