package site

import (
	"html/template"
	"math"
	"slices"
	"strconv"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/chart"
)

// ledgerView is one division on a fighter's page.
type ledgerView struct {
	Division    template.HTML
	Summary     string
	Flag, Chart template.HTML
	// Systems and Seasons are rows of tables.
	Systems, Seasons template.HTML
	Weighted         string
}

func tableRow(class, head template.HTML, cells ...string) template.HTML {
	parts := append(make([]template.HTML, 0, 32), `<tr`, class, `><th scope="row">`, head, `</th>`)
	for _, cell := range cells {
		parts = append(parts, `<td>`, escape(cell), `</td>`)
	}
	return join("", append(parts, `</tr>`)...)
}

// fighterRow opens a table's row, which stands out if it is a player character's.
func fighterRow(f *edition.Fighter) template.HTML {
	if f.Player != "" {
		return `<tr class="player">`
	}
	return `<tr>`
}

func (w writer) ledger(row *history.Row) ledgerView {
	v := ledgerView{
		Division: w.linkTo(&row.Division.Profile), Summary: ledgerSummary(row), Flag: w.billed(row), Chart: careerChart(row),
		Seasons: seasonRows(&row.Standing), Weighted: figure.Percentage(row.Adjusted),
	}
	for _, system := range rating.Systems {
		class, name := template.HTML(""), escape(figure.Title(system))
		if system == row.Rules.System {
			class, name = ` class="official"`, w.link(w.rulesAddress(row.Division), figure.Title(system))+small("official")
		}
		v.Systems += tableRow(class, name, figure.Of(system, row.Figure(system)), strconv.Itoa(row.Own[system]))
	}
	return v
}

func ledgerSummary(row *history.Row) string {
	summary := english.Capital(figure.Rank(row.Rank)) + ", with a record of " + row.Record.String()
	if row.Record.KOs > 0 {
		summary += " and " + english.Count(int(row.Record.KOs), "KO")
	}
	summary += "."
	return sentences(summary, sentences(figure.Status(&row.Standing), figure.Held(&row.Standing)))
}

func seasonName(rules *rating.Rules, season int) string {
	const firstOfJanuary = 101
	switch {
	case season <= 0:
		return "So far"
	case rules.Weighted.NewYear == firstOfJanuary:
		return strconv.Itoa(season)
	}
	return strconv.Itoa(season) + "–" + strconv.Itoa(100 + (season+1)%100)[1:]
}

// seasonRows lays out the table behind the weighted record.
func seasonRows(s *history.Standing) template.HTML {
	var rows []template.HTML
	now := s.Rules.Weighted.Season(s.Day.Parts())
	for year := s.Book().BySeason(s.Rules, s.Day); year != nil; year = year.Earlier {
		divisor := s.Rules.Weighted.Divisor(now - year.Season)
		rows = append(rows, tableRow("", escape(seasonName(s.Rules, year.Season)), year.Record.String(), figure.Decimal(divisor, 3), figure.Tally(year.Record.Over(divisor))))
	}
	if len(rows) > 1 {
		rows = append(rows, tableRow(` class="total"`, "Total", s.Record.String(), "", figure.Tally(s.Adjusted)))
	}
	return join("", rows...)
}

// careerChart draws the official figure after each step of a ledger.
func careerChart(row *history.Row) template.HTML {
	steps := make([]history.Step, 1, len(row.Steps)+1)
	for _, step := range row.Steps {
		// Only a turn that the page tells of may show as a point.
		if t := step.Event; t == nil || t.Kind == edition.Ruling || t.Kind == edition.ComesBack || t.Kind == edition.Unmasked {
			steps = append(steps, step)
		}
	}
	if len(steps) > 1 && steps[1].Entry != nil {
		steps[0] = history.Step{Day: steps[1].Day, State: steps[1].Entry.Before}
	} else {
		steps = steps[1:]
	}
	if len(steps) < 2 {
		return ""
	}
	line := chart.Line{XLabel: "Bout by bout", Label: func(n int) string {
		if steps[n].Day == 0 {
			return "Start"
		}
		return steps[n].Day.Month()
	}}
	if row.Rules.System == rating.Elo {
		plotRatings(&line, &row.Rules.Elo, steps)
	} else {
		plotRanks(&line, row.Rules, steps)
	}
	from, to := steps[0], steps[len(steps)-1]
	first, last := from.State.Published(row.Rules, from.Day), to.State.Published(row.Rules, to.Day)
	line.Summary = "Career chart, from " + figure.Rank(first.Earned) + " and " + figure.WithUnit(&first) + " to " + figure.Rank(last.Earned) + " and " + figure.WithUnit(&last) + "."
	return template.HTML(line.SVG())
}

// plotRatings keeps the next rank's band in view, as something to aim at.
func plotRatings(line *chart.Line, elo *rating.EloRules, steps []history.Step) {
	const margin = 50
	line.YLabel = "Rating"
	line.Values = each(steps, func(step history.Step) float64 { return step.State.Elo })
	peak := slices.Max(line.Values)
	line.Low = math.Floor((slices.Min(line.Values)-margin/2)/margin) * margin
	line.High = max(peak, elo.Ranks.For(min(elo.Rank(peak)+1, rating.Top))) + margin
	line.Bands = append(make([]chart.Band, 0, rating.Top), chart.Band{From: line.Low, Name: "Rank 1"})
	if line.Low < elo.Ranks.For(rating.Bottom+1) {
		line.Bands[0].Tick = figure.Of(rating.Elo, line.Low)
	}
	for rank := rating.Bottom + 1; rank <= rating.Top && line.Bands[len(line.Bands)-1].From <= line.High; rank++ {
		from := elo.Ranks.For(rank)
		line.Bands = append(line.Bands, chart.Band{From: from, Name: "Rank " + strconv.Itoa(rank), Tick: figure.Of(rating.Elo, from)})
	}
}

// plotRanks gives each rank a band, and places the score or percentage within it.
func plotRanks(line *chart.Line, rules *rating.Rules, steps []history.Step) {
	line.YLabel = "Rank, then win rate"
	if rules.System == rating.Points {
		line.YLabel = "Rank, then points"
	}
	line.Values = each(steps, func(step history.Step) float64 {
		s := step.State.Published(rules, step.Day)
		within := s.Official() / 100
		if rules.System == rating.Points {
			within = (s.Rung.Score - rules.Points.DemoteAt) / (rules.Points.Promotion(s.Rung.Rank) - rules.Points.DemoteAt)
		}
		return float64(s.Earned) + 0.05 + float64(0.9*within)
	})
	line.Low, line.High = math.Floor(slices.Min(line.Values)), min(math.Floor(slices.Max(line.Values))+2, rating.Top+1)
	for rank := rating.Bottom; rank <= rating.Top; rank++ {
		line.Bands = append(line.Bands, chart.Band{From: float64(rank), Name: "Rank " + strconv.Itoa(rank)})
	}
}
