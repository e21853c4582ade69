package site

import (
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/site/chart"
)

const (
	reignsPerPage = 20
	// reignBouts is how many of a reign's bouts are listed.
	reignBouts = 50
)

type beltView struct {
	Name                   string
	Face, Notes            template.HTML
	Now                    holdingView
	Bookings               []billView
	Timeline, Total, Pager template.HTML
	Defended               bool
	Lineage                []reignView
}

// holdingView is where a belt is today.
type holdingView struct{ Belt, Faces, Holders, Since, Flag template.HTML }

type reignView struct {
	// Number is empty for a vacancy.
	Anchor, Number, Span      string
	Holders, How, Notes, More template.HTML
	Bouts                     []template.HTML
}

func reignAnchor(r *edition.Reign) string {
	if r.Vacant() {
		return ""
	}
	return "reign-" + strconv.Itoa(r.Number)
}

func reignAddress(r *edition.Reign) string {
	return address.Paged(r.Belt.Address, (r.Belt.Latest().Index-r.Index)/reignsPerPage+1) + "#" + reignAnchor(r)
}

func (w writer) planBelts() {
	for _, belt := range w.Belts {
		w.addSheets(belt.Address, len(belt.Lineage), reignsPerPage, func(s sheet) page { return w.belt(belt, s) })
		w.planRedirects(&belt.Profile)
	}
	w.addSheets(address.Belts, len(w.Belts), boutsPerPage, func(s sheet) page {
		view := struct {
			Count string
			Belts []holdingView
			Pager template.HTML
		}{english.Count(len(w.Belts), "belt"), each(w.beltsInOrder()[s.from:s.to], w.holding), w.pager(s)}
		return page{Title: "Belts", Description: "Who holds what.", template: "belts.html", view: view}
	})
}

// beltsInOrder has the player characters' first, and the vacant last.
func (p *plan) beltsInOrder() []*edition.Belt {
	belts := sortByName(p.Belts, func(b *edition.Belt) campaign.Name { return b.Name })
	slices.SortStableFunc(belts, func(a, b *edition.Belt) int { return before(!a.Latest().Vacant(), !b.Latest().Vacant()) })
	slices.SortStableFunc(belts, func(a, b *edition.Belt) int { return before(ours(a.Latest()), ours(b.Latest())) })
	return belts
}

func ours(r *edition.Reign) bool { return !r.Vacant() && slices.ContainsFunc(r.Holders, playedToday) }

func playedToday(c edition.Corner) bool { return c.Who != nil && c.Who.Self().Player != "" }

// today gives a side by the names that its fighters go by now.
func today(side []edition.Corner) []edition.Corner {
	return each(unmarked(side), func(c edition.Corner) edition.Corner {
		for c.Fighter != nil && c.Fighter.Unmasked != 0 {
			c.Fighter = c.Fighter.Wearer
		}
		return c
	})
}

func (w writer) holding(belt *edition.Belt) holdingView {
	r := belt.Latest()
	v := holdingView{Belt: w.linkTo(&belt.Profile), Holders: "Vacant", Since: "Nobody has won it yet.", Flag: w.billedHolders(belt)}
	switch {
	case !r.Vacant():
		holders := today(r.Holders)
		v.Faces, v.Holders = w.facesOf(holders), w.side(holders)
		v.Since = escape("Since " + r.From.Long() + ": " + w.reignFigures(r) + ".")
	case r != nil && r.Previous != nil:
		v.Since = escape("Since "+r.From.Long()+". Last held by ") + w.holders(r.Previous) + "."
	}
	return v
}

func (p *plan) reignFigures(r *edition.Reign) string {
	if r.Vacant() {
		return days(r.Days(p.Today))
	}
	return days(r.Days(p.Today)) + ", " + english.Spelt(r.Defences, "defence")
}

func (p *plan) reignSpan(r *edition.Reign) string {
	if r.Next == nil {
		return "Since " + r.From.Short() + " · " + p.reignFigures(r)
	}
	return r.From.Short() + " to " + r.Next.From.Short() + " · " + p.reignFigures(r)
}

