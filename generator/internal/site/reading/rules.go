package reading

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type rulesView struct {
	Divisions  []divisionRulesView
	Rulebook   rulebookView
	Sabbatical string
	Notes      markup.HTML
	Changes    []parts.News
}

// divisionRulesView has a rulebook only for what the division does its own way.
type divisionRulesView struct {
	Name, Anchor string
	// Official is System, with a link to Own if there is one.
	Link, System, Official markup.HTML
	Own                    *rulebookView
}

// rulebookView holds the constants that a page explains. A part that is nil is left out.
type rulebookView struct {
	Elo      *eloRulesView
	Points   *pointsRulesView
	Classic  *rankTableView
	Weighted *weightedRulesView
	Limits   *limitsView
}

// rankTableView has a row for each of ranks 2 to 10.
type rankTableView struct {
	Heads []string
	Rows  markup.HTML
}

type eloRulesView struct {
	Start, C, PerExtraFighter, Example string
	Ladder                             *rankTableView
}

type pointsRulesView struct {
	Stake, Reach, EqualDraw, DemoteAt, Bank, PerExtraFighter string
	Ladder                                                   *rankTableView
}

type weightedRulesView struct {
	NewYear string
	Ages    markup.HTML
}

type limitsView struct {
	Idle, Inactive string
	Minimums       *rankTableView
}

func rules(s *page.Site) page.Page {
	usual, e := s.RulesOn(s.Today), explainer{s.L}
	v := &rulesView{
		Rulebook: *e.rulebook(usual, nil), Sabbatical: s.Say("rules.years", "n", usual.SabbaticalYears), Notes: s.Notes(s.RulesNotes, 2),
		Changes: parts.RuleChanges(s, s.RuleChanges),
	}
	v.Divisions = lists.Map(s.Divisions, func(d *edition.Division) divisionRulesView {
		own := d.RulesOn(s.Today)
		system := prose.LinkTo(address.HowItWorks+"#"+own.System.String(), figure.Title(s.L, own.System))
		view := divisionRulesView{
			Name: d.Name.Text, Anchor: parts.RulesAnchor(d), Link: s.HTML(tell.Profile(&d.Profile)), System: s.HTML(system),
		}
		view.Official = view.System
		if !own.SameConstants(usual) {
			view.Own = e.rulebook(own, usual)
			view.Official = s.Tell("rules.with_own", "system", system, "link", prose.LinkTo("#"+view.Anchor, ""))
		}
		return view
	})
	return page.Page{Title: s.Say("rules.title"), Description: s.Say("rules.description"), Template: "rules.html", View: v}
}

// explainer prints the constants of some rules.
type explainer struct{ l *locale.Locale }

func (e explainer) number(x float64) string { return figure.Decimal(e.l, x, 4) }

// rulebook explains the parts of some rules that differ from the usual, if any are given.
func (e explainer) rulebook(r, usual *rating.Rules) *rulebookView {
	v := &rulebookView{}
	if usual == nil || !r.Elo.Equal(&usual.Elo) {
		v.Elo = &eloRulesView{
			Start: e.number(r.Elo.Start), PerExtraFighter: e.number(r.Elo.PerExtraFighter), C: tell.EloC(e.l, &r.Elo),
			Example: tell.EloExample(e.l, &r.Elo), Ladder: e.oneColumn("rules.from_rating", r.Elo.Ranks.For),
		}
	}
	if usual == nil || r.Points != usual.Points {
		v.Points = e.points(&r.Points)
	}
	if usual == nil || r.Classic != usual.Classic {
		v.Classic = rankTable([]string{e.l.Say("rules.fights"), figure.Label(e.l, rating.Classic)}, func(rank int) []string {
			return []string{e.number(r.Classic.Fights.For(rank)), figure.Percent(e.l, r.Classic.Percent.For(rank), 4)}
		})
	}
	if usual == nil || !r.Weighted.Equal(&usual.Weighted) {
		v.Weighted = e.weighted(&r.Weighted)
	}
	if usual == nil || !r.SameLimits(usual) {
		v.Limits = e.limits(r)
	}
	return v
}

func rankTable(heads []string, cells func(rank int) []string) *rankTableView {
	v := &rankTableView{Heads: heads}
	for rank := rating.Bottom + 1; rank <= rating.Top; rank++ {
		v.Rows += markup.Row("", markup.Int(rank), cells(rank)...)
	}
	return v
}

func (e explainer) oneColumn(head string, value func(rank int) float64) *rankTableView {
	return rankTable([]string{e.l.Say(head)}, func(rank int) []string { return []string{e.number(value(rank))} })
}

func (e explainer) points(r *rating.PointsRules) *pointsRulesView {
	return &pointsRulesView{
		Stake: e.number(r.Stake), Reach: e.number(r.Reach), EqualDraw: e.number(r.EqualDraw), DemoteAt: e.number(r.DemoteAt),
		Bank: e.number(r.Promotion(rating.Top)), PerExtraFighter: e.number(r.PerExtraFighter),
		Ladder: e.oneColumn("rules.points_needed", func(rank int) float64 { return r.Promotion(rank - 1) }),
	}
}

// weighted gives one row to all the ages in a row that have the same divisor.
func (e explainer) weighted(r *rating.WeightedRules) *weightedRulesView {
	v := &weightedRulesView{NewYear: e.l.DateAs(campaign.Date(r.NewYear), locale.Yearly)}
	for from, to := 0, 0; from < len(r.Divisors); from = to {
		for to < len(r.Divisors) && r.Divisors[to] == r.Divisors[from] {
			to++
		}
		ages := e.l.Number(from)
		if to == len(r.Divisors) {
			ages = e.l.Say("rules.ages_from", "from", from)
		} else if to-1 > from {
			ages = e.l.Say("rules.ages", "from", from, "to", to-1)
		}
		v.Ages += markup.Row("", markup.Escape(ages), e.number(r.Divisors[from]))
	}
	return v
}

func (e explainer) limits(r *rating.Rules) *limitsView {
	v := &limitsView{}
	if r.IdleMonths > 0 {
		v.Idle = e.l.Say("rules.months", "n", r.IdleMonths)
	}
	if r.InactiveMonths > 0 {
		v.Inactive = e.l.Say("rules.months", "n", r.InactiveMonths)
	}
	if r.MinFights != (rating.Ladder{}) {
		v.Minimums = e.oneColumn("rules.fights_needed", r.MinFights.For)
	}
	return v
}
