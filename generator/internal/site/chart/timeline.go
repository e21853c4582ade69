package chart

import (
	"strconv"

	"fightsheet/generator/internal/campaign"
)

// Timeline is spans of time, one to a row.
type Timeline struct {
	// Summary says in words what the chart shows.
	Summary string
	// Start and End label the first day and the last.
	Start, End string
	// Spans are oldest first. There must be one.
	Spans []Span
}

// Span is one row.
type Span struct {
	Name     string
	From, To campaign.Date
	// Notches are days to mark.
	Notches []campaign.Date
	// An Empty span is drawn in outline, and one that is Ours in the spot colour.
	Empty, Ours bool
}

// SVG draws the chart.
func (t *Timeline) SVG() string {
	const (
		pitch, thickness = 29, 11
		start, end       = 6, 334
		mostLetters      = 48
	)
	first, last := t.Spans[0].From, t.Spans[len(t.Spans)-1].To
	x := func(day campaign.Date) int {
		return start + (end-start)*day.DaysSince(first)/max(last.DaysSince(first), 1)
	}
	foot := pitch*len(t.Spans) + 6
	c := newCanvas("timeline", foot+32, t.Summary)
	years := last.Year() - first.Year()
	for year, step := first.Year()+1, years/7+1; year <= last.Year(); year += step {
		at := x(campaign.Date(year*10000 + 101))
		c.put(`<path class="rule" d="M`, at, " 0V", foot, `"/>`)
		c.text("mid", min(max(at, start+6), end-6), foot+13, strconv.Itoa(year))
	}
	for n, span := range t.Spans {
		y, from := pitch*n+16, min(x(span.From), end-2)
		to, name := max(x(span.To), from+2), shorten(span.Name, mostLetters)
		if room := letterWidth * len([]rune(name)); from+room > end {
			c.text("who end", max(to, start+room), y-3, name)
		} else {
			c.text("who start", from, y-3, name)
		}
		class := ours("span", span.Ours)
		if span.Empty {
			class = "gap"
		}
		c.put(`<path class="`, class, `" d="M`, from, " ", y, "H", to, "v", thickness, "H", from, `z"/><path class="notch" d="`)
		drawn := -1
		for _, day := range span.Notches {
			if at := min(max(x(day), from+2), to-2); at > drawn+1 && at > from {
				c.put("M", at, " ", y+2, "v", thickness-4)
				drawn = at
			}
		}
		c.put(`"/>`)
	}
	c.put(`<path class="axis" d="M`, start, " ", foot, "H", end, `"/>`)
	c.text("start", start, foot+28, t.Start)
	c.text("end", end, foot+28, t.End)
	return c.close()
}
