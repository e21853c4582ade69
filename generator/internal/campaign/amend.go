package campaign

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/rating"
)

// RuleChange is one [[rule_change]].
type RuleChange struct {
	rating.Amendment
	Date Date
	// Division is the zero Name for every division.
	Division Name
	Notes    Notes
	At       problem.Spot
}

// AppliesTo reports whether the change is for a division.
func (c *RuleChange) AppliesTo(division Name) bool {
	return !c.Division.Given() || c.Division.Key == division.Key
}

// RuleChanges lists them all, in the order that they come into force.
func (c *Campaign) RuleChanges() (changes []*RuleChange) {
	for _, log := range c.Logs {
		changes = append(changes, log.RuleChanges...)
	}
	slices.SortStableFunc(changes, func(a, b *RuleChange) int { return cmp.Compare(a.Date, b.Date) })
	return changes
}
