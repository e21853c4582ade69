package groups

import (
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/memo"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// A report goes through so many recent bouts, events outside the ring, and bookings. The fighter's own pages have the rest.
const (
	mostBookings = 6
	runLength    = 6
	mostNews     = 3
)

type reportView struct {
	To, From, Date      string
	Subject             markup.HTML
	Face, Notes, Former markup.HTML
	Fighters            []assessmentView
	Pager               markup.HTML
}

// assessmentView is one fighter's part of a report.
type assessmentView struct {
	Anchor           string
	Fighter          markup.HTML
	Standing         markup.HTML
	Label            string
	Bouts            []runView
	Run, Next        markup.HTML
	Bookings         []markup.HTML
	News             []parts.News
	Seek, Avoid      []prospectView
	SeekWhy, RiskWhy string
}

type runView struct {
	Date, Opponent, Mark  markup.HTML
	Theirs, Chance, After string
}

// prospectView is a bout that could be made. It has every field of a booking's stakes, so that a theme can show both alike.
type prospectView struct {
	Fighter          markup.HTML
	Now, Chance, Why string
	Outcomes         []markup.HTML
}

// reporter writes reports.
type reporter struct {
	*page.Site
	// fields gives each division's active fighters, by its index.
	fields func() []matchmaker.Field
}

func planReports(s *page.Site) {
	r := reporter{s, sync.OnceValue(func() []matchmaker.Field {
		return lists.Map(s.Ranked.Tables, func(t history.Table) matchmaker.Field { return matchmaker.NewField(&t) })
	})}
	for _, manager := range s.Managers {
		stable := edition.PlayersFirst(manager.Members)
		s.AddList(manager.Address, len(stable), address.StablePerPage, func(part page.Part) page.Page {
			v := r.report(&manager.Profile, page.Items(stable, part))
			v.Notes, v.Former, v.Pager = s.Notes(manager.Notes, 2), s.HTML(tell.FormerMembers(s.L, manager)), part.Pager
			description := s.Say("report.description", "n", len(stable))
			return page.Page{Title: manager.Name.Text, Description: description, Template: "report.html", View: v}
		})
		s.AddRedirects(&manager.Profile)
	}
	var unmanaged []groupView
	for _, f := range lists.Keep(s.PlayerCharacters(), func(f *edition.Fighter) bool { return f.Manager == nil }) {
		at := address.ReportFor(f.Address)
		s.AddPage(at, func() page.Page {
			return page.Page{
				Title: s.Say("report.own_title", "fighter", f.Name.Text), Description: s.Say("report.own_description"),
				Template: "report.html", View: r.report(&f.Profile, []*edition.Fighter{f}),
			}
		})
		unmanaged = append(unmanaged, groupView{
			Face: parts.Face(s, &f.Profile), Name: s.Link(at, f.Name.Text), Members: s.Tell("report.no_manager"), Player: true,
		})
	}
	planList(s, unmanaged)
}

func (r reporter) report(to *edition.Profile, stable []*edition.Fighter) *reportView {
	names := lists.Map(stable, func(f *edition.Fighter) prose.Text { return prose.LinkTo("#"+parts.ReportAnchor(f), f.Name.Text) })
	return &reportView{
		To: to.Name.Text, From: r.Say("report.sender", "site", r.Title), Date: r.L.Date(r.Today),
		Face: parts.Portrait(r.Site, to), Subject: r.HTML(prose.List(r.L, names)), Fighters: lists.Map(stable, r.assess),
	}
}

func (r reporter) assess(f *edition.Fighter) assessmentView {
	c, rows := r.Career(f), r.Ranked.Of(f)
	v := assessmentView{
		Anchor: parts.ReportAnchor(f), Fighter: parts.Listed(r.Site, f), News: parts.CareerNews(r.Site, c, mostNews),
	}
	for _, e := range lists.First(c.Bookings, mostBookings) {
		v.Bookings = append(v.Bookings, r.HTML(memo.Booking(r.L, e)))
	}
	if more := len(c.Bookings) - mostBookings; more > 0 {
		v.Bookings = append(v.Bookings, r.Link(f.Address, r.Say("report.more_bookings", "n", more)))
	}
	division := f.Home
	switch {
	case f.Wearer != nil:
		v.Standing = r.Tell("report.mask", "mask", tell.Unranked(r.L, r.Flags, f))
		return v
	case len(rows) == 0:
		v.Standing = r.Tell("report.unranked")
		if division == nil && len(r.Divisions) == 1 {
			division = r.Divisions[0]
		}
	case r.Ranked.Main(f) == nil:
		v.Standing = r.Tell("report.fresh_start", "standing", tell.FreshStart(r.L, rows[0]))
	default:
		v.Standing = r.HTML(memo.Standing(r.L, r.Flags, r.Ranked, rows))
		if rows[0].Away != edition.Left {
			division = r.addForm(&v, rows[0])
		}
	}
	v.Standing = markup.Join(" ", v.Standing, r.HTML(memo.Renown(r.L, c)))
	if division != nil {
		system := division.RulesOn(r.Today).System
		seek, avoid := r.fields()[division.Index].Advise(f, c.State(division, r.Today))
		v.Seek, v.SeekWhy = lists.Map(seek, r.prospect), memo.Why(r.L, matchmaker.Seek, system)
		v.Avoid, v.RiskWhy = lists.Map(avoid, r.prospect), memo.Why(r.L, matchmaker.Avoid, system)
	}
	return v
}

// addForm goes through a ledger's recent bouts. It returns the division to look for the next
// one in, which is nil for a fighter who has retired.
func (r reporter) addForm(v *assessmentView, row *history.Row) *edition.Division {
	v.Label = figure.Label(r.L, row.Rules.System)
	run := lists.Keep(row.Recent(runLength), func(e *history.Entry) bool { return e.Rules().System == row.Rules.System })
	if len(run) > 0 {
		v.Bouts, v.Run = lists.Map(run, r.runRow), r.HTML(memo.Run(r.L, run))
	}
	if row.Away == edition.Retired {
		return nil
	}
	v.Next = markup.Escape(memo.Next(r.L, &row.Standing))
	return row.Division
}

func (r reporter) runRow(e *history.Entry) runView {
	b, mention := e.Bout.Bout, r.MentionBout(e.Bout.Bout)
	after := e.After.Published(e.Rules(), e.Bout.Day)
	v := runView{
		Date: r.Link(mention.Address, mention.Card.Day), Opponent: r.MentionSide(e.Against(), tell.Side), Mark: parts.Mark(r.Site, e),
		Theirs: "–", Chance: "–", After: figure.Exact(r.L, after.Rules.System, after.Official()),
	}
	if e.Rated {
		v.Theirs, v.Chance = figure.Exact(r.L, rating.Elo, e.Elo.Effective), figure.Chance(r.L, e.Elo.Expected)
	}
	if e.Rated && (e.Elo.Extra != 0 || e.Melee != nil) {
		v.Opponent += markup.Small(r.Tell("report.for_numbers"))
	} else if e.Rated && len(e.Against()) > 1 {
		v.Opponent += markup.Small(r.Tell("report.their_mean"))
	}
	if after.Rules.System == rating.Points && e.After.Rung.Rank != e.Before.Rung.Rank {
		v.After = r.L.Series([]string{v.After, figure.Rank(r.L, e.After.Rung.Rank)})
	}
	if b.Outcome == campaign.Won && b.Finish.Forfeit {
		v.Opponent += markup.Small(r.Tell("report.forfeit"))
	}
	v.Opponent += r.HTML(tell.CameOut(r.L, b)) + markup.Small(r.HTML(r.Flags.Bout(b)))
	return v
}

func (r reporter) prospect(p matchmaker.Prospect) prospectView {
	return prospectView{
		Fighter: parts.Listed(r.Site, p.Opponent.Fighter), Now: figure.Brief(r.L, &p.Opponent.Standing),
		Chance:   figure.Chance(r.L, p.Matchup.Chance()),
		Outcomes: parts.Outcomes(r.Site, p.Matchup.Stakes(0, r.Today), p.Opponent.Rules, r.Today),
	}
}
