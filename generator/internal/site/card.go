package site

import (
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
)

type cardView struct {
	Name, Date, Venue, Story string
	Booked                   bool
	Notes                    template.HTML
	Bouts                    []*boutView
	Pager, Earlier, Later    template.HTML
}

// billView is a card in brief.
type billView struct {
	Name        template.HTML
	Date, Venue string
	Bouts       []briefView
	// More links to the bouts that are left out.
	More template.HTML
}

func (w writer) planCards() {
	for i, card := range w.Cards {
		w.addSheets(card.Address, len(card.Bouts), boutsPerPage, func(s sheet) page { return w.on(s).card(i, s) })
	}
	w.addSheets(address.Cards, len(w.Cards), boutsPerPage, w.cardList)
}

func mainEvent(card *edition.Card) *edition.Bout { return card.Bouts[len(card.Bouts)-1] }

func isBooked(card *edition.Card) bool {
	return !slices.ContainsFunc(card.Bouts, (*edition.Bout).Fought)
}

func namedByDate(card *edition.Card) bool {
	return card.Name.Text[0] <= '9' && card.Name.Text == card.Date.Long()
}

// cardTitle gives a card's name with its date, unless that is its name.
func cardTitle(card *edition.Card) string {
	if namedByDate(card) {
		return card.Name.Text
	}
	return card.Name.Text + ", " + card.Date.Short()
}

func (w writer) tellBout(b *edition.Bout) template.HTML {
	return w.sideName(b.Sides.First()) + " " + escape(figure.Verb(b)) + " " + w.sideName(b.Sides.Rest()) + ", " + w.atCard(b) + "."
}

// atCard says where and when a bout was.
func (w writer) atCard(b *edition.Bout) template.HTML {
	if namedByDate(b.Card) {
		return "on " + w.link(w.boutAddress(b), b.Card.Name.Text)
	}
	return "at " + w.link(w.boutAddress(b), cardTitle(b.Card))
}

func (w writer) card(index int, s sheet) page {
	card := w.Cards[index]
	v := cardView{Name: card.Name.Text, Story: card.Story, Booked: isBooked(card), Pager: w.pager(s)}
	v.Date, v.Venue = dateAndVenue(card)
	for _, text := range card.Notes {
		v.Notes += w.prose(text, 2)
	}
	v.Bouts = each(newestFirst(card.Bouts, s), func(b *edition.Bout) *boutView { return w.bout(w.Bout(b)) })
	if index > 0 {
		v.Earlier = w.cardLink(w.Cards[index-1])
	}
	if index+1 < len(w.Cards) {
		v.Later = w.cardLink(w.Cards[index+1])
	}
	return page{Title: cardTitle(card), Description: headline(mainEvent(card)), template: "card.html", view: &v}
}

// dateAndVenue leaves out whichever the card is named after.
func dateAndVenue(card *edition.Card) (date, venue string) {
	if date = card.Date.Long(); date == card.Name.Text {
		date = ""
	}
	if card.Venue.Key != card.Name.Key {
		venue = card.Venue.Text
	}
	return date, venue
}

func (w writer) billOf(card *edition.Card, bouts []*edition.Bout) billView {
	v := billView{Name: w.link(card.Address, card.Name.Text)}
	v.Date, v.Venue = dateAndVenue(card)
	v.Bouts = each(bouts, func(b *edition.Bout) briefView { return w.brief(w.Bout(b)) })
	return v
}

func (w writer) billOfOne(b *edition.Bout) billView { return w.billOf(b.Card, []*edition.Bout{b}) }

// bill sums up the first few of a card's wanted bouts, main event first.
func (w writer) bill(card *edition.Card, most int, wanted func(*edition.Bout) bool) billView {
	bouts := slices.DeleteFunc(slices.Clone(card.Bouts), func(b *edition.Bout) bool { return !wanted(b) })
	slices.Reverse(bouts)
	v := w.billOf(card, bouts[:min(most, len(bouts))])
	if len(bouts) > most {
		v.More = w.link(card.Address, english.Count(len(bouts)-most, "more bout"))
	}
	return v
}

func anyBout(*edition.Bout) bool { return true }

func (w writer) cardList(s sheet) page {
	type yearView struct {
		Year  string
		Cards []billView
	}
	var years []yearView
	for _, card := range newestFirst(w.Cards, s) {
		if year := strconv.Itoa(card.Date.Year()); len(years) == 0 || years[len(years)-1].Year != year {
			years = append(years, yearView{Year: year})
		}
		last := &years[len(years)-1]
		last.Cards = append(last.Cards, w.bill(card, 1, anyBout))
	}
	view := struct {
		Count       string
		Years       []yearView
		Pager, Data template.HTML
	}{english.Count(len(w.Cards), "card"), years, w.pager(s), w.link(address.BoutsCSV, "Every bout as CSV")}
	return page{Title: "Fight cards", Description: "Every card, newest first.", template: "cards.html", view: view}
}
