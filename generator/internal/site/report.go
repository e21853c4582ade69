package site

import (
	"html/template"
	"path"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// A report goes through so many recent bouts, and so many turns outside the ring.
const (
	runLength  = 6
	reportNews = 3
)

type reportView struct {
	To, From, Date      string
	Subject             template.HTML
	Face, Notes, Former template.HTML
	Fighters            []assessmentView
	Pager               template.HTML
}

// assessmentView is one fighter's part of a report.
type assessmentView struct {
	Anchor           string
	Fighter          template.HTML
	Standing         template.HTML
	Label            string
	Bouts            []runView
	Run, Next        template.HTML
	Bookings         []template.HTML
	News             []newsView
	Seek, Avoid      []prospectView
	SeekWhy, RiskWhy string
}

type runView struct {
	Date, Opponent, Mark  template.HTML
	Theirs, Chance, After string
}

type prospectView struct {
	stakesView
	Chance string
}

func reportAnchor(f *edition.Fighter) string { return "on-" + slugOf(&f.Profile) }

// reportAddress returns where a fighter is reported on, if anywhere.
func (p *plan) reportAddress(f *edition.Fighter) string {
	if f.Manager != nil {
		return address.Paged(f.Manager.Address, p.stableSheets[f]) + "#" + reportAnchor(f)
	}
	if f.Played() {
		return "reports/" + path.Base(f.Address)
	}
	return ""
}

func (w writer) planReports() {
	for _, manager := range w.Managers {
		stable := playersFirst(manager.Members)
		for n := stablePerPage; n < len(stable); n++ {
			w.stableSheets[stable[n]] = n/stablePerPage + 1
		}
		w.addSheets(manager.Address, len(stable), stablePerPage, func(s sheet) page {
			v := w.on(s).report(&manager.Profile, stable[s.from:s.to])
			v.Notes, v.Former, v.Pager = w.prose(manager.Notes, 2), w.formerMembers(manager), w.pager(s)
			return page{Title: manager.Name.Text, Description: "The report on a stable of " + english.Spelt(len(stable), "fighter") + ".", template: "report.html", view: v}
		})
		w.planRedirects(&manager.Profile)
	}
	unmanaged := slices.DeleteFunc(w.playerCharacters(), func(f *edition.Fighter) bool { return f.Manager != nil })
	for _, f := range unmanaged {
		w.addPage(w.reportAddress(f), func() page {
			return page{Title: "Report for " + f.Name.Text, Description: "Recent form, and who to fight next.", template: "report.html", view: w.report(&f.Profile, []*edition.Fighter{f})}
		})
	}
	w.planGroupList(address.Managers, "Managers' reports", w.Managers, each(unmanaged, func(f *edition.Fighter) groupView {
		return groupView{Face: w.face(&f.Profile), Name: w.link(w.reportAddress(f), f.Name.Text), Members: "A player character with no manager."}
	}))
}

func (w writer) report(to *edition.Profile, stable []*edition.Fighter) *reportView {
	v := &reportView{To: to.Name.Text, From: "The rankings desk, " + w.Title, Fighters: each(stable, w.assess)}
	if w.Today != 0 {
		v.Date = w.Today.Long()
	}
	if to.Portrait != nil {
		v.Face = w.face(to)
	}
	v.Subject = and(each(stable, func(f *edition.Fighter) template.HTML {
		return `<a href="#` + escape(reportAnchor(f)) + `">` + escape(f.Name.Text) + `</a>`
	}))
	return v
}

func (w writer) assess(f *edition.Fighter) assessmentView {
	c := w.Career(f)
	v := assessmentView{Anchor: reportAnchor(f), Fighter: w.listed(f), Standing: "No counted bout yet, and so no rank."}
	v.Bookings, v.News = each(c.Bookings, w.booking), w.careerNews(c, reportNews)
	if f.Wearer != nil {
		v.Standing = w.unranked(f) + "."
		return v
	}
	division := f.Home
	if rows := w.rowsOf(f); len(rows) > 0 && rows[0].Away == edition.Left {
		v.Standing = w.tellStanding(rows)
	} else if len(rows) > 0 {
		row, run := rows[0], rows[0].Recent(runLength)
		division = row.Division
		v.Standing, v.Label = w.tellStanding(rows), figure.Label(row.Rules.System)
		v.Bouts, v.Run = each(run, w.runRow), w.tellRun(run)
		if row.Away == edition.Retired {
			return v
		}
		v.Next = escape(tellNext(&row.Standing))
	} else if division == nil && len(w.Divisions) == 1 {
		division = w.Divisions[0]
	}
	if division != nil {
		seek, avoid := w.fields()[division.Index].Advise(f, c.State(division, w.Today), w.Today)
		v.Seek, v.Avoid = each(seek, w.prospect), each(avoid, w.prospect)
		v.SeekWhy, v.RiskWhy = matchmaker.Seek.Why(division.RulesOn(0).System), matchmaker.Avoid.Why(division.RulesOn(0).System)
	}
	return v
}

func (w writer) runRow(e *history.Entry) runView {
	b := e.Bout
	_, after := e.Standings()
	v := runView{
		Date: w.link(w.boutAddress(b.Bout), b.Card.Date.Short()), Opponent: w.sideName(b.Sides.Opponents(e.Side)), Mark: w.mark(e),
		Theirs: "–", Chance: "–", After: figure.Exact(after.Rules.System, after.Official()),
	}
	if e.Rated {
		v.Theirs, v.Chance = figure.Exact(rating.Elo, e.Elo.Effective), figure.Chance(e.Elo.Expected)
	}
	if after.Rules.System == rating.Points && e.After.Rung.Rank != e.Before.Rung.Rank {
		v.After += ", " + figure.Rank(e.After.Rung.Rank)
	}
	if e.Bout.Outcome == campaign.Won && b.Finish.Forfeit {
		v.Opponent += small("forfeit")
	}
	if b.Revealed != 0 {
		v.Opponent += small(escape("came out " + b.Revealed.Short()))
	}
	v.Opponent += small(w.boutFlag(b.Bout))
	return v
}

func (w writer) prospect(p matchmaker.Prospect) prospectView {
	return prospectView{
		stakesView{Fighter: w.listed(p.Opponent.Fighter), Now: inBrief(&p.Opponent.Standing), Outcomes: outcomes(p.Stakes, p.Opponent.Rules, w.Today)},
		figure.Chance(p.Chance),
	}
}
