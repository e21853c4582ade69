// Package lists has the few operations on slices that the standard library lacks. None
// changes the list that it is given.
package lists

import "slices"

// Map converts every item.
func Map[T, V any](items []T, convert func(T) V) []V {
	converted := make([]V, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Keep returns the items that are wanted.
func Keep[T any](items []T, wanted func(T) bool) (kept []T) {
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// First returns at most so many items from the start.
func First[T any](items []T, most int) []T { return items[:min(len(items), most)] }

// Last returns at most so many items from the end.
func Last[T any](items []T, most int) []T { return items[max(len(items)-most, 0):] }

// Reversed returns the items from last to first.
func Reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

// Ahead returns the favoured items and then the rest, each in the order that they had.
func Ahead[T any](items []T, favoured func(T) bool) []T {
	return append(Keep(items, favoured), Keep(items, func(item T) bool { return !favoured(item) })...)
}
