package site

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
)

// shelf is one kind of page in the search index. It is the Shelf of templates/assets/finder.js.
type shelf struct {
	Kind   string `json:"kind"`
	Folder string `json:"folder"`
	// An item is a slug, a name, a few words about it, and then its other names.
	Items [][]string `json:"items"`
	// Ours are the places of the player characters, and Former gives a place by an old slug.
	Ours   []int          `json:"ours,omitempty"`
	Former map[string]int `json:"former,omitempty"`
	// Members has the places of each team's fighters on their shelf.
	Members [][]int `json:"members,omitempty"`
}

// addData adds a classic script that hands over a value, since a page on a disk can fetch nothing.
func (p *plan) addData(at string, value func() any) {
	p.add(at, func(b *bytes.Buffer) error {
		b.WriteString(`document.currentScript.dispatchEvent(new CustomEvent("data", { detail: `)
		err := json.NewEncoder(b).Encode(value())
		b.WriteString("}));\n")
		return err
	})
}

func item(p *edition.Profile, detail string, others ...string) []string {
	names := append(each(p.Aka, func(name campaign.Name) string { return name.Text }), others...)
	return append([]string{slugOf(p), p.Name.Text, detail}, slices.DeleteFunc(names, func(name string) bool { return name == "" })...)
}

// planSearch puts the fighters first, so that their places are the same in the whole index.
func (w writer) planSearch() {
	w.addData(address.Search, func() any {
		group := func(g *edition.Group) []string { return item(&g.Profile, english.Count(len(g.Members), "fighter")) }
		return []shelf{
			w.fighterShelf(),
			{Kind: "Team", Folder: "teams", Items: each(w.Teams, group), Members: each(w.Teams, func(g *edition.Group) []int {
				return each(g.Members, func(f *edition.Fighter) int { return f.Index })
			})},
			{Kind: "Manager", Folder: "managers", Items: each(w.Managers, group)},
			{Kind: "Belt", Folder: "belts", Items: each(w.Belts, func(b *edition.Belt) []string {
				if b.Latest().Vacant() {
					return item(&b.Profile, "vacant")
				}
				return item(&b.Profile, "held by "+plain(w.sideName(today(b.Latest().Holders))))
			})},
			{Kind: "Tournament", Folder: "tournaments", Items: each(w.Tournaments, func(t *edition.Tournament) []string { return item(&t.Profile, lastBout(t).Card.Date.Month()) })},
			{Kind: "Division", Folder: "rankings", Items: each(w.Divisions, func(d *edition.Division) []string { return item(&d.Profile, "") })},
			{Kind: "Page", Folder: "pages", Items: each(w.Pages, func(p *edition.Page) []string { return []string{stem(p.Address), p.Title, ""} })},
			{Kind: "Page", Folder: ".", Items: ownPages()},
			{Kind: "Issue", Folder: "issues", Items: each(newestFirst(w.Issues, sheet{to: len(w.Issues)}), func(i *edition.Issue) []string {
				return []string{stem(i.Address), w.titleOf(i), i.Date.Long(), numbered(i), "Issue " + strconv.Itoa(i.Number)}
			})},
			{Kind: "Card", Folder: "cards", Items: each(newestFirst(w.Cards, sheet{to: len(w.Cards)}), func(c *edition.Card) []string {
				date, venue := dateAndVenue(c)
				return []string{stem(c.Address), c.Name.Text, strings.Trim(date+", "+venue, ", ")}
			})},
		}
	})
}

// ownPages are those that every site has.
func ownPages() [][]string {
	pages := [][]string{
		{address.Rankings, "Rankings", ""}, {address.Records, "The record book", "", "Records"}, {address.History, "Past rankings", "", "History"},
		{address.Belts, "Belts", "", "Champions"}, {address.Tournaments, "Tournaments", ""}, {address.Tape, "Tale of the tape", "", "Compare", "Odds"},
		{address.Systems, "The four systems compared", ""}, {address.HowItWorks, "How the rankings work", ""}, {address.HouseRules, "House rules", ""}, {address.Ringside, "Ringside", ""},
	}
	for _, c := range chapters {
		pages = append(pages, []string{c.address(), c.title, "the record book"})
	}
	for _, page := range pages {
		page[0] = strings.TrimSuffix(page[0], ".html")
	}
	return pages
}

// fighterShelf keeps the edition's order, by which the tale of the tape finds a fighter's file.
func (w writer) fighterShelf() shelf {
	s := shelf{Kind: "Fighter", Folder: "fighters", Former: map[string]int{}}
	s.Items = each(w.Fighters, func(f *edition.Fighter) []string {
		if f.Player != "" {
			s.Ours = append(s.Ours, f.Index)
		}
		for _, former := range f.Former {
			s.Former[stem(former)] = f.Index
		}
		detail, others := "", []string{f.Nickname}
		if rows := w.rowsOf(f); len(rows) > 0 {
			detail = rows[0].Record.String() + " in " + rows[0].Division.Name.Text
		} else if f.Wearer != nil {
			detail = "a mask of " + f.Self().Name.Text
		}
		if f.Holds(w.Today) != nil {
			detail = strings.TrimSuffix("champion, "+detail, ", ")
		}
		for _, mask := range f.Masks {
			others = append(others, mask.Name.Text)
		}
		return item(&f.Profile, detail, others...)
	})
	return s
}
