// Package fighters lays out each fighter's page, and the list of them.
package fighters

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type fighterView struct {
	Face                   markup.HTML
	Name, Nickname, Player string
	Bouts                  []entryView
	Pager                  markup.HTML

	// Only the first page has the rest.
	Standing       *parts.Standing
	Unranked, Flag markup.HTML
	Belts          markup.HTML
	Honours, News  []parts.News
	Facts          []parts.Fact
	Signature      string
	Notes          markup.HTML
	Bookings       []parts.Bill
	Ledgers        []ledgerView
	Pauses         []parts.Pause
	// Pools are for a player character with no team page to keep them.
	Pools []parts.Pool
}

// Plan adds their pages.
func Plan(s *page.Site) {
	for _, f := range s.Fighters {
		c := s.Career(f)
		s.AddList(f.Address, len(c.Entries), address.BoutsPerPage, func(part page.Part) page.Page { return fighter(s, c, part) })
		s.AddRedirects(&f.Profile)
	}
	planList(s)
}

func fighter(s *page.Site, c *history.Career, part page.Part) page.Page {
	v := &fighterView{Face: parts.Face(s, &c.Profile), Name: c.Name.Text, Nickname: c.Nickname, Player: c.Player, Pager: part.Pager}
	v.Bouts = lists.Map(page.NewestFirst(c.Entries, part), func(e *history.Entry) entryView { return entry(s, c, e) })
	rows := s.Ranked.Of(c.Fighter)
	if part.Number == 1 {
		addProfile(s, v, c, rows)
	}
	description := s.Say("fighter.unranked")
	if len(rows) > 0 {
		description = s.Say("fighter.description", "standing", figure.Brief(s.L, &rows[0].Standing), "division", rows[0].Division.Name.Text)
	} else if c.Unmasked != 0 {
		description = s.Say("fighter.unmasked", "wearer", c.Wearer.Name.Text)
	}
	return page.Page{Title: c.Name.Text, Description: description, Template: "fighter.html", View: v}
}

func addProfile(s *page.Site, v *fighterView, c *history.Career, rows []*history.Row) {
	f := c.Fighter
	if len(rows) > 0 {
		v.Standing = parts.NewStanding(s, rows[0])
	} else {
		v.Unranked = s.HTML(tell.Unranked(s.L, s.Flags, f))
	}
	v.Flag = s.HTML(s.Flags.Fighter(f))
	v.Belts = s.HTML(tell.BeltsHeld(s.L, f, s.Today))
	v.Facts, v.Signature, v.Notes = facts(s, f), f.Signature, s.Notes(f.Notes, 2)
	v.Bookings = parts.Bills(s, lists.Map(c.Bookings, func(e *history.Entry) *edition.Bout { return e.Bout.Bout }))
	v.Honours = parts.Honours(s, &f.Profile, f.Reigns(s.Today))
	v.News = parts.CareerNews(s, c, address.BoutsPerPage)
	v.Ledgers = lists.Map(rows, func(row *history.Row) ledgerView { return ledger(s, row) })
	for _, r := range s.ResolvesOf(f) {
		v.Pauses = append(v.Pauses, parts.NewPause(s, tell.Resolve(s.L, s.Flags, &s.House, r)))
	}
	if f.Played() && f.Team == nil {
		v.Pools = parts.Pools(s, nil)
	}
}

func facts(s *page.Site, f *edition.Fighter) (facts []parts.Fact) {
	add := func(label string, value prose.Text) { parts.AddFact(s, &facts, label, value) }
	add("fighter.style", prose.Words(f.Style))
	add("fighter.school", prose.Words(f.School))
	add("fighter.from", prose.Words(f.From))
	add("label.manager", tell.Group(f.Manager))
	add("label.team", tell.Group(f.Team))
	add("label.aka", prose.Words(s.L.Series(f.Akas())))
	add("fighter.masks", prose.List(s.L, lists.Map(f.Masks, func(mask *edition.Fighter) prose.Text {
		return prose.Join(" ", tell.Fighter(s.L, mask), s.Flags.Mask(mask))
	})))
	for _, billed := range s.Flags.BilledMask(f) {
		add("gm.billed_label", billed)
	}
	if f.Home != nil {
		add("label.division", tell.Profile(&f.Home.Profile))
	}
	add("fighter.debut", prose.Words(s.L.Date(f.Debut)))
	if to := parts.ReportAddress(s, f); to != "" {
		add("fighter.report", prose.LinkTo(to, s.Say("fighter.report_link")))
	}
	if f.Wearer == nil {
		add("fighter.compare", tell.Tape(s.L, []*edition.Fighter{f}, nil, nil))
	}
	return facts
}
