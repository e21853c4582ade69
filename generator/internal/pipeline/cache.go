package pipeline

import (
	"reflect"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site/theme"
)

// Cache spares one run the work that the last did on the same files. Every run still reads
// them all. The zero value is ready for use, by one run at a time.
type Cache struct {
	// ReplayBoth has every run replay the GM's edition, on the core that would wait for the players'. It is
	// for a caller who will ask for that edition next.
	ReplayBoth bool

	files load.Cache
	// last is the latest reading that was made without pages.
	last *reading
	// tried is the last theme to have rendered every page.
	tried *theme.Theme
}

// reading is what follows from a campaign and the options for its editions, and from nothing else.
type reading struct {
	campaign *campaign.Campaign
	options  edition.Options

	script         *edition.Script
	problems       problem.List
	players, truth *telling
}

// reading returns the last reading if it was of an equal campaign, and otherwise makes one. So a change
// is worked out once, though it is proposed, then shown as saved, and then read before the next change.
func (cache *Cache) reading(c *campaign.Campaign, options Options) *reading {
	// The comparison is quick, since a file that has not changed gives the same pointers.
	if last := cache.last; last != nil && reflect.DeepEqual(last.options, options.Options) && reflect.DeepEqual(last.campaign, c) {
		return last
	}
	cache.last = nil // it can be freed while the next is made
	r := &reading{campaign: c, options: options.Options}
	var nameProblems problem.List
	inParallel(
		func() { nameProblems = load.CheckNames(c) },
		func() { r.script = edition.NewScript(c, &r.problems) },
	)
	r.problems = slices.Concat(r.problems, nameProblems)
	r.players, r.truth = &telling{}, &telling{}
	inParallel(
		func() { r.players.edition, r.players.held = r.script.TellPlayers(r.options, &r.players.problems) },
		func() { r.truth.edition, r.truth.held = r.script.TellGM(r.options, &r.truth.problems) },
	)
	// A build reads once and a watcher only after a change, so keeping theirs would only take memory.
	if !options.Pages {
		cache.last = r
	}
	return r
}

// telling is what comes of telling one edition.
type telling struct {
	edition  *edition.Edition
	problems problem.List
	held     edition.HeldBack
	history  *history.History
}

// replay works out the edition's history, unless that has been done.
func (t *telling) replay() {
	if t.history == nil {
		t.history = history.Replay(t.edition)
	}
}
