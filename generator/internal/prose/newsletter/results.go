package newsletter

import (
	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

// How many cards an issue prints, and how many bouts of each, however long a time it covers.
const (
	mostCards = 8
	mostBouts = 16
)

// results is the column of cards.
func (w writer) results() Column {
	column := Column{Title: w.l.Say("column.results"), Class: "results", Lists: lists.Map(lists.First(w.news.Nights, mostCards), w.night)}
	if rest := len(w.news.Nights) - mostCards; rest > 0 {
		column.More = w.Say("issue.more_cards", "link", prose.LinkTo(address.Cards, ""), "n", rest)
	}
	return column
}

// night keeps the top of a long bill, and some of the player characters' bouts from further down.
func (w writer) night(n *news.Night) List {
	date, venue := tell.DateAndVenue(w.l, n.Card, n.Bouts[0].Venue)
	list := List{
		Heading:  prose.LinkTo(n.Card.Address, tell.CardName(w.l, n.Card)),
		Dateline: prose.Join(" · ", prose.Words(date), prose.Words(venue)),
	}
	for i, b := range lists.First(n.Bouts, mostBouts+address.BoutsPerPage) {
		if i < mostBouts || len(list.Items) < 2*mostBouts && news.HasPlayer(b) {
			list.Items = append(list.Items, w.result(b))
		}
	}
	if rest := len(n.Bouts) - len(list.Items); rest > 0 {
		list.More = w.Same("issue.more_bouts", "link", prose.LinkTo(n.Card.Address, ""), "n", rest)
	}
	return list
}

func (w writer) result(b *history.Bout) prose.Text {
	text := tell.Bill(w.l, b.Bout, prose.Wrap(prose.Verb, prose.LinkTo(b.Address(), "")))
	if b.Upset() {
		text = prose.Join(" ", text, tell.Stamp(w.l, "stamp.upset"))
	}
	detail := prose.Join(" · ", prose.Words(tell.Finish(w.l, b.Bout)), tell.Prizes(w.l, b.Bout))
	return prose.Join(" ", prose.Concat(text, prose.Wrap(prose.Small, detail)), w.flags.Bout(b.Bout))
}
