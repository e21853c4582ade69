package records

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Tally is the wins of one move, verdict or style, under its first spelling.
type Tally struct {
	Feat
	Name string
	// Ending is set for a verdict that has a name of its own, however it was spelt.
	Ending Ending
	// Results has the losses and draws too, for a style.
	Results rating.Record
	// shared is true where one entry of the proof stands for its whole side.
	shared bool
}

// Masters returns those who have most of the wins, how many each has, and whether nobody else has any.
// An extra is never one of them.
func (t Tally) Masters() (masters []*edition.Fighter, most int, alone bool) {
	wins, byExtras := map[*edition.Fighter]int{}, false
	for _, e := range t.Proof {
		winners := []edition.Corner{*e.Corner}
		if t.shared {
			winners = e.Bout.Winners()
		}
		for _, c := range winners {
			if c.IsExtra() {
				byExtras = byExtras || !slices.ContainsFunc(winners, func(c edition.Corner) bool { return !c.IsExtra() })
				continue
			}
			f := c.Who.Self()
			wins[f]++
			if wins[f] > most {
				masters, most = masters[:0], wins[f]
			}
			if wins[f] == most {
				masters = append(masters, f)
			}
		}
	}
	return masters, most, len(wins) == 1 && !byExtras
}

type tallies struct {
	list   []*Tally
	shared bool
	kindOf func(text string) kind
	byKind map[kind]*Tally
	// byText saves working out the kind of a spelling more than once.
	byText map[string]*Tally
}

func newTallies(shared bool, kindOf func(string) kind) *tallies {
	return &tallies{shared: shared, kindOf: kindOf, byKind: map[kind]*Tally{}, byText: map[string]*Tally{}}
}

func (ts *tallies) add(text string, e *history.Entry) {
	if text == "" {
		return
	}
	t := ts.byText[text]
	if t == nil {
		k := ts.kindOf(text)
		t = ts.byKind[k]
		if t == nil {
			t = &Tally{Name: text, Ending: k.ending, shared: ts.shared}
			ts.list = append(ts.list, t)
		}
		ts.byKind[k], ts.byText[text] = t, t
	}
	t.Results = t.Results.Plus(rating.RecordOf(e.Result, e.Bout.Finish.KO))
	if e.Won() {
		t.Value++
		t.Proof = append(t.Proof, e)
	}
}

func (ts *tallies) ranked() (list []Tally) {
	for _, t := range ts.list {
		slices.SortStableFunc(t.Proof, byDayFought)
		if t.Proof != nil {
			list = append(list, *t)
		}
	}
	slices.SortStableFunc(list, func(a, b Tally) int {
		if a.Value != b.Value {
			return len(b.Proof) - len(a.Proof)
		}
		return byDayFought(a.Last(), b.Last())
	})
	return list
}

func (b *Book) addTallies(h *history.History) {
	moves, verdicts, styles := newTallies(true, bySpelling), newTallies(true, byEnding), newTallies(false, bySpelling)
	for _, bout := range h.Bouts {
		if !bout.Counts() {
			continue
		}
		if first := bout.Lead(); first.Won() {
			moves.add(bout.Finish.Move, first)
			verdicts.add(bout.Finish.By, first)
		}
		entries := bout.Entries.Everyone()
		for i := range entries {
			styles.add(entries[i].Fighter.Style, &entries[i])
		}
	}
	b.Moves = moves.ranked()
	b.Verdicts = verdicts.ranked()
	b.Styles = styles.ranked()
}
