// Package chart draws inline SVG. Colours and type come from the style sheet.
package chart

import (
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"fightsheet/generator/internal/site/markup"
)

// A drawing's own units are pixels on a small phone.
const (
	width = 340
	// letterWidth is a little over the mean, in the theme's narrow type.
	letterWidth = 6
)

type canvas struct{ strings.Builder }

// newCanvas starts a drawing. Its summary is what a screen reader says.
func newCanvas(class string, height int, summary string) *canvas {
	c := &canvas{}
	c.Grow(2048)
	c.put(`<svg class="`, strings.TrimSpace("chart "+class), `" viewBox="0 0 `, width, " ", height,
		`" role="img" aria-label="`, string(markup.Escape(summary)), `">`)
	return c
}

func (c *canvas) close() string {
	c.put(`</svg>`)
	return c.String()
}

// put writes strings as they are, and numbers in digits.
func (c *canvas) put(parts ...any) {
	for _, part := range parts {
		switch part := part.(type) {
		case int:
			var digits [20]byte
			c.Write(strconv.AppendInt(digits[:0], int64(part), 10))
		case string:
			c.WriteString(part)
		}
	}
}

func (c *canvas) text(class string, x, y int, text string) {
	c.put(`<text class="`, class, `" x="`, x, `" y="`, y, `">`, string(markup.Escape(text)), `</text>`)
}

// upright labels the vertical axis.
func (c *canvas) upright(y int, text string) {
	c.put(`<text class="mid" transform="translate(11 `, y, `)rotate(-90)">`, string(markup.Escape(text)), `</text>`)
}

// shorten cuts a name to a width, in which a wide character counts as two.
func shorten(name string, most int) string {
	if uniseg.StringWidth(name) <= most {
		return name
	}
	used, letters := 0, uniseg.NewGraphemes(name)
	for letters.Next() && used+letters.Width() < most {
		used += letters.Width()
	}
	cut, _ := letters.Positions()
	return strings.TrimSpace(name[:cut]) + "…"
}
