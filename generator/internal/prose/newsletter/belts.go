package newsletter

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

func (w writer) wordsForReign(c *edition.CareerEvent) eventWords {
	const awarded = "headline.awarded"
	belt, last := tell.The(w.l, &c.Reign.Belt.Profile), c.Reign.Previous
	switch {
	case c.Kind == edition.Vacates:
		blanks := locale.Blanks{"belt", belt, "a", w.side(c.Party()), "days", tell.Days(w.l, c.Reign.Days(c.Day))}
		return eventWords{"headline.vacated", "title.vacated", blanks}
	case last.Vacant():
		return eventWords{awarded, "title.awarded", locale.Blanks{"belt", belt, "a", w.side(c.Party())}}
	}
	to, from := tell.Besides(w.l, c.Reign.Holders, last.Holders), tell.Besides(w.l, last.Holders, c.Reign.Holders)
	return eventWords{awarded, "title.transferred", locale.Blanks{"belt", belt, "a", to, "from", from}}
}

// titles gives a sentence for each belt that was at stake.
func (w writer) titles(b *edition.Bout) prose.Text {
	return prose.Join(" ", lists.Map(b.Titles, func(t edition.Title) prose.Text { return w.title(b, t) })...)
}

func (w writer) title(b *edition.Bout, t edition.Title) prose.Text {
	belt, first, rest := tell.The(w.l, &t.Belt.Profile), w.side(edition.Unmarked(b.Sides.First())), w.side(edition.Unmarked(b.Sides.Rest()))
	switch {
	case t.Sham:
		return w.Say("gm.sham_title_told", "belt", belt, "a", first, "b", rest, "holders", tell.Holders(w.l, t.Before))
	case t.Defence > 0 && t.Past:
		return w.Say("title.defended_once", "belt", belt, "a", first, "b", rest)
	case t.Defence > 0:
		return w.Say("title.defended", "belt", belt, "a", first, "b", rest, "n", t.Defence)
	case !t.Changed():
		return w.Say("title.unmoved", "belt", belt, "a", first, "b", rest)
	case t.After.Number == 1:
		return w.Say("title.first", "belt", belt, "a", first)
	case t.Before.Vacant():
		return w.Say("title.filled", "belt", belt, "a", first)
	}
	key := "title.taken"
	if t.After.Bypassed {
		key = "title.bypassed"
	}
	return w.Say(key, "belt", belt, "a", tell.Besides(w.l, b.Winners(), t.Before.Holders),
		"from", tell.Besides(w.l, t.Before.Holders, b.Winners()), "days", tell.Days(w.l, t.Before.Days(b.Learnt())))
}

// belts is the column of their news. What it tells in full is in the order that it happened.
func (w writer) belts() Column {
	const told = 5
	stories := slices.DeleteFunc(slices.Clone(w.news.Titles), w.news.Lead.Same)
	slices.SortStableFunc(lists.First(stories, told), func(a, b news.Story) int { return a.Order - b.Order })
	return highlights(w.l, "column.belts", stories, told, w.beltStory, w.beltMention)
}

func (w writer) beltStory(s news.Story) prose.Text {
	if s.Event != nil {
		return w.rumour([]news.Story{s})
	}
	b := s.Bout.Bout
	return prose.Join(" ", prose.Concat(w.titles(b), prose.Wrap(prose.Small, tell.Day(w.l, b, locale.Short))), w.flags.Bout(b))
}

func (w writer) beltMention(s news.Story) prose.Text {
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
