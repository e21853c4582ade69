package newsletter

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/stories"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
)

// Lead is an issue's lead story.
type Lead struct {
	// Story is what it is of, for the faces above it. It is nil if nothing happened.
	Story *stories.Story
	// Headline is empty if it is the issue's title, with nothing in between.
	Headline     string
	Paragraphs   []prose.Text
	Notes, Tally prose.Text
}

func (w writer) leadHeadline() string {
	switch {
	case w.front.Lead != nil:
		return w.headline(w.front.Lead).Plain()
	case len(w.news.RuleChanges) > 0:
		return w.Say("headline.rule_change").Plain()
	}
	return w.Say("headline.quiet").Plain()
}

// lead gives the story and its background first, and then the figures.
func (w writer) lead() Lead {
	s := w.front.Lead
	lead := Lead{Story: s, Headline: w.leadHeadline(), Tally: w.tally()}
	if s == nil {
		return lead
	}
	body, rest := w.body(s), w.asides(s)
	if b := s.Bout; b != nil && s.Absentees() == nil {
		rest = prose.Join(" ", rest, w.odds(b), w.aftermath(b), w.flags.Bout(b.Bout))
	}
	lead.Paragraphs = lists.Keep([]prose.Text{body, rest}, func(t prose.Text) bool { return !t.Empty() })
	lead.Notes = notesOf(s, 3)
	return lead
}

// features is the column of the stories that come next.
func (w writer) features() Column {
	return Column{Title: w.l.Say("column.stories"), Class: "stories", Lists: lists.Map(w.front.Features, func(s *stories.Story) List {
		headline, text := w.headline(s), prose.Join(" ", w.body(s), w.asides(s))
		if s.Bout != nil {
			text = prose.Join(" ", text, w.flags.Bout(s.Bout.Bout))
		}
		return List{Heading: prose.Words(headline.Plain()), Items: []prose.Text{prose.Concat(text, notesOf(s, 4))}}
	})}
}

func notesOf(s *stories.Story, topHeading uint8) prose.Text {
	if s.Event != nil {
		return prose.NotesOf(s.Event.Notes, topHeading)
	}
	return prose.NotesOf(s.Bout.Notes, topHeading)
}

// tally counts the bouts since the issue before.
func (w writer) tally() prose.Text {
	var since prose.Text
	if w.issue.Previous != nil {
		since = prose.LinkTo(w.issue.Previous.Address, w.l.Date(w.issue.Since()))
	} else if w.news.Fought > 0 {
		since = prose.Words(w.l.Date(w.news.Nights[len(w.news.Nights)-1].Card.Date))
	}
	switch {
	case !slices.ContainsFunc(w.front.All(), func(s *stories.Story) bool { return s.Bout != nil }):
		return w.Say("lead.quiet", "since", since)
	case w.news.Fought > 1:
		return w.Say("lead.tally", "since", since,
			"bouts", w.l.Say("count.bouts_in_words", "n", w.news.Fought),
			"cards", w.l.Say("count.cards_in_words", "n", len(w.news.Nights)),
			"kos", w.l.Say("count.kos_in_words", "n", w.news.KOs))
	}
	return prose.Text{}
}

func (w writer) odds(b *history.Bout) prose.Text {
	if b.Hushed() || !b.Lead().Rated || b.Revealed != 0 || w.told[upset{b}] {
		return prose.Text{}
	}
	return w.Say("lead.odds", "a", w.plain(b.Sides.First()), "chance", figure.Chance(w.l, b.Chance()))
}

// aftermath tells where a bout left one fighter on each of two sides: a player character, if there is one.
func (w writer) aftermath(b *history.Bout) (text prose.Text) {
	for _, entries := range b.Entries.All() {
		ranked := slices.IndexFunc(entries, func(e history.Entry) bool { return e.Ledger != nil })
		if ranked < 0 || w.Room("lead.aftermath") == 0 {
			continue
		}
		e := &entries[max(slices.IndexFunc(entries, func(e history.Entry) bool { return e.Who.Player != "" }), ranked)]
		before, after := e.Standings()
		if after.Allowed != before.Allowed {
			w.told[move{e.Who, e.Division(), after.Rank}] = true
		}
		text = prose.Join(" ", text, w.Say("lead.aftermath",
			"a", tell.Fighter(w.l, e.Fighter), "record", tell.Record(after.Record),
			"figure", figure.WithUnit(w.l, &after), "rank", after.Rank,
			"up", after.Allowed > before.Allowed, "down", after.Allowed < before.Allowed))
	}
	return text
}

func (w writer) side(side []edition.Corner) prose.Text { return tell.Side(w.l, side) }

// plain names a side in a story, which has no champions' marks.
func (w writer) plain(side []edition.Corner) prose.Text { return w.side(edition.Unmarked(side)) }

// qualified adds to a clause about a bout whatever keeps it from counting as it sounds.
func (w writer) qualified(b *history.Bout, clause prose.Text) prose.Text {
	noContest := b.Outcome == campaign.NoContest
	return w.Say("lead.qualified", "result", clause,
		"no_contest", noContest, "forfeit", b.Finish.Forfeit && !noContest, "exhibition", b.Exhibition)
}

// whoWon is a clause with the result.
func (w writer) whoWon(b *history.Bout) prose.Text {
	return w.qualified(b, tell.Result(w.l, b.Bout).Unmarked())
}

// outcome also says how.
func (w writer) outcome(b *history.Bout) prose.Text {
	how := b.Finish
	if how.Forfeit {
		return w.whoWon(b)
	}
	return w.Say("lead.outcome", "result", w.whoWon(b), "round", how.Round, "how", w.l.Series([]string{how.By, how.Move}))
}

// where is a clause that says at which card a bout was, and when.
func (w writer) where(b *history.Bout) prose.Text {
	key, card := "lead.at_card", prose.LinkTo(b.Address(), tell.CardName(w.l, b.Card))
	if b.Card.NamedByDate() {
		key = "lead.on_day"
	} else if !w.l.HasArticle(b.Card.Name.Key) { // so that a phrase can give it one
		card = card.With(w.l.TraitsOf(b.Card.Name))
	}
	return w.Say(key, "card", card, "day", b.Card.Date)
}
