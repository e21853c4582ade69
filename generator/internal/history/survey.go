package history

import (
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
}

// Survey sums a division up at the end of a day. It keeps at most the given number of leaders.
func (h *History) Survey(d *edition.Division, day campaign.Date, leaders int) Survey {
	all := h.ledgers[d.Index]
	opened, _ := slices.BinarySearchFunc(all, day+1, func(l *Ledger, day campaign.Date) int { return int(l.Steps[0].Day - day) })
	s := Survey{Ledgers: all[:opened], Ranks: make([]int8, opened)}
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
		s.Ranks[i] = int8(row.Rank)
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
