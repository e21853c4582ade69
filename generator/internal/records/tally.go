package records

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rating"
)

// Tally is the wins of one move, verdict or style, under its first spelling.
type Tally struct {
	Feat
	Name string
	// Results has the losses and draws too, for a style.
	Results rating.Record
}

// Master returns who has most of the wins, and how many.
func (t Tally) Master() (master *edition.Fighter, most int) {
	wins := map[*edition.Fighter]int{}
	for _, e := range t.Proof {
		if wins[e.Fighter]++; wins[e.Fighter] > most {
			master, most = e.Fighter, wins[e.Fighter]
		}
	}
	return master, most
}

type tallies struct {
	list []*Tally
	// byText spares reading each spelling more than once.
	byKey, byText map[string]*Tally
}

func newTallies() *tallies { return &tallies{byKey: map[string]*Tally{}, byText: map[string]*Tally{}} }

func (ts *tallies) add(text string, e *history.Entry) {
	if text == "" {
		return
	}
	t := ts.byText[text]
	if t == nil {
		key := campaign.NewName(text).Key
		if t = ts.byKey[key]; t == nil {
			t = &Tally{Name: text}
			ts.list = append(ts.list, t)
		}
		ts.byKey[key], ts.byText[text] = t, t
	}
	if t.Results = t.Results.Plus(rating.RecordOf(e.Result, e.Bout.Finish.KO)); won(e) {
		t.Value, t.Proof = t.Value+1, append(t.Proof, e)
	}
}

func (ts *tallies) ranked() (list []Tally) {
	for _, t := range ts.list {
		if slices.SortStableFunc(t.Proof, byDayFought); t.Proof != nil {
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
	moves, verdicts, styles := newTallies(), newTallies(), newTallies()
	for _, bout := range h.Bouts {
		if !bout.Counts() {
			continue
		}
		if first := &bout.Entries[0][0]; won(first) {
			moves.add(bout.Finish.Move, first)
			verdicts.add(bout.Finish.By, first)
		}
		for _, entries := range bout.Entries {
			for i := range entries {
				styles.add(entries[i].Fighter.Style, &entries[i])
			}
		}
	}
	b.Moves, b.Verdicts, b.Styles = moves.ranked(), verdicts.ranked(), styles.ranked()
}
