package site

import (
	"html/template"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/systems"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/chart"
)

const disputedRows = 10

// systemsView compares the systems over the campaign, or over one division.
type systemsView struct {
	Title     string
	Links     template.HTML
	Divisions []template.HTML
	// Only a first page has Trial, Spread and Disputed.
	Trial                 *trialView
	Ranked                string
	Spread                []spreadView
	Disputed, Rows, Pager template.HTML
}

type trialView struct {
	Bouts, Shared, Verdict, Caution string
	Picks, Bands, Chart             template.HTML
}

// spreadView is one rank, and how many each system puts there.
type spreadView struct {
	Rank   int
	Counts [4]struct{ Count, Share int }
}

func systemsAddress(d *edition.Division) string { return "systems/" + slugOf(&d.Profile) + ".html" }

func (w writer) planSystems() {
	trials := sync.OnceValues(func() (*systems.Trial, []systems.Trial) { return systems.Try(w.History) })
	rules := w.link(address.HowItWorks, "How each one works")
	w.addPage(address.Systems, func() page {
		all, _ := trials()
		v := w.comparison(all, w.tables...)
		v.Title, v.Links = "The four systems", rules
		v.Divisions = each(w.tables, func(t history.Table) template.HTML {
			return w.link(systemsAddress(t.Division), t.Division.Name.Text) + small(escape(rankedBy(t.Division.RulesOn(0).System)+" · "+english.Count(len(t.Rows), "fighter")))
		})
		return page{Title: "The four systems compared", Description: "Where the ranking systems disagree, and which picks more winners.", template: "systems.html", view: v}
	})
	for i, table := range w.tables {
		d := table.Division
		w.addSheets(systemsAddress(d), len(table.Rows), rowsPerPage, func(s sheet) page {
			v := &systemsView{}
			if s.number == 1 {
				_, divisions := trials()
				v = w.comparison(&divisions[i], table)
			}
			v.Title, v.Pager = d.Name.Text+", four ways", w.pager(s)
			v.Links = join(" · ", w.link(d.Address, rankedBy(d.RulesOn(0).System)), w.link(address.Systems, "All divisions"), rules)
			v.Rows = join("", each(table.Rows[s.from:s.to], func(row history.Row) template.HTML { return w.compared(&row, false) })...)
			return page{Title: v.Title, Description: "Every fighter's rank under each system.", template: "systems.html", view: v}
		})
	}
}

func (w writer) comparison(trial *systems.Trial, tables ...history.Table) *systemsView {
	var active []*history.Row
	for _, table := range tables {
		for i := range table.Contenders {
			active = append(active, &table.Rows[i])
		}
	}
	v := &systemsView{Trial: tellTrial(trial), Ranked: english.Count(len(active), "active ranking")}
	disputed := systems.Disputed(active)
	v.Disputed = join("", each(disputed[:min(len(disputed), disputedRows)], func(row *history.Row) template.HTML { return w.compared(row, len(tables) > 1) })...)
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

func (w writer) compared(row *history.Row, withDivision bool) template.HTML {
	detail := whole(row.Record.String())
	if withDivision {
		detail += " in " + w.link(systemsAddress(row.Division), row.Division.Name.Text)
	} else if !row.Active {
		detail += ", inactive"
	}
	ranks := template.HTML(strings.Join(each(row.Own[:], strconv.Itoa), "</td><td>"))
	return fighterRow(row.Fighter) + `<th scope="row">` + w.listed(row.Fighter) + small(detail) + "</th><td>" + ranks + "</td></tr>\n"
}

func percent(share float64) string { return figure.Decimal(100*share, 0) + "%" }

func tellScore(s systems.Score) string {
	if s.Bouts == 0 {
		return "–"
	}
	return figure.Of(rating.Classic, 100*s.Share())
}

func tellTrial(t *systems.Trial) *trialView {
	shared := t.Shared[rating.Elo].Bouts
	v := &trialView{Bouts: english.Count(t.Bouts, "bout"), Shared: english.Count(shared, "bout"), Verdict: tellVerdict(t)}
	for _, system := range rating.Systems {
		picks := t.Picks[system]
		v.Picks += tableRow("", escape(figure.Title(system)), english.Number(picks.Bouts), english.Number(int(picks.Won)), tellScore(picks), tellScore(t.Shared[system]))
	}
	plot := chart.Forecast{Summary: "What Elo predicted of its favourites, against what they scored. The table has the same figures.", XLabel: "Predicted", YLabel: "Actual"}
	for n, band := range t.Elo {
		if band.Bouts == 0 {
			continue
		}
		const width = 50 / systems.Bands
		point, name := chart.Point{Predicted: band.Expected(), Actual: band.Share(), Faint: band.Bouts < systems.Enough}, escape(strconv.Itoa(50+n*width)+"–"+strconv.Itoa(50+(n+1)*width)+"%")
		if point.Low, point.High = band.Range(); point.Faint {
			name += small("too few")
			v.Caution = "A hollow dot has under " + strconv.Itoa(systems.Enough) + " bouts, which is too few to tell."
		}
		plot.Points = append(plot.Points, point)
		v.Bands += tableRow("", name, english.Number(band.Bouts), percent(band.Expected()), percent(band.Share()))
	}
	if plot.Points != nil {
		v.Chart = template.HTML(plot.SVG())
	}
	return v
}

func tellVerdict(t *systems.Trial) string {
	best, beaten := t.Verdict()
	bouts, name := t.Shared[best].Bouts, figure.Title(best)
	level := slices.DeleteFunc(slices.Clone(rating.Systems), func(s rating.System) bool { return s == best || slices.Contains(beaten, s) })
	switch {
	case bouts < systems.Enough:
		return "Too few bouts to tell. It takes " + strconv.Itoa(systems.Enough) + " in which all four had a favourite, and so far the count is " + strconv.Itoa(bouts) + "."
	case len(beaten) == 0:
		return "Too few bouts to tell them apart: in " + english.Count(bouts, "bout") + ", every gap between the four could be luck."
	case len(level) == 0:
		return name + " picked the most winners in " + english.Count(bouts, "bout") + ", by more than luck would explain."
	}
	return "In " + english.Count(bouts, "bout") + ", " + name + " did better than " + english.List(each(beaten, figure.Title)) + " by more than luck would explain. That is too few to tell it from " +
		english.List(each(level, figure.Title)) + "."
}
