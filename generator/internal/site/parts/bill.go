package parts

import (
	"cmp"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

// Bill is a card in brief.
type Bill struct {
	Name        markup.HTML
	Date, Venue string
	Bouts       []Brief
	// More links to the bouts that are left out.
	More markup.HTML
}

// Brief is a bout in a line.
type Brief struct{ Result, Detail, Stamps markup.HTML }

// NewBrief takes what to say of the belts and the tournament that the bout was for.
func NewBrief(s *page.Site, told *edition.Bout, prizes prose.Text) Brief {
	b, detail := s.Bout(told), tell.Finish(s.L, told)
	if m, known := b.Matchup(0); known && !b.Fought() && b.Sides.IsMelee() {
		chances := prose.Say(s.L, "bout.each_chance", "chances", s.L.List(figure.EachChance(s.L, b)))
		detail = prose.Join(" · ", prose.Words(detail), chances).Plain()
	} else if known && !b.Fought() {
		first, rest := figure.Chances(s.L, m.Chance())
		detail = figure.Sentences(detail, s.Say("bout.chances", "first", first, "second", rest))
	}
	return Brief{
		Result: s.HTML(tell.Bill(s.L, told, prose.Text{Kind: prose.Verb})),
		Detail: s.HTML(prose.Join(" · ", prose.LinkTo(b.Address(), cmp.Or(detail, s.Say("bout.details"))), prizes)),
		Stamps: Stamps(s, b),
	}
}

// Stamps gives a bout's, and any flag of the GM's.
func Stamps(s *page.Site, b *history.Bout) markup.HTML {
	return s.HTML(prose.Join(" ", tell.Stamps(s.L, b), s.Flags.Bout(b.Bout)))
}

// NewBill lists some bouts of a card, in the order given.
func NewBill(s *page.Site, card *edition.Card, bouts ...*edition.Bout) Bill {
	v := Bill{Name: s.Link(card.Address, tell.CardName(s.L, card))}
	v.Date, v.Venue = tell.DateAndVenue(s.L, card, card.Venue)
	v.Bouts = lists.Map(bouts, func(b *edition.Bout) Brief { return NewBrief(s, b, tell.Prizes(s.L, b)) })
	return v
}

// TopOfBill lists at most so many of some bouts of a card, main event first, and counts the rest.
func TopOfBill(s *page.Site, card *edition.Card, bouts []*edition.Bout, most int) Bill {
	v := NewBill(s, card, lists.Reversed(lists.Last(bouts, most))...)
	if len(bouts) > most {
		v.More = s.Link(card.Address, s.Say("card.more_bouts", "n", len(bouts)-most))
	}
	return v
}

// Bills gives each of some bouts a bill of its own.
func Bills(s *page.Site, bouts []*edition.Bout) []Bill {
	return lists.Map(bouts, func(b *edition.Bout) Bill { return NewBill(s, b.Card, b) })
}
