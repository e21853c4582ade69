// Package poster draws the picture that a chat shows beside a link.
package poster

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // for a portrait
	"image/png"
	"io"

	"github.com/gohugoio/gift"

	"fightsheet/generator/internal/campaign"
)

// The size that chats expect.
const (
	Width  = 1200
	Height = 630
)

// design is a version number. Raise it whenever the same poster would be drawn differently, so that its name changes.
const design = 1

// Poster is what to draw. A text that the font cannot spell is left out.
type Poster struct {
	// Site runs along the top, and Strip along the bottom.
	Site, Strip string
	// Headlines are tried in order, and the first that can be spelt is drawn.
	Headlines []string
	// Lines go under the headline.
	Lines    []string
	Portrait *campaign.Image
}

// Name returns a file name that changes whenever the picture does, since chats
// keep a picture by its address.
func (p *Poster) Name() string {
	portrait := cmp.Or(p.Portrait, &campaign.Image{})
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %q %q %q %q %q", design, p.Site, p.Strip, p.Headlines, p.Lines, portrait.Name))
	return fmt.Sprintf("%x.png", sum[:8])
}

// An ink is one colour on another, in shades from none of it to solid. The palette has each ink's shades, one ink after another.
type ink uint8

const (
	blackOnPaper ink = iota
	redOnPaper
	paperOnBlack
	paperOnRed
	shades = 16
)

// at returns the index in the palette of the ink at a strength from 0 to 255.
func (i ink) at(strength uint8) uint8 { return uint8(i)*shades + strength/(256/shades) }

var palette = func() (palette color.Palette) {
	paper, black, red := [3]int{0xef, 0xe8, 0xd6}, [3]int{0x16, 0x13, 0x0f}, [3]int{0xa3, 0x14, 0x0e}
	for _, pair := range [][2][3]int{{paper, black}, {paper, red}, {black, paper}, {red, paper}} {
		for step := range shades {
			mix := func(c int) uint8 { return uint8(pair[0][c] + (pair[1][c]-pair[0][c])*step/(shades-1)) }
			palette = append(palette, color.RGBA{mix(0), mix(1), mix(2), 0xff})
		}
	}
	return palette
}()

type canvas struct{ *image.Paletted }

func (c canvas) fill(box image.Rectangle, index uint8) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			c.Pix[y*c.Stride+x] = index
		}
	}
}

// Draw writes the poster as a PNG.
func (p *Poster) Draw(w io.Writer) error {
	const margin, bar, lineHeight, mostLines = 56, 96, 66, 3
	c := canvas{image.NewPaletted(image.Rect(0, 0, Width, Height), palette)}
	top, bottom := image.Rect(0, 0, Width, bar), image.Rect(0, Height-bar, Width, Height)
	c.fill(top, paperOnBlack.at(0))
	c.fill(image.Rect(0, bar+6, Width, bar+10), blackOnPaper.at(0xff))
	c.fill(bottom, paperOnRed.at(0))
	c.write(p.Site, top.Inset(14), paperOnBlack)
	c.write(p.Strip, bottom.Inset(18), paperOnRed)

	body := image.Rect(margin, bar+34, Width-margin, Height-bar-24)
	if p.Portrait != nil {
		frame := image.Rect(body.Min.X, body.Min.Y, body.Min.X+body.Dy(), body.Max.Y)
		if err := c.paste(p.Portrait, frame); err != nil {
			return err
		}
		body.Min.X = frame.Max.X + margin/2
	}
	lines := spellable(p.Lines)
	lines = lines[:min(len(lines), mostLines)]
	body.Max.Y -= len(lines) * lineHeight
	if headlines := spellable(p.Headlines); headlines != nil {
		c.write(headlines[0], body, redOnPaper)
	}
	for i, line := range lines {
		c.write(line, image.Rect(body.Min.X, body.Max.Y+i*lineHeight+10, body.Max.X, body.Max.Y+(i+1)*lineHeight), blackOnPaper)
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, c.Paletted)
}

// paste prints a portrait in black ink alone.
func (c canvas) paste(portrait *campaign.Image, frame image.Rectangle) error {
	decoded, _, err := image.Decode(bytes.NewReader(portrait.Bytes))
	if err != nil {
		return err
	}
	c.fill(frame, blackOnPaper.at(0xff))
	box := frame.Inset(6)
	side := min(decoded.Bounds().Dx(), decoded.Bounds().Dy())
	square := gift.CropToSize(side, side, gift.TopAnchor)
	filters := gift.New(square, gift.Resize(box.Dx(), box.Dy(), gift.LinearResampling), gift.Grayscale())
	grey := image.NewNRGBA(filters.Bounds(decoded.Bounds()))
	if err := filters.Draw(grey, decoded); err != nil {
		return err
	}
	for y := range box.Dy() {
		for x := range box.Dx() {
			pixel := grey.NRGBAAt(x, y)
			c.SetColorIndex(box.Min.X+x, box.Min.Y+y, blackOnPaper.at(uint8(int(0xff-pixel.R)*int(pixel.A)/0xff)))
		}
	}
	return nil
}
