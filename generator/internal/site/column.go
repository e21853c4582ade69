package site

import (
	"html/template"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// How much of each kind an issue prints, however long a time it covers.
const (
	issueCards  = 8
	issueBouts  = 16
	issuePauses = 6
	// issueMentions is how many more are named in passing, once a list's phrases run out.
	issueMentions = 10
)

// columnView is one section of an issue.
type columnView struct {
	Title, Class string
	Lists        []listView
	More         template.HTML
}

type listView struct {
	Heading, Dateline, More template.HTML
	Ordered                 bool
	Items                   []template.HTML
}

// columnist writes the sections of one issue.
type columnist struct {
	voice
	issue  *edition.Issue
	news   *news.News
	shifts *news.Shifts
}

func (c columnist) columns() []columnView {
	runs := slices.DeleteFunc(slices.Clone(c.news.Runs), func(r *news.Run) bool { return r.Fighter.Player == "" })
	upsets := slices.DeleteFunc(slices.Clone(c.news.Upsets), func(b *history.Bout) bool { return b == c.news.Lead.Bout })
	columns := []columnView{
		c.titles(),
		highlights("Our own", runs, len(sayRun), c.run, func(r *news.Run) template.HTML { return c.mention(r.Fighter, r.Record.String()) }),
		c.street(),
		c.results(),
		highlights("Against the odds", upsets, len(sayUpset), c.upset, func(b *history.Bout) template.HTML {
			return c.sideName(b.Sides.First()) + " over " + c.sideName(b.Sides.Rest()) + " (" + c.link(c.boutAddress(b.Bout), figure.Chance(b.Chance())) + ")"
		}),
		highlights("Going up", c.shifts.Promotions, len(sayPromotion), c.move, c.mentionMove),
		highlights("Going down", c.shifts.Demotions, len(sayDemotion), c.move, c.mentionMove),
		highlights("Hot and cold", c.shifts.Streaks, len(sayWinning), c.streak, func(s news.Streak) template.HTML {
			return c.mention(s.Fighter, english.Count(s.Length, [...]string{rating.Win: "win", rating.Loss: "loss"}[s.Result]))
		}),
		highlights("New faces", c.news.Debuts, len(sayDebut), c.debut, func(e *history.Entry) template.HTML { return c.fighterLink(e.Fighter) }),
		{Title: "The top ten", Class: "tops", Lists: each(c.shifts.Tops, c.top)},
	}
	return slices.DeleteFunc(columns, func(v columnView) bool { return len(v.Lists) == 0 })
}

// highlights tells the first few items, names the next few, and counts the rest.
func highlights[T any](title string, items []T, told int, tell, name func(T) template.HTML) columnView {
	if len(items) == 0 {
		return columnView{}
	}
	told = min(told, len(items))
	v := columnView{Title: title, Lists: []listView{{Items: each(items[:told], tell)}}}
	if len(items) > told {
		v.More = "Also: " + someOf(items[told:], name) + "."
	}
	return v
}

// someOf names the first few items, and counts the rest.
func someOf[T any](items []T, name func(T) template.HTML) template.HTML {
	names := each(items[:min(len(items), issueMentions)], name)
	if rest := len(items) - issueMentions; rest > 0 {
		names = append(names, escape(english.Word(rest)+" more"))
	}
	return and(names)
}

func (c columnist) mention(f *edition.Fighter, detail string) template.HTML {
	return c.fighterLink(f) + " (" + whole(detail) + ")"
}

func (c columnist) mentionMove(m news.Move) template.HTML {
	return c.mention(m.Fighter, figure.Rank(m.To))
}

// about names a ledger's fighter and, if there is more than one, its division.
func (c columnist) about(l *history.Ledger) facts {
	known := facts{"a": c.fighterLink(l.Fighter)}
	if len(c.shifts.Tops) > 1 {
		known["in"] = " in " + c.linkTo(&l.Division.Profile)
	}
	return known
}

func (c columnist) run(r *news.Run) template.HTML {
	steps := r.Until(c.issue.Date)
	known, now := c.about(r.Ledger), steps[len(steps)-1].State.On(r.Division.RulesOn(0), c.issue.Date)
	known["record"], known["results"], known["standing"] = whole(r.Record.String()), escape(tellResults(r.Record)), stands(&now)
	known["figure"], known["rank"] = escape(figure.WithUnit(&now)), escape(figure.Rank(now.Rank))
	return c.say(sayRun, known)
}

func (c columnist) results() columnView {
	nights := c.news.Nights
	v := columnView{Title: "Results", Class: "results", Lists: each(nights[:min(len(nights), issueCards)], c.night)}
	if rest := len(nights) - issueCards; rest > 0 {
		v.More = "Our files have " + c.link(address.Cards, english.Spelt(rest, "earlier card")) + "."
	}
	return v
}

// night keeps the top of a long bill, and the player characters.
func (c columnist) night(n *news.Night) listView {
	v := listView{Heading: c.link(n.Card.Address, n.Card.Name.Text)}
	date, venue := dateAndVenue(&edition.Card{Date: n.Card.Date, Name: n.Card.Name, Venue: n.Bouts[0].Venue})
	v.Dateline = join(" · ", escape(date), escape(venue))
	for i, b := range n.Bouts {
		if i < issueBouts || i-issueBouts < boutsPerPage && len(v.Items) < 2*issueBouts && news.HasPlayer(b) {
			v.Items = append(v.Items, c.line(b))
		}
	}
	if rest := len(n.Bouts) - len(v.Items); rest > 0 {
		v.More = "And " + c.link(n.Card.Address, english.Spelt(rest, "more bout")) + "."
	}
	return v
}

func (c columnist) line(b *history.Bout) template.HTML {
	text := c.sideName(b.Sides.First()) + " <i>" + c.link(c.boutAddress(b.Bout), figure.Verb(b.Bout)) + "</i> " + c.sideName(b.Sides.Rest())
	if b.Upset() {
		text += " " + stamp("Upset")
	}
	return join(" ", text+small(join(" · ", escape(figure.Finish(b.Bout)), c.prizes(b.Bout))), c.boutFlag(b.Bout))
}

func (c columnist) upset(b *history.Bout) template.HTML {
	share := figure.Share(b.Chance())
	odds := func(share int) template.HTML { return c.link(c.boutAddress(b.Bout), english.Number(share)+"%") }
	return join(" ", c.say(sayUpset, facts{"a": c.sideName(b.Sides.First()), "b": c.sideName(b.Sides.Rest()), "chance": odds(share), "against": odds(100 - share)}), c.boutFlag(b.Bout))
}

func (c columnist) move(m news.Move) template.HTML {
	known := c.about(m.Ledger)
	if known["from"], known["to"] = escape(figure.Rank(m.From)), escape(figure.Rank(m.To)); m.To > m.From {
		return c.say(sayPromotion, known)
	}
	return c.say(sayDemotion, known)
}

func (c columnist) streak(s news.Streak) template.HTML {
	known := c.about(s.Ledger)
	if known["n"] = escape(english.Word(s.Length)); s.Result == rating.Win {
		return c.say(sayWinning, known)
	}
	return c.say(sayLosing, known)
}

func (c columnist) debut(e *history.Entry) template.HTML {
	b, did := e.Bout, pastTense[e.Bout.Outcome]
	if b.Outcome == campaign.Won && e.Side == 1 {
		did = "lost to"
	}
	known := facts{"a": c.fighterLink(e.Fighter), "did": c.link(c.boutAddress(b.Bout), did) + " " + c.sideName(b.Sides.Opponents(e.Side))}
	known["did"] += caveat(b)
	if record := e.Before.Book().Record; record.Fights() > 0 {
		known["record"] = " at " + whole(record.String())
	}
	return join(" ", c.say(sayDebut, known), c.boutFlag(b.Bout))
}

func (c columnist) top(t news.Top) listView {
	return listView{Heading: c.linkTo(&t.Division.Profile), Ordered: true, Items: each(t.Places, func(p news.Place) template.HTML {
		var moved template.HTML
		if c.issue.Previous != nil {
			moved = climbed(p.Was, p.Place)
		}
		return join(" ", c.listedOn(p.Fighter, c.issue.Date)+small(escape(inBrief(&p.Standing))), moved)
	})}
}
