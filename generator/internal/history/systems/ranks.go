package systems

import (
	"slices"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Spread counts the fighters at each rank, under each system.
func Spread(rows []*history.Row) (counts [rating.Top + 1][4]int) {
	for _, row := range rows {
		for system, rank := range row.Own {
			counts[rank][system]++
		}
	}
	return counts
}

// Gap is how many ranks lie between the kindest system and the harshest.
func Gap(row *history.Row) int { return slices.Max(row.Own[:]) - slices.Min(row.Own[:]) }

// Disputed returns the rows on which the systems disagree, widest gap first.
func Disputed(rows []*history.Row) []*history.Row {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row *history.Row) bool { return Gap(row) == 0 })
	slices.SortStableFunc(rows, func(a, b *history.Row) int { return Gap(b) - Gap(a) })
	return rows
}
