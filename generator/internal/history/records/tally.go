package records

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Tally is the wins of one move, verdict or style, under its first spelling.
type Tally struct {
	Feat
	Name string
	// Results has the losses and draws too, for a style.
	Results rating.Record
	// shared is true where one entry of the proof stands for its whole side.
	shared bool
}

// Master returns who has most of the wins, how many they have, and whether nobody else has any.
func (t Tally) Master() (master *edition.Fighter, most int, alone bool) {
	wins := map[*edition.Fighter]int{}
	for _, e := range t.Proof {
		winners := []edition.Corner{*e.Corner}
		if t.shared {
			winners = e.Bout.Winners()
		}
		for _, c := range winners {
			f := c.Who.Self()
			wins[f]++
			if wins[f] > most {
				master, most = f, wins[f]
			}
		}
	}
	return master, most, len(wins) == 1
}

type tallies struct {
	list   []*Tally
	shared bool
	// byText saves working out the key of a spelling more than once.
	byKey, byText map[string]*Tally
}

func newTallies(shared bool) *tallies {
	return &tallies{shared: shared, byKey: map[string]*Tally{}, byText: map[string]*Tally{}}
}

func (ts *tallies) add(text string, e *history.Entry) {
	if text == "" {
		return
	}
	t := ts.byText[text]
	if t == nil {
		key := campaign.NewName(text).Key
		t = ts.byKey[key]
		if t == nil {
			t = &Tally{Name: text, shared: ts.shared}
			ts.list = append(ts.list, t)
		}
		ts.byKey[key], ts.byText[text] = t, t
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
	moves, verdicts, styles := newTallies(true), newTallies(true), newTallies(false)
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
