package campaign

import (
	"iter"
	"slices"
)

// Sides is who meets whom in a bout. T stands for one fighter, as each stage knows
// them. Sides are numbered from 0, in the order billed. This type alone knows how many
// a bout can have, so other code asks it for a side's opponents, and never counts.
//
// The lists that it returns share its memory. Changing an item changes the bout.
type Sides[T any] struct {
	everyone []T
	// split is where the second side starts.
	split int
}

// NewSides sets one side against another.
func NewSides[T any](first, second []T) Sides[T] {
	return Sides[T]{slices.Concat(first, second), len(first)}
}

// MapSides gives the same sides, with something else standing for each fighter.
func MapSides[T, U any](sides Sides[T], convert func(side int, fighter *T) U) Sides[U] {
	mapped := Sides[U]{make([]U, len(sides.everyone)), sides.split}
	for i := range sides.everyone {
		side := 0
		if i >= sides.split {
			side = 1
		}
		mapped.everyone[i] = convert(side, &sides.everyone[i])
	}
	return mapped
}

// Everyone lists the fighters, side after side.
func (s Sides[T]) Everyone() []T { return slices.Clip(s.everyone) }

// First returns the side that is billed first.
func (s Sides[T]) First() []T { return slices.Clip(s.everyone[:s.split]) }

// Rest returns everyone who is not on the first side.
func (s Sides[T]) Rest() []T { return slices.Clip(s.everyone[s.split:]) }

// Side returns the side with a number.
func (s Sides[T]) Side(side int) []T {
	if side == 0 {
		return s.First()
	}
	return s.Rest()
}

// Opponents returns everyone whom a side is up against.
func (s Sides[T]) Opponents(side int) []T { return s.Side(1 - side) }

// All yields each side with its number.
func (s Sides[T]) All() iter.Seq2[int, []T] {
	return func(yield func(int, []T) bool) {
		if yield(0, s.First()) {
			yield(1, s.Rest())
		}
	}
}

// IsDuel reports whether one fighter meets one.
func (s Sides[T]) IsDuel() bool { return s.split == 1 && len(s.everyone) == 2 }

// WithFirst returns the sides with one of them billed first.
func (s Sides[T]) WithFirst(side int) Sides[T] {
	if side == 0 {
		return s
	}
	return NewSides(s.Side(side), s.Opponents(side))
}

// With returns the sides with others in place of one of them.
func (s Sides[T]) With(side int, others []T) Sides[T] {
	if side == 0 {
		return NewSides(others, s.Rest())
	}
	return NewSides(s.First(), others)
}

// OnlyFirst returns the sides with nobody named but those on the first.
func (s Sides[T]) OnlyFirst() Sides[T] { return Sides[T]{s.First(), s.split} }
