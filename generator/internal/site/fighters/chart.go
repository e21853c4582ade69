package fighters

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/chart"
	"fightsheet/generator/internal/site/markup"
)

// careerChart draws the official figure after each step of a ledger.
func careerChart(l *locale.Locale, row *history.Row) markup.HTML {
	steps := row.Course()
	if len(steps) < 2 {
		return ""
	}
	line := chart.Line{XLabel: l.Say("chart.bout_by_bout"), Label: func(n int) string {
		return cmp.Or(l.DateAs(steps[n].Day, locale.Month), l.Say("chart.start"))
	}}
	for _, day := range row.Division.ChangeDays() {
		// A change from before the fighter came in is no part of the career.
		if n := sort.Search(len(steps), func(n int) bool { return steps[n].Day >= day }); n > 0 && !slices.Contains(line.Breaks, n) {
			line.Breaks, line.BreakLabel = append(line.Breaks, n), l.Say("chart.new_rules")
		}
	}
	if row.Rules.System == rating.Elo {
		plotRatings(l, &line, &row.Rules.Elo, steps)
	} else {
		plotRanks(l, &line, row.Rules, steps)
	}
	from, to := steps[0], steps[len(steps)-1]
	first, last := from.State.Published(row.Rules, from.Day), to.State.Published(row.Rules, to.Day)
	line.Summary = l.Say("chart.career", "from", first.Earned, "before", figure.WithUnit(l, &first),
		"to", last.Earned, "after", figure.WithUnit(l, &last))
	return markup.Rendered(line.SVG())
}

func band(l *locale.Locale, rank int, from float64) chart.Band {
	return chart.Band{From: from, Name: l.Say("rank.label", "n", rank)}
}

// plotRatings keeps the next rank's band in view, as something to aim at.
func plotRatings(l *locale.Locale, line *chart.Line, elo *rating.EloRules, steps []history.Step) {
	const margin = 50
	line.YLabel = figure.Label(l, rating.Elo)
	line.Values = lists.Map(steps, func(step history.Step) float64 { return step.State.Elo })
	peak := slices.Max(line.Values)
	line.Low = math.Floor((slices.Min(line.Values)-margin/2)/margin) * margin
	line.High = max(peak, elo.Ranks.For(min(elo.Rank(peak)+1, rating.Top))) + margin
	line.Bands = append(make([]chart.Band, 0, rating.Top), band(l, rating.Bottom, line.Low))
	if line.Low < elo.Ranks.For(rating.Bottom+1) {
		line.Bands[0].Tick = figure.Of(l, rating.Elo, line.Low)
	}
	for rank := rating.Bottom + 1; rank <= rating.Top && line.Bands[len(line.Bands)-1].From <= line.High; rank++ {
		next := band(l, rank, elo.Ranks.For(rank))
		next.Tick = figure.Of(l, rating.Elo, next.From)
		line.Bands = append(line.Bands, next)
	}
}

// plotRanks gives each rank a band, and places the score or percentage within it.
func plotRanks(l *locale.Locale, line *chart.Line, rules *rating.Rules, steps []history.Step) {
	line.YLabel = l.Say("chart.rank_and_rate")
	if rules.System == rating.Points {
		line.YLabel = l.Say("chart.rank_and_points")
	}
	line.Values = lists.Map(steps, func(step history.Step) float64 {
		s := step.State.Published(rules, step.Day)
		within := s.Official() / 100
		if rules.System == rating.Points {
			within = (s.Rung.Score - rules.Points.DemoteAt) / (rules.Points.Promotion(s.Rung.Rank) - rules.Points.DemoteAt)
		}
		return float64(s.Earned) + 0.05 + float64(0.9*min(max(within, 0), 1))
	})
	line.Low = math.Floor(slices.Min(line.Values))
	line.High = min(math.Floor(slices.Max(line.Values))+2, rating.Top+1)
	for rank := rating.Bottom; rank <= rating.Top; rank++ {
		line.Bands = append(line.Bands, band(l, rank, float64(rank)))
	}
}
