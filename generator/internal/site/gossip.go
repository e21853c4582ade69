package site

import (
	"html/template"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/problem/english"
)

// turnWords are the newsletter's ways to tell a turn of a career.
type turnWords struct{ headlines, sentences phrases }

var (
	sayUnmasked = turnWords{
		phrases{"{a} is {wearer}", "{a} unmasked as {wearer}"},
		phrases{"The mask is off {a}, and the face belongs to {wearer}.", "You knew {a}. You may also know {wearer}. Same person.", "{a} turns out to be {wearer}."},
	}
	saySurfaces = turnWords{
		phrases{"Out of the shadows: {a}"},
		phrases{"{a} has stepped out of the shadows.", "A name to learn: {a}.", "We are now able to print the name {a}."},
	}
	sayComeback = turnWords{
		phrases{"{a} is back", "A clean slate for {a}"},
		phrases{"{a} is back, and the slate is clean.", "Look who it is: {a}, starting again from nothing.", "Forget all you knew about {a}. The record has."},
	}
	sayRetires = turnWords{
		phrases{"{a} calls it a day", "Last bell for {a}"},
		phrases{"{a} has retired.", "No more for {a}, who calls it a day.", "Strike {a} off the list: retired."},
	}
	sayMoves = turnWords{
		phrases{"{a} moves to {to}"},
		phrases{"{a} has left {from} for {to}.", "{to} gains {a}, and {from} has a vacancy.", "Forward the mail for {a} from {from} to {to}."},
	}
	saySwitches = turnWords{
		phrases{"{a} goes over to {to}"},
		phrases{"{a} has walked from {from} to {to}.", "{to} now has {a}. {from} does not.", "New paperwork for {a}: out with {from}, in with {to}."},
	}
	saySigns = turnWords{
		phrases{"{a} signs with {to}"},
		phrases{"{a} has signed with {to}.", "The ink is dry between {a} and {to}.", "Enquiries about {a} now go to {to}."},
	}
	sayParts = turnWords{
		phrases{"{a} and {from} part ways"},
		phrases{"{a} and {from} have parted ways.", "It is over between {a} and {from}.", "Do not ask for {a} at the door of {from}."},
	}
)

// wordsFor returns no words for a turn that is told as on a fighter's page.
func (v voice) wordsFor(t *edition.CareerEvent) (turnWords, facts) {
	known := facts{"a": v.fighterLink(t.Fighter), "from": v.groupLink(t.Former), "to": v.groupLink(t.Group)}
	switch changes := t.Kind == edition.ChangesManager || t.Kind == edition.ChangesTeam; {
	case t.Kind == edition.Unmasked:
		known["wearer"] = v.fighterLink(t.Fighter.Wearer)
		return sayUnmasked, known
	case t.Reign != nil:
		return v.reignWords(t)
	case t.Who == nil:
	case t.Kind == edition.Surfaces:
		return saySurfaces, known
	case t.Kind == edition.ComesBack:
		return sayComeback, known
	case t.Kind == edition.Retires:
		return sayRetires, known
	case t.Kind == edition.Moves && t.From != nil:
		known["from"], known["to"] = v.linkTo(&t.From.Profile), v.linkTo(&t.Division.Profile)
		return sayMoves, known
	case changes && t.Former == nil:
		return saySigns, known
	case changes && t.Group == nil:
		return sayParts, known
	case changes:
		return saySwitches, known
	}
	return turnWords{}, known
}

// gossip tells a reveal or a turn, with its notes.
func (v voice) gossip(s news.Story) (text, notes template.HTML) {
	if s.Bout != nil {
		return v.exposed(s.Bout), v.prose(s.Bout.Notes, 3)
	}
	if words, known := v.wordsFor(s.Event); words.sentences != nil {
		text = v.say(words.sentences, known)
	} else if text = v.tellTurn(s.Event); text == "" {
		text = "On " + known["a"] + ":"
	}
	return text, v.prose(s.Event.Notes, 3)
}

func (v voice) exposed(b *history.Bout) template.HTML {
	known := facts{"a": v.sideName(b.Sides.First()), "b": v.sideName(b.Sides.Rest()), "date": v.link(v.boutAddress(b.Bout), b.Card.Date.Long())}
	if known["result"] = v.result(b); b.Prequel != nil && b.Counts() && !b.Finish.Forfeit {
		return v.say(sayNamed, known)
	}
	return v.say(sayExposed, known)
}

// issueGossip is how many reveals and turns an issue prints.
const issueGossip = 12

func (c columnist) street() columnView {
	// An entry that names several fighters is told once.
	type likeness struct {
		turn edition.CareerEvent
		// notes are as printed, since the Markdown's spacing shows where words were hidden.
		notes template.HTML
	}
	var items [][]news.Story
	alike := map[likeness]int{}
	for _, s := range c.news.Gossip {
		if s.Same(c.news.Lead) {
			continue
		}
		if t := s.Event; t != nil && t.Kind != edition.Unmasked && t.Who != nil {
			key := likeness{*t, c.prose(t.Notes, 3)}
			key.turn.Fighter, key.turn.Who, key.turn.Notes = nil, nil, nil
			if i, seen := alike[key]; seen {
				if items[i][0].Event.Fighter != t.Fighter {
					items[i] = append(items[i], s)
				}
				continue
			}
			alike[key] = len(items)
		}
		items = append(items, []news.Story{s})
	}
	if items == nil {
		return columnView{}
	}
	v := columnView{Title: "Word on the street", Lists: []listView{{Items: each(items[:min(len(items), issueGossip)], c.rumour)}}}
	if rest := len(items) - issueGossip; rest > 0 {
		v.More = escape("We had no room for " + english.Spelt(rest, "more item") + ". The fighters' own pages have them.")
	}
	return v
}

func (c columnist) rumour(alike []news.Story) template.HTML {
	text, notes := c.gossip(alike[0])
	if len(alike) > 1 {
		text += " The same goes for " + someOf(alike[1:], func(s news.Story) template.HTML { return c.fighterLink(s.Event.Fighter) }) + "."
	}
	if t := alike[0].Event; t != nil {
		text += small(escape(t.Day.Short()))
	}
	return text + notes
}
