package records

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

// fewest is the fewest bouts that make a streak or a rivalry.
const fewest = 2

func only(entries []*history.Entry, wanted func(*history.Entry) bool) []*history.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *history.Entry) bool { return !wanted(e) })
}

// addFeat puts a feat in a list, if at least so many bouts prove it.
func addFeat(list *[]Feat, f Feat, least int) {
	if len(f.Proof) >= least {
		*list = append(*list, f)
	}
}

// counted returns a feat whose value is the number of its bouts.
func counted(proof []*history.Entry) Feat { return Feat{Value: float64(len(proof)), Proof: proof} }

// addCareer takes a fighter's bouts in every division, and under every known mask.
func (b *Book) addCareer(c *history.Career) {
	rated := only(c.Entries, func(e *history.Entry) bool { return e.Rated })
	addFeat(&b.Ratings, peak(rated), 1)
	addFeat(&b.Rises, rise(rated), 1)

	fought := only(c.Entries, func(e *history.Entry) bool { return e.Bout.Counts() })
	slices.SortStableFunc(fought, byDayFought)
	addFeat(&b.WinningStreaks, streak(fought, rating.Win), fewest)
	addFeat(&b.LosingStreaks, streak(fought, rating.Loss), fewest)
	wins := only(fought, (*history.Entry).Won)
	addFeat(&b.Wins, counted(wins), 1)
	addFeat(&b.KOs, counted(only(wins, func(e *history.Entry) bool { return e.Bout.Finish.KO })), 1)
	b.addRivalries(c.Fighter, fought)
}

// peak is the highest rating that a fighter took into a bout, or out of one, as it prints.
func peak(rated []*history.Entry) (best Feat) {
	for i, e := range rated {
		if elo := max(e.Before.Elo, e.After.Elo); best.Proof == nil || elo > best.Value {
			best = Feat{Value: elo, Proof: rated[i : i+1]}
		}
	}
	best.Value = float64(rating.Round(best.Value))
	return best
}

// rise is the most rating gained within a year, in one division and by bouts alone.
// It is the difference of the two ratings as they print.
func rise(rated []*history.Entry) (best Feat) {
	type climb struct {
		entries []*history.Entry
		// starts are the places in entries that could yet begin the best rise, lowest first.
		starts []int
	}
	climbs := map[*history.Ledger]climb{}
	for _, e := range rated {
		c := climbs[e.Ledger]
		if n := len(c.entries); n > 0 && c.entries[n-1].After.Elo != e.Before.Elo {
			c = climb{}
		}
		for len(c.starts) > 0 && c.entries[c.starts[len(c.starts)-1]].Before.Elo >= e.Before.Elo {
			c.starts = c.starts[:len(c.starts)-1]
		}
		c.starts = append(c.starts, len(c.entries))
		c.entries = append(c.entries, e)
		for c.entries[c.starts[0]].Bout.Day.YearsOn(1) <= e.Bout.Day {
			c.starts = c.starts[1:]
		}
		proof := c.entries[c.starts[0]:]
		if gain := float64(rating.Round(e.After.Elo) - rating.Round(proof[0].Before.Elo)); gain > best.Value {
			best = Feat{Value: gain, Proof: proof}
		}
		climbs[e.Ledger] = c
	}
	return best
}

func streak(fought []*history.Entry, result rating.Result) (best Feat) {
	start := 0
	for i, e := range fought {
		if e.Result != result {
			start = i + 1
		} else if i+1-start > len(best.Proof) {
			best = counted(fought[start : i+1])
			best.Alive = i+1 == len(fought)
		}
	}
	return best
}

// addRivalries counts duels, and adds those that this fighter leads.
func (b *Book) addRivalries(f *edition.Fighter, fought []*history.Entry) {
	type duel struct {
		rival int
		entry *history.Entry
	}
	duels := make([]duel, 0, len(fought))
	for _, e := range fought {
		if e.Bout.Sides.IsDuel() && !e.Against()[0].IsExtra() {
			duels = append(duels, duel{e.Opponents()[0].Who.Self().Index, e})
		}
	}
	slices.SortStableFunc(duels, func(a, b duel) int { return a.rival - b.rival })
	for len(duels) > 0 {
		rival, n := duels[0].rival, 1
		for n < len(duels) && duels[n].rival == rival {
			n++
		}
		if n >= fewest {
			feat := counted(lists.Map(duels[:n], func(d duel) *history.Entry { return d.entry }))
			if record := feat.Record(); record.Wins > record.Losses || record.Wins == record.Losses && f.Index < rival {
				b.Rivalries = append(b.Rivalries, feat)
			}
		}
		duels = duels[n:]
	}
}
