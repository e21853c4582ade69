package edition

import (
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/rating"
)

// RuleChange is one that has come into force.
type RuleChange struct {
	*rating.Amendment
	Day campaign.Date
	// Division is nil for every division.
	Division *Division
	Notes    *Text
}

// rulebook is the rules as they stood at first, and after each change.
type rulebook struct {
	first *rating.Rules
	later []amended // oldest first
}

type amended struct {
	from  campaign.Date
	rules *rating.Rules
}

func (r *rulebook) on(day campaign.Date) *rating.Rules {
	if i := sort.Search(len(r.later), func(i int) bool { return r.later[i].from > day }); i > 0 {
		return r.later[i-1].rules
	}
	return r.first
}

// ChangeDays lists the days on which the division's rules changed.
func (d *Division) ChangeDays() (days []campaign.Date) {
	for _, change := range d.rules.later {
		days = append(days, change.from)
	}
	return days
}

// newRulebook applies a division's changes, up to today. The zero Name gets only those for every division.
func (t *teller) newRulebook(first *rating.Rules, division campaign.Name) rulebook {
	book := rulebook{first: new(*first)} // a pointer into the settings would keep the whole campaign in memory
	for _, change := range t.ruleChanges {
		if change.Date <= t.edition.Today && change.AppliesTo(division) {
			book.later = append(book.later, amended{change.Date, new(book.on(change.Date).Amend(&change.Amendment))})
		}
	}
	return book
}

func (t *teller) tellRuleChange(change *campaign.RuleChange) {
	told := &RuleChange{Amendment: &change.Amendment, Day: change.Date, Notes: t.text(change.Notes, change.Date)}
	if change.Division.Given() {
		told.Division = t.division(change.Division)
	}
	t.edition.RuleChanges = append(t.edition.RuleChanges, told)
}
