package cli

import (
	"fmt"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/report/tables"
)

// lines prints users' text safely, a line for each.
func lines(texts ...string) string {
	var joined strings.Builder
	for _, text := range texts {
		joined.WriteString(problem.Printable(text) + "\n")
	}
	return joined.String()
}

// tellLogged says what a bout that was just logged has moved.
func tellLogged(b *logbook.Bout, cast *directory.Cast, after *pipeline.Result) string {
	if after == nil || after.History == nil {
		return ""
	}
	h := after.History
	keys := func(side []edition.Corner) []string {
		var names []campaign.Name
		for _, c := range side {
			if c.Fighter != nil {
				names = append(names, c.Fighter.Name)
			}
		}
		return cast.Fighters.Keys(names)
	}
	typed := func(side int) []string {
		return cast.Fighters.Keys(slices.DeleteFunc(directory.Read(b.Sides.Side(side)), campaign.Name.Unannounced))
	}
	is := func(told *history.Bout) bool {
		one, other := keys(told.Sides.First()), keys(told.Sides.Rest())
		return told.Outcome == b.Outcome && (slices.Equal(one, typed(0)) && slices.Equal(other, typed(1)) ||
			b.Outcome != campaign.Won && slices.Equal(one, typed(1)) && slices.Equal(other, typed(0)))
	}
	var logged *history.Bout
	alike := 0
	for _, card := range h.Cards {
		for i := 0; card.Date == b.Date && i < len(card.Bouts); i++ {
			if told := h.Bout(card.Bouts[i]); is(told) {
				if alike++; logged == nil || told.Index > logged.Index {
					logged = told
				}
			}
		}
	}
	if logged == nil {
		return "The players do not see it yet.\n"
	}
	remarks := tellCovered(h, b)
	if alike > 1 {
		remarks += "The same bout is on that day already. If this is no rematch, delete it from the file.\n"
	}
	return remarks + "\n" + tables.Moved(h, logged)
}

// tellCovered names the back issue that a result falls in, if it does.
func tellCovered(h *history.History, b *logbook.Bout) string {
	for _, issue := range h.Published() {
		if issue.Date >= b.Date && b.Outcome != campaign.Booked && !b.Secret {
			return fmt.Sprintf("No. %d covers that day, so a build rewrites it. A bout for the next issue needs a date after %s.\n", issue.Number, h.Published()[len(h.Published())-1].Date.Long())
		}
	}
	return ""
}
