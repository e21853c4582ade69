package chart

// Forecast sets what was predicted of favourites against what they did.
type Forecast struct {
	// Summary says in words what the chart shows.
	Summary        string
	XLabel, YLabel string
	Points         []Point
	// Percent prints a share, for the axes.
	Percent func(share float64) string
}

// Point has shares from 0 to 1. Predicted is at least a half, and Actual lies between Low and High.
type Point struct {
	Predicted, Actual, Low, High float64
	// Faint is true of one that rests on little.
	Faint bool
}

// SVG draws the chart.
func (f *Forecast) SVG() string {
	const head, foot, start, end = 10, 210, 50, 322
	x := func(share float64) int { return start + int(float64((2*share-1)*(end-start))+0.5) }
	y := func(share float64) int { return foot - int(float64(share*(foot-head))+0.5) }
	c := newCanvas("forecast", foot+36, f.Summary)
	for percent := 0; percent <= 100; percent += 10 {
		share := float64(percent) / 100
		label := f.Percent(share)
		if percent%20 == 0 {
			c.put(`<path class="rule" d="M`, start, " ", y(share), "H", end, `"/>`)
			c.text("end", start-4, y(share)+4, label)
		}
		if percent >= 50 {
			c.text("mid", x(share), foot+15, label)
		}
	}
	c.put(`<path class="axis" d="M`, start, " ", head, "V", foot, "H", end, `"/>`)
	c.put(`<path class="gap" d="M`, start, " ", y(0.5), "L", end, " ", head, `"/>`)
	for _, p := range f.Points {
		class := "span ours"
		if p.Faint {
			class = "faint"
		}
		c.put(`<path class="trail ours" d="M`, x(p.Predicted), " ", y(p.Low), "V", y(p.High), `"/>`)
		c.put(`<circle class="`, class, `" cx="`, x(p.Predicted), `" cy="`, y(p.Actual), `" r="5"/>`)
	}
	c.text("mid", (start+end)/2, foot+32, f.XLabel)
	c.upright((head+foot)/2, f.YLabel)
	return c.close()
}
