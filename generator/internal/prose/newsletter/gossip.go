package newsletter

import (
	"strings"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/stories"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
)

// eventWords are the phrases that tell a career event, and what fills them. There is no sentence for
// one that the GM's edition flags, which is told as on a fighter's page.
type eventWords struct {
	headline, sentence, brief string
	blanks                    locale.Blanks
}

func (w writer) wordsFor(c *edition.CareerEvent) eventWords {
	say := func(headline, sentence, brief string, blanks ...any) eventWords {
		return eventWords{headline, sentence, brief, append(blanks, "a", tell.Fighter(w.l, c.Fighter))}
	}
	const newsOf = "headline.news_of"
	switch {
	case c.Kind == edition.Unmasked:
		return say("headline.unmasked", "gossip.unmasked", "brief.unmasked", "wearer", tell.Fighter(w.l, c.Fighter.Wearer))
	case c.Reign != nil:
		return w.wordsForReign(c)
	case c.Kind == edition.Remark:
		return say(newsOf, "gossip.remark", "gossip.remark")
	case c.Who == nil:
		return say(newsOf, "", "")
	case c.Kind == edition.Surfaces:
		return say("headline.surfaces", "gossip.surfaces", "brief.surfaces")
	case c.Kind == edition.ComesBack:
		return say("headline.comes_back", "gossip.comes_back", "brief.comes_back")
	case c.Kind == edition.Retires:
		return say("headline.retires", "gossip.retires", "brief.retires")
	case c.Kind == edition.Renowned:
		return say(newsOf, "gossip.renowned", "brief.renowned", "detail", tell.Award(w.l, c.Award))
	case c.Kind == edition.Ruling:
		return say("headline.ruling", "gossip.ruling", "brief.ruling", "detail", w.ruling(c), "division", tell.Profile(&c.Division.Profile))
	case c.Kind == edition.Moves && c.From == nil:
		return say("headline.moves", "gossip.settles", "brief.joins", "to", tell.Profile(&c.Division.Profile))
	case c.Kind == edition.Moves:
		from, to := tell.Profile(&c.From.Profile), tell.Profile(&c.Division.Profile)
		return say("headline.moves", "gossip.moves", "brief.switches", "from", from, "to", to)
	case c.Former == nil:
		return say("headline.signs", "gossip.signs", "brief.joins", "to", tell.Team(w.l, c.Group))
	case c.Group == nil:
		return say("headline.parts", "gossip.parts", "brief.parts", "from", tell.Team(w.l, c.Former))
	}
	from, to := tell.Team(w.l, c.Former), tell.Team(w.l, c.Group)
	return say("headline.switches", "gossip.switches", "brief.switches", "from", from, "to", to)
}

// ruling gives the figures that a fighter is given.
func (w writer) ruling(c *edition.CareerEvent) string {
	var given []string
	if c.Figures.Rank != 0 {
		given = append(given, w.l.Say("gossip.rank", "rank", c.Figures.Rank))
	}
	if c.Figures.Rating != nil {
		given = append(given, w.l.Say("gossip.rating", "rating", figure.Of(w.l, rating.Elo, *c.Figures.Rating)))
	}
	return w.l.List(given)
}

func (w writer) careerEvent(c *edition.CareerEvent) prose.Text {
	words := w.wordsFor(c)
	if words.sentence == "" {
		return tell.CareerEvent(w.l, c)
	}
	return w.sayOr(words.sentence, words.brief, words.blanks...)
}

func (w writer) exposed(b *history.Bout) prose.Text {
	key := "gossip.exposed"
	if namesALoser(b) {
		key = "gossip.loser_named"
	}
	return w.sayOr(key, "brief.exposed", "a", w.side(b.Sides.First()), "b", w.side(b.Sides.Rest()),
		"result", w.qualified(b, tell.Result(w.l, b.Bout)), "day", tell.Day(w.l, b.Bout, ""))
}

func (w writer) ruleChanges() Column {
	return oneList(w.l.Say("column.rule_changes"), lists.Map(w.news.RuleChanges, func(c *edition.RuleChange) prose.Text {
		return prose.Concat(tell.RuleChangeIn(w.l, w.Voice, c), prose.NotesOf(c.Notes, 3))
	}))
}

// street is the column of reveals and career events.
func (w writer) street() Column {
	const most = 12
	items := w.front.Rumours()
	column := oneList(w.l.Say("column.street"), lists.Map(lists.First(items, most), w.rumour))
	if rest := len(items) - most; rest > 0 {
		column.More = w.Say("gossip.no_room", "n", rest)
	}
	return column
}

// rumour tells the first of some stories that differ only in their fighter, and names the others.
func (w writer) rumour(alike []*stories.Story) prose.Text {
	s := alike[0]
	if s.Bout != nil {
		return prose.Concat(w.exposed(s.Bout), notesOf(s, 3))
	}
	text := w.careerEvent(s.Event)
	if len(alike) > 1 {
		others := tell.SomeOf(w.l, alike[1:], func(s *stories.Story) prose.Text { return tell.Fighter(w.l, s.Event.Fighter) })
		gap := " "
		if plain := text.Plain(); strings.TrimRight(plain, ".!?") == plain { // the brief form is no sentence
			gap = ". "
		}
		text = prose.Join(gap, text, w.Same("gossip.same_for", "others", others))
	}
	return prose.Concat(text, prose.Marked(prose.Small, w.l.DateAs(s.Event.Day, locale.Short)), notesOf(s, 3))
}
