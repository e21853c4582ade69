package newsletter

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
)

// comingUp is the column that previews the next card. It does not link to it, since a card whose results are held back has no page.
func (c columnist) comingUp() Column {
	return Column{Title: c.l.Say("coming.title"), Class: "coming", Lists: lists.Map(news.Coming(c.rankings.History, c.issue), c.bill)}
}

func (c columnist) bill(bill news.Bill) List {
	date, venue := tell.DateAndVenue(c.l, bill.Card, bill.Card.Venue)
	list := List{Heading: prose.Words(tell.CardName(c.l, bill.Card)), Dateline: prose.Join(" · ", prose.Words(date), prose.Words(venue))}
	for i, p := range bill.Previews {
		var hype prose.Text
		if !p.Sides.IsMelee() && (i == 0 || p.HasPlayer()) {
			hype = prose.Join(" ", c.pitch(p, oddsAngle), c.pitch(p, pastAngle))
		}
		billing := tell.Bill(c.l, p.Bout, prose.Text{Kind: prose.Verb})
		if p.Titles != nil { // the next line says who holds what
			billing = billing.Unmarked()
		}
		list.Items = append(list.Items, inLines(billing, c.stakes(p), hype, c.tape(p), c.meetings(p)))
	}
	if bill.More > 0 {
		list.More = prose.Say(c.l, "coming.more", "n", bill.More)
	}
	return list
}

// An angle picks a phrase for a bout of two sides, and the side that is its {a}. It gives no phrase if it has nothing to say.
type angle func(*news.Preview) (key string, side int)

func oddsAngle(p *news.Preview) (string, int) {
	switch share := figure.Share(p.Contenders[0].Chance); {
	case share <= 55:
		return "coming.even", 0
	case share < 75:
		return "coming.favoured", 0
	}
	return "coming.lopsided", 0
}

func pastAngle(p *news.Preview) (string, int) {
	winner := slices.IndexFunc(p.Contenders, func(c news.Contender) bool { return c.WonLast })
	switch {
	case p.Strangers:
		return "coming.strangers", 0
	case p.Meetings == nil:
		return "", 0
	case p.Contenders[0].Wins == p.Contenders[1].Wins:
		return "coming.level", 0
	case winner >= 0:
		return "coming.rematch", winner
	}
	return "", 0
}

// pitch says an angle's sentence, unless the issue has used it up.
func (c columnist) pitch(p *news.Preview, pick angle) prose.Text {
	key, side := pick(p)
	if key == "" || c.Room(key) == 0 {
		return prose.Text{}
	}
	return c.Say(key, "a", tell.Side(c.l, p.Contenders[side].Side).Unmarked(), "b", tell.Side(c.l, p.Contenders[1-side].Side).Unmarked())
}

func (c columnist) stakes(p *news.Preview) prose.Text {
	var parts []prose.Text
	for _, title := range p.Titles {
		if belt := tell.The(c.l, &title.Belt.Profile); title.Before.Vacant() {
			parts = append(parts, prose.Say(c.l, "coming.vacant", "belt", belt))
		} else {
			parts = append(parts, prose.Say(c.l, "coming.held", "belt", belt, "a", tell.Holders(c.l, title.Before)))
		}
	}
	return prose.Wrap(prose.Small, prose.Join(" · ", append(parts, tell.Stage(c.l, p.Bout), prose.Words(tell.Finish(c.l, p.Bout)))...))
}

// tape sets the sides' odds, ranks and form against each other.
func (c columnist) tape(p *news.Preview) prose.Text {
	odds := lists.Map(p.Contenders, func(side news.Contender) string { return figure.Chance(c.l, side.Chance) })
	if !p.Sides.IsMelee() {
		odds[0], odds[1] = figure.Chances(c.l, p.Contenders[0].Chance)
	}
	ranks := lists.Map(p.Contenders, func(side news.Contender) string {
		if side.Rank == 0 {
			return ""
		}
		return figure.Whole(c.l, side.Rank)
	})
	form := lists.Map(p.Contenders, func(side news.Contender) string {
		return strings.Join(lists.Map(side.Form, func(e *history.Entry) string { return tell.MarkOf(e).Letter(c.l) }), "")
	})
	return prose.Wrap(prose.Small,
		prose.Join(" · ", c.sideBySide("coming.odds", odds), c.sideBySide("coming.ranks", ranks), c.sideBySide("coming.form", form)))
}

// sideBySide labels a figure of each side, unless none has one.
func (c columnist) sideBySide(key string, figures []string) prose.Text {
	if slices.Max(figures) == "" {
		return prose.Text{}
	}
	var all string
	for i, one := range figures {
		if one == "" {
			one = c.l.Say("coming.none")
		}
		if i > 0 {
			one = c.l.Say("coming.against", "a", all, "b", one)
		}
		all = one
	}
	if len(figures) == 2 {
		return prose.Wrap(prose.Whole, prose.Say(c.l, key, "figures", all))
	}
	return prose.Say(c.l, key, "figures", all)
}

func (c columnist) meetings(p *news.Preview) prose.Text {
	if p.Meetings == nil {
		return prose.Text{}
	}
	var tally prose.Text
	if len(p.Meetings) > 1 {
		wins := lists.Map(p.Contenders, func(side news.Contender) string { return figure.Whole(c.l, side.Wins) })
		tally = prose.Say(c.l, "coming.tally", "wins", c.sideBySide("coming.wins", wins), "n", p.Draws)
	}
	last := p.Meetings[len(p.Meetings)-1].Bout
	result := prose.Say(c.l, "coming.last", "result", tell.Result(c.l, last).Unmarked(), "by", last.Finish.By,
		"day", tell.Day(c.l, last, locale.Short))
	return prose.Wrap(prose.Small, prose.Join(" · ", tally, result))
}
