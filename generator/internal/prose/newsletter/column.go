package newsletter

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
)

// Column is one section of an issue.
type Column struct {
	Title string
	// Class tells the results and the top ten from the rest, for a theme.
	Class string
	Lists []List
	More  prose.Text
}

// List is some items in a column.
type List struct {
	Heading, Dateline, More prose.Text
	Ordered                 bool
	Items                   []prose.Text
}

// columnist writes the sections of one issue.
type columnist struct {
	writer
	shifts   *news.Shifts
	rankings *news.Rankings
}

// The phrases for the items of a column. No column tells more items in full than its phrase has room for.
const (
	sayUpset     = "item.upset"
	sayPromotion = "item.promotion"
	sayDemotion  = "item.demotion"
	sayWinning   = "item.winning"
	sayLosing    = "item.losing"
	sayDebut     = "item.debut"
)

// columns writes the sections in order, so that each leaves out what the stories have told.
func (c columnist) columns() (columns []Column) {
	for section, write := range [...]func() Column{
		campaign.StoriesSection:     c.features,
		campaign.RulesSection:       c.ruleChanges,
		campaign.BeltsSection:       c.belts,
		campaign.TournamentsSection: c.tournaments,
		campaign.OurOwnSection:      c.ourOwn,
		campaign.GossipSection:      c.street,
		campaign.ResultsSection:     c.results,
		campaign.ComingUpSection:    c.comingUp,
		campaign.UpsetsSection:      c.upsets,
		campaign.PromotionsSection:  func() Column { return c.moves("column.promotions", sayPromotion, c.shifts.Promotions) },
		campaign.DemotionsSection:   func() Column { return c.moves("column.demotions", sayDemotion, c.shifts.Demotions) },
		campaign.RenownSection:      c.renown,
		campaign.StreaksSection:     c.streaks,
		campaign.DebutsSection:      c.debuts,
		campaign.TopTenSection:      c.tops,
	} {
		if write != nil && !c.drops(campaign.Section(section)) {
			columns = append(columns, write())
		}
	}
	return lists.Keep(columns, func(column Column) bool { return len(column.Lists) > 0 })
}

// said drops the texts that say nothing.
func said(texts ...prose.Text) []prose.Text {
	return lists.Keep(texts, func(t prose.Text) bool { return !t.Empty() })
}

// inLines gives each text that says anything a line of its own.
func inLines(texts ...prose.Text) (all prose.Text) {
	for i, line := range said(texts...) {
		if i > 0 {
			all = prose.Concat(all, prose.Text{Kind: prose.Break})
		}
		all = prose.Concat(all, line)
	}
	return all
}

// oneList is a column with no headings inside it, or nothing if there are no items.
func oneList(title string, items []prose.Text) Column {
	if len(items) == 0 {
		return Column{}
	}
	return Column{Title: title, Lists: []List{{Items: items}}}
}

// highlights tells the first few items in full, mentions the next few, and counts the rest.
func highlights[T any](w writer, title string, items []T, told int, inFull, mention func(T) prose.Text) Column {
	column := oneList(w.l.Say(title), lists.Map(lists.First(items, told), inFull))
	if len(items) > told {
		column.More = w.Same("item.also", "others", tell.SomeOf(w.l, items[told:], mention))
	}
	return column
}

func (c columnist) upsets() Column {
	upsets := lists.Keep(c.news.Upsets, func(b *history.Bout) bool { return !c.told[upset{b}] })
	return highlights(c.writer, "column.upsets", upsets, c.Room(sayUpset), c.upset, c.mentionUpset)
}

func (c columnist) moves(title, key string, moves []news.Move) Column {
	moves = lists.Keep(moves, func(m news.Move) bool { return !c.told[move{m.Fighter, m.Division, m.To}] })
	return highlights(c.writer, title, moves, c.Room(key), c.move, c.mentionMove)
}

func (c columnist) streaks() Column {
	streaks := lists.Keep(c.shifts.Streaks, func(s news.Streak) bool { return !c.told[streak{s.Fighter}] })
	return highlights(c.writer, "column.streaks", streaks, c.Room(sayWinning), c.streak, c.mentionStreak)
}

func (c columnist) debuts() Column {
	debutant := func(e *history.Entry) prose.Text { return tell.Fighter(c.l, e.Fighter) }
	return highlights(c.writer, "column.debuts", c.news.Debuts, c.Room(sayDebut), c.debut, debutant)
}

func (c columnist) tops() Column {
	return Column{Title: c.l.Say("column.top_ten"), Class: "tops", Lists: lists.Map(c.shifts.Tops, c.top)}
}

