package reading

import (
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/houserules"
	"fightsheet/generator/internal/site/chart"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type houseView struct {
	Notes, Ringside       markup.HTML
	SpeedRows, SpeedChart markup.HTML
	// Basic is empty if no maneuver is, and Uses if there is no Heroic Resolve.
	Basic, Uses, Ladder string
	OnesCancel          bool
	Difficulties        []int
	RiseRows            markup.HTML
	Pools               []parts.Pool
}

func houseRules(s *page.Site) page.Page {
	const topWillpower = 10
	house := &s.House
	v := &houseView{
		Notes: s.Notes(s.HouseNotes, 2), Ringside: s.Link(address.Ringside, s.Say("house.ringside")),
		Basic: s.L.List(house.Basic), OnesCancel: house.OnesCancel, Pools: parts.PoolsToday(s),
		Difficulties: slices.Compact(slices.Sorted(slices.Values(house.Difficulties))),
	}
	v.SpeedRows, v.SpeedChart = speedOdds(s)
	for _, difficulty := range house.Difficulties {
		v.Uses = s.Say("house.uses", "n", len(house.Difficulties))
		v.Ladder = s.Say("house.ladder", "earlier", v.Ladder, "last", difficulty)
	}
	for willpower := 1; willpower <= topWillpower; willpower++ {
		chances := lists.Map(v.Difficulties, func(d int) string { return figure.Chance(s.L, house.ChanceToRise(willpower, d)) })
		v.RiseRows += markup.Row("", markup.Int(willpower), chances...)
	}
	return page.Page{Title: s.Say("house.title"), Description: s.Say("house.description"), Template: "house.html", View: v}
}

func speedOdds(s *page.Site) (rows, svg markup.HTML) {
	percent := func(n int) string { return figure.Percent(s.L, float64(n), 0) }
	bars := chart.Bars{
		Summary: s.Say("chart.speed"), XLabel: s.Say("chart.chance"), YLabel: s.Say("house.gap"),
		Parts: [3]string{s.Say("chart.slower_first"), s.Say("turn.tie"), s.Say("chart.faster_first")},
	}
	for gap := 0; gap <= houserules.Faces; gap++ {
		odds, label := houserules.SpeedOdds(gap), s.L.Number(gap)
		if gap == houserules.Faces {
			label += "+"
		}
		rows += markup.Row("", markup.Escape(label), percent(odds.Slower), percent(odds.Tie), percent(odds.Faster))
		bars.Rows = append(bars.Rows, chart.Bar{Label: label, Shares: [3]int{odds.Slower, odds.Tie, odds.Faster}})
	}
	return rows, markup.Rendered(bars.SVG())
}
