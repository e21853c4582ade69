package site

import (
	"html/template"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
)

type fighterView struct {
	Face                   template.HTML
	Name, Nickname, Player string
	// Only the first page has more than the name and the bouts.
	Standing       *standingView
	Unranked, Flag template.HTML
	Belts          template.HTML
	Honours, News  []newsView
	Facts          []factView
	Signature      string
	Notes          template.HTML
	Bookings       []billView
	Ledgers        []ledgerView
	Pauses         []pauseView
	// Pools are for a player character with no team page to keep them.
	Pools []poolView
	Bouts []entryView
	Pager template.HTML
}

type factView struct {
	Label string
	Value template.HTML
}

// entryView is a bout in a fighter's list.
type entryView struct{ Mark, Opponent, Finish, After, Card template.HTML }

func (w writer) planFighters() {
	for _, f := range w.Fighters {
		w.addSheets(f.Address, len(w.Career(f).Entries), boutsPerPage, func(s sheet) page { return w.on(s).fighter(w.Career(f), s) })
		w.planRedirects(&f.Profile)
	}
	w.planFighterList()
}

func (w writer) fighter(c *history.Career, s sheet) page {
	v := fighterView{Face: w.face(&c.Profile), Name: c.Name.Text, Nickname: c.Nickname, Player: c.Player, Pager: w.pager(s)}
	v.Bouts = each(newestFirst(c.Entries, s), func(e *history.Entry) entryView { return w.entry(c, e) })
	rows, description := w.rowsOf(c.Fighter), "Not ranked yet."
	if c.Unmasked != 0 {
		description = "Unmasked as " + c.Wearer.Name.Text + "."
	}
	if len(rows) > 0 {
		description = english.Capital(inBrief(&rows[0].Standing)) + " in " + rows[0].Division.Name.Text + "."
	}
	if s.number == 1 {
		if len(rows) > 0 {
			v.Standing = w.standing(rows[0])
		} else {
			v.Unranked = w.unranked(c.Fighter)
		}
		v.Flag, v.News = w.fighterFlag(c.Fighter), w.careerNews(c, boutsPerPage)
		v.Facts, v.Signature, v.Notes = w.facts(c.Fighter), c.Signature, w.prose(c.Notes, 2)
		v.Ledgers, v.Pauses = each(rows, w.ledger), w.pausesAway(w.resolvesOf(c.Fighter))
		if c.Played() && c.Team == nil {
			v.Pools = each(w.poolsOf(nil), w.pool)
		}
		v.Bookings = each(c.Bookings, func(e *history.Entry) billView { return w.billOfOne(e.Bout.Bout) })
		v.Belts, v.Honours = w.beltsOn(c.Fighter, w.Today), w.honours(c.Reigns(w.Today), w.winners()[&c.Profile])
	}
	return page{Title: c.Name.Text, Description: description, template: "fighter.html", view: &v}
}

func (w writer) facts(f *edition.Fighter) []factView {
	facts := []factView{
		{"Style", escape(f.Style)},
		{"School", escape(f.School)},
		{"From", escape(f.From)},
		{"Manager", w.groupLink(f.Manager)},
		{"Team", w.groupLink(f.Team)},
		{"Also called", akas(&f.Profile)},
		{"Masked as", and(each(f.Masks, func(mask *edition.Fighter) template.HTML { return w.fighterLink(mask) + w.maskFlag(mask) }))},
	}
	if f.Wearer != nil && w.Secrets != nil {
		w.billedStandings(f, func(d *edition.Division, s *history.Standing) {
			facts = append(facts, factView{"Billed", flag(inBrief(s) + " in " + d.Name.Text)})
		})
	}
	if f.Home != nil {
		facts = append(facts, factView{"Division", w.linkTo(&f.Home.Profile)})
	}
	if f.Debut != 0 {
		facts = append(facts, factView{"Debut", escape(f.Debut.Long())})
	}
	if to := w.reportAddress(f); to != "" {
		facts = append(facts, factView{"Report", w.link(to, "Who to fight next")})
	}
	if f.Wearer == nil {
		facts = append(facts, factView{"Compare", w.tapeLink([]*edition.Fighter{f}, nil, nil)})
	}
	return slices.DeleteFunc(facts, func(fact factView) bool { return fact.Value == "" })
}

func akas(p *edition.Profile) template.HTML {
	return join(", ", each(p.Aka, func(name campaign.Name) template.HTML { return escape(name.Text) })...)
}

// opposition names the other side, each with their standing that night.
func (w writer) opposition(e *history.Entry) template.HTML {
	const most = 4
	others := e.Opponents()
	parts := make([]template.HTML, 0, most+2)
	if e.Bout.Hushed() {
		parts = append(parts, w.members(nil))
	}
	for i := range others[:min(len(others), most)] {
		standing := others[i].Before.Published(e.Bout.Rules(), e.Bout.Day)
		parts = append(parts, w.markup(string(w.cornerLink(*others[i].Corner)), ` <small>`, inBrief(&standing), `</small>`))
	}
	if len(others) > most {
		parts = append(parts, w.link(w.boutAddress(e.Bout.Bout), "and "+english.Count(len(others)-most, "other")))
	}
	if own := e.Bout.Sides.Side(e.Side); len(own) > 1 {
		allies := slices.DeleteFunc(slices.Clone(own), func(c edition.Corner) bool { return c.Fighter == e.Fighter })
		parts = append(parts, small("alongside "+w.sideName(allies)))
	}
	return w.join(" ", parts...)
}

func (w writer) entry(c *history.Career, e *history.Entry) entryView {
	b := e.Bout
	v := entryView{Mark: w.mark(e), Opponent: w.opposition(e), Finish: escape(figure.Finish(b.Bout)), Card: w.cardLink(b.Card)}
	v.Finish = join(" ", v.Finish, w.boutFlag(b.Bout)) + small(w.titleResults(b.Bout, e.Side, e.Who))
	if e.Fighter != c.Fighter {
		v.Opponent += small("fighting as " + w.fighterLink(e.Fighter))
	}
	if b.Revealed != 0 {
		v.Card += small(escape("came out " + b.Revealed.Short()))
	}
	if len(c.Ledgers) > 1 {
		v.Card += small(escape(b.Division.Name.Text))
	}
	if !b.Counts() {
		v.After = small("not counted")
		return v
	}
	before, after := e.Standings()
	move := figure.Moved(&e.Change, &before, &after)
	v.After = w.markup(string(w.change(move, b.Bout)), ` <small>`, figure.WithUnit(&after), `</small>`)
	if after.Rank != before.Rank {
		v.After += ` <small class="shift">` + escape(figure.Rank(after.Rank)) + `</small>`
	}
	return v
}
