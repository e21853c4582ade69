package rankings

import (
	"slices"
	"strconv"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/chart"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// How many places the chart of leaders follows, and how many seasons of a division the index has.
const (
	chartPlaces  = 5
	indexSeasons = 3
)

// past is one division's seasons, and how each ended.
type past struct {
	*page.Site
	division *edition.Division
	seasons  []history.Season
	// surveys has one for each season, worked out when it is first needed.
	surveys []func() history.Survey
}

type historyView struct {
	Title        string
	Today, Pager markup.HTML
	Eras         []eraView
}

// eraView is a few seasons of a division, latest first.
type eraView struct {
	Title, Chart, More markup.HTML
	Seasons            []leaderView
}

type leaderView struct{ Season, Leader, Behind markup.HTML }

type seasonView struct {
	Division, Season, AsOf, Label, Rest string
	Rows, All, Earlier, Later           markup.HTML
}

func planSeasons(s *page.Site) {
	var begun []*past
	for i, seasons := range s.Seasons() {
		p := &past{Site: s, division: s.Divisions[i], seasons: seasons}
		for n, season := range seasons {
			p.surveys = append(p.surveys, sync.OnceValue(func() history.Survey {
				return s.Survey(p.division, season.End, address.RowsPerPage)
			}))
			if season.Over {
				s.AddPage(p.address(n), func() page.Page { return p.season(n) })
			}
		}
		s.AddPage(address.SeasonsOf(p.division.Address), p.everySeason)
		if len(seasons) > 0 {
			begun = append(begun, p)
		}
	}
	s.AddList(address.History, len(begun), address.StablePerPage, func(part page.Part) page.Page {
		v := &historyView{Title: s.Say("season.list"), Eras: lists.Map(page.Items(begun, part), (*past).latestEra), Pager: part.Pager}
		return page.Page{Title: v.Title, Description: s.Say("season.list_description"), Template: "history.html", View: v}
	})
}

// address leads to the table at the end of the nth season, or to today's.
func (p *past) address(n int) string {
	if !p.seasons[n].Over {
		return p.division.Address
	}
	return address.SeasonOf(p.division.Address, p.seasons[n].Year)
}

func (p *past) name(n int) string {
	return figure.Season(p.L, p.division.RulesOn(p.seasons[n].End), p.seasons[n].Year)
}

func (p *past) link(n int) markup.HTML { return p.Link(p.address(n), p.name(n)) }

func (p *past) latestEra() eraView {
	at, name := address.SeasonsOf(p.division.Address), p.division.Name.Text
	era := p.era(max(len(p.seasons)-chart.LadderColumns, 0), len(p.seasons))
	era.Title, era.More = p.Link(at, name), p.Link(at, p.Say("season.every_of", "division", name))
	era.Seasons = lists.First(era.Seasons, indexSeasons)
	return era
}

func (p *past) everySeason() page.Page {
	v := &historyView{
		Title: p.Say("season.by_season", "division", p.division.Name.Text), Today: p.Link(p.division.Address, p.Say("season.today")),
	}
	for to := len(p.seasons); to > 0; to -= chart.LadderColumns {
		v.Eras = append(v.Eras, p.era(max(to-chart.LadderColumns, 0), to))
	}
	return page.Page{Title: v.Title, Description: p.Say("season.by_season_description"), Template: "history.html", View: v}
}

func (p *past) era(from, to int) eraView {
	v := eraView{Title: markup.Escape(p.name(from))}
	if to-from > 1 {
		v.Title = p.Tell("date.span", "from", p.name(from), "to", p.name(to-1))
	}
	ladder := chart.Ladder{
		Summary: p.Say("chart.seasons", "division", p.division.Name.Text, "season", p.name(from)),
		XLabel:  p.Say("label.season"), YLabel: p.Say("chart.place"),
	}
	for n := from; n < to; n++ {
		rows, season := lists.First(p.surveys[n]().Leaders, chartPlaces), p.seasons[n]
		column := chart.Column{Label: strconv.Itoa(season.Year), Climbers: lists.Map(rows, climber)}
		line := leaderView{Season: p.link(n), Leader: p.Tell("season.no_leader")}
		if !season.Over {
			column.Label = p.Say("chart.now")
			line.Season += markup.Small(p.Tell("season.unfinished"))
		}
		if len(rows) > 0 {
			names := lists.Map(rows, func(row history.Row) prose.Text { return tell.Listed(p.L, row.Fighter, season.End) })
			level := len(lists.Keep(rows, func(row history.Row) bool { return row.Place == 1 }))
			figures := prose.Marked(prose.Small, figure.Brief(p.L, &rows[0].Standing))
			line.Leader = p.HTML(prose.Concat(prose.List(p.L, names[:level]), figures))
			line.Behind = p.HTML(prose.Series(p.L, names[level:]...))
		}
		ladder.Columns = append(ladder.Columns, column)
		v.Seasons = append(v.Seasons, line)
	}
	slices.Reverse(v.Seasons)
	v.Chart = markup.Rendered(ladder.SVG())
	return v
}

func climber(row history.Row) chart.Climber {
	f := row.Fighter
	return chart.Climber{ID: f.Index, Name: f.Name.Text, Initials: parts.Monogram(f.Name.Text), Ours: f.Player != ""}
}

func (p *past) season(n int) page.Page {
	d, end, survey := p.division, p.seasons[n].End, p.surveys[n]()
	v := &seasonView{
		Division: d.Name.Text, Season: p.name(n), AsOf: p.L.Date(end), Label: figure.Label(p.L, d.RulesOn(end).System),
		Rows: p.rows(n), All: p.Link(address.SeasonsOf(d.Address), p.Say("season.every")),
	}
	if n > 0 {
		v.Earlier = p.link(n - 1)
	}
	if n+1 < len(p.seasons) {
		v.Later = p.link(n + 1)
	}
	if rest := survey.Contenders - len(survey.Leaders); rest > 0 {
		v.Rest = p.Say("season.cut_short", "n", rest)
	}
	description := p.Say("season.nobody_active")
	if survey.Contenders > 0 {
		description = p.Say("season.leader", "fighter", survey.Leaders[0].Fighter.Name.Text, "n", survey.Contenders)
	}
	if survey.Contenders > 0 && survey.Leaders[0].Shared {
		description = p.Say("season.shared_lead", "n", survey.Contenders)
	}
	title := p.Say("season.title", "division", d.Name.Text, "season", v.Season)
	return page.Page{Title: title, Description: description, Template: "season.html", View: v}
}

// rows is the table at the end of the nth season, with each fighter's move since the one before.
func (p *past) rows(n int) markup.HTML {
	end, was := p.seasons[n].End, map[*history.Ledger]int{}
	if n > 0 {
		for _, row := range p.surveys[n-1]().Leaders {
			was[row.Ledger] = row.Place
		}
	}
	return markup.Join("", lists.Map(p.surveys[n]().Leaders, func(row history.Row) markup.HTML {
		detail := tell.BeltsHeld(p.L, row.Fighter, end)
		if n > 0 {
			detail = prose.Join(" · ", tell.Climbed(p.L, was[row.Ledger], row.Place), detail)
		}
		name := p.HTML(tell.Listed(p.L, row.Fighter, end)) + markup.Small(p.HTML(detail))
		record, official := markup.Escape(row.Record.String()), markup.Escape(figure.Official(p.L, &row.Standing))
		return fighterRow(row.Fighter) + "<td>" + markup.Int(row.Place) + `<th scope="row">` + name +
			`<td><b class="badge">` + markup.Int(row.Rank) + "</b><td>" + record + "<td>" + official + "\n"
	})...)
}
