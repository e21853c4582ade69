package rankings

import (
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/systems"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/chart"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// systemsView compares the systems over the campaign, or over one division.
type systemsView struct {
	Title       string
	Links       markup.HTML
	Divisions   []markup.HTML
	Rows, Pager markup.HTML

	// Only a first page has the rest.
	Trial    *trialView
	Ranked   string
	Spread   []spreadView
	Disputed markup.HTML
}

type trialView struct {
	Bouts, Shared, Verdict, Caution string
	Picks, Bands, Chart             markup.HTML
}

// spreadView is one rank, and how many each system puts there.
type spreadView struct {
	Rank   int
	Counts [4]struct{ Count, Share int }
}

func planSystems(s *page.Site) {
	trials := sync.OnceValues(func() (*systems.Trial, []systems.Trial) { return systems.Try(s.History) })
	rules := s.Link(address.HowItWorks, s.Say("trial.how"))
	s.AddPage(address.Systems, func() page.Page {
		all, _ := trials()
		v := comparison(s, all, s.Ranked.Tables...)
		v.Title, v.Links = s.Say("trial.heading"), rules
		v.Divisions = lists.Map(s.Ranked.Tables, func(t history.Table) markup.HTML {
			detail := figure.RankedBy(s.L, t.Rules().System) + " · " + s.Say("count.fighters", "n", len(t.Rows))
			return s.Link(address.SystemsOf(t.Division.Address), t.Division.Name.Text) + markup.Small(markup.Escape(detail))
		})
		return page.Page{Title: s.Say("trial.title"), Description: s.Say("trial.description"), Template: "systems.html", View: v}
	})
	for i, table := range s.Ranked.Tables {
		d := table.Division
		s.AddList(address.SystemsOf(d.Address), len(table.Rows), address.RowsPerPage, func(part page.Part) page.Page {
			v := &systemsView{}
			if part.Number == 1 {
				_, divisions := trials()
				v = comparison(s, &divisions[i], table)
			}
			v.Title, v.Pager = s.Say("trial.four_ways", "division", d.Name.Text), part.Pager
			own, all := s.Link(d.Address, figure.RankedBy(s.L, table.Rules().System)), s.Link(address.Systems, s.Say("trial.all_divisions"))
			v.Links = markup.Join(" · ", own, all, rules)
			v.Rows = markup.Join("", lists.Map(page.Items(table.Rows, part),
				func(row history.Row) markup.HTML { return compared(s, &row, false) })...)
			return page.Page{Title: v.Title, Description: s.Say("trial.division_description"), Template: "systems.html", View: v}
		})
	}
}

func comparison(s *page.Site, t *systems.Trial, tables ...history.Table) *systemsView {
	const mostDisputed = 10
	var active []*history.Row
	for _, table := range tables {
		for i := range table.Contenders {
			active = append(active, &table.Rows[i])
		}
	}
	v := &systemsView{Trial: trial(s, t), Ranked: s.Say("trial.active", "n", len(active))}
	for _, row := range lists.First(systems.Disputed(active), mostDisputed) {
		v.Disputed += compared(s, row, len(tables) > 1)
	}
	spread := systems.Spread(active)
	for rank := rating.Top; rank >= rating.Bottom && len(active) > 0; rank-- {
		row := spreadView{Rank: rank}
		for system, count := range spread[rank] {
			row.Counts[system].Count, row.Counts[system].Share = count, (100*count+len(active)-1)/len(active)
		}
		v.Spread = append(v.Spread, row)
	}
	return v
}

// compared is a table's row with one fighter's rank under each system.
func compared(s *page.Site, row *history.Row, withDivision bool) markup.HTML {
	detail := tell.Record(row.Record)
	if withDivision {
		division := prose.LinkTo(address.SystemsOf(row.Division.Address), row.Division.Name.Text)
		detail = prose.Say(s.L, "standing.record_in", "record", detail, "division", division)
	} else if !row.Active {
		detail = prose.Say(s.L, "trial.inactive", "record", detail)
	}
	return fighterRow(row.Fighter) + `<th scope="row">` + parts.Listed(s, row.Fighter) + markup.Small(s.HTML(detail)) +
		"<td>" + markup.Join("<td>", lists.Map(row.Own[:], markup.Int)...) + "\n"
}

func trial(s *page.Site, t *systems.Trial) *trialView {
	bouts := func(n int) string { return s.Say("count.bouts", "n", n) }
	right := func(score systems.Score) string {
		if score.Bouts == 0 {
			return "–"
		}
		return figure.Percent(s.L, 100*score.Share(), 1)
	}
	v := &trialView{Bouts: bouts(t.Bouts), Shared: bouts(t.Shared[rating.Elo].Bouts), Verdict: tell.Verdict(s.L, t)}
	for _, system := range rating.Systems {
		picks, name := t.Picks[system], markup.Escape(figure.Title(s.L, system))
		v.Picks += markup.Row("", name, s.L.Number(picks.Bouts), s.L.Number(int(picks.Won)), right(picks), right(t.Shared[system]))
	}
	addBands(s, v, t)
	return v
}

// addBands sets what Elo predicted of its favourites against what they scored.
func addBands(s *page.Site, v *trialView, t *systems.Trial) {
	const width = 50 / systems.Bands
	percent := func(share float64) string { return figure.Percent(s.L, 100*share, 0) }
	plot := chart.Forecast{
		Summary: s.Say("chart.forecast"), XLabel: s.Say("trial.predicted"), YLabel: s.Say("trial.actual"), Percent: percent,
	}
	for n, band := range t.Elo {
		if band.Bouts == 0 {
			continue
		}
		point := chart.Point{Predicted: band.Expected(), Actual: band.Share(), Faint: band.Bouts < systems.Enough}
		point.Low, point.High = band.Range()
		name := s.Tell("trial.band", "from", 50+n*width, "to", 50+(n+1)*width)
		if point.Faint {
			name += markup.Small(s.Tell("trial.band_too_small"))
			v.Caution = s.Say("trial.caution", "n", systems.Enough)
		}
		plot.Points = append(plot.Points, point)
		v.Bands += markup.Row("", name, s.L.Number(band.Bouts), percent(band.Expected()), percent(band.Share()))
	}
	if plot.Points != nil {
		v.Chart = markup.Rendered(plot.SVG())
	}
}
