// Package news picks out what goes in the columns of each issue. It does not word it.
//
// A published issue must never change, so it may draw only on the events up to its date,
// and on ledgers as of that day. Whatever a later event can change is out of bounds: a
// card's list of bouts, a bout's sequel, a fighter's manager or wearer today.
package news

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
)

// News is all that became known between one issue and the next. Each list has
// what matters most first: the player characters, and then as its comment says.
type News struct {
	// Nights are the cards, latest first. Fought and KOs count their bouts.
	Nights      []*Night
	Fought, KOs int
	Upsets      []*history.Bout       // longest odds first
	Debuts      []*history.Entry      // latest first
	Ledgers     []*history.Ledger     // those that gained a result, in order of first bout
	RuleChanges []*edition.RuleChange // oldest first
	// Resolves are the uses of Heroic Resolve whose details came out, in the order learnt of.
	Resolves []*edition.Resolve
}

// Night is the bouts of one card that were known on the night, main event first.
type Night struct {
	Card  *edition.Card
	Bouts []*history.Bout
}

// Gather collects the news of an issue.
func Gather(h *history.History, issue *edition.Issue) *News {
	g := gathering{News: &News{}, since: issue.Since(), nights: map[*edition.Card]*Night{}, fought: map[*history.Ledger]bool{}}
	for _, event := range h.Covered(issue) {
		if b, isBout := event.(*edition.Bout); isBout {
			g.addBout(h.Bout(b))
		}
	}
	for _, change := range h.RuleChanges {
		if issue.Since() < change.Day && change.Day <= issue.Date {
			g.RuleChanges = append(g.RuleChanges, change)
		}
	}
	for _, r := range h.Resolves {
		if issue.Since() < r.Learnt && r.Learnt <= issue.Date {
			g.Resolves = append(g.Resolves, r)
		}
	}
	g.arrange()
	return g.News
}

type gathering struct {
	*News
	since  campaign.Date
	nights map[*edition.Card]*Night
	fought map[*history.Ledger]bool
}

func (g *gathering) addBout(b *history.Bout) {
	entries := b.Entries.Everyone()
	for i := range entries {
		g.addEntry(&entries[i])
	}
	if b.Revealed != 0 {
		return
	}
	if g.nights[b.Card] == nil {
		g.nights[b.Card] = &Night{Card: b.Card}
		g.Nights = append(g.Nights, g.nights[b.Card])
	}
	g.nights[b.Card].Bouts = append(g.nights[b.Card].Bouts, b)
	g.Fought++
	if b.Outcome == campaign.Won && b.Finish.KO {
		g.KOs++
	}
	if b.Upset() {
		g.Upsets = append(g.Upsets, b)
	}
}

func (g *gathering) addEntry(e *history.Entry) {
	// Nobody who was in an earlier issue's rankings, or who holds a belt, is making a debut.
	listed := e.Ledger != nil && g.since != 0 && e.Ledger.Steps[0].Day <= g.since
	if e.First && e.Bout.Revealed == 0 && !listed && !e.Champion {
		g.Debuts = append(g.Debuts, e)
	}
	if e.Ledger != nil && !e.Repeats() && !g.fought[e.Ledger] {
		g.fought[e.Ledger] = true
		g.Ledgers = append(g.Ledgers, e.Ledger)
	}
}

// arrange puts each list in its order.
func (g *gathering) arrange() {
	for _, night := range g.Nights {
		slices.SortFunc(night.Bouts, func(a, b *history.Bout) int { return b.Place - a.Place })
	}
	slices.Reverse(g.Nights)
	slices.Reverse(g.Debuts)
	rank(g.Upsets, func(b *history.Bout) float64 { return playersFirst(HasPlayer(b)) - b.Chance() })
	rank(g.Debuts, func(e *history.Entry) float64 { return playersFirst(isPlayer(e.Fighter, e.Who)) })

}
