package history

import (
	"cmp"
	"slices"
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
)

// Deed is one change to a fighter's Glory and Honor, with its inputs.
type Deed struct {
	Fighter       *edition.Fighter
	Day           campaign.Date
	Before, After renown.Renown
	// Given is what the GM gave. Earned is the Glory of the result itself, for a fighter of one Rank Against another.
	Given                 renown.Award
	Earned, Rank, Against int
	// Entry or Event made the change. Both are nil for what a fighter starts with.
	Entry *Entry
	Event *edition.CareerEvent
}

// Award adds up what was given and what was earned.
func (d *Deed) Award() renown.Award {
	award := d.Given
	award[renown.Glory].Points += d.Earned
	return award
}

// UsesRenown reports whether the site shows Glory and Honor. A secret award does not make it so.
func (h *History) UsesRenown() bool { return len(h.Deeds) > 0 || h.RenownRules.Automatic() }

// Renown returns the fighter's latest Glory and Honor.
func (c *Career) Renown() renown.Renown {
	if len(c.Deeds) == 0 {
		return renown.Renown{}
	}
	return c.Deeds[len(c.Deeds)-1].After
}

// DeedsBetween returns everyone's deeds after one day, and up to the end of another.
func (h *History) DeedsBetween(since, until campaign.Date) []*Deed {
	after := func(day campaign.Date) int {
		return sort.Search(len(h.Deeds), func(i int) bool { return h.Deeds[i].Day > day })
	}
	return h.Deeds[after(since):after(until)]
}

// award applies a deed's award to its fighter.
func (h *History) award(d Deed) *Deed {
	return h.addDeed(d, h.RenownRules.Apply(h.Career(d.Fighter).Renown(), d.Award()))
}

// addDeed gives a fighter a new renown. It returns nil if the GM gave nothing and nothing changed, as when a loss finds no points to take.
func (h *History) addDeed(d Deed, after renown.Renown) *Deed {
	c := h.Career(d.Fighter)
	d.Before, d.After = c.Renown(), after
	if d.After == d.Before && !d.Given.Given() {
		return nil
	}
	kept := new(d)
	c.Deeds, h.Deeds = append(c.Deeds, kept), append(h.Deeds, kept)
	return kept
}

// earnRenown gives out a bout's Glory and Honor, once it has been rated.
func (h *History) earnRenown(b *Bout) {
	automatic := h.RenownRules.Automatic() && b.Outcome == campaign.Won && b.Lead().Rated
	if !automatic && b.Awards == nil {
		return
	}
	var winners, losers int
	if automatic {
		winners, losers = highestRank(b.Entries.First()), highestRank(b.Entries.Rest())
	}
	entries := b.Entries.Everyone()
	for i := range entries {
		e := &entries[i]
		if e.IsExtra() {
			continue
		}
		d := Deed{Fighter: e.Who, Day: b.Day, Entry: e}
		if b.Awards != nil {
			d.Given = b.Awards[i]
		}
		if automatic {
			d.Rank, d.Against = e.rankGoingIn(), winners
			if e.Won() {
				d.Against = losers
			}
			d.Earned = h.RenownRules.Earned(e.Result, d.Rank, d.Against)
		}
		e.Deed = h.award(d)
	}
}

func highestRank(entries []Entry) (rank int) {
	for i := range entries {
		rank = max(rank, entries[i].rankGoingIn())
	}
	return rank
}

// rankGoingIn is the published rank, or an extra's rank under points.
func (e *Entry) rankGoingIn() int {
	if e.IsExtra() {
		return e.Before.Rung.Rank
	}
	return e.Before.Published(e.rules, e.Bout.Day).Rank
}

// Notable is a fighter's place among the most renowned. Those who are level share one.
type Notable struct {
	*Career
	Place int
}

// MostRenowned ranks all who have any renown today: by their levels added together, and then by their points.
func (h *History) MostRenowned() (ranked []Notable) {
	for i := range h.careers {
		if c := &h.careers[i]; c.Wearer == nil && c.Renown() != (renown.Renown{}) {
			ranked = append(ranked, Notable{Career: c})
		}
	}
	order := func(a, b Notable) int { return b.Renown().Total().Compare(a.Renown().Total()) }
	slices.SortFunc(ranked, func(a, b Notable) int { return cmp.Or(order(a, b), cmp.Compare(a.Name.Key, b.Name.Key)) })
	for i := range ranked {
		ranked[i].Place = i + 1
		if i > 0 && order(ranked[i-1], ranked[i]) == 0 {
			ranked[i].Place = ranked[i-1].Place
		}
	}
	return ranked
}

// RenownAfter returns what a result today would make of a fighter's renown, going in with one published rank against another.
func (h *History) RenownAfter(f *edition.Fighter, result rating.Result, rank, against int) renown.Renown {
	return h.RenownRules.Apply(h.Career(f).Renown(), renown.Award{renown.Glory: {Points: h.RenownRules.Earned(result, rank, against)}})
}

// GloryAtStake returns what winning a booking would earn a fighter, and the most that losing it could take.
func (h *History) GloryAtStake(e *Entry) (gain, cost int) {
	own, held, rules := e.rankGoingIn(), h.Career(e.Who).Renown()[renown.Glory].Points, &h.RenownRules
	highest := 0
	for side, entries := range e.Bout.Entries.All() {
		if side != e.Side {
			highest = max(highest, highestRank(entries))
			cost = max(cost, -rules.Earned(rating.Loss, own, highestRank(entries)))
		}
	}
	return rules.Earned(rating.Win, own, highest), min(cost, held)
}
