package parts

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

// News is something that happened outside the ring, or that came out.
type News struct {
	Date        string
	Text, Notes markup.HTML
	// Day is for sorting, and is no promise to themes.
	Day campaign.Date
}

func newNews(s *page.Site, day campaign.Date, text prose.Text) News {
	return News{Date: s.L.DateAs(day, locale.Short), Text: s.HTML(text), Day: day}
}

func latestFirst(items []News, most int) []News {
	slices.SortStableFunc(items, func(a, b News) int { return cmp.Compare(b.Day, a.Day) })
	return lists.First(items, most)
}

// LatestNews tells the latest of some career events, and of some reveals, newest first.
func LatestNews(s *page.Site, events []*edition.CareerEvent, reveals []*history.Bout, most int) (items []News) {
	for _, b := range lists.Last(reveals, most) {
		items = append(items, newNews(s, b.Revealed, tell.Reveal(s.L, b.Bout)))
	}
	for _, c := range lists.Last(events, most) {
		item := newNews(s, c.Day, tell.CareerEvent(s.L, c))
		item.Notes = s.Notes(c.Notes, 3)
		items = append(items, item)
	}
	return latestFirst(items, most)
}

// RuleChanges tells some changes to the rules, newest first.
func RuleChanges(s *page.Site, changes []*edition.RuleChange) []News {
	return lists.Map(lists.Reversed(changes), func(c *edition.RuleChange) News {
		item := newNews(s, c.Day, tell.RuleChange(s.L, c))
		item.Notes = s.Notes(c.Notes, 3)
		return item
	})
}

// CareerNews is LatestNews for one fighter.
func CareerNews(s *page.Site, c *history.Career, most int) []News {
	var reveals []*history.Bout
	for _, e := range c.Entries {
		if e.Bout.Revealed != 0 {
			reveals = append(reveals, e.Bout)
		}
	}
	return LatestNews(s, c.CareerEvents, reveals, most)
}

// Honours lists a fighter's or a team's reigns, and the tournaments that they won, latest first.
func Honours(s *page.Site, of *edition.Profile, reigns []*edition.Reign) (items []News) {
	// On a team's page, what only some of it won says who they were.
	who := func(side []edition.Corner) prose.Text {
		if team := edition.SharedTeam(side); team == nil || &team.Profile != of || edition.WholeTeam(side) != nil {
			return prose.Text{}
		}
		return tell.Members(s.L, edition.Unmarked(side))
	}
	for _, r := range reigns {
		span := prose.Wrap(prose.Small, prose.Join(" · ", who(r.Holders), prose.Words(tell.ReignSpan(s.L, r, s.Today))))
		items = append(items, newNews(s, r.From, prose.Concat(prose.LinkTo(r.Address(), r.Belt.Name.Text), span)))
	}
	for _, t := range s.TournamentsWon()[of] {
		won := prose.Say(s.L, "tournament.won", "tournament", tell.TheTournament(s.L, t))
		items = append(items, newNews(s, t.Last().Card.Date, prose.Concat(won, prose.Wrap(prose.Small, who(t.Winner())))))
	}
	return latestFirst(items, address.BoutsPerPage)
}

// Teaser is an issue in a list.
type Teaser struct {
	Title, Stamp       markup.HTML
	Dateline, Headline string
}

// NewTeaser shows an issue by its title and its headline.
func NewTeaser(s *page.Site, issue *edition.Issue) Teaser {
	v := Teaser{Title: s.Link(issue.Address, s.Editor.Title(issue)), Dateline: s.Editor.Dateline(issue), Headline: s.Editor.Subtitle(issue)}
	if issue.Draft {
		v.Stamp = s.HTML(tell.Stamp(s.L, "stamp.draft"))
	}
	return v
}
