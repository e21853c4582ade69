package news

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
)

// rank sorts a list, heaviest first. Equals keep their order.
func rank[T any](list []T, weight func(T) float64) {
	type weighed struct {
		weight float64
		place  int
		item   T
	}
	all := make([]weighed, len(list))
	for i, item := range list {
		all[i] = weighed{weight(item), i, item}
	}
	slices.SortFunc(all, func(a, b weighed) int { return cmp.Or(cmp.Compare(b.weight, a.weight), a.place-b.place) })
	for i := range all {
		list[i] = all[i].item
	}
}

// playersFirst is a weight larger than any sum of ordinary ones, if a player character is involved.
func playersFirst(involved bool) float64 {
	if involved {
		return 1e6
	}
	return 0
}

func isPlayer(names ...*edition.Fighter) bool {
	return slices.ContainsFunc(names, func(f *edition.Fighter) bool { return f != nil && f.Player != "" })
}

// HasPlayer reports whether a player character is known to be in a bout.
func HasPlayer(b *history.Bout) bool {
	return slices.ContainsFunc(b.Sides.Everyone(), func(c edition.Corner) bool { return isPlayer(c.Fighter, c.Who) })
}
