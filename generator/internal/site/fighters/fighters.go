// Package fighters lays out each fighter's page, and the list of them.
package fighters

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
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
	Deeds                  []deedView
	Bookings               []parts.Bill
	Pauses                 []parts.Pause
	Pools                  []parts.Pool
	Pager                  markup.HTML

	// Only the first page has the rest.
	Standing       *parts.Standing
	Unranked, Flag markup.HTML
	Belts, Renown  markup.HTML
	// Champion is the stamp that goes with Belts.
	Champion      string
	Honours, News []parts.News
	Facts         []parts.Fact
	Signature     string
	Notes         markup.HTML
	Ledgers       []ledgerView
}

// Plan adds their pages.
func Plan(s *page.Site) {
	uses := s.ResolvesByFighter()
	for _, f := range s.Fighters {
		c := s.Career(f)
		longest := max(len(c.Entries), len(c.Deeds), len(c.Bookings), len(uses[f]), len(ownPools(s, f)))
		s.AddList(f.Address, longest, address.BoutsPerPage, func(part page.Part) page.Page { return fighter(s, c, uses[f], part) })
		s.AddRedirects(&f.Profile)
	}
	planList(s)
}

// ownPools are those of a player character with no team page to keep them.
func ownPools(s *page.Site, f *edition.Fighter) []edition.Pool {
	if f.Played() && f.Team == nil {
		return s.Pools(nil)
	}
	return nil
}

func fighter(s *page.Site, c *history.Career, uses []*edition.Resolve, part page.Part) page.Page {
	v := &fighterView{Face: parts.Face(s, &c.Profile), Name: c.Name.Text, Nickname: c.Nickname, Player: c.Player, Pager: part.Pager}
	v.Bouts = lists.Map(page.NewestFirst(c.Entries, part), func(e *history.Entry) entryView { return entry(s, c, e) })
	v.Deeds = lists.Map(page.NewestFirst(c.Deeds, part), func(d *history.Deed) deedView { return deed(s, d) })
	v.Bookings = parts.Bills(s, lists.Map(page.Items(c.Bookings, part), func(e *history.Entry) *edition.Bout { return e.Bout.Bout }))
	for _, r := range page.NewestFirst(uses, part) {
		v.Pauses = append(v.Pauses, parts.NewPause(s, tell.Resolve(s.L, s.Flags, &s.House, r)))
	}
	v.Pools = parts.NewPools(s, page.Items(ownPools(s, c.Fighter), part))
	if part.Number == 1 {
		addProfile(s, v, c)
	}
	description := s.Say("fighter.unranked")
	if row := s.Ranked.Main(c.Fighter); row != nil {
		description = s.Say("fighter.description", "standing", figure.Brief(s.L, &row.Standing), "division", row.Division.Name.Text)
	} else if c.Unmasked != 0 {
		description = s.Say("fighter.unmasked", "wearer", c.Wearer.Name.Text)
	}
	return page.Page{Title: c.Name.Text, Description: description, Template: "fighter.html", View: v}
}

func addProfile(s *page.Site, v *fighterView, c *history.Career) {
	f := c.Fighter
	if row := s.Ranked.Main(f); row != nil {
		v.Standing = parts.NewStanding(s, row)
	} else {
		v.Unranked = s.HTML(parts.Unranked(s, f))
	}
	v.Flag = s.HTML(s.Flags.Fighter(f))
	v.Belts = s.HTML(tell.BeltsHeld(s.L, f, s.Today))
	v.Champion = s.Say("belt.champion_stamp", "a", locale.TraitsFor(f.Pronouns))
	v.Renown = parts.Renown(s, f)
	v.Facts, v.Signature, v.Notes = facts(s, f), f.Signature, s.Notes(f.Notes, 2)
	v.Honours = parts.Honours(s, &f.Profile, f.Reigns(s.Today))
	v.News = parts.CareerNews(s, c, address.BoutsPerPage)
	v.Ledgers = lists.Map(s.Ranked.Of(f), func(row *history.Row) ledgerView { return ledger(s, row) })
}

func facts(s *page.Site, f *edition.Fighter) (facts []parts.Fact) {
	add := func(label string, value prose.Text) { parts.AddFact(s, &facts, label, value) }
	add("fighter.pronouns", prose.Words(f.Pronouns.Text))
	add("fighter.style", prose.Words(f.Style))
	add("fighter.school", prose.Words(f.School))
	add("fighter.from", prose.Words(f.From))
	for _, fact := range f.Facts {
		facts = append(facts, parts.Fact{Label: fact.Label, Value: markup.Escape(fact.Text)})
	}
	add("label.manager", tell.Group(f.Manager))
	add("label.team", tell.Group(f.Team))
	add("label.aka", prose.Words(s.L.Series(f.Akas())))
	masks := lists.Map(lists.Last(f.Masks, address.RowsPerPage), func(mask *edition.Fighter) prose.Text {
		return prose.Join(" ", tell.Fighter(s.L, mask), s.Flags.Mask(mask))
	})
	if more := len(f.Masks) - len(masks); more > 0 {
		masks = append(masks, prose.Say(s.L, "list.others", "n", more))
	}
	add("fighter.masks", prose.List(s.L, masks))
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
