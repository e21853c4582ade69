package site

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/houserules"
	"fightsheet/generator/internal/site/chart"
)

const topWillpower = 10

type houseView struct {
	Notes, Ringside       template.HTML
	SpeedRows, SpeedChart template.HTML
	// Basic is empty if no maneuver is, and Uses if there is no Heroic Resolve.
	Basic, Uses, Ladder string
	OnesCancel          bool
	Difficulties        []int
	RiseRows            template.HTML
	Pools               []poolView
}

func (w writer) planHouseRules() {
	w.addPage(address.HouseRules, func() page {
		house := &w.House
		v := houseView{
			Notes: w.prose(w.HouseNotes, 2), Ringside: w.link(address.Ringside, "The ringside page"),
			Basic: english.List(house.Basic), OnesCancel: house.OnesCancel, Pools: w.poolsToday(),
			Difficulties: slices.Compact(slices.Sorted(slices.Values(house.Difficulties))),
		}
		v.SpeedRows, v.SpeedChart = speedOdds()
		if len(house.Difficulties) > 0 {
			v.Uses, v.Ladder = english.Spelt(len(house.Difficulties), "use"), strings.Join(each(house.Difficulties, strconv.Itoa), ", then ")
		}
		for willpower := 1; willpower <= topWillpower; willpower++ {
			v.RiseRows += tableRow("", escape(strconv.Itoa(willpower)), each(v.Difficulties, func(d int) string { return figure.Chance(house.ChanceToRise(willpower, d)) })...)
		}
		return page{Title: "House rules", Description: "Rolled speed, aborts and Heroic Resolve, with the odds.", template: "house.html", view: &v}
	})
}

func speedOdds() (rows, svg template.HTML) {
	percent := func(n int) string { return strconv.Itoa(n) + "%" }
	bars := chart.Bars{
		Summary: "Who goes first, by the gap in Speed. The table has the same figures.",
		XLabel:  "Chance, in percent", YLabel: "Gap in Speed", Parts: [3]string{"Slower card first", "Tie", "Faster card first"},
	}
	for gap := 0; gap <= houserules.Faces; gap++ {
		odds, label := houserules.SpeedOdds(gap), strconv.Itoa(gap)
		if gap == houserules.Faces {
			label += "+"
		}
		rows += tableRow("", escape(label), percent(odds.Slower), percent(odds.Tie), percent(odds.Faster))
		bars.Rows = append(bars.Rows, chart.Bar{Label: label, Shares: [3]int{odds.Slower, odds.Tie, odds.Faster}})
	}
	return rows, template.HTML(bars.SVG())
}
