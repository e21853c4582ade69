package author

import (
	"slices"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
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
}

// findLogged takes the last of a day's bouts that are like the one proposed, since that went at the end of its log.
func findLogged(h *history.History, b *logbook.Bout, names *directory.Directory) *Logged {
	logged, alike := &Logged{History: h}, 0
	for _, card := range h.Cards {
		if card.Date != b.Date {
			continue
		}
		for _, onCard := range card.Bouts {
			replayed := h.Bout(onCard)
			if !isSameBout(replayed, b, names) {
				continue
			}
			alike++
			if logged.Bout == nil || replayed.Index > logged.Bout.Index {
				logged.Bout = replayed
			}
		}
	}
	logged.Repeated = alike > 1
	issues := h.Published()
	covering := slices.IndexFunc(issues, func(issue *edition.Issue) bool { return issue.Date >= b.Date })
	if covering >= 0 && b.Outcome != campaign.Booked && !b.Secret {
		logged.CoveredBy = issues[covering]
	}
	return logged
}

// isSameBout compares results and named fighters. With no winner, either side may be billed first.
func isSameBout(replayed *history.Bout, b *logbook.Bout, names *directory.Directory) bool {
	sameSide := func(corners []edition.Corner, typed []string) bool {
		var fighters []campaign.Name
		for _, c := range corners {
			if c.Fighter != nil && !c.Advanced {
				fighters = append(fighters, c.Fighter.Name)
			}
		}
		named := slices.DeleteFunc(directory.Read(typed), campaign.Name.Unannounced)
		return slices.Equal(names.Keys(fighters), names.Keys(named))
	}
	for side, typed := range b.Sides.All() {
		mayBeFirst := side == 0 || b.Outcome != campaign.Won
		if mayBeFirst && sameSide(replayed.Sides.First(), typed) && sameSide(replayed.Sides.Rest(), b.Sides.Opponents(side)) {
			return replayed.Outcome == b.Outcome && (b.Stage == "" || bracket.SameStage(b.Stage, replayed.Stage))
		}
	}
	return false
}
