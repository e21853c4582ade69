package campaign

import (
	"iter"
	"slices"
)

// The most sides that a bout can have, and the most fighters on one.
const (
	MostSides   = 30
	MostOnASide = 100
)

// Sides is who meets whom in a bout. T stands for one fighter, as each stage knows
// them. Sides are numbered from 0, in the order billed. There are two or more.
//
// The lists that it returns share its memory, but for Opponents. Changing an item changes the bout.
type Sides[T any] struct {
	everyone []T
	// split is where the second side starts, and more where each later one does. Few bouts have any.
	split int
	more  *[]int
}

// NewSides sets some sides against each other.
func NewSides[T any](first, second []T, more ...[]T) Sides[T] {
	s := Sides[T]{everyone: slices.Concat(first, second), split: len(first)}
	if len(more) > 0 {
		s.more = new([]int)
	}
	for _, side := range more {
		*s.more = append(*s.more, len(s.everyone))
		s.everyone = append(s.everyone, side...)
	}
	return s
}

// SidesOf is NewSides, for a list of two sides or more.
func SidesOf[T any](list [][]T) Sides[T] { return NewSides(list[0], list[1], list[2:]...) }

// MapSides gives the same sides, with something else standing for each fighter.
func MapSides[T, U any](sides Sides[T], convert func(side int, fighter *T) U) Sides[U] {
	mapped, side := Sides[U]{make([]U, len(sides.everyone)), sides.split, sides.more}, 0
	for i := range sides.everyone {
		for i >= sides.start(side+1) {
			side++
		}
		mapped.everyone[i] = convert(side, &sides.everyone[i])
	}
	return mapped
}

// Count returns the number of sides.
func (s Sides[T]) Count() int {
	if s.more == nil {
		return 2
	}
	return 2 + len(*s.more)
}

// IsMelee reports whether there are three sides or more.
func (s Sides[T]) IsMelee() bool { return s.more != nil }

// start returns where a side starts. The side after the last starts at the end.
func (s Sides[T]) start(side int) int {
	switch {
	case side == 0:
		return 0
	case side == 1:
		return s.split
	case side == s.Count():
		return len(s.everyone)
	}
	return (*s.more)[side-2]
}

// Everyone lists the fighters, side after side.
func (s Sides[T]) Everyone() []T { return slices.Clip(s.everyone) }

// First returns the side that is billed first.
func (s Sides[T]) First() []T { return slices.Clip(s.everyone[:s.split]) }

// Rest returns everyone who is not on the first side.
func (s Sides[T]) Rest() []T { return slices.Clip(s.everyone[s.split:]) }

// Side returns the side with a number.
func (s Sides[T]) Side(side int) []T { return slices.Clip(s.everyone[s.start(side):s.start(side+1)]) }

// Opponents returns everyone whom a side is up against.
func (s Sides[T]) Opponents(side int) []T {
	if !s.IsMelee() {
		return s.Side(1 - side)
	}
	return slices.Concat(s.everyone[:s.start(side)], s.everyone[s.start(side+1):])
}

// All yields each side with its number.
func (s Sides[T]) All() iter.Seq2[int, []T] {
	return func(yield func(int, []T) bool) {
		for side := range s.Count() {
			if !yield(side, s.Side(side)) {
				return
			}
		}
	}
}

// List returns the sides, in a list of its own.
func (s Sides[T]) List() (list [][]T) {
	for _, side := range s.All() {
		list = append(list, side)
	}
	return list
}

// IsDuel reports whether one fighter meets one.
func (s Sides[T]) IsDuel() bool { return s.split == 1 && len(s.everyone) == 2 }

// WithFirst returns the sides with one of them billed first.
func (s Sides[T]) WithFirst(side int) Sides[T] {
	if side == 0 {
		return s
	}
	return SidesOf(slices.Insert(slices.Delete(s.List(), side, side+1), 0, s.Side(side)))
}

// With returns the sides with others in place of one of them.
func (s Sides[T]) With(side int, others []T) Sides[T] {
	list := s.List()
	list[side] = others
	return SidesOf(list)
}

// OnlyFirst returns the sides with nobody named but those on the first, and no sign of how many others there were.
func (s Sides[T]) OnlyFirst() Sides[T] { return Sides[T]{everyone: s.First(), split: s.split} }
