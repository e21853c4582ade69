// Package records finds the entries of the record book. It goes by logged bouts alone, and
// not by opening records or claims, so that each entry can link to the bouts that prove it.
package records

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Book has the full lists, best first. Among equals, whoever got there first leads.
type Book struct {
	// Each of these has a fighter at most once. Ratings are Elo's.
	Ratings, Rises, WinningStreaks, LosingStreaks, Wins, KOs []Feat
	// Upsets and Rivalries are told from the corner of the winner, or of whoever is ahead.
	Upsets, Rivalries []Feat
	Reigns, Defences  []Reign
	// Moves, Verdicts and Styles each count wins.
	Moves, Verdicts, Styles []Tally
}

// Feat is a figure, and the bouts that made it.
type Feat struct {
	Value float64
	// Proof is oldest first, and never empty.
	Proof []*history.Entry
	// Alive is true of a streak that has not ended.
	Alive bool

	// day and found settle ties.
	day   campaign.Date
	found int
}

// Worth returns the figure that a list of feats is sorted by.
func (f Feat) Worth() float64 { return f.Value }

// First returns the bout that began the feat.
func (f Feat) First() *history.Entry { return f.Proof[0] }

// Last returns the bout that completed the feat.
func (f Feat) Last() *history.Entry { return f.Proof[len(f.Proof)-1] }

// Record adds up the results of the bouts in the proof.
func (f Feat) Record() (record rating.Record) {
	for _, e := range f.Proof {
		record = record.Plus(rating.RecordOf(e.Result, e.Bout.Finish.KO))
	}
	return record
}

// Reign is a reign with its days or its defences.
type Reign struct {
	*edition.Reign
	Value int
}

// Worth returns the figure that a list of reigns is sorted by.
func (r Reign) Worth() float64 { return float64(r.Value) }

// Compile works out the book.
func Compile(h *history.History) *Book {
	b := &Book{}
	for _, f := range h.Fighters {
		if f.Wearer == nil {
			b.addCareer(h.Career(f))
		}
	}
	for _, bout := range h.Bouts {
		if bout.Upset() && !bout.Lead().IsExtra() {
			// Chances print to a tenth of a percent, and those that print alike are level.
			b.Upsets = append(b.Upsets, Feat{Value: -float64(rating.Round(1000 * bout.Chance())), Proof: []*history.Entry{bout.Lead()}})
		}
	}
	for _, list := range [][]Feat{b.Ratings, b.Rises, b.WinningStreaks, b.LosingStreaks, b.Wins, b.KOs, b.Upsets, b.Rivalries} {
		rank(list)
	}
	b.addReigns(h)
	b.addTallies(h)
	return b
}

// rank sorts feats, best first. It looks up each one's day beforehand, which would otherwise be most of the work.
func rank(list []Feat) {
	for i := range list {
		list[i].day = list[i].Last().Bout.Card.Date
		list[i].found = i
	}
	slices.SortFunc(list, func(a, b Feat) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(a.day, b.day), a.found-b.found)
	})
}

func byDayFought(a, b *history.Entry) int { return cmp.Compare(a.Bout.Card.Date, b.Bout.Card.Date) }

func (b *Book) addReigns(h *history.History) {
	for _, belt := range h.Belts {
		for _, r := range belt.Lineage {
			if days := r.Days(h.Today); !r.Vacant() && days > 0 {
				b.Reigns = append(b.Reigns, Reign{r, days})
			}
			if r.Defences > 0 {
				b.Defences = append(b.Defences, Reign{r, r.Defences})
			}
		}
	}
	for _, list := range [][]Reign{b.Reigns, b.Defences} {
		slices.SortStableFunc(list, func(a, b Reign) int { return cmp.Or(b.Value-a.Value, cmp.Compare(a.From, b.From)) })
	}
}
