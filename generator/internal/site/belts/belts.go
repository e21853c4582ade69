// Package belts lays out each belt's lineage, and the list of belts.
package belts

import (
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/recordbook"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/chart"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// How many bookings a belt's page lists, how many bouts of each reign, and how many of its holders.
const (
	mostBookings = 6
	mostBouts    = 50
	mostHolders  = 10
)

type listView struct {
	Count string
	Belts []parts.Holding
	// Mark is the sign of a champion, for the page to explain.
	Mark, Pager markup.HTML
}

type beltView struct {
	Name                   string
	Face, Notes            markup.HTML
	Now                    parts.Holding
	Bookings               []parts.Bill
	Timeline, Total, Pager markup.HTML
	Defended               bool
	Lineage                []reignView
}

type reignView struct {
	// Anchor and Number are empty for a vacancy.
	Anchor, Number, Span      string
	Holders, How, Notes, More markup.HTML
	Bouts                     []markup.HTML
}

// Plan adds their pages.
func Plan(s *page.Site) {
	for _, b := range s.Belts {
		s.AddList(b.Address, len(b.Lineage), address.ReignsPerPage, func(part page.Part) page.Page { return belt(s, b, part) })
		s.AddRedirects(&b.Profile)
	}
	s.AddList(address.Belts, len(s.Belts), address.BoutsPerPage, func(part page.Part) page.Page {
		v := &listView{s.Say("count.belts", "n", len(s.Belts)), parts.Holdings(s, part.From, part.To), s.ChampionMark(), part.Pager}
		return page.Page{Title: s.Say("belts.title"), Description: s.Say("belts.description"), Template: "belts.html", View: v}
	})
}

func belt(s *page.Site, b *edition.Belt, part page.Part) page.Page {
	shown := page.NewestFirst(b.Lineage, part)
	v := &beltView{
		Name: b.Name.Text, Face: parts.Portrait(s, &b.Profile), Now: parts.NewHolding(s, b), Pager: part.Pager,
		Lineage:  lists.Map(shown, func(r *edition.Reign) reignView { return reign(s, r) }),
		Defended: slices.ContainsFunc(shown, func(r *edition.Reign) bool { return r.Defences > 0 }),
	}
	v.Now.Belt = "" // it is the page's title
	if part.Number == 1 {
		v.Notes, v.Total, v.Bookings = s.Notes(b.Notes, 2), tenures(s, b), parts.Bills(s, lists.First(b.Bookings, mostBookings))
	}
	if len(shown) > 0 {
		v.Timeline = timeline(s, lists.Reversed(shown))
	}
	description := s.Say("belts.vacant")
	if r := b.Latest(); !r.Vacant() {
		description = s.Say("belts.held", "holders", tell.Names(s.L, b.HoldersToday()), "day", r.From)
	}
	return page.Page{Title: b.Name.Text, Description: description, Template: "belt.html", View: v}
}

func timeline(s *page.Site, reigns []*edition.Reign) markup.HTML {
	drawing := chart.Timeline{
		Summary: s.Say("chart.timeline"), Spans: lists.Map(reigns, func(r *edition.Reign) chart.Span { return span(s, r) }),
	}
	drawing.Start = s.L.DateAs(reigns[0].From, locale.Short)
	drawing.End = s.L.DateAs(reigns[len(reigns)-1].Until(s.Today), locale.Short)
	return markup.Rendered(drawing.SVG())
}

func span(s *page.Site, r *edition.Reign) chart.Span {
	span := chart.Span{
		Name: s.Say("reign.vacant"), From: r.From, To: r.Until(s.Today), Empty: r.Vacant(), Ours: edition.PlayedToday(r.Holders),
	}
	if r.Vacant() {
		return span
	}
	span.Name = tell.Holders(s.L, r).Plain()
	if span.Ours {
		span.Name = "★ " + span.Name
	}
	for _, b := range r.Bouts {
		if r.HeldBy(b.Winners()) {
			span.Notches = append(span.Notches, max(b.Card.Date, r.From))
		}
	}
	return span
}

func reign(s *page.Site, r *edition.Reign) reignView {
	v := reignView{Anchor: r.Anchor(), Holders: s.Tell("reign.vacant"), Span: tell.ReignSpan(s.L, r, s.Today)}
	v.How = s.HTML(prose.Join(" ", tell.ReignStart(s.L, r), s.Flags.Bout(r.Won)))
	if !r.Vacant() {
		v.Number, v.Holders = figure.Whole(s.L, r.Number), s.HTML(tell.FullSide(s.L, edition.Unmarked(r.Holders)))
	}
	if r.Event != nil {
		v.Notes = s.Notes(r.Event.Notes, 4)
	}
	for _, b := range lists.Last(r.Bouts, mostBouts) {
		var line recordbook.Proof
		if e := s.HoldersEntry(r, b); e != nil {
			line = recordbook.FromCorner(s.L, s.Flags, e)
		} else {
			line = recordbook.WithBothSides(s.L, s.Bout(b).Lead())
		}
		if b.Winners() != nil && !r.HeldBy(b.Winners()) {
			line.Text = prose.Concat(line.Text, tell.Small(s.L, "gm.sham_title", "holders", tell.Holders(s.L, r)))
		}
		line.Text = line.Text.Unmarked() // here, a champion's mark would be taken for this belt's
		v.Bouts = append(v.Bouts, parts.Proof(s, line))
	}
	if rest := len(r.Bouts) - mostBouts; rest > 0 {
		v.More = s.Tell("reign.more_bouts", "n", rest)
	}
	return v
}

// tenures is a table's rows, of those who have held a belt longest.
func tenures(s *page.Site, b *edition.Belt) (rows markup.HTML) {
	for _, t := range lists.First(records.Tenures(b, s.Today), mostHolders) {
		name := tell.MarkedIf(s.L, edition.Has(b.Latest().Holders, t.Fighter), tell.Fighter(s.L, t.Fighter))
		rows += markup.Row("", s.HTML(name), figure.Whole(s.L, t.Reigns), s.L.Number(t.Days), s.L.Number(t.Defences))
	}
	return rows
}
