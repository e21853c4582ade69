package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/author/remark"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/renown"
)

// rivalHeader is "third", "side3", "side4" and so on, with any partner's number after it.
const rivalHeader = `(?:third|side ([3-9]|\d\d))(?: \d+)?`

var rivalNumber = regexp.MustCompile(rivalHeader)

// settleWideColumns leaves out a column that only has the header of a third side, of guests or of awards:
// a place on a podium, the size of the crowd, or points with no name.
func (r *reader) settleWideColumns() {
	if r.winnerFirst {
		r.recast(rival, "")
	}
	for _, c := range r.with("guests") {
		isOther := func(row spreadsheet.Row) bool {
			text := campaign.Tidy(row.Cell(c.index))
			_, isTick := yesOrNo(text)
			return !isTick && !isNothing(text)
		}
		if !c.named && slices.ContainsFunc(r.Rows[r.header+1:], isOther) {
			c.Role = ""
		}
	}
	for _, c := range slices.Concat(r.with("glory"), r.with("honor")) {
		isAward := func(row spreadsheet.Row) bool {
			var awards logbook.Awards
			return awards.Set(row.Cell(c.index)) == nil && len(awards) > 0
		}
		if !c.named && !slices.ContainsFunc(r.Rows[r.header+1:], isAward) {
			c.Role = ""
		}
	}
}

// awards reads a row's Glory and Honor.
func (l line) awards(b *Bout) {
	for _, kind := range renown.Kinds {
		role := Role(kind.String())
		if text := l.text(role); !isNothing(text) && text != "0" {
			if err := b.Awards[kind].Set(text); err != nil {
				l.errorf(role, "%q does not say who gets how much %s", text, kind).Advise("To mend it, %v.", err)
			}
		}
	}
}

// rivals returns a row's sides after the second.
func (l line) rivals() [][]string {
	sides := make([][]string, 100)
	for _, c := range l.byRole[rival] {
		n, _ := strconv.Atoi(cmp.Or(rivalNumber.FindStringSubmatch(plain(c.Header))[1], "3")) // the pattern has only digits
		sides[n] = append(sides[n], l.fighters(l.cell(c))...)
	}
	return slices.DeleteFunc(sides, func(side []string) bool { return side == nil })
}

// withWinnersInReach bills second the side that a row names as its winners, if that is a later one. All else reads two sides.
func (l line) withWinnersInReach(sides campaign.Sides[string]) campaign.Sides[string] {
	list := sides.List()
	for _, c := range l.byRole[result] {
		named := l.keys(l.fighters(l.cell(c)))
		won := slices.IndexFunc(list, func(side []string) bool { return len(named) > 0 && slices.Contains(l.keys(side), named[0]) })
		if won > 1 {
			list[1], list[won] = list[won], list[1]
		}
	}
	return campaign.SidesOf(list)
}

// oneByOne gives a side with each of "3 x Dock Hand" named apart, so that it compares with the same side typed in full.
func oneByOne(side []campaign.Name) (names []campaign.Name) {
	for _, typed := range side {
		n, name, _ := campaign.SplitCount(typed)
		names = append(names, slices.Repeat([]campaign.Name{name}, min(n, campaign.MostOnASide))...)
	}
	return names
}

// NewExtras returns the extras that the sheet counts, as in "3 x Dock Hand", and that the campaign lacks.
func (s *Sheet) NewExtras(known campaign.Extras, fighters *directory.Directory) (names []campaign.Name) {
	for _, b := range s.Bouts {
		for _, typed := range directory.Read(b.Sides.Everyone()) {
			_, name, isCounted := campaign.SplitCount(typed)
			isNew := known[name.Key] == nil && !slices.ContainsFunc(names, func(other campaign.Name) bool { return other.Key == name.Key })
			if isCounted && isNew && !fighters.Knows(typed.Text) && !fighters.Knows(name.Text) {
				names = append(names, name)
				s.Remarks = append(s.Remarks, remark.Remark{Phrase: problem.Say("desk_remark.new_extra", "name", name.String())})
			}
		}
	}
	return names
}
