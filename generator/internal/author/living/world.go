// Package living fights a circuit on, week by week, and writes what happens as ordinary logs. It touches no disk.
//
// Promoters and managers go by what the sheets know. Only results go by a fighter's hidden strength.
// Nothing is kept between runs but the logs, so whatever must last, such as how long a career is
// to be, comes from the fighter's name: see trait.
package living

import (
	"math/rand/v2"
	"slices"
	"time"

	"fightsheet/generator/internal/author/fixtures"
	"fightsheet/generator/internal/author/invent"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/rating"
)

// Folder holds the runs, one folder each, under the content folder.
const Folder = "circuit"

// World is a circuit on some day, and what has happened in it since the run began.
type World struct {
	random     *rand.Rand
	inventor   *invent.Inventor
	settings   campaign.Circuit
	stages     fixtures.Stages
	day, until campaign.Date

	divisions        []*division
	managers, venues []string
	// size is how many generated fighters are to be in action.
	size int

	// newManagers are those of the managers that this run invented.
	newManagers []string
	recruits    []*fighter
	cards       []*card
	careers     []careerEntry
}

// division is those who may be touched in one division.
type division struct {
	name     string
	rulesOn  func(campaign.Date) *rating.Rules
	fighters []*fighter
	belts    []*belt
	// share is how many of the generated fighters in action belong here.
	share int
	// owed is how many bouts are due.
	owed float64
	// cup is the name of the yearly tournament, and cupYear the last year that it was held.
	cup     string
	cupYear int
}

// belt is one that may be at stake.
type belt struct {
	name   string
	holder *fighter
	// due is the first day for its next bout.
	due campaign.Date
}

func newWorld(c *campaign.Campaign, seed uint64, day campaign.Date) *World {
	random := rand.New(rand.NewPCG(seed, uint64(day)))
	inventor := invent.New(random, takenNames(c), c.Settings.Circuit, c.Settings.Language)
	stages := fixtures.StagesIn(c.Settings.Language)
	return &World{random: random, inventor: inventor, settings: c.Settings.Circuit, stages: stages, day: day}
}

// Run fights each Saturday's cards up to a day. That day has a card too, so that it becomes the campaign's today.
func (w *World) Run(until campaign.Date, progress func(weeks int)) {
	const week = 7
	weeks := until.DaysSince(w.day)/week + 1
	w.until = until
	for w.day < until {
		next := w.day.DaysOn(week - int(w.day.Weekday()-time.Saturday+week)%week)
		if until.DaysSince(next) < week/2 {
			next = until
		}
		years := float64(next.DaysSince(w.day)) / daysInYear
		w.day = next
		for _, d := range w.divisions {
			w.promote(d, years)
		}
		if w.day == until {
			w.closeTheRun()
		}
		for _, d := range w.divisions {
			w.bringBack(d)
			w.refill(d)
		}
		progress(weeks)
	}
}

// Bouts counts those that the run has fought.
func (w *World) Bouts() (n int) {
	for _, c := range w.cards {
		n += len(c.bouts)
	}
	return n
}

// Cards counts those that the run has held.
func (w *World) Cards() int { return len(w.cards) }

// Size counts the fighters who may be given bouts.
func (w *World) Size() (n int) {
	for _, d := range w.divisions {
		n += len(d.fighters)
	}
	return max(n, w.size)
}

// shareOut divides the roster among the divisions, in proportion to the shares that they have, or else evenly.
// It leaves some out sooner than have any too small to make a card.
func (w *World) shareOut() {
	const smallest = 12
	hosts := slices.DeleteFunc(slices.Clone(w.divisions), func(d *division) bool { return d.share == 0 })
	if len(hosts) == 0 {
		hosts = w.divisions[:min(len(w.divisions), max(w.size/smallest, 1))]
	}
	total := 0
	for _, d := range hosts {
		total += max(d.share, 1)
	}
	left := w.size
	for _, d := range hosts {
		d.share = w.size * max(d.share, 1) / total
		left -= d.share
	}
	for i := range left {
		hosts[i].share++
	}
}

func (w *World) chance(p float64) bool { return w.random.Float64() < p }

func pick[T any](w *World, from []T) T { return from[w.random.IntN(len(from))] }
