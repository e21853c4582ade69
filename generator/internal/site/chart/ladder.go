package chart

import (
	"slices"
	"strconv"
)

// Ladder is who stood in the first few places, from one time to the next.
type Ladder struct {
	// Summary says in words what the chart shows.
	Summary        string
	XLabel, YLabel string
	// Columns are oldest first, and at most LadderColumns.
	Columns []Column
}

// LadderColumns is how many columns fit on a phone.
const LadderColumns = 6

// Column is the order at one time.
type Column struct {
	Label    string
	Climbers []Climber
}

// Climber is drawn as initials, and named beside the last column.
type Climber struct {
	ID             int
	Name, Initials string
	Ours           bool
}

// SVG draws the chart.
func (l *Ladder) SVG() string {
	const (
		pitch, radius = 30, 11
		first         = 16
		start, end    = 46, 226
		mostLetters   = 17
	)
	places := 1
	for _, column := range l.Columns {
		places = max(places, len(column.Climbers))
	}
	x := func(n int) int { return start + min((end-start)*n/max(len(l.Columns)-1, 1), 60*n) }
	y := func(place int) int { return first + pitch*place }
	foot := y(places) - radius
	c := newCanvas("climb", foot+34, l.Summary)
	c.put(`<path class="band" d="M28 1H`, width, "v", pitch, `H28z"/><path class="axis" d="M28 0V`, foot, "H", width, `"/>`)
	for place := range places {
		c.text("end", 24, y(place)+4, strconv.Itoa(place+1))
	}
	for n, column := range l.Columns[1:] {
		for place, who := range column.Climbers {
			if was := slices.IndexFunc(l.Columns[n].Climbers, func(other Climber) bool { return other.ID == who.ID }); was >= 0 {
				c.put(`<path class="`, ours("trail", who.Ours), `" d="M`, x(n), " ", y(was), "L", x(n+1), " ", y(place), `"/>`)
			}
		}
	}
	for n, column := range l.Columns {
		c.text("mid", x(n), foot+14, column.Label)
		for place, who := range column.Climbers {
			c.put(`<circle class="`, ours("span", who.Ours), `" cx="`, x(n), `" cy="`, y(place), `" r="`, radius, `"/>`)
			c.text("mid initials", x(n), y(place)+4, who.Initials)
			if n == len(l.Columns)-1 {
				c.text("who start", x(n)+radius+4, y(place)+4, shorten(who.Name, mostLetters))
			}
		}
	}
	c.text("mid", (start+x(len(l.Columns)-1))/2, foot+30, l.XLabel)
	c.upright(foot/2, l.YLabel)
	return c.close()
}

func ours(class string, is bool) string {
	if is {
		return class + " ours"
	}
	return class
}
