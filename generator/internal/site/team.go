package site

import (
	"html/template"
	"slices"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/rules/rating"
)

type teamView struct {
	Face, Notes template.HTML
	Name        string
	Facts       []factView
	Members     []tileView
	Honours     []newsView
	Pools       []poolView
	Together    []billView
	Pager       template.HTML
}

// groupView is a manager or a team in a list.
type groupView struct{ Face, Name, Members template.HTML }

// teamLog is what was fought in a team's colours.
type teamLog struct {
	// all counts each member's part in any bout, and asOne each bout fought as a side.
	all, asOne rating.Record
	together   []*history.Bout
	reigns     []*edition.Reign
}

func (p *plan) teamLogs() map[*edition.Group]*teamLog {
	logs := map[*edition.Group]*teamLog{}
	for _, team := range p.Teams {
		logs[team] = &teamLog{}
	}
	for _, b := range p.Bouts {
		for side, entries := range b.Entries.All() {
			var result rating.Record
			if b.Counts() && len(entries) > 0 {
				result = rating.RecordOf(entries[0].Result, b.Finish.KO)
			}
			for i := range entries {
				if log := logs[entries[i].Team]; log != nil {
					log.all = log.all.Plus(result)
				}
			}
			if log := logs[sharedTeam(b.Sides.Side(side))]; log != nil {
				log.asOne, log.together = log.asOne.Plus(result), append(log.together, b)
			}
		}
	}
	for _, belt := range p.Belts {
		for _, r := range belt.Lineage {
			if log := logs[sharedTeam(r.Holders)]; log != nil {
				log.reigns = append(log.reigns, r)
			}
		}
	}
	return logs
}

func (w writer) planTeams() {
	logs := sync.OnceValue(w.teamLogs)
	for _, team := range w.Teams {
		w.addSheets(team.Address, len(team.Members), stablePerPage, func(s sheet) page { return w.team(team, logs()[team], s) })
		w.planRedirects(&team.Profile)
	}
	w.planGroupList(address.Teams, "Teams", w.Teams, nil)
}

func (w writer) team(team *edition.Group, log *teamLog, s sheet) page {
	const mostBouts = 30
	v := teamView{Face: w.face(&team.Profile), Name: team.Name.Text, Notes: w.prose(team.Notes, 2), Pager: w.pager(s)}
	v.Members = each(playersFirst(team.Members)[s.from:s.to], w.tile)
	v.Pools = each(w.poolsOf(team), w.pool)
	v.Facts = []factView{{"Members' bouts", escape(log.all.String())}}
	if log.asOne.Fights() > 0 {
		v.Facts = append(v.Facts, factView{"As a side", escape(log.asOne.String())})
	}
	if aka := akas(&team.Profile); aka != "" {
		v.Facts = append(v.Facts, factView{"Also called", aka})
	}
	if former := w.formerMembers(team); former != "" {
		v.Facts = append(v.Facts, factView{"Formerly", former})
	}
	together := slices.Compact(slices.Clone(log.together))
	v.Together = each(newestFirst(together, sheet{to: min(len(together), mostBouts)}), func(b *history.Bout) billView { return w.billOfOne(b.Bout) })
	v.Honours = w.honours(log.reigns, w.winners()[&team.Profile])
	return page{Title: team.Name.Text, Description: "A team of " + english.Spelt(len(team.Members), "fighter") + ".", template: "team.html", view: &v}
}

// formerMembers names the latest to have left a manager or a team, and when.
func (w writer) formerMembers(g *edition.Group) template.HTML {
	const most = 12
	return and(each(g.Departures[max(len(g.Departures)-most, 0):], func(t *edition.CareerEvent) template.HTML {
		return w.fighterLink(t.Fighter) + escape(" (until "+t.Day.Month()+")")
	}))
}

func hasPlayer(g *edition.Group) bool {
	return slices.ContainsFunc(g.Members, func(f *edition.Fighter) bool { return f.Player != "" })
}

// planGroupList lists managers or teams, those of player characters first.
func (w writer) planGroupList(at, title string, groups []*edition.Group, ahead []groupView) {
	const mostNamed = 8
	views := sync.OnceValue(func() []groupView {
		sorted := sortByName(groups, func(g *edition.Group) campaign.Name { return g.Name })
		slices.SortStableFunc(sorted, func(a, b *edition.Group) int { return before(hasPlayer(a), hasPlayer(b)) })
		return append(ahead, each(sorted, func(g *edition.Group) groupView {
			names := each(playersFirst(g.Members)[:min(len(g.Members), mostNamed)], w.listed)
			if more := len(g.Members) - mostNamed; more > 0 {
				names = append(names, escape(english.Count(more, "other")))
			}
			if len(names) == 0 {
				names = append(names, "Nobody at present")
			}
			return groupView{w.face(&g.Profile), w.groupLink(g), and(names) + "."}
		})...)
	})
	w.addSheets(at, len(groups)+len(ahead), rowsPerPage, func(s sheet) page {
		view := struct {
			Title  string
			Groups []groupView
			Pager  template.HTML
		}{title, views()[s.from:s.to], w.pager(s)}
		return page{Title: title, Description: "Who fights for whom.", template: "groups.html", view: view}
	})
}