func (w writer) belt(belt *edition.Belt, s sheet) page {
	v := beltView{Name: belt.Name.Text, Now: w.holding(belt), Pager: w.pager(s), Lineage: each(newestFirst(belt.Lineage, s), w.reign)}
	if v.Now.Belt = ""; belt.Portrait != nil {
		v.Face = w.face(&belt.Profile)
	}
	if s.number == 1 {
		v.Notes, v.Total = w.prose(belt.Notes, 2), w.totals(belt)
		v.Bookings = each(belt.Bookings[:min(len(belt.Bookings), frontBouts)], w.billOfOne)
	}
	if shown := belt.Lineage[len(belt.Lineage)-s.to : len(belt.Lineage)-s.from]; len(shown) > 0 {
		timeline := chart.Timeline{Summary: "Who held the belt when. The list has the same dates.", Spans: each(shown, w.span)}
		v.Defended = slices.ContainsFunc(shown, func(r *edition.Reign) bool { return r.Defences > 0 })
		v.Timeline = template.HTML(timeline.SVG())
	}
	description := "Vacant."
	if r := belt.Latest(); !r.Vacant() {
		description = "Held by " + figure.Names(today(r.Holders)) + " since " + r.From.Long() + "."
	}
	return page{Title: belt.Name.Text, Description: description, template: "belt.html", view: &v}
}

func (w writer) span(r *edition.Reign) chart.Span {
	span := chart.Span{Name: "Vacant", From: r.From, To: r.Until(w.Today), Empty: r.Vacant(), Ours: ours(r)}
	if r.Vacant() {
		return span
	}
	if span.Name = plain(w.holders(r)); span.Ours {
		span.Name = "★ " + span.Name
	}
	for _, b := range r.Bouts {
		if b.Outcome == campaign.Won {
			span.Notches = append(span.Notches, b.Learnt())
		}
	}
	return span
}

func (w writer) reign(r *edition.Reign) reignView {
	v := reignView{Anchor: reignAnchor(r), Holders: "Vacant", Span: w.reignSpan(r), How: w.reignStart(r)}
	if !r.Vacant() {
		v.Number, v.Holders = strconv.Itoa(r.Number), w.side(unmarked(r.Holders))
	}
	if r.Event != nil {
		v.Notes = w.prose(r.Event.Notes, 4)
	}
	v.Bouts = each(r.Bouts[max(len(r.Bouts)-reignBouts, 0):], func(b *edition.Bout) template.HTML {
		if e := w.holdersEntry(r, b); e != nil {
			return withoutMarks(w.proofLine(e)) // here, one would be taken for this belt's
		}
		return withoutMarks(w.wholeLine(w.Bout(b).Lead()))
	})
	if rest := len(r.Bouts) - reignBouts; rest > 0 {
		v.More = escape("The holder's page has " + english.Spelt(rest, "earlier bout") + ".")
	}
	return v
}

// holdersEntry returns a bout from the corner of a reign's holders, if they were in it.
func (p *plan) holdersEntry(r *edition.Reign, b *edition.Bout) *history.Entry {
	for side := 0; b != nil && !r.Vacant() && side < 2; side++ {
		if edition.Has(b.Sides.Side(side), r.Holders[0].Who) {
			return &p.Bout(b).Entries.Side(side)[0]
		}
	}
	return nil
}

func (w writer) reignStart(r *edition.Reign) template.HTML {
	b := r.Won
	switch {
	case b == nil && r.Vacant() && r.Previous != nil:
		return "Vacated by " + w.party(r.Event) + "."
	case b == nil && r.Vacant():
		return ""
	case b == nil && !r.Previous.Vacant():
		return "Awarded, with no bout, in place of " + w.besides(r.Previous.Holders, r.Holders) + "."
	case b == nil:
		return "Awarded, with no bout."
	}
	text := "Beat " + w.sideName(unmarked(b.Sides.Rest())) + " " + w.atCard(b) + "."
	if how := figure.Finish(b); how != "" {
		text += escape(" " + how + ".")
	}
	if b.Revealed != 0 {
		text += " The reign counts from the day that this came out."
	}
	if r.Bypassed {
		text += " " + w.holders(r.Previous) + ", who held it, took no part."
	}
	return join(" ", text, w.boutFlag(b))
}

// totals adds up the reigns of those who have held a belt longest.
func (w writer) totals(belt *edition.Belt) (rows template.HTML) {
	const most = 10
	type total struct {
		fighter                *edition.Fighter
		reigns, days, defences int
	}
	var totals []*total
	byFighter := map[*edition.Fighter]*total{}
	for _, r := range belt.Lineage {
		for _, c := range r.Holders {
			t := byFighter[c.Who.Self()]
			if t == nil {
				t = &total{fighter: c.Who.Self()}
				byFighter[t.fighter], totals = t, append(totals, t)
			}
			t.reigns, t.days, t.defences = t.reigns+1, t.days+r.Days(w.Today), t.defences+r.Defences
		}
	}
	slices.SortStableFunc(totals, func(a, b *total) int { return b.days - a.days })
	for _, t := range totals[:min(len(totals), most)] {
		rows += tableRow("", w.fighterLink(t.fighter)+markIf(edition.Has(belt.Latest().Holders, t.fighter)), strconv.Itoa(t.reigns), english.Number(t.days), english.Number(t.defences))
	}
	return rows
}
