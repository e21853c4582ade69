package chart

import "slices"

const (
	height      = 200
	left, right = 50, 334
	top, bottom = 6, 164
	lineHeight  = 12

	maxPoints = 140
	maxDots   = 40
)

// Line is a line over horizontal bands.
type Line struct {
	// Summary says in words what the chart shows.
	Summary        string
	XLabel, YLabel string
	Values         []float64
	// Low and High are the ends of the vertical axis.
	Low, High float64
	// Bands rise, and each runs up to the next.
	Bands []Band
	// Label names the nth value on the horizontal axis.
	Label func(n int) string
	// Breaks are the values that each have an upright line just before them. BreakLabel is printed at the last.
	Breaks     []int
	BreakLabel string
}

// Band is a stripe across the chart.
type Band struct {
	From float64
	// Name is printed inside the band, and Tick on the axis at its foot.
	Name, Tick string
}

func (l *Line) x(n int) int { return left + 6 + (right-left-12)*n/max(len(l.Values)-1, 1) }

func (l *Line) y(value float64) int {
	return bottom - int((min(max(value, l.Low), l.High)-l.Low)/(l.High-l.Low)*(bottom-top)+0.5)
}

// SVG draws the chart.
func (l *Line) SVG() string {
	c := newCanvas("", height, l.Summary)
	l.drawBands(c)
	l.drawAxes(c)
	l.drawBreaks(c)
	l.drawLine(c)
	return c.close()
}

func (l *Line) drawBands(c *canvas) {
	lastTick := height
	for i, band := range l.Bands {
		foot, head := l.y(band.From), top
		if i+1 < len(l.Bands) {
			head = l.y(l.Bands[i+1].From)
		}
		if band.Tick != "" && band.From >= l.Low && band.From <= l.High && lastTick-foot >= lineHeight {
			c.text("end", left-4, foot+4, band.Tick)
			lastTick = foot
		}
		if foot > head && i%2 == 1 {
			c.put(`<path class="band" d="M`, left, " ", head, "H", right, "V", foot, "H", left, `z"/>`)
		}
		if foot-head >= lineHeight {
			c.text("name", left+4, head+lineHeight-1, band.Name)
		}
	}
}

func (l *Line) drawAxes(c *canvas) {
	c.put(`<path class="axis" d="M`, left, " ", top, "V", bottom, "H", right, `"/>`)
	last := len(l.Values) - 1
	c.text("start", left, bottom+15, l.Label(0))
	if last > 3 {
		c.text("mid", l.x(last/2), bottom+15, l.Label(last/2))
	}
	c.text("end", right, bottom+15, l.Label(last))
	c.text("mid", (left+right)/2, height-4, l.XLabel)
	c.upright((top+bottom)/2, l.YLabel)
}

func (l *Line) drawBreaks(c *canvas) {
	for i, n := range l.Breaks {
		x := min((l.x(n-1)+l.x(n))/2, right)
		c.put(`<path class="axis" stroke-dasharray="3 3" d="M`, x, " ", top, "V", bottom, `"/>`)
		switch {
		case i < len(l.Breaks)-1:
		case x > (left+right)/2:
			c.text("end", x-4, bottom-4, l.BreakLabel)
		default:
			c.text("start", x+4, bottom-4, l.BreakLabel)
		}
	}
}

func (l *Line) drawLine(c *canvas) {
	kept := thin(l.Values)
	c.put(`<polyline points="`)
	for _, n := range kept {
		c.put(l.x(n), ",", l.y(l.Values[n]), " ")
	}
	c.put(`"/><path class="dots" d="`)
	if len(kept) > maxDots {
		kept = kept[len(kept)-1:]
	}
	for _, n := range kept {
		c.put("M", l.x(n), " ", l.y(l.Values[n]), "h0")
	}
	c.put(`"/>`)
}

// thin picks the values to draw. It keeps both ends, the peak and the trough.
func thin(values []float64) []int {
	peak, trough := slices.Index(values, slices.Max(values)), slices.Index(values, slices.Min(values))
	kept := make([]int, 0, min(len(values), maxPoints)+3)
	kept = append(kept, len(values)-1, peak, trough)
	for n := 0; n < len(values); n += 1 + len(values)/maxPoints {
		kept = append(kept, n)
	}
	slices.Sort(kept)
	return slices.Compact(kept)
}
