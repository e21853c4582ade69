package tell

import (
	"slices"

	"fightsheet/generator/internal/history/systems"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// Verdict says which ranking system picked the most winners, as far as luck lets anyone tell.
func Verdict(l *locale.Locale, t *systems.Trial) string {
	best, beaten := t.Verdict()
	bouts, name := t.Shared[best].Bouts, figure.Title(l, best)
	level := lists.Keep(rating.Systems, func(s rating.System) bool { return s != best && !slices.Contains(beaten, s) })
	names := func(list []rating.System) string {
		return l.List(lists.Map(list, func(s rating.System) string { return figure.Title(l, s) }))
	}
	switch {
	case bouts < systems.Enough:
		return l.Say("trial.too_few", "enough", systems.Enough, "n", bouts)
	case len(beaten) == 0:
		return l.Say("trial.all_level", "n", bouts)
	case len(level) == 0:
		return l.Say("trial.clear", "system", name, "n", bouts)
	}
	return l.Say("trial.partly", "n", bouts, "system", name, "beaten", names(beaten), "level", names(level))
}

// EloC says what C is at each rating.
func EloC(l *locale.Locale, r *rating.EloRules) string {
	if len(r.C) == 1 {
		return l.Say("rules.c_flat", "c", figure.Decimal(l, r.C[0].C, 4))
	}
	var points []string
	for i, p := range r.C {
		key := "rules.c_at"
		switch i {
		case 0:
			key = "rules.c_up_to"
		case len(r.C) - 1:
			key = "rules.c_from"
		}
		points = append(points, l.Say(key, "c", figure.Decimal(l, p.C, 4), "rating", figure.Decimal(l, p.Rating, 4)))
	}
	return l.Say("rules.c_sliding", "points", l.List(points))
}

// EloExample says what a newcomer gets for beating an equal, and for beating someone better.
func EloExample(l *locale.Locale, r *rating.EloRules) string {
	const lead = 200
	level, upset := r.Rate(r.Start, 1, []float64{r.Start}, rating.Win), r.Rate(r.Start, 1, []float64{r.Start + lead}, rating.Win)
	return l.Say("rules.elo_example", "gain", figure.Decimal(l, level.After-r.Start, 1), "rating", figure.Decimal(l, r.Start+lead, 4),
		"chance", figure.Chance(l, upset.Expected), "worth", figure.Decimal(l, upset.After-r.Start, 1))
}
