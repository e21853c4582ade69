package tell

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// RuleChange says what changed, where and when, in one sentence.
func RuleChange(l *locale.Locale, c *edition.RuleChange) prose.Text {
	return RuleChangeIn(l, prose.NewVoice(l, 0), c)
}

// RuleChangeIn is RuleChange in the voice of one page.
func RuleChangeIn(l *locale.Locale, v *prose.Voice, c *edition.RuleChange) prose.Text {
	said := clauses(l, &c.Values)
	changes := chain(l, "change.and_then", lists.Map(c.Keys, func(key string) prose.Text { return prose.Words(said[key]) }))
	if c.Division == nil {
		return v.Same("change.everywhere", "day", c.Day, "changes", changes)
	}
	return v.Same("change.in_division", "day", c.Day, "division", Profile(&c.Division.Profile), "changes", changes)
}

// clauses words each of some rules, by its key.
func clauses(l *locale.Locale, r *rating.Rules) map[string]string {
	numbers := func(values ...float64) string {
		return l.List(lists.Map(values, func(x float64) string { return figure.Decimal(l, x, 4) }))
	}
	return map[string]string{
		"system":                   l.Say("change.system", "value", figure.Title(l, r.System)),
		"min_fights":               l.Say("change.min_fights", "value", numbers(r.MinFights[:]...)),
		"idle_months":              l.Say("change.idle_months", "n", r.IdleMonths),
		"inactive_months":          l.Say("change.inactive_months", "n", r.InactiveMonths),
		"elo.start":                l.Say("change.elo_start", "value", numbers(r.Elo.Start)),
		"elo.c":                    l.Say("change.elo_c", "value", EloC(l, &r.Elo)),
		"elo.per_extra_fighter":    l.Say("change.elo_per_extra_fighter", "value", numbers(r.Elo.PerExtraFighter)),
		"elo.ranks":                l.Say("change.elo_ranks", "value", numbers(r.Elo.Ranks[:]...)),
		"points.stake":             l.Say("change.points_stake", "value", numbers(r.Points.Stake)),
		"points.reach":             l.Say("change.points_reach", "value", numbers(r.Points.Reach)),
		"points.equal_draw":        l.Say("change.points_equal_draw", "value", numbers(r.Points.EqualDraw)),
		"points.promote_base":      l.Say("change.points_promote_base", "value", numbers(r.Points.PromoteBase)),
		"points.promote_per_rank":  l.Say("change.points_promote_per_rank", "value", numbers(r.Points.PromotePerRank)),
		"points.demote_at":         l.Say("change.points_demote_at", "value", numbers(r.Points.DemoteAt)),
		"points.per_extra_fighter": l.Say("change.points_per_extra_fighter", "value", numbers(r.Points.PerExtraFighter)),
		"classic.fights":           l.Say("change.classic_fights", "value", numbers(r.Classic.Fights[:]...)),
		"classic.percent":          l.Say("change.classic_percent", "value", numbers(r.Classic.Percent[:]...)),
		"weighted.divisors":        l.Say("change.weighted_divisors", "value", numbers(r.Weighted.Divisors...)),
	}
}
