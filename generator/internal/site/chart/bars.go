package chart

import "strconv"

// Bars is rows of shares that each add up to a hundred.
type Bars struct {
	// Summary says in words what the chart shows.
	Summary        string
	XLabel, YLabel string
	// Parts names the shares of a row, from left to right.
	Parts [3]string
	Rows  []Bar
}

// Bar is one row.
type Bar struct {
	Label  string
	Shares [3]int
}

// SVG draws the chart.
func (b *Bars) SVG() string {
	const (
		pitch, thickness = 20, 17
		first, start     = 20, 34
		end              = start + 300
		// A narrower share has no room for its figure.
		roomy = 5
	)
	foot := first + pitch*len(b.Rows)
	x := func(share int) int { return start + (end-start)*share/100 }
	c := newCanvas("bars", foot+36, b.Summary)
	c.text("start", start, first-7, b.Parts[0])
	c.text("mid", x(50), first-7, b.Parts[1])
	c.text("end", end, first-7, b.Parts[2])
	for n, row := range b.Rows {
		y, sum := first+pitch*n, 0
		c.text("end", start-5, y+13, row.Label)
		for part, share := range row.Shares {
			from, to := x(sum), x(sum+share)
			sum += share
			if share > 0 {
				c.put(`<path class="part`, part, `" d="M`, from, " ", y, "H", to, "v", thickness, "H", from, `z"/>`)
			}
			if share >= roomy {
				c.text("mid on"+strconv.Itoa(part), (from+to)/2, y+13, strconv.Itoa(share))
			}
		}
	}
	c.put(`<path class="axis" d="M`, start, " ", foot, "H", end, `"/>`)
	c.text("start", start, foot+14, "0")
	c.text("mid", x(50), foot+14, "50")
	c.text("end", end, foot+14, "100")
	c.text("mid", x(50), foot+30, b.XLabel)
	c.upright((first+foot)/2, b.YLabel)
	return c.close()
}
