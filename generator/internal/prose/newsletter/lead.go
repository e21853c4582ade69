package newsletter

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
)

// Lead is an issue's lead story.
type Lead struct {
	// Story is what it is of, for the faces above it.
	Story news.Story
	// Headline is empty if it is the issue's title, with nothing in between.
	Headline     string
	Paragraphs   []prose.Text
	Notes, Tally prose.Text
}

func (w writer) side(side []edition.Corner) prose.Text { return tell.Side(w.l, side) }

func (w writer) headline() prose.Text {
	story := w.news.Lead
	if story.Event != nil {
		if words := w.wordsFor(story.Event); words.headline != "" {
			return w.Say(words.headline, words.blanks...)
		}
		return w.Say("headline.news_of", "a", tell.Fighter(w.l, story.Event.Fighter))
	}
	b := story.Bout
	if b == nil && len(w.news.RuleChanges) > 0 {
		return w.Say("headline.rule_change")
	} else if b == nil {
		return w.Say("headline.quiet")
	}
	headline := w.Say(boutHeadline(b), "a", w.side(b.Sides.First()), "b", w.side(b.Sides.Rest()))
	if r := story.Lasting(w.issue.Date); r != nil {
		headline = w.Say("headline.title", "belt", tell.The(w.l, &r.Belt.Profile), "a", w.side(b.Winners()))
	}
	if b.Revealed != 0 {
		return w.Say("headline.exposed", "headline", headline)
	}
	return headline
}

func boutHeadline(b *history.Bout) (key string) {
	switch {
	case b.Hushed():
		return "headline.unnamed_loser"
	case b.Exhibition:
		return "headline.exhibition"
	case b.Outcome == campaign.NoContest:
		return "headline.no_contest"
	case b.Outcome == campaign.Drawn:
		return "headline.draw"
	case b.Finish.Forfeit:
		return "headline.forfeit"
	case b.Upset():
		return "headline.upset"
	case b.Finish.KO:
		return "headline.ko"
	}
	return "headline.win"
}

func (w writer) lead() Lead {
	story := w.news.Lead
	lead := Lead{Story: story, Headline: w.headline().Plain(), Tally: w.tally()}
	switch b := story.Bout; {
	case b != nil:
		lead.Notes = prose.NotesOf(b.Notes, 3)
		text := prose.Join(" ", w.happened(b), w.ending(b.Finish), w.titles(b.Bout), w.odds(b), w.aftermath(b), w.flags.Bout(b.Bout))
		lead.Paragraphs = []prose.Text{text}
	case story.Event != nil:
		text, notes := w.gossip(story)
		lead.Paragraphs, lead.Notes = []prose.Text{prose.Join(" ", text, w.Say("lead.date", "day", story.Event.Day))}, notes
	}
	return lead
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
	case w.news.Fought == 0 && !slices.ContainsFunc(w.news.Gossip, func(s news.Story) bool { return s.Bout != nil }):
		return w.Say("lead.quiet", "since", since)
	case w.news.Fought > 1:
		return w.Say("lead.tally", "since", since,
			"bouts", w.l.Say("count.bouts_in_words", "n", w.news.Fought),
			"cards", w.l.Say("count.cards_in_words", "n", len(w.news.Nights)),
			"kos", w.l.Say("count.kos_in_words", "n", w.news.KOs))
	}
	return prose.Text{}
}

// qualified adds to a clause about a bout whatever keeps it from counting as it sounds.
func (w writer) qualified(b *history.Bout, clause prose.Text) prose.Text {
	noContest := b.Outcome == campaign.NoContest
	return w.Say("lead.qualified", "result", clause,
		"no_contest", noContest, "forfeit", b.Finish.Forfeit && !noContest, "exhibition", b.Exhibition)
}

func (w writer) happened(b *history.Bout) prose.Text {
	if b.Revealed != 0 {
		return w.exposed(b)
	}
	key := "lead.at_card"
	if b.Card.NamedByDate() {
		key = "lead.on_day"
	}
	return w.Say(key, "result", w.qualified(b, tell.Result(w.l, b.Bout)),
		"card", prose.LinkTo(b.Address(), tell.CardName(w.l, b.Card)), "day", b.Card.Date)
}

func (w writer) ending(f campaign.Finish) prose.Text {
	how := cmp.Or(f.By, f.Move)
	if f.By != "" && f.Move != "" {
		how = w.l.Say("lead.by_and_move", "by", f.By, "move", f.Move)
	}
	switch {
	case f.Forfeit:
	case f.Round > 0:
		return w.Say("lead.ended", "n", f.Round, "how", how)
	case how != "":
		return w.Say("lead.verdict", "how", how)
	}
	return prose.Text{}
}

func (w writer) odds(b *history.Bout) prose.Text {
	key := "lead.odds"
	switch {
	case b.Hushed():
		return w.Say("lead.unnamed_loser")
	case !b.Lead().Rated || b.Revealed != 0:
		return prose.Text{}
	case b.Upset():
		key = "lead.upset"
	}
	return w.Say(key, "a", w.side(b.Sides.First()), "chance", figure.Chance(w.l, b.Chance()))
}

// aftermath tells where a bout left one fighter on each side: a player character, if there is one.
func (w writer) aftermath(b *history.Bout) (text prose.Text) {
	for _, entries := range b.Entries.All() {
		ranked := slices.IndexFunc(entries, func(e history.Entry) bool { return e.Ledger != nil })
		if ranked < 0 {
			continue
		}
		e := &entries[max(slices.IndexFunc(entries, func(e history.Entry) bool { return e.Who.Player != "" }), ranked)]
		before, after := e.Standings()
		text = prose.Join(" ", text, w.Say("lead.aftermath",
			"a", tell.Fighter(w.l, e.Fighter), "record", tell.Record(after.Record),
			"figure", figure.WithUnit(w.l, &after), "rank", after.Rank,
			"up", after.Allowed > before.Allowed, "down", after.Allowed < before.Allowed))
	}
	return text
}
