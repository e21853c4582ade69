package scripted

import (
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/recordbook"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/page"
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

func item(p *edition.Profile, detail string, others ...string) []string {
	names := lists.Keep(append(p.Akas(), others...), func(name string) bool { return name != "" })
	return append([]string{p.Slug(), p.Name.Text, detail}, names...)
}

// shelves has the fighters first, so that their places are the same in the whole index.
func shelves(s *page.Site) []shelf {
	group := func(g *edition.Group) []string { return item(&g.Profile, s.Say("count.fighters", "n", len(g.Members))) }
	members := func(g *edition.Group) []int {
		return lists.Map(g.Members, func(f *edition.Fighter) int { return f.Index })
	}
	belt := func(b *edition.Belt) []string {
		if b.Latest().Vacant() {
			return item(&b.Profile, s.Say("belt.vacant"))
		}
		return item(&b.Profile, s.Say("belt.held_by", "holders", tell.Side(s.L, b.HoldersToday()).Plain()))
	}
	tournament := func(t *edition.Tournament) []string {
		return item(&t.Profile, s.L.DateAs(t.Last().Card.Date, locale.Month))
	}
	division := func(d *edition.Division) []string { return item(&d.Profile, "") }
	ownPage := func(p *edition.Page) []string { return []string{address.Stem(p.Address), p.Title, ""} }
	issue := func(i *edition.Issue) []string {
		return []string{
			address.Stem(i.Address), s.Editor.Title(i), s.L.Date(i.Date), s.Editor.Number(i), s.Say("index.issue_number", "n", i.Number),
		}
	}
	card := func(c *edition.Card) []string {
		date, venue := tell.DateAndVenue(s.L, c, c.Venue)
		return []string{address.Stem(c.Address), tell.CardName(s.L, c), s.L.Series([]string{date, venue})}
	}
	return []shelf{
		fighterShelf(s),
		{Kind: s.Say("label.team"), Folder: "teams", Items: lists.Map(s.Teams, group), Members: lists.Map(s.Teams, members)},
		{Kind: s.Say("label.manager"), Folder: "managers", Items: lists.Map(s.Managers, group)},
		{Kind: s.Say("index.belt"), Folder: "belts", Items: lists.Map(s.Belts, belt)},
		{Kind: s.Say("index.tournament"), Folder: "tournaments", Items: lists.Map(s.Tournaments, tournament)},
		{Kind: s.Say("label.division"), Folder: "rankings", Items: lists.Map(s.Divisions, division)},
		{Kind: s.Say("index.page"), Folder: "pages", Items: lists.Map(s.Pages, ownPage)},
		{Kind: s.Say("index.page"), Folder: ".", Items: fixedPages(s)},
		{Kind: s.Say("index.issue"), Folder: "issues", Items: lists.Map(lists.Reversed(s.Issues), issue)},
		{Kind: s.Say("label.card"), Folder: "cards", Items: lists.Map(lists.Reversed(s.Cards), card)},
	}
}

// fixedPages are those that every site has.
func fixedPages(s *page.Site) (items [][]string) {
	add := func(at, title, detail string, otherKeys ...string) {
		others := lists.Map(otherKeys, func(key string) string { return s.Say(key) })
		items = append(items, append([]string{strings.TrimSuffix(at, ".html"), title, detail}, others...))
	}
	add(address.Rankings, s.Say("rankings.title"), "")
	add(address.Records, s.Say("record.title"), "", "menu.records")
	add(address.History, s.Say("season.list"), "", "menu.history")
	add(address.Belts, s.Say("belts.title"), "", "index.champions")
	add(address.Tournaments, s.Say("tournament.list"), "")
	add(address.Tape, s.Say("compare.title"), "", "menu.compare", "index.odds")
	add(address.Systems, s.Say("trial.title"), "")
	add(address.HowItWorks, s.Say("rules.title"), "")
	add(address.HouseRules, s.Say("house.title"), "")
	add(address.Ringside, s.Say("ring.title"), "")
	for _, c := range recordbook.Chapters {
		add(c.Address(), c.Title(s.L), s.Say("index.in_record_book"))
	}
	return items
}

// fighterShelf keeps the edition's order, by which the tale of the tape finds a fighter's file.
func fighterShelf(s *page.Site) shelf {
	fighters := shelf{Kind: s.Say("label.fighter"), Folder: "fighters", Former: map[string]int{}}
	fighters.Items = lists.Map(s.Fighters, func(f *edition.Fighter) []string {
		if f.Player != "" {
			fighters.Ours = append(fighters.Ours, f.Index)
		}
		for _, former := range f.Former {
			fighters.Former[address.Stem(former)] = f.Index
		}
		others := []string{f.Nickname}
		for _, mask := range f.Masks {
			others = append(others, mask.Name.Text)
		}
		return item(&f.Profile, fighterDetail(s, f), others...)
	})
	return fighters
}

func fighterDetail(s *page.Site, f *edition.Fighter) string {
	var champion, standing string
	if f.Holds(s.Today) != nil {
		champion = s.Say("index.champion")
	}
	if rows := s.Ranked.Of(f); len(rows) > 0 {
		standing = s.Say("standing.record_in", "record", rows[0].Record.String(), "division", rows[0].Division.Name.Text)
	} else if f.Wearer != nil {
		standing = s.Say("index.mask_of", "wearer", f.Self().Name.Text)
	}
	return s.L.Series([]string{champion, standing})
}
