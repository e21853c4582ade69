package history

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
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
		place := len(s.Leaders)
		for place > 0 && compareRows(&row, &s.Leaders[place-1]) < 0 {
			place--
		}
		if place < leaders {
			s.Leaders = slices.Insert(s.Leaders[:min(len(s.Leaders), leaders-1)], place, row)
		}
	}
	for i := range s.Leaders {
		s.Leaders[i].Standing = s.Leaders[i].State.On(rules, day)
		s.Leaders[i].Place = i + 1
	}
	return s
}
