package site

import (
	"html/template"
	"strconv"
	"strings"
	"time"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

type rulesView struct {
	Divisions  []divisionRulesView
	Rulebook   rulebookView
	Sabbatical string
	Notes      template.HTML
}

// divisionRulesView has a rulebook only for what the division does its own way.
type divisionRulesView struct {
	Name, Anchor string
	Link, System template.HTML
	Own          *rulebookView
}

// rulebookView holds the constants that a page explains. A part that is nil is left out.
type rulebookView struct {
	Elo      *eloRulesView
	Points   *pointsRulesView
	Classic  *ladderRulesView
	Weighted *weightedRulesView
	Limits   *limitsView
}

// ladderRulesView is a table with a row for each of ranks 2 to 10.
type ladderRulesView struct {
	Heads []string
	Rows  template.HTML
}

type eloRulesView struct {
	Start, C, PerExtraFighter, Example string
	Ladder                             *ladderRulesView
}

type pointsRulesView struct {
	Stake, Reach, EqualDraw, DemoteAt, Bank, PerExtraFighter string
	Ladder                                                   *ladderRulesView
}

type weightedRulesView struct {
	NewYear string
	Ages    template.HTML
}

type limitsView struct {
	Idle, Inactive string
	Minimums       *ladderRulesView
}

func rankedBy(system rating.System) string {
	return [...]string{"Ranked by Elo rating", "Ranked on points", "Ranked by win rate", "Ranked by weighted win rate"}[system]
}

// rulesAddress leads to the rules of a division's official system.
func (p *plan) rulesAddress(d *edition.Division) string {
	if !sameConstants(d.RulesOn(0), p.RulesOn(0)) {
		return address.HowItWorks + "#in-" + slugOf(&d.Profile)
	}
	return address.HowItWorks + "#" + d.RulesOn(0).System.String()
}

func sameConstants(a, b *rating.Rules) bool {
	return a.Elo.Equal(&b.Elo) && a.Points == b.Points && a.Classic == b.Classic && a.Weighted.Equal(&b.Weighted) && sameLimits(a, b)
}

func sameLimits(a, b *rating.Rules) bool {
	return a.MinFights == b.MinFights && a.IdleMonths == b.IdleMonths && a.InactiveMonths == b.InactiveMonths
}

func (w writer) planRules() {
	w.addPage(address.HowItWorks, func() page {
		v := rulesView{Rulebook: *rulebook(w.RulesOn(0), nil), Sabbatical: english.Spelt(w.RulesOn(0).SabbaticalYears, "year"), Notes: w.prose(w.RulesNotes, 2)}
		v.Divisions = each(w.Divisions, func(d *edition.Division) divisionRulesView {
			view := divisionRulesView{Name: d.Name.Text, Anchor: "in-" + slugOf(&d.Profile), Link: w.linkTo(&d.Profile)}
			view.System = w.link(address.HowItWorks+"#"+d.RulesOn(0).System.String(), figure.Title(d.RulesOn(0).System))
			if !sameConstants(d.RulesOn(0), w.RulesOn(0)) {
				view.Own = rulebook(d.RulesOn(0), w.RulesOn(0))
			}
			return view
		})
		return page{Title: "How the rankings work", Description: "The four systems, with this circuit's own numbers.", template: "rules.html", view: &v}
	})
}

// rulebook explains the parts of some rules that differ from the usual, if any are given.
func rulebook(r, usual *rating.Rules) *rulebookView {
	v := &rulebookView{}
	if usual == nil || !r.Elo.Equal(&usual.Elo) {
		v.Elo = eloRules(&r.Elo)
	}
	if usual == nil || r.Points != usual.Points {
		v.Points = pointsRules(&r.Points)
	}
	if usual == nil || r.Classic != usual.Classic {
		v.Classic = ladderRules([]string{"Fights", "Win rate"}, func(rank int) []string {
			return []string{number(r.Classic.Fights.For(rank)), number(r.Classic.Percent.For(rank)) + "%"}
		})
	}
	if usual == nil || !r.Weighted.Equal(&usual.Weighted) {
		v.Weighted = weightedRules(&r.Weighted)
	}
	if usual == nil || !sameLimits(r, usual) {
		v.Limits = limits(r)
	}
	return v
}

func number(x float64) string { return figure.Decimal(x, 4) }

func ladderRules(heads []string, cells func(rank int) []string) *ladderRulesView {
	v := &ladderRulesView{Heads: heads}
	for rank := rating.Bottom + 1; rank <= rating.Top; rank++ {
		v.Rows += tableRow("", escape(strconv.Itoa(rank)), cells(rank)...)
	}
	return v
}

func eloRules(r *rating.EloRules) *eloRulesView {
	v := &eloRulesView{Start: number(r.Start), C: number(r.C[0].C) + " for everyone", PerExtraFighter: number(r.PerExtraFighter)}
	if last := len(r.C) - 1; last > 0 {
		points := each(r.C, func(p rating.CPoint) string { return number(p.C) + " at " + number(p.Rating) })
		points[0] = strings.Replace(points[0], " at ", " up to a rating of ", 1)
		points[last] = strings.Replace(points[last], " at ", " from ", 1)
		v.C = english.List(points) + ", and slides evenly in between"
	}
	const lead = 200
	level, upset := r.Rate(r.Start, 1, []float64{r.Start}, rating.Win), r.Rate(r.Start, 1, []float64{r.Start + lead}, rating.Win)
	v.Example = "A newcomer gains " + figure.Decimal(level.After-r.Start, 1) + " for beating another. Against someone rated " + number(r.Start+lead) +
		" the chance is " + figure.Chance(upset.Expected) + ", and the win is worth " + figure.Decimal(upset.After-r.Start, 1) + "."
	v.Ladder = ladderRules([]string{"From rating"}, func(rank int) []string { return []string{number(r.Ranks.For(rank))} })
	return v
}

func pointsRules(r *rating.PointsRules) *pointsRulesView {
	return &pointsRulesView{
		Stake: number(r.Stake), Reach: number(r.Reach), EqualDraw: number(r.EqualDraw), DemoteAt: number(r.DemoteAt),
		Bank: number(r.Promotion(rating.Top)), PerExtraFighter: number(r.PerExtraFighter),
		Ladder: ladderRules([]string{"Points to get there"}, func(rank int) []string { return []string{number(r.Promotion(rank - 1))} }),
	}
}

func weightedRules(r *rating.WeightedRules) *weightedRulesView {
	v := &weightedRulesView{NewYear: strconv.Itoa(r.NewYear%100) + " " + time.Month(r.NewYear/100).String()}
	for from, to := 0, 0; from < len(r.Divisors); from = to {
		for to < len(r.Divisors) && r.Divisors[to] == r.Divisors[from] {
			to++
		}
		ages := strconv.Itoa(from)
		if to == len(r.Divisors) {
			ages += " or more"
		} else if to-1 > from {
			ages += " to " + strconv.Itoa(to-1)
		}
		v.Ages += tableRow("", escape(ages), number(r.Divisors[from]))
	}
	return v
}

func limits(r *rating.Rules) *limitsView {
	v := &limitsView{}
	if r.IdleMonths > 0 {
		v.Idle = english.Count(r.IdleMonths, "full month")
	}
	if r.InactiveMonths > 0 {
		v.Inactive = english.Count(r.InactiveMonths, "full month")
	}
	if r.MinFights != (rating.Ladder{}) {
		v.Minimums = ladderRules([]string{"Fights needed"}, func(rank int) []string { return []string{number(r.MinFights.For(rank))} })
	}
	return v
}
