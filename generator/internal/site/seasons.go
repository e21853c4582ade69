package site

import (
	"html/template"
	"slices"
	"strconv"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/site/chart"
)

// How many places the chart of leaders follows, and how many seasons of a division the index has.
const (
	chartPlaces  = 5
	indexSeasons = 3
)

// annals is one division's seasons, and how each ended.
type annals struct {
	division *edition.Division
	seasons  []history.Season
	surveys  []func() history.Survey
}

type seasonView struct {
	Division, Season, AsOf, Label, Rest string
	Rows, All, Earlier, Later           template.HTML
}

// eraView is a few seasons of a division, latest first.
type eraView struct {
	Title   template.HTML
	Chart   template.HTML
	Seasons []leaderView
	More    template.HTML
}

type leaderView struct{ Season, Leader, Behind template.HTML }

func historyAddress(d *edition.Division) string { return "history/" + slugOf(&d.Profile) + ".html" }

// address leads to the table at the end of the nth season, or to today's.
func (a *annals) address(n int) string {
	if !a.seasons[n].Over {
		return a.division.Address
	}
	return "seasons/" + strconv.Itoa(a.seasons[n].Year) + "-" + slugOf(&a.division.Profile) + ".html"
}

func (a *annals) name(n int) string { return seasonName(a.division.RulesOn(0), a.seasons[n].Year) }

func (w writer) planSeasons() {
	var all []*annals
	for i, seasons := range w.Seasons() {
		a := &annals{division: w.Divisions[i], seasons: seasons}
		for n, season := range seasons {
			a.surveys = append(a.surveys, sync.OnceValue(func() history.Survey { return w.Survey(a.division, season.End, rowsPerPage) }))
			if season.Over {
				w.addPage(a.address(n), func() page { return w.season(a, n) })
			}
		}
		w.addPage(historyAddress(a.division), func() page { return w.annals(a) })
		all = append(all, a)
	}
	all = slices.DeleteFunc(all, func(a *annals) bool { return len(a.seasons) == 0 })
	w.addSheets(address.History, len(all), stablePerPage, func(s sheet) page {
		eras := each(all[s.from:s.to], func(a *annals) eraView {
			era := w.era(a, max(len(a.seasons)-chart.LadderColumns, 0), len(a.seasons))
			era.Title, era.Seasons = w.link(historyAddress(a.division), a.division.Name.Text), era.Seasons[:min(len(era.Seasons), indexSeasons)]
			era.More = w.link(historyAddress(a.division), "Every season of "+a.division.Name.Text)
			return era
		})
		return page{Title: "Past rankings", Description: "Who led each division, season by season.", template: "history.html", view: historyView{Title: "Past rankings", Eras: eras, Pager: w.pager(s)}}
	})
}

type historyView struct {
	Title        string
	Today, Pager template.HTML
	Eras         []eraView
}

func (w writer) annals(a *annals) page {
	v := historyView{Title: a.division.Name.Text + ", season by season", Today: w.link(a.division.Address, "Today's rankings")}
	for to := len(a.seasons); to > 0; to -= chart.LadderColumns {
		v.Eras = append(v.Eras, w.era(a, max(to-chart.LadderColumns, 0), to))
	}
	return page{Title: v.Title, Description: "Who led at the end of each season.", template: "history.html", view: v}
}

func (w writer) era(a *annals, from, to int) eraView {
	v := eraView{Title: escape(a.name(from))}
	if to-from > 1 {
		v.Title += escape(" to " + a.name(to-1))
	}
	ladder := chart.Ladder{Summary: "The top five of " + a.division.Name.Text + " at the end of each season from " + a.name(from) + ". Each season's page has the same places."}
	for n := from; n < to; n++ {
		rows, season := a.surveys[n]().Leaders, a.seasons[n]
		rows = rows[:min(len(rows), chartPlaces)]
		column, line := chart.Column{Label: strconv.Itoa(season.Year)}, leaderView{Season: w.link(a.address(n), a.name(n)), Leader: "Nobody was active"}
		if !season.Over {
			column.Label, line.Season = "Now", line.Season+small("so far")
		}
		column.Climbers = each(rows, func(row history.Row) chart.Climber {
			f := row.Fighter
			return chart.Climber{ID: f.Index, Name: f.Name.Text, Initials: monogram(f.Name.Text), Ours: f.Player != ""}
		})
		if names := each(rows, func(row history.Row) template.HTML { return w.listedOn(row.Fighter, season.End) }); len(names) > 0 {
			line.Leader = names[0] + small(escape(inBrief(&rows[0].Standing)))
			line.Behind = join(", ", names[1:]...)
		}
		ladder.Columns, v.Seasons = append(ladder.Columns, column), append(v.Seasons, line)
	}
	slices.Reverse(v.Seasons)
	v.Chart = template.HTML(ladder.SVG())
	return v
}

func (w writer) season(a *annals, n int) page {
	d, end, survey := a.division, a.seasons[n].End, a.surveys[n]()
	v := seasonView{Division: d.Name.Text, Season: a.name(n), AsOf: end.Long(), Label: figure.Label(d.RulesOn(0).System), All: w.link(historyAddress(d), "Every season")}
	was := map[*history.Ledger]int{}
	if n > 0 {
		v.Earlier = w.link(a.address(n-1), a.name(n-1))
		for _, row := range a.surveys[n-1]().Leaders {
			was[row.Ledger] = row.Place
		}
	}
	if n+1 < len(a.seasons) {
		v.Later = w.link(a.address(n+1), a.name(n+1))
	}
	v.Rows = join("", each(survey.Leaders, func(row history.Row) template.HTML {
		detail := w.beltsOn(row.Fighter, end)
		if n > 0 {
			detail = join(" · ", climbed(was[row.Ledger], row.Place), detail)
		}
		return fighterRow(row.Fighter) + template.HTML(`<td>`+strconv.Itoa(row.Place)+`</td><th scope="row">`) + w.listedOn(row.Fighter, end) + small(detail) +
			template.HTML(`</th><td><b class="badge">`+strconv.Itoa(row.Rank)+`</b></td><td>`+row.Record.String()+`</td><td>`+figure.Official(&row.Standing)+"</td></tr>\n")
	})...)
	if rest := survey.Contenders - len(survey.Leaders); rest > 0 {
		v.Rest = "The list stops here, " + english.Count(rest, "fighter") + " short of its end."
	}
	description := "Nobody was active."
	if survey.Contenders > 0 {
		description = survey.Leaders[0].Fighter.Name.Text + " led a field of " + english.Number(survey.Contenders) + "."
	}
	return page{Title: d.Name.Text + " rankings, " + v.Season, Description: description, template: "season.html", view: &v}
}

// climbed says how a place has changed. A place of 0 is not on the list.
func climbed(was, now int) template.HTML {
	switch by := was - now; {
	case by == 0:
		return ""
	case was == 0:
		return `<b class="up">new</b>`
	case by > 0:
		return `<b class="up">up ` + escape(english.Number(by)) + `</b>`
	default:
		return `<b class="down">down ` + escape(english.Number(-by)) + `</b>`
	}
}
