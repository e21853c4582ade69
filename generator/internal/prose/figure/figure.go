// Package figure prints ratings, scores and percentages. Only printing rounds,
// and it rounds half up.
package figure

import (
	"math"
	"strconv"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

const minus = "−"

var (
	scales = [...]float64{1, 10, 100, 1000, 10000}
	// places is the number of decimals that each system prints.
	places = [...]int{rating.Elo: 0, rating.Points: 2, rating.Classic: 1, rating.Weighted: 1}
)

func round(x float64, decimals int) float64 {
	return float64(rating.Round(float64(x*scales[decimals]))) / scales[decimals]
}

// Decimal prints a number to at most four decimals, without trailing zeros.
func Decimal(x float64, decimals int) string {
	// This is short enough to be inlined, and then a caller that keeps nothing allocates nothing.
	return string(appendDecimal(make([]byte, 0, 32), x, decimals))
}

func appendDecimal(text []byte, x float64, decimals int) []byte {
	units := rating.Round(float64(x * scales[decimals]))
	for ; decimals > 0 && units%10 == 0; decimals-- {
		units /= 10
	}
	scale := int(scales[decimals])
	if units < 0 {
		text, units = append(text, minus...), -units
	}
	if text = strconv.AppendInt(text, int64(units/scale), 10); decimals > 0 {
		// The 1 ahead of the decimals keeps their zeros, and becomes the point.
		point := len(text)
		text = strconv.AppendInt(text, int64(scale+units%scale), 10)
		text[point] = '.'
	}
	return text
}

// Signed prints a change, as in "+38", "−1.5" or "±0".
func Signed(x float64, decimals int) string {
	switch x = round(x, decimals); {
	case x > 0:
		return "+" + Decimal(x, decimals)
	case x == 0:
		return "±0"
	}
	return Decimal(x, decimals)
}

// Of prints a system's figure.
func Of(system rating.System, x float64) string {
	if system.ByRecord() {
		return Decimal(x, places[system]) + "%"
	}
	return Decimal(x, places[system])
}

// Official prints the figure that a standing is ranked by.
func Official(s *history.Standing) string { return Of(s.Rules.System, s.Official()) }

// WithUnit prints the official figure where no heading says what it is.
func WithUnit(s *history.Standing) string {
	if s.Rules.System == rating.Points {
		return points(s.Official())
	}
	return Official(s)
}

func points(x float64) string {
	if text := Of(rating.Points, x); text != "1" {
		return text + " pts"
	}
	return "1 pt"
}

// Exact is Of, but for a rating that is exactly on a half, which it keeps.
func Exact(system rating.System, x float64) string {
	if system == rating.Elo && math.Abs(2*x-math.Round(2*x)) < 1e-9 {
		return Decimal(x, 1)
	}
	return Of(system, x)
}

// Label says what a system's figure is.
func Label(system rating.System) string {
	return [...]string{"Rating", "Points", "Win rate", "Weighted"}[system]
}

// Title names a system.
func Title(system rating.System) string {
	return [...]string{"Elo", "Points", "Classic", "Weighted"}[system]
}

// Share turns a chance into whole percent, never calling it certain.
func Share(chance float64) int { return min(max(rating.Round(100*chance), 1), 99) }

// Chance prints a chance, as in "62%".
func Chance(chance float64) string { return strconv.Itoa(Share(chance)) + "%" }

// Move is the official figure before and after. The change is the difference of
// the two as they print, so that a page adds up.
type Move struct {
	Before, After, Change string
	// Trend is "up", "down" or "level".
	Trend string
	// Reset says that a points score went on from After to 0, at another rank.
	Reset bool
}

// Between prints the move from one figure to another.
func Between(system rating.System, before, after float64) Move {
	change := round(after, places[system]) - round(before, places[system])
	m := Move{Before: Of(system, before), After: Of(system, after), Change: Signed(change, places[system]), Trend: "level"}
	if change > 0 {
		m.Trend = "up"
	} else if change < 0 {
		m.Trend = "down"
	}
	return m
}

// Moved prints what a result did to the official figure.
func Moved(c *history.Change, before, after *history.Standing) Move {
	return MovedUnder(before.Rules.System, c, before, after)
}

// MovedUnder does the same for any system.
func MovedUnder(system rating.System, c *history.Change, before, after *history.Standing) Move {
	if system != rating.Points || before.Rung.Rank == after.Rung.Rank {
		return Between(system, before.Figure(system), after.Figure(system))
	}
	m := Between(system, before.Rung.Score, before.Rung.Score+c.Points.Points)
	m.Reset = true
	return m
}

// LastMove prints the change that a ledger's last bout made, and returns that bout.
func LastMove(l *history.Ledger) (Move, *history.Entry) {
	recent := l.Recent(1)
	if len(recent) == 0 {
		return Move{}, nil
	}
	before, after := recent[0].Standings()
	return Moved(&recent[0].Change, &before, &after), recent[0]
}
