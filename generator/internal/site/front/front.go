// Package front lays out the front page.
package front

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// How much the front page shows of each list.
const (
	mostBouts     = 6
	mostBookings  = 2
	mostDivisions = 6
	mostLeaders   = 3
	mostMovers    = 3
	mostBelts     = 4
	mostNews      = 5
	// moverCards is the number of latest cards over which moves are measured.
	moverCards = 5
)

type frontView struct {
	Notes   markup.HTML
	Players []parts.Tile
	Pools   []parts.Pool
	// Table links to the house rules and the ringside page.
	Table  markup.HTML
	Issue  *parts.Teaser
	Latest *parts.Bill
	News   []parts.News
	// Breaking says that the news is no older than the latest card.
	Breaking     bool
	Booked       []parts.Bill
	Belts        []parts.Holding
	AllBelts     markup.HTML
	Tournaments  []parts.Stand
	Divisions    []parts.Leaders
	AllDivisions markup.HTML
	Since        string
	Movers       []moverView
}

type moverView struct {
	Fighter, Division   markup.HTML
	Trend, Change, Span string
}

// Plan adds the front page.
func Plan(s *page.Site) {
	s.AddPage(address.Front, func() page.Page {
		return page.Page{Description: cmp.Or(s.Tagline, s.Say("front.description")), Template: "front.html", View: view(s)}
	})
}

func view(s *page.Site) *frontView {
	v := &frontView{
		Notes: s.Notes(s.Edition.Notes, 2), Players: parts.Tiles(s, lists.First(s.PlayerCharacters(), parts.MostPlayers)),
		Pools: parts.PoolsToday(s), Table: markup.Join(" · ", parts.TableLinks(s)...),
		Booked: booked(s), News: news(s), Belts: parts.Holdings(s, 0, mostBelts), Tournaments: underWay(s),
	}
	if issues := s.Published(); len(issues) > 0 {
		v.Issue = new(parts.NewTeaser(s, issues[len(issues)-1]))
	}
	v.Breaking = len(v.News) > 0
	if fought := lists.Keep(s.Cards, func(c *edition.Card) bool { return !c.Booked() }); len(fought) > 0 {
		latest, since := fought[len(fought)-1], lists.Last(fought, moverCards)[0].Date
		v.Latest = new(parts.TopOfBill(s, latest, lists.Keep(latest.Bouts, (*edition.Bout).Fought), mostBouts))
		v.Since = s.L.Date(since)
		v.Movers = lists.Map(s.Ranked.Movers(since, mostMovers), func(c history.Climb) moverView { return mover(s, c) })
		v.Breaking = v.Breaking && v.News[0].Day >= latest.Date
	}
	if len(s.Belts) > mostBelts {
		v.AllBelts = s.Link(address.Belts, s.Say("front.every_belt"))
	}
	// With many divisions, those where someone is active come first.
	tables := lists.Ahead(s.Ranked.Tables, func(t history.Table) bool { return t.Contenders > 0 })
	v.Divisions = parts.NewLeaders(s, lists.First(tables, mostDivisions), mostLeaders)
	if len(tables) > mostDivisions {
		v.AllDivisions = s.Link(address.Rankings, s.Say("front.every_division"))
	}
	return v
}

// news is what has been said in the past year, but for a fighter's own notes.
func news(s *page.Site) []parts.News {
	events := lists.Keep(s.CareerEvents, func(c *edition.CareerEvent) bool { return c.Kind != edition.Remark })
	reveals := lists.Keep(s.Bouts, func(b *history.Bout) bool { return b.Revealed != 0 })
	return lists.Keep(parts.LatestNews(s, events, reveals, mostNews), func(n parts.News) bool { return n.Day.YearsOn(1) > s.Today })
}

func booked(s *page.Site) []parts.Bill {
	var cards []*edition.Card
	for _, b := range s.Bookings {
		if b.Card.Date >= s.Today && len(cards) < mostBookings && !slices.Contains(cards, b.Card) {
			cards = append(cards, b.Card)
		}
	}
	return lists.Map(cards, func(card *edition.Card) parts.Bill {
		return parts.TopOfBill(s, card, lists.Keep(card.Bouts, func(b *edition.Bout) bool { return !b.Fought() }), mostBouts)
	})
}

// underWay shows the tournaments that have a bout booked.
func underWay(s *page.Site) []parts.Stand {
	open := lists.Keep(s.Tournaments, func(t *edition.Tournament) bool { return !t.Last().Fought() && t.Last().Card.Date >= s.Today })
	return lists.Map(lists.First(open, mostBookings), func(t *edition.Tournament) parts.Stand { return parts.NewStand(s, t) })
}

// mover goes by rank where a figure starts again at each one, or says little without it.
func mover(s *page.Site, c history.Climb) moverView {
	row, system := c.Row, c.Row.Rules.System
	move := figure.Between(s.L, system, c.From.Official(), row.Official())
	v := moverView{
		Fighter: parts.Listed(s, row.Fighter), Division: s.HTML(tell.Profile(&row.Division.Profile)),
		Trend: move.Trend, Change: move.Change, Span: figure.WithUnit(s.L, &c.From) + " → " + figure.WithUnit(s.L, &row.Standing),
	}
	if ranks := row.Rank - c.From.Rank; ranks != 0 && system != rating.Elo {
		v.Trend = figure.TrendOf(ranks)
		v.Change = s.Say("front.ranks_moved", "change", figure.Signed(s.L, float64(ranks), 0), "n", max(ranks, -ranks))
		v.Span = figure.FromTo(figure.Rank(s.L, c.From.Rank), figure.Rank(s.L, row.Rank))
	} else if system == rating.Points && row.Rung.Rank != c.From.Rung.Rank { // the score started again, and the rank is held
		move = figure.Between(s.L, system, 0, c.Points)
		v.Trend, v.Change, v.Span = move.Trend, move.Change, s.Say("front.rank_held", "rank", row.Rank)
	}
	return v
}
