package newsletter

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

// eventWords are the phrases that tell a career event, and what fills them. There are none for
// an event that is told as on a fighter's page.
type eventWords struct {
	headline, sentence string
	blanks             locale.Blanks
}

func (w writer) wordsFor(c *edition.CareerEvent) eventWords {
	blanks := locale.Blanks{"a", tell.Fighter(w.l, c.Fighter)}
	groups := append(slices.Clone(blanks), "from", tell.Group(c.Former), "to", tell.Group(c.Group))
	switch changes := c.Kind == edition.ChangesManager || c.Kind == edition.ChangesTeam; {
	case c.Kind == edition.Unmasked:
		return eventWords{"headline.unmasked", "gossip.unmasked", append(blanks, "wearer", tell.Fighter(w.l, c.Fighter.Wearer))}
	case c.Reign != nil:
		return w.wordsForReign(c)
	case c.Who == nil:
	case c.Kind == edition.Surfaces:
		return eventWords{"headline.surfaces", "gossip.surfaces", blanks}
	case c.Kind == edition.ComesBack:
		return eventWords{"headline.comes_back", "gossip.comes_back", blanks}
	case c.Kind == edition.Retires:
		return eventWords{"headline.retires", "gossip.retires", blanks}
	case c.Kind == edition.Moves && c.From != nil:
		blanks = append(blanks, "from", tell.Profile(&c.From.Profile), "to", tell.Profile(&c.Division.Profile))
		return eventWords{"headline.moves", "gossip.moves", blanks}
	case changes && c.Former == nil:
		return eventWords{"headline.signs", "gossip.signs", groups}
	case changes && c.Group == nil:
		return eventWords{"headline.parts", "gossip.parts", groups}
	case changes:
		return eventWords{"headline.switches", "gossip.switches", groups}
	}
	return eventWords{}
}

// gossip tells a reveal or a career event, and gives its notes.
func (w writer) gossip(s news.Story) (text, notes prose.Text) {
	if s.Bout != nil {
		return w.exposed(s.Bout), prose.NotesOf(s.Bout.Notes, 3)
	}
	text = tell.CareerEvent(w.l, s.Event)
	if words := w.wordsFor(s.Event); words.sentence != "" {
		text = w.Say(words.sentence, words.blanks...)
	} else if text.Empty() {
		text = w.Say("gossip.remark", "a", tell.Fighter(w.l, s.Event.Fighter))
	}
	return text, prose.NotesOf(s.Event.Notes, 3)
}

func (w writer) exposed(b *history.Bout) prose.Text {
	day := tell.Day(w.l, b.Bout, "")
	if b.Prequel != nil && b.Counts() && !b.Finish.Forfeit {
		return w.Say("gossip.loser_named", "a", w.side(b.Sides.First()), "b", w.side(b.Sides.Rest()), "day", day)
	}
	return w.Say("gossip.exposed", "result", w.qualified(b, tell.Result(w.l, b.Bout)), "day", day)
}

func (w writer) ruleChanges() Column {
	if len(w.news.RuleChanges) == 0 {
		return Column{}
	}
	items := lists.Map(w.news.RuleChanges, func(c *edition.RuleChange) prose.Text {
		return prose.Concat(tell.RuleChange(w.l, c), prose.NotesOf(c.Notes, 3))
	})
	return Column{Title: w.l.Say("column.rule_changes"), Lists: []List{{Items: items}}}
}

// street is the column of reveals and career events.
func (w writer) street() Column {
	const most = 12
	items := w.news.Rumours()
	if items == nil {
		return Column{}
	}
	column := Column{Title: w.l.Say("column.street"), Lists: []List{{Items: lists.Map(lists.First(items, most), w.rumour)}}}
	if rest := len(items) - most; rest > 0 {
		column.More = w.Say("gossip.no_room", "n", rest)
	}
	return column
}

// rumour tells the first of some stories that differ only in their fighter, and names the others.
func (w writer) rumour(alike []news.Story) prose.Text {
	text, notes := w.gossip(alike[0])
	if len(alike) > 1 {
		others := tell.SomeOf(w.l, alike[1:], func(s news.Story) prose.Text { return tell.Fighter(w.l, s.Event.Fighter) })
		text = prose.Join(" ", text, w.Say("gossip.same_for", "others", others))
	}
	if c := alike[0].Event; c != nil {
		text = prose.Concat(text, prose.Marked(prose.Small, w.l.DateAs(c.Day, locale.Short)))
	}
	return prose.Concat(text, notes)
}
