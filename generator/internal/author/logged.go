package author

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/bracket"
)

// Logged is where a proposed bout stands in the campaign's history.
type Logged struct {
	// History is as of today, or as of the bout's day if that is later.
	History *history.History
	// Bout is nil if this edition does not show it.
	Bout *history.Bout
	// Repeated is true if the day has another bout with the same sides and result.
	Repeated bool
	// CoveredBy is the published issue that the result would be added to, if there is one.
	CoveredBy *edition.Issue
	// Strays are the player characters whom the bout takes out of their usual division, though nobody asked for that.
	Strays []Stray
	// FreshStarts are the fighters who leave their figures behind in another division.
	FreshStarts []FreshStart
}

// findLogged takes the last of a day's bouts that are like the one proposed, since that went at the end of its log.
func findLogged(h *history.History, b *logbook.Bout, cast *directory.Cast) *Logged {
	logged, alike := &Logged{History: h}, 0
	for _, card := range h.Cards {
		if card.Date != b.Date {
			continue
		}
		for _, onCard := range card.Bouts {
			replayed := h.Bout(onCard)
			if !isSameBout(replayed, b, cast) {
				continue
			}
			alike++
			if logged.Bout == nil || replayed.Index > logged.Bout.Index {
				logged.Bout = replayed
			}
		}
	}
	logged.Repeated = alike > 1
	if logged.Bout != nil {
		logged.FreshStarts = findFreshStarts(h, logged.Bout)
	}
	issues := h.Published()
	covering := slices.IndexFunc(issues, func(issue *edition.Issue) bool { return issue.Date >= b.Date })
	if covering >= 0 && b.Outcome != campaign.Booked && !b.Secret {
		logged.CoveredBy = issues[covering]
	}
	return logged
}

// isSameBout compares results and named fighters. But for any winners, the sides may be billed in any order.
func isSameBout(replayed *history.Bout, b *logbook.Bout, cast *directory.Cast) bool {
	key := func(side []campaign.Name) string {
		return strings.Join(cast.Lineup(slices.DeleteFunc(side, campaign.Name.Unannounced)), "\n")
	}
	typed := lists.Map(b.Sides.List(), func(side []string) string { return key(directory.Read(side)) })
	told := lists.Map(replayed.Sides.List(), func(corners []edition.Corner) string {
		named := lists.Keep(corners, func(c edition.Corner) bool { return c.Fighter != nil && !c.Advanced })
		return key(lists.Map(named, func(c edition.Corner) campaign.Name { return c.Fighter.Name }))
	})
	if replayed.Outcome != b.Outcome || b.Outcome == campaign.Won && typed[0] != told[0] {
		return false
	}
	slices.Sort(typed)
	slices.Sort(told)
	return slices.Equal(typed, told) && (b.Stage == "" || bracket.SameStage(b.Stage, replayed.Stage))
}