func (c columnist) mention(f *edition.Fighter, detail string) prose.Text {
	return c.Say("item.mention", "a", tell.Fighter(c.l, f), "detail", prose.Marked(prose.Whole, detail))
}

// about says a phrase of a ledger's fighter.
func (c columnist) about(ledger *history.Ledger, key string, blanks ...any) prose.Text {
	return c.Say(key, append(blanks, c.whose(ledger)...)...)
}

// whose gives the blanks for a ledger. It names the division only if there is more than one.
func (c columnist) whose(ledger *history.Ledger) locale.Blanks {
	var division prose.Text
	if len(c.shifts.Tops) > 1 {
		division = tell.Profile(&ledger.Division.Profile)
	}
	return locale.Blanks{"a", tell.Fighter(c.l, ledger.Fighter), "division", division}
}

func (c columnist) upset(b *history.Bout) prose.Text {
	chance, against := figure.Chances(c.l, b.Chance())
	return prose.Join(" ", c.Say(sayUpset, "a", c.side(b.Winners()), "b", c.side(b.Losers()),
		"chance", prose.LinkTo(b.Address(), chance), "against", prose.LinkTo(b.Address(), against)), c.flags.Bout(b.Bout))
}

func (c columnist) mentionUpset(b *history.Bout) prose.Text {
	return c.Say("item.mention_upset", "a", c.side(b.Winners()), "b", c.side(b.Losers()),
		"chance", prose.LinkTo(b.Address(), figure.Chance(c.l, b.Chance())))
}

func (c columnist) move(m news.Move) prose.Text {
	governs := func(change *edition.RuleChange) bool { return change.Division == nil || change.Division == m.Division }
	if slices.ContainsFunc(c.news.RuleChanges, governs) { // the move may be no doing of the fighter's
		return c.Same("item.regraded", append(c.whose(m.Ledger), "from", m.From, "to", m.To)...)
	}
	if m.To > m.From {
		return c.about(m.Ledger, sayPromotion, "from", m.From, "to", m.To)
	}
	return c.about(m.Ledger, sayDemotion, "from", m.From, "to", m.To)
}

func (c columnist) mentionMove(m news.Move) prose.Text {
	return c.mention(m.Fighter, figure.Rank(c.l, m.To))
}

func (c columnist) streak(s news.Streak) prose.Text {
	if s.Result == rating.Win {
		return c.about(s.Ledger, sayWinning, "n", s.Length)
	}
	return c.about(s.Ledger, sayLosing, "n", s.Length)
}

func (c columnist) mentionStreak(s news.Streak) prose.Text {
	if s.Result == rating.Win {
		return c.mention(s.Fighter, c.l.Say("item.mention_winning", "n", s.Length))
	}
	return c.mention(s.Fighter, c.l.Say("item.mention_losing", "n", s.Length))
}

func (c columnist) debut(e *history.Entry) prose.Text {
	b, key := e.Bout, "item.debut_lost"
	switch {
	case e.Won():
		key = "item.debut_won"
	case b.Outcome == campaign.Drawn:
		key = "item.debut_drew"
	case b.Outcome == campaign.NoContest:
		key = "item.debut_fought"
	}
	did := c.qualified(b, c.Say(key, "link", prose.LinkTo(b.Address(), ""), "b", c.side(e.Against())))
	var record prose.Text
	if before := e.Before.Book().Record; before.Fights() > 0 {
		record = tell.Record(before)
	}
	return prose.Join(" ", c.Say(sayDebut, "a", tell.Fighter(c.l, e.Fighter), "record", record, "did", did), c.flags.Bout(b.Bout))
}

func (c columnist) top(t news.Top) List {
	// A numbered list cannot give two the same place, so then each item says its own.
	level := slices.ContainsFunc(t.Places, func(p news.Place) bool { return p.Shared })
	return List{Heading: tell.Profile(&t.Division.Profile), Ordered: !level, Items: lists.Map(t.Places, func(p news.Place) prose.Text {
		item := prose.Concat(tell.Listed(c.l, p.Fighter, c.issue.Date), prose.Marked(prose.Small, figure.Brief(c.l, &p.Standing)))
		if level {
			item = prose.Join(" ", prose.Marked(prose.Keyword, tell.Place(c.l, &p.Row)), item)
		}
		if c.issue.Previous == nil {
			return item
		}
		return prose.Join(" ", item, tell.Climbed(c.l, p.Was, p.Place))
	})}
}
