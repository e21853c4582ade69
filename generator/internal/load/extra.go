package load

import (
	"regexp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/problem"
)

// fightersOnly are the keys that a fighter has and an extra does not.
var fightersOnly = []string{
	"record", "kos", "division", "debut", "player", "manager", "team", "mask_of", "portrait", "facts",
	"glory", "honor", "glory_level", "honor_level", "strength", "protected", "generated",
}

func (f *file) readExtras(v tomlfile.Value) (extras []*campaign.Fighter) {
	for _, t := range v.Tables() {
		extra := &campaign.Fighter{Extra: true, Profile: f.readNames(t), Figures: readFigures(t)}
		extra.Notes = f.readNotes(t)
		sound := t.Finish("an extra", func(key string) string {
			if slices.Contains(fightersOnly, key) {
				return "An extra has no record, home or page. For someone who has, write [[fighter]]."
			}
			return adviseOnKey(key)
		})
		if f.checkName(t, &extra.Profile, "extra", sound) {
			extras = append(extras, extra)
		}
	}
	return extras
}

// checkExtras reports an extra that is used as only a fighter can be, and a count that no side could have.
func checkExtras(c *campaign.Campaign, extras campaign.Extras, problems *problem.List) {
	const advice = "An extra is only ever an opponent. To give it more, make it a [[fighter]]."
	if len(extras) == 0 {
		return
	}
	for _, log := range c.Logs {
		for _, f := range log.Fighters {
			if extras[f.MaskOf.Key] != nil {
				problems.Errorf(f.At.In("mask_of"), "%s is an extra, and cannot wear a mask", f.MaskOf).Advise(advice)
			}
		}
		for _, entry := range log.Careers {
			for _, name := range entry.Fighters {
				if extras[name.Key] != nil {
					problems.Errorf(entry.SpotOf(name), "%s is an extra, and has no career", name).Advise(advice)
				}
			}
		}
		for _, b := range log.Bouts {
			checkCounts(b, extras, problems)
		}
	}
}

func checkCounts(b *campaign.Bout, extras campaign.Extras, problems *problem.List) {
	for side, names := range b.Sides.All() {
		size := 0
		for _, name := range names {
			n, _ := extras.Count(name)
			size += n
			if n == 0 || size > campaign.MostOnASide {
				const message = "a count must be at least 1, and a side can have at most %d"
				problems.Errorf(b.SpotOf(side, name), message, campaign.MostOnASide).
					Advise("Log a larger crowd as one extra, with a rating to match.")
				break
			}
		}
	}
}

// numbered matches a name with a count in any form: "3 Dock Hands", "Dock Hand x3", "three Dock Hands".
var numbered = regexp.MustCompile(`^(?:(?:\d+|two|three|four|five|six|seven|eight|nine|ten) ?(?:[x×*] ?)?)(.+?)s?$` +
	`|^(.+?)s? \(?[x×*] ?\d+\)?$`)

var mysteryOfRank = regexp.MustCompile(`\bmystery\b.*\brank \d|\brank \d+ mystery\b`)

// checkMiscounted reports an undeclared fighter who is plainly meant to be an extra, or some number of one.
func (r *roster) checkMiscounted(extras campaign.Extras) {
	if len(extras) == 0 {
		return // in a campaign without extras, any name is a fighter's
	}
	for _, s := range r.undeclared {
		if mysteryOfRank.MatchString(s.name.Key) {
			s.reported = true
			r.problems.Warnf(s.uses[0], "%s is not declared, and so counts as a new fighter of rank 1", s.name).
				Advise("Add an [[extra]] with name = %s, and that rank.", s.name)
		}
		parts := numbered.FindStringSubmatch(s.name.Key)
		if parts == nil {
			continue
		}
		meant := parts[1] + parts[2]
		for _, p := range r.profiles {
			if extras[p.Name.Key] != nil && !s.reported && (r.declared[meant] == p || spelling.IsSlip(meant, p.Name.Key)) {
				s.reported = true
				advice := `A count goes in front of an extra's name, as in "3 x ` + p.Name.Text + `".`
				s.errorf(r.problems, advice, "there is no fighter called %s", s.name)
			}
		}
		if _, name, isCounted := campaign.SplitCount(s.name); isCounted && !s.reported {
			s.reported = true
			s.errorf(r.problems, "Add an [[extra]] with name = "+name.String()+".", "only an extra can have a count, and %s is none", name)
		}
	}
}
