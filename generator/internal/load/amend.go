package load

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/rating"
)

// readRuleChange returns nil for one with errors. If the heading is not sound, a missing date is not reported.
func (f *file) readRuleChange(t *tomlfile.Table, heading campaign.Heading, headingSound bool) *campaign.RuleChange {
	c := &campaign.RuleChange{At: t.At, Date: cmp.Or(t.Take("date").Date(), heading.Date), Division: readName(t.Take("division"))}
	reader := &ruleReader{file: f, amending: true}
	c.Values = rating.Defaults()
	reader.read(t, &c.Values)
	c.Keys, c.Notes = reader.given, f.readNotes(t)
	sound := t.Finish("a rule change", func(key string) string {
		if key == "sabbatical_years" {
			return "The length of a sabbatical cannot change. Set it once, under [rules]."
		}
		return adviseOnKey(key)
	})
	switch {
	case !sound, c.Date == 0 && !headingSound:
	case f.secrecy.Secret:
		f.problems.Errorf(c.At, "rule changes are public, and this one is in a secret file").
			Advise("Move it to another file. One that is dated after today is held back wherever it is.")
	case c.Date == 0:
		f.problems.Errorf(c.At, "this rule change has no date").
			Advise("Add the day that it comes into force, as in date = 1995-01-01. For rules that always held, use [rules].")
	case c.Keys == nil:
		f.problems.Errorf(c.At, "this rule change changes nothing").Advise(`Add any key of [rules], as in system = "points".`)
	default:
		return c
	}
	return nil
}

// checkRuleChanges reports a change that is sound alone, and not with the rules that it amends.
func checkRuleChanges(c *campaign.Campaign, problems *problem.List) {
	changes := c.RuleChanges()
	divisions := append(slices.Clone(c.Settings.Divisions), &campaign.Division{Rules: c.Settings.Rules})
	for _, change := range changes {
		if len(c.Settings.Divisions) == 0 && change.Division.Given() {
			divisions = append(divisions, &campaign.Division{Name: change.Division, Rules: c.Settings.Rules})
		}
	}
	for _, d := range divisions {
		rules := d.Rules
		for _, change := range changes {
			if !change.AppliesTo(d.Name) {
				continue
			}
			rules = rules.Amend(&change.Amendment)
			if rules.Points.Promotion(rating.Bottom) == 0 {
				problems.Errorf(change.At, "after this change, promotion would take no points at all").
					Advise("Raise promote_base or promote_per_rank above 0.")
				return
			}
		}
	}
}
