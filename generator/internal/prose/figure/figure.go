// Package figure prints ratings, scores and percentages, and words the arithmetic behind them,
// all as plain text. Only printing rounds, and it rounds half up.
package figure

import (
	"math"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/rules/rating"
)

var (
	scales = [...]float64{1, 10, 100, 1000, 10000}
	// places is the number of decimals that each system prints.
	places = [...]int{rating.Elo: 0, rating.Points: 2, rating.Classic: 1, rating.Weighted: 1}
)

// units rounds a number to a count of its last decimal place.
func units(x float64, decimals int) int { return rating.Round(float64(x * scales[decimals])) }

// Decimal prints a number to at most four decimals, without trailing zeros.
func Decimal(l *locale.Locale, x float64, decimals int) string {
	return l.Decimal(units(x, decimals), decimals)
}

// Whole prints a rank, a place or the like.
func Whole(l *locale.Locale, n int) string { return l.Decimal(n, 0) }

// Signed prints a change, as in "+38", "−1.5" or "±0".
func Signed(l *locale.Locale, x float64, decimals int) string {
	return signed(l, units(x, decimals), decimals)
}

func signed(l *locale.Locale, units, decimals int) string {
	switch {
	case units > 0:
		return "+" + l.Decimal(units, decimals)
	case units == 0:
		return "±0"
	}
	return l.Decimal(units, decimals)
}

// Percent prints a number of percent.
func Percent(l *locale.Locale, x float64, decimals int) string {
	return l.Percent(units(x, decimals), decimals)
}

// Of prints a system's figure.
func Of(l *locale.Locale, system rating.System, x float64) string {
	if system.ByRecord() {
		return Percent(l, x, places[system])
	}
	return Decimal(l, x, places[system])
}

// Official prints the figure that a standing is ranked by.
func Official(l *locale.Locale, s *history.Standing) string {
	return Of(l, s.Rules.System, s.Official())
}

// WithUnit prints the official figure where no heading says what it is.
func WithUnit(l *locale.Locale, s *history.Standing) string {
	if s.Rules.System == rating.Points {
		return points(l, s.Official())
	}
	return Official(l, s)
}

func points(l *locale.Locale, x float64) string {
	return l.Say("figure.points", "n", Of(l, rating.Points, x))
}

// Exact is Of, but for a rating that is exactly on a half, which it keeps.
func Exact(l *locale.Locale, system rating.System, x float64) string {
	if system == rating.Elo && math.Abs(2*x-math.Round(2*x)) < 1e-9 {
		return Decimal(l, x, 1)
	}
	return Of(l, system, x)
}

// Label says what a system's figure is.
func Label(l *locale.Locale, system rating.System) string {
	return labels[system].Say(l)
}

var labels = [...]locale.Common{
	rating.Elo: locale.NewCommon("figure.rating"), rating.Points: locale.NewCommon("figure.score"),
	rating.Classic: locale.NewCommon("figure.win_rate"), rating.Weighted: locale.NewCommon("figure.weighted"),
}

// Title names a system.
func Title(l *locale.Locale, system rating.System) string {
	return l.Say([...]string{"system.elo", "system.points", "system.classic", "system.weighted"}[system])
}

// RankedBy says which system is a division's own.
func RankedBy(l *locale.Locale, system rating.System) string {
	return l.Say([...]string{
		"system.by_elo", "system.by_points",
		"system.by_classic", "system.by_weighted",
	}[system])
}

// Share turns a chance into whole percent, never calling it certain.
func Share(chance float64) int { return min(max(rating.Round(100*chance), 1), 99) }

// Chance prints a chance, as in "62%".
func Chance(l *locale.Locale, chance float64) string {
	return l.Percent(Share(chance), 0)
}

// Chances prints a side's chance, and then its opponents', so that they add up to a hundred.
func Chances(l *locale.Locale, chance float64) (own, others string) {
	return Chance(l, chance), l.Percent(100-Share(chance), 0)
}

// EachChance lists the chances of all the sides in a melee.
func EachChance(l *locale.Locale, b *history.Bout) []string {
	return lists.Map(b.Chances(), func(chance float64) string { return Chance(l, chance) })
}

// Move is the official figure before and after. The change is the difference of
// the two as they print, so that a page adds up.
type Move struct {
	Before, After, Change string
	Trend                 Trend
	// Reset says that a points score went on from After to 0, at another rank.
	Reset bool
}

// Ends returns the figure that the fighter is left with.
func (m Move) Ends() string {
	if m.Reset {
		return "0"
	}
	return m.After
}

// Trend is the way that a figure went. It is also the class that a page gives the change.
type Trend = string

// The trends.
const (
	Up    Trend = "up"
	Down  Trend = "down"
	Level Trend = "level"
)

// TrendOf returns the trend of a change.
func TrendOf(change int) Trend {
	switch {
	case change > 0:
		return Up
	case change < 0:
		return Down
	}
	return Level
}

// Between prints the move from one figure to another.
func Between(l *locale.Locale, system rating.System, before, after float64) Move {
	change := units(after, places[system]) - units(before, places[system])
	return Move{
		Before: Of(l, system, before), After: Of(l, system, after), Change: signed(l, change, places[system]), Trend: TrendOf(change),
	}
}

// Moved prints what a result did to the official figure.
func Moved(l *locale.Locale, c *history.Change, before, after *history.Standing) Move {
	return MovedUnder(l, before.Rules.System, c, before, after)
}

// MovedUnder does the same for any system.
func MovedUnder(l *locale.Locale, system rating.System, c *history.Change, before, after *history.Standing) Move {
	from, to, reset := ends(system, c, before, after)
	m := Between(l, system, from, to)
	m.Reset = reset
	return m
}

// Change is Moved, for where only the change is printed.
func Change(l *locale.Locale, c *history.Change, before, after *history.Standing) (string, Trend) {
	system := before.Rules.System
	from, to, _ := ends(system, c, before, after)
	change := units(to, places[system]) - units(from, places[system])
	return signed(l, change, places[system]), TrendOf(change)
}

// ends returns a figure before and after a result. A points score that was reset gives what it had reached.
func ends(system rating.System, c *history.Change, before, after *history.Standing) (from, to float64, reset bool) {
	if system == rating.Points && before.Rung.Rank != after.Rung.Rank {
		return before.Rung.Score, before.Rung.Score + c.Points.Points, true
	}
	return before.Figure(system), after.Figure(system), false
}

// LastChange prints the change that a row's last bout made, if it has one.
func LastChange(l *locale.Locale, row *history.Row) string {
	last := row.Last(row.Rules)
	if last == nil {
		return ""
	}
	before, after := last.Standings()
	change, _ := Change(l, &last.Change, &before, &after)
	return change
}

// FromTo prints a value that may have changed.
func FromTo(from, to string) string {
	if from == to {
		return to
	}
	return from + " → " + to
}
