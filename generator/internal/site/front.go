package site

import (
	"cmp"
	"html/template"
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// How much the front page shows of each list.
const (
	frontPlayers   = 24
	frontBouts     = 6
	frontBookings  = 2
	frontDivisions = 6
	frontLeaders   = 3
	frontMovers    = 3
	frontBelts     = 4
	frontNews      = 5
	// moverCards is the number of latest cards over which moves are measured.
	moverCards = 5
)

type frontView struct {
	Notes   template.HTML
	Players []tileView
	Pools   []poolView
	// Table links to the house rules and the ringside page.
	Table  template.HTML
	Issue  *teaserView
	Latest *billView
	News   []newsView
	// Breaking says that the news is no older than the latest card.
	Breaking     bool
	Booked       []billView
	Belts        []holdingView
	AllBelts     template.HTML
	Tournaments  []standView
	Divisions    []leadersView
	AllDivisions template.HTML
	Since        string
	Movers       []moverView
}

type moverView struct {
	Fighter, Division   template.HTML
	Trend, Change, Span string
}

func (w writer) planFront() {
	w.addPage(address.Front, func() page {
		v := frontView{Notes: w.prose(w.Notes, 2), Pools: w.poolsToday(), Table: join(" · ", w.tableLinks()...)}
		players := w.playerCharacters()
		v.Players = each(players[:min(len(players), frontPlayers)], w.tile)

		if issues := w.Published(); len(issues) > 0 {
			v.Issue = new(w.teaser(issues[len(issues)-1]))
		}
		fought := slices.DeleteFunc(slices.Clone(w.Cards), isBooked)
		if len(fought) > 0 {
			v.Latest = new(w.bill(fought[len(fought)-1], frontBouts, (*edition.Bout).Fought))
			since := fought[max(len(fought)-moverCards, 0)].Date
			v.Since, v.Movers = since.Long(), w.movers(since)
		}
		v.Booked, v.News = w.booked(), w.frontNews()
		v.Breaking = len(v.News) > 0 && (len(fought) == 0 || v.News[0].day >= fought[len(fought)-1].Date)
		v.Belts, v.Tournaments = each(w.beltsInOrder()[:min(len(w.Belts), frontBelts)], w.holding), w.underWay()
		if len(w.Belts) > frontBelts {
			v.AllBelts = w.link(address.Belts, "Every belt")
		}

		// With many divisions, those where someone is active come first.
		tables := slices.Clone(w.tables)
		slices.SortStableFunc(tables, func(a, b history.Table) int { return before(a.Contenders > 0, b.Contenders > 0) })
		v.Divisions = w.leaders(tables[:min(len(tables), frontDivisions)], frontLeaders)
		if len(tables) > frontDivisions {
			v.AllDivisions = w.link(address.Rankings, "Every division")
		}
		return page{Description: cmp.Or(w.Tagline, "Results and rankings."), template: "front.html", view: &v}
	})
}

func (w writer) booked() []billView {
	var cards []*edition.Card
	for _, b := range w.Bookings {
		if b.Card.Date >= w.Today && len(cards) < frontBookings && !slices.Contains(cards, b.Card) {
			cards = append(cards, b.Card)
		}
	}
	return each(cards, func(card *edition.Card) billView {
		return w.bill(card, frontBouts, func(b *edition.Bout) bool { return !b.Fought() })
	})
}

// underWay returns the tournaments that have a bout booked.
func (w writer) underWay() (stands []standView) {
	for _, t := range w.Tournaments {
		if last := lastBout(t); !last.Fought() && last.Card.Date >= w.Today && len(stands) < frontBookings {
			stands = append(stands, w.stand(t))
		}
	}
	return stands
}

// climb is how far a ledger has come since some day.
type climb struct {
	row  *history.Row
	from history.Standing
	by   float64
}

// climbSince measures from before the ledger's first bout on or after a day.
func climbSince(row *history.Row, day campaign.Date) (climb, bool) {
	for _, step := range row.Steps[len(row.Until(day-1)):] {
		if step.Entry != nil {
			from, _ := step.Entry.Standings()
			return climb{row, from, row.Height() - from.Height()}, !row.Rules.System.ByRecord() || from.Record.Fights() > 0
		}
	}
	return climb{}, false
}

// movers returns the biggest risers, and then the biggest fallers.
func (w writer) movers(since campaign.Date) []moverView {
	var up, down []climb
	for _, table := range w.tables {
		for i := range table.Contenders {
			if c, ok := climbSince(&table.Rows[i], since); ok && c.by > 0 {
				up = append(up, c)
			} else if ok && c.by < 0 {
				down = append(down, c)
			}
		}
	}
	slices.SortStableFunc(up, func(a, b climb) int { return cmp.Compare(b.by, a.by) })
	slices.SortStableFunc(down, func(a, b climb) int { return cmp.Compare(a.by, b.by) })
	return each(slices.Concat(up[:min(len(up), frontMovers)], down[:min(len(down), frontMovers)]), w.mover)
}

func (w writer) mover(c climb) moverView {
	row, system := c.row, c.row.Rules.System
	move := figure.Between(system, c.from.Official(), row.Official())
	v := moverView{w.listed(row.Fighter), w.linkTo(&row.Division.Profile), move.Trend, move.Change, figure.WithUnit(&c.from) + " → " + figure.WithUnit(&row.Standing)}
	if ranks := row.Earned - c.from.Earned; ranks != 0 && system != rating.Elo {
		v.Trend, v.Change = figure.Between(rating.Elo, 0, float64(ranks)).Trend, figure.Signed(float64(ranks), 0)+" rank"
		v.Span = figure.Rank(c.from.Earned) + " → " + figure.Rank(row.Earned)
		if ranks*ranks > 1 {
			v.Change += "s"
		}
	}
	return v
}
