package poster

import (
	_ "embed" // for the font
	"image"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

//go:embed oswald-bold.ttf
var fontFile []byte

var oswald = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(fontFile)
	if err != nil {
		panic(err) // the file is part of the program
	}
	return parsed
})

func fontHas(r rune) bool {
	glyph, err := oswald().GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

// spell puts a text in the font's capitals. An accent or a sign that the font lacks is
// dropped. If it lacks a letter or a digit, the result is empty.
func spell(text string) string {
	var spelt []rune
	for _, r := range strings.ToUpper(text) {
		switch bare := []rune(norm.NFKD.String(string(r)))[0]; {
		case unicode.In(r, unicode.Mark, unicode.Cf):
		case fontHas(r):
			spelt = append(spelt, r)
		case fontHas(bare):
			spelt = append(spelt, bare)
		case unicode.In(r, unicode.Letter, unicode.Number):
			return ""
		}
	}
	return strings.Join(strings.Fields(string(spelt)), " ")
}

func spellable(texts []string) (kept []string) {
	for _, text := range texts {
		if spell(text) != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// write centres a text in a box, as large as it will go.
func (c canvas) write(text string, box image.Rectangle, in ink) {
	const largest, smallest = 190, 30
	// These are shares of the type's size, in hundredths.
	const leading, capital = 112, 81
	words := strings.Fields(spell(text))
	var face font.Face
	var lines []string
	size := min(largest, box.Dy()*100/leading)
	for ; ; size = size * 15 / 16 {
		face, _ = opentype.NewFace(oswald(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it has no way to fail
		room := box.Dy() * 100 / (size * leading)
		var cut bool
		lines, cut = wrap(words, face, box.Dx(), room)
		if !cut || size <= smallest {
			break
		}
	}
	mask, lineHeight := image.NewAlpha(box), size*leading/100
	baseline := box.Min.Y + (box.Dy()-(len(lines)-1)*lineHeight+size*capital/100)/2
	for i, line := range lines {
		left := box.Min.X + (box.Dx()-font.MeasureString(face, line).Ceil())/2
		(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(left, baseline+i*lineHeight)}).DrawString(line)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			c.Pix[y*c.Stride+x] = in.at(mask.AlphaAt(x, y).A)
		}
	}
}

// wrap breaks words into at most so many lines, and reports whether it had to cut any.
func wrap(words []string, face font.Face, width, room int) (lines []string, cut bool) {
	fits := func(line string) bool { return font.MeasureString(face, line).Ceil() <= width }
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && (len(lines) == room || fits(lines[last]+" "+word)) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		if fits(line) {
			continue
		}
		kept := 0
		for end := range line {
			if !fits(line[:end] + "…") {
				break
			}
			kept = end
		}
		lines[i] = line[:kept] + "…"
		cut = true
	}
	return lines, cut
}
