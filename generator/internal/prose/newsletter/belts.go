package newsletter

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/stories"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

func (w writer) wordsForReign(c *edition.CareerEvent) eventWords {
	const awarded, brief = "headline.awarded", "brief.awarded"
	belt, last := tell.The(w.l, &c.Reign.Belt.Profile), c.Reign.Previous
	switch {
	case c.Kind == edition.Vacates:
		blanks := locale.Blanks{"belt", belt, "a", w.side(c.Party()), "days", tell.Days(w.l, c.Reign.Days(c.Day))}
		return eventWords{"headline.vacated", "title.vacated", "brief.vacated", blanks}
	case last.Vacant():
		return eventWords{awarded, "title.awarded", brief, locale.Blanks{"belt", belt, "a", w.side(c.Party())}}
	}
	to, from := tell.Besides(w.l, c.Reign.Holders, last.Holders), tell.Besides(w.l, last.Holders, c.Reign.Holders)
	return eventWords{awarded, "title.transferred", brief, locale.Blanks{"belt", belt, "a", to, "from", from}}
}

func (w writer) title(b *edition.Bout, t edition.Title) prose.Text {
	say := func(key, brief string, blanks ...any) prose.Text {
		blanks = append(blanks, "belt", tell.The(w.l, &t.Belt.Profile), "a", w.plain(b.Sides.First()), "b", w.plain(b.Sides.Rest()))
		return w.sayOr(key, brief, blanks...)
	}
	const kept, won = "brief.title_kept", "brief.title_won"
	switch {
	case t.Sham:
		return say("gm.sham_title_told", "gm.sham_title_told", "holders", tell.Holders(w.l, t.Before))
	case t.Defence > 0 && t.Past:
		return say("title.defended_once", kept)
	case t.Defence > 0:
		return say("title.defended", kept, "n", t.Defence)
	case !t.Changed():
		return say("title.unmoved", "brief.title_unmoved")
	case t.After.Number == 1:
		return say("title.first", won)
	case t.Before.Vacant():
		return say("title.filled", won)
	}
	key := "title.taken"
	if t.After.Bypassed {
		key = "title.bypassed"
	}
	return say(key, won, "a", tell.Besides(w.l, b.Winners(), t.Before.Holders),
		"from", tell.Besides(w.l, t.Before.Holders, b.Winners()), "days", tell.Days(w.l, t.Before.Days(b.Learnt())))
}

// untold returns a bout's belts that no story has dealt with.
func (w writer) untold(b *history.Bout) []edition.Title {
	return lists.Keep(b.Titles, func(t edition.Title) bool { return !w.told[titleBout{b, t.Belt}] })
}

// belts is the column of their news, changes of hands first. What it tells in full is in the order that it happened.
func (w writer) belts() Column {
	const told = 5
	news := lists.Keep(w.front.All(), func(s *stories.Story) bool {
		if s.Event != nil {
			return s.Event.Reign != nil && !slices.Contains(w.front.Told(), s)
		}
		return w.untold(s.Bout) != nil
	})
	news = lists.Ahead(news, (*stories.Story).ChangesTitle)
	slices.SortFunc(lists.First(news, told), func(a, b *stories.Story) int { return a.Order - b.Order })
	return highlights(w, "column.belts", news, told, w.beltStory, w.beltMention)
}

func (w writer) beltStory(s *stories.Story) prose.Text {
	if s.Event != nil {
		return w.rumour([]*stories.Story{s})
	}
	b := s.Bout.Bout
	titles := inLines(lists.Map(w.untold(s.Bout), func(t edition.Title) prose.Text { return w.title(b, t) })...)
	return prose.Join(" ", prose.Concat(titles, prose.Wrap(prose.Small, tell.Day(w.l, b, locale.Short))), w.flags.Bout(b))
}

func (w writer) beltMention(s *stories.Story) prose.Text {
	if c := s.Event; c != nil {
		key := "title.mention_awarded"
		if c.Kind == edition.Vacates {
			key = "title.mention_vacated"
		}
		return w.Say(key, "belt", tell.The(w.l, &c.Reign.Belt.Profile), "a", w.side(c.Party()))
	}
	b := s.Bout
	result := tell.Past(w.l, b.Outcome, w.side(b.Sides.First()), w.side(b.Sides.Rest()), prose.LinkTo(b.Address(), ""))
	return w.Say("title.mention_bout", "result", result, "belt", tell.Belts(w.l, b.Titles))
}

// tournaments is the column of those that were won, and have no story.
func (w writer) tournaments() Column {
	var won []stories.TournamentWon
	for _, s := range w.front.All() {
		for _, fact := range s.Facts {
			if f, isWon := fact.(stories.TournamentWon); isWon && !w.told[f.Tournament] {
				won = append(won, f)
			}
		}
	}
	const key = "item.tournament"
	say := func(key string) func(stories.TournamentWon) prose.Text {
		return func(f stories.TournamentWon) prose.Text { return w.Say(key, w.tournamentWon(f).blanks...) }
	}
	return highlights(w, "column.tournaments", won, w.Room(key), say(key), say("item.mention_tournament"))
}
