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
	Opening, Closing    markup.HTML
	Fighters            []assessmentView
	Pager               markup.HTML
}

// assessmentView is one fighter's part of a report.
type assessmentView struct {
	Anchor                           string
	Fighter                          markup.HTML
	Standing                         markup.HTML
	Reaction, Warning                markup.HTML
	Label                            string
	Bouts                            []runView
	Run, Next                        markup.HTML
	Bookings                         []markup.HTML
	News                             []parts.News
	Seek, Avoid                      []prospectView
	SeekWhy, RiskWhy                 string
	NextTitle, SeekTitle, AvoidTitle string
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
	// memo words the page in hand.
	memo *memo.Writer
}

func planReports(s *page.Site) {
	r := reporter{Site: s, fields: sync.OnceValue(func() []matchmaker.Field {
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
			Face: parts.SmallFace(s, &f.Profile), Name: s.Link(at, f.Name.Text), Members: s.Tell("report.no_manager"), Player: true,
		})
	}
	planList(s, unmanaged)
}

// report writes a page of the report on a manager's stable, or on one fighter who has no manager.
func (r reporter) report(about *edition.Profile, stable []*edition.Fighter) *reportView {
	var bouts int
	var lastResults [3]int
	for _, f := range stable {
		c := r.Career(f)
		bouts += len(c.Entries)
		if last := matchmaker.LastResult(c); last != nil {
			lastResults[last.Result]++
		}
	}
	r.memo = memo.NewWriter(r.L, about.Voice, bouts) // so the wording moves on whenever one of them fights
	names := lists.Map(stable, func(f *edition.Fighter) prose.Text { return prose.LinkTo("#"+parts.ReportAnchor(f), f.Name.Text) })
	v := &reportView{
		To: about.Name.Text, From: r.Say("report.sender", "site", r.Title), Date: r.L.Date(r.Today),
		Face: parts.Portrait(r.Site, about), Subject: r.HTML(prose.List(r.L, names)), Fighters: lists.Map(stable, r.assess),
	}
	if about.Voice != campaign.Plain && len(stable) > 0 {
		v.To, v.From = r.Say("report.stable", "manager", about.Name.Text), about.Name.Text
		v.Opening, v.Closing = r.HTML(r.memo.Opening(lastResults[rating.Win], lastResults[rating.Loss])), r.HTML(r.memo.Closing())
	}
	return v
}

func (r reporter) assess(f *edition.Fighter) assessmentView {
	c, rows, titles := r.Career(f), r.Ranked.Of(f), r.memo.Headings()
	r.memo.TurnTo(f)
	v := assessmentView{
		Anchor: parts.ReportAnchor(f), Fighter: parts.Listed(r.Site, f), News: parts.CareerNews(r.Site, c, mostNews),
		NextTitle: titles.Next, SeekTitle: titles.Seek, AvoidTitle: titles.Avoid,
	}
	for _, e := range lists.First(c.Bookings, mostBookings) {
		v.Bookings = append(v.Bookings, r.HTML(r.memo.Booking(e)))
	}
	if more := len(c.Bookings) - mostBookings; more > 0 {
		v.Bookings = append(v.Bookings, r.Link(f.Address, r.Say("report.more_bookings", "n", more)))
	}
	switch {
	case f.Wearer != nil:
		v.Standing = r.Tell("report.mask", "mask", tell.Unranked(r.L, r.Flags, f))
		return v
	case len(rows) == 0:
		v.Standing, v.Reaction = r.HTML(r.memo.Unranked()), r.HTML(r.memo.Welcome())
		r.addFirstOpponents(&v, c, r.startingDivision(c))
	case r.Ranked.Main(f) == nil:
		v.Standing = r.Tell("report.fresh_start", "standing", tell.FreshStart(r.L, rows[0]))
		v.Reaction = r.HTML(r.memo.Welcome())
		r.addFirstOpponents(&v, c, f.Home)
	default:
		v.Standing = r.HTML(r.memo.Standing(r.Flags, r.Ranked, rows))
		v.Reaction, v.Warning = r.HTML(r.reaction(c, rows[0])), r.HTML(r.memo.Warning(c, rows[0]))
		r.addProspects(&v, c, rows[0])
	}
	v.Standing = markup.Join(" ", v.Standing, r.HTML(r.memo.Renown(c)))
	return v
}

func (r reporter) reaction(c *history.Career, row *history.Row) prose.Text {
	switch last := matchmaker.LastResult(c); {
	case row.Away == edition.Retired:
		return r.memo.Farewell()
	case row.Record.Fights() == 0:
		return r.memo.Welcome()
	case last != nil:
		return r.memo.Reaction(last)
	}
	return prose.Text{}
}

// addProspects adds a ledger's form, and then the bouts to look for, unless the fighter has retired.
func (r reporter) addProspects(v *assessmentView, c *history.Career, row *history.Row) {
	division := c.Home
	if row.Away != edition.Left {
		division = r.addForm(v, row)
	}
	switch {
	case division == nil:
	case row.Away == edition.Present && len(row.Entries) == 0 && (c.Played() || row.Record.Fights() == 0):
		r.addFirstOpponents(v, c, division)
	default:
		r.addAdvice(v, c, division)
	}
}

// addForm goes through a ledger's recent bouts. It returns the division to look for the next
// one in, which is nil for a fighter who has retired.
func (r reporter) addForm(v *assessmentView, row *history.Row) *edition.Division {
	v.Label = figure.Label(r.L, row.Rules.System)
	run := lists.Keep(row.Recent(runLength), func(e *history.Entry) bool { return e.Rules().System == row.Rules.System })
	if len(run) > 0 {
		v.Bouts, v.Run = lists.Map(run, r.runRow), r.HTML(r.memo.Run(run))
	}
	if row.Away == edition.Retired {
		return nil
	}
	v.Next = r.HTML(r.memo.Next(&row.Standing))
	return row.Division
}

func (r reporter) runRow(e *history.Entry) runView {
	b, mention := e.Bout.Bout, r.MentionBout(e.Bout.Bout)
	after := e.After.Published(e.Rules(), e.Bout.Day)
	v := runView{
		Date: r.Link(mention.Address, mention.Card.Day), Opponent: r.MentionSide(e.Against(), tell.Side), Mark: parts.Letter(r.Site, e),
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
