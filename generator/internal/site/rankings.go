package site

import (
	"html/template"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
)

type rankingsView struct {
	Name                string
	System, Notes, More template.HTML
	Active, Inactive    ladderView
	Pager               template.HTML
}

// ladderView is a table of standings.
type ladderView struct {
	Label string
	Rows  []*standingView
}

// leadersView is the top of one division.
type leadersView struct {
	Division, All template.HTML
	System        string
	Rows          []*standingView
}

func (w writer) planRankings() {
	const leaders = 5
	w.addSheets(address.Rankings, len(w.tables), stablePerPage, func(s sheet) page {
		view := struct {
			Divisions   []leadersView
			Rules, Data template.HTML
			Pager       template.HTML
		}{w.leaders(w.tables[s.from:s.to], leaders), w.link(address.HowItWorks, "How the rankings work") + " · " + w.link(address.Systems, "The four systems compared"), "The figures as " + w.link(address.StandingsCSV, "CSV") + " or " + w.link(address.Standings, "JSON"), w.pager(s)}
		return page{Title: "Rankings", Description: "The leaders of every division.", template: "divisions.html", view: view}
	})
	for i := range w.tables {
		table := &w.tables[i]
		w.addSheets(table.Division.Address, len(table.Rows), rowsPerPage, func(s sheet) page { return w.rankings(table, s) })
	}
}

func (w writer) rankings(table *history.Table, s sheet) page {
	d := table.Division
	label := figure.Label(d.RulesOn(0).System)
	v := rankingsView{
		Name: d.Name.Text, System: w.link(w.rulesAddress(d), rankedBy(d.RulesOn(0).System)), Notes: w.prose(d.Notes, 2),
		Active: ladderView{Label: label}, Inactive: ladderView{Label: label}, Pager: w.pager(s),
		More: w.link(historyAddress(d), "Past seasons") + " · " + w.link(systemsAddress(d), "Under all four systems"),
	}
	for i := s.from; i < s.to; i++ {
		ladder := &v.Active
		if !table.Rows[i].Active {
			ladder = &v.Inactive
		}
		ladder.Rows = append(ladder.Rows, w.standing(&table.Rows[i]))
	}
	description := "Nobody is active in this division."
	if table.Contenders > 0 {
		description = table.Rows[0].Fighter.Name.Text + " leads a field of " + english.Number(table.Contenders) + "."
	}
	return page{Title: d.Name.Text + " rankings", Description: description, template: "rankings.html", view: &v}
}

func (w writer) leaders(tables []history.Table, n int) []leadersView {
	return each(tables, func(table history.Table) leadersView {
		d := table.Division
		v := leadersView{Division: w.linkTo(&d.Profile), System: rankedBy(d.RulesOn(0).System), All: w.link(d.Address, "Full "+d.Name.Text+" rankings")}
		for i := range min(n, table.Contenders) {
			v.Rows = append(v.Rows, w.standing(&table.Rows[i]))
		}
		return v
	})
}
