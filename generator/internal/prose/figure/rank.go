package figure

import (
	"strconv"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/rules/rating"
)

// Rank prints a rank, as in "rank 3".
func Rank(l *locale.Locale, rank int) string { return l.Say("rank.number", "n", rank) }

var brief = locale.NewCommon("rank.brief")

// Brief gives a standing in a few words, as in "rank 2 · 1450 · 5-1-0".
func Brief(l *locale.Locale, s *history.Standing) string {
	return brief.Say(l, "rank", s.Rank, "figure", WithUnit(l, s), "record", s.Record.String())
}

// Going is Brief for a fighter going into a bout. An extra has figures, and no record.
func Going(l *locale.Locale, e *history.Entry) string {
	if e.IsExtra() {
		return l.Say("rank.extra", "rank", e.Before.Rung.Rank, "rating", Of(l, rating.Elo, e.Before.Elo))
	}
	standing := e.Before.Published(e.Rules(), e.Bout.Day)
	return Brief(l, &standing)
}

// Next says in a few words what the next rank takes.
func Next(l *locale.Locale, s *history.Standing) string {
	if s.Rank < s.Allowed {
		return l.Say("rank.one_bout_back", "rank", s.Allowed)
	}
	goal := s.Goal()
	var needs []string
	switch system := s.Rules.System; {
	case goal.Rank == 0:
		return l.Say("rank.top")
	case goal.OutOfReach:
		return l.Say("rank.out_of_reach", "rank", goal.Rank)
	case goal.Gap == 0:
	case system == rating.Elo:
		needs = append(needs, Of(l, system, goal.Gap))
	case system == rating.Points:
		needs = append(needs, points(l, goal.Gap))
	default:
		needs = append(needs, l.Say("count.wins", "n", int(goal.Gap)))
		if int(goal.Gap) >= goal.Fights { // the wins are fights too
			goal.Fights = 0
		}
	}
	if goal.Fights > 0 {
		needs = append(needs, Fights(l, goal.Fights))
	}
	return l.Say("rank.next", "needs", l.List(needs), "rank", goal.Rank)
}

// Fights counts fights, as in "3 fights".
func Fights(l *locale.Locale, n int) string { return l.Say("count.fights", "n", n) }

// Held says why the published rank is not the official system's, if it is not.
func Held(l *locale.Locale, s *history.Standing) string {
	var reasons []string
	if s.Allowed < s.Earned {
		reasons = append(reasons, l.Say("rank.too_few_fights"))
	}
	if s.Rank < s.Allowed {
		reasons = append(reasons, l.Say("rank.months_idle", "n", s.MonthsIdle))
	}
	switch own := s.Own[s.Rules.System]; {
	case reasons != nil:
		return l.Say("rank.held_down", "rank", s.Earned, "reasons", l.List(reasons))
	case s.Rank > own:
		return l.Say("rank.on_reputation", "rank", s.Rank, "own", own)
	}
	return ""
}

// Status says why a ledger is inactive, if it is.
func Status(l *locale.Locale, s *history.Standing) string {
	switch {
	case s.Active:
		return ""
	case s.Away == edition.Retired:
		return l.Say("rank.retired")
	case s.Away == edition.Left:
		return l.Say("rank.left")
	}
	return l.Say("rank.last_fought", "day", s.LastFought)
}

// Remarks is Status and then Held.
func Remarks(l *locale.Locale, s *history.Standing) string {
	return Sentences(Status(l, s), Held(l, s))
}

// Sentences puts a space between those that are not empty.
func Sentences(sentences ...string) (text string) {
	for _, sentence := range sentences {
		if text != "" && sentence != "" {
			text += " "
		}
		text += sentence
	}
	return text
}

// Season names a season by the year in which it starts, as in "1994" or "1994–95".
func Season(l *locale.Locale, rules *rating.Rules, year int) string {
	const firstOfJanuary = 101
	switch {
	case year <= 0:
		return l.Say("season.undated")
	case rules.Weighted.NewYear == firstOfJanuary:
		return strconv.Itoa(year)
	}
	return strconv.Itoa(year) + "–" + strconv.Itoa(100 + (year+1)%100)[1:]
}
