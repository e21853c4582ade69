package history

import (
	"cmp"
	"slices"
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
)

// Survey is a division on a day, in brief. It costs far less than a Table, and
// nothing that is dated later changes it.
type Survey struct {
	// Ledgers are those opened by then, in order, so that they line up with any
	// other day's. Ranks has the published rank of each, or 0 if it is not active.
	Ledgers []*Ledger
	Ranks   []int8
	// Leaders are the first rows of that day's table.
	Leaders    []Row
	Contenders int
	day        campaign.Date
	// rough has each official figure, to few enough digits that many surveys can be kept.
	rough []float32
}

// Survey sums a division up at the end of a day. It keeps at most the given number of leaders.
func (h *History) Survey(d *edition.Division, day campaign.Date, leaders int) Survey {
	all := h.ledgers[d.Index]
	opened, _ := slices.BinarySearchFunc(all, day+1, func(l *Ledger, day campaign.Date) int { return int(l.Steps[0].Day - day) })
	s := Survey{Ledgers: all[:opened], Ranks: make([]int8, opened), day: day, rough: make([]float32, opened)}
	var row Row
	kept := leaders + 1 // the one after the last says whether that place is shared
	rules := d.RulesOn(day)
	for i, l := range s.Ledgers {
		steps := l.Until(day)
		state := steps[len(steps)-1].State
		if !state.active(rules, day) || l.Closed != 0 && l.Closed <= day {
			continue
		}
		row.Ledger = l
		row.publish(state, rules, day)
		s.Ranks[i], s.rough[i] = int8(row.Rank), float32(row.grains())
		s.Contenders++
		if len(s.Leaders) == kept && compareRows(&row, &s.Leaders[kept-1]) >= 0 {
			continue
		}
		place := sort.Search(len(s.Leaders), func(i int) bool { return compareRows(&row, &s.Leaders[i]) < 0 })
		s.Leaders = slices.Insert(lists.First(s.Leaders, kept-1), place, row)
	}
	givePlaces(s.Leaders)
	s.Leaders = lists.First(s.Leaders, leaders)
	for i := range s.Leaders {
		s.Leaders[i].Standing = s.Leaders[i].State.On(rules, day)
	}
	return s
}

// Active reports whether the ledger with an index was open and active.
func (s *Survey) Active(i int) bool { return i < len(s.Ranks) && s.Ranks[i] != 0 }

// Row returns an active ledger's row, without its place.
func (s *Survey) Row(i int) Row {
	l := s.Ledgers[i]
	steps := l.Until(s.day)
	return Row{Ledger: l, Standing: steps[len(steps)-1].State.Published(l.Division.RulesOn(s.day), s.day)}
}

// Compare is negative if one active ledger has a better place than another, and 0 if they share one.
func (s *Survey) Compare(i, j int) int {
	if order := cmp.Or(cmp.Compare(s.Ranks[j], s.Ranks[i]), cmp.Compare(s.rough[j], s.rough[i])); order != 0 {
		return order
	}
	one, other := s.Row(i), s.Row(j)
	return compareFigures(&one, &other)
}

// Precedes reports whether the table lists one active ledger before another.
func (s *Survey) Precedes(i, j int) bool {
	order := s.Compare(i, j)
	return order < 0 || order == 0 && s.Ledgers[i].Fighter.Name.Key < s.Ledgers[j].Fighter.Name.Key
}
