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

func has(r rune) bool {
	glyph, err := oswald().GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

// spell puts a text in the font's capitals. A letter may lose its accent, and a
// sign may go, but a text with a letter that the font lacks gives nothing.
func spell(text string) string {
	var spelt []rune
	for _, r := range strings.ToUpper(text) {
		switch bare := []rune(norm.NFKD.String(string(r)))[0]; {
		case unicode.In(r, unicode.Mark, unicode.Cf):
		case has(r):
			spelt = append(spelt, r)
		case has(bare):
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
func (s sheet) write(text string, box image.Rectangle, in ink) {
	const largest, smallest = 190, 30
	// These are shares of the type's size, in hundredths.
	const leading, capital = 112, 81
	words := strings.Fields(spell(text))
	var face font.Face
	var lines []string
	size := min(largest, box.Dy()*100/leading)
	for ; ; size = size * 15 / 16 {
		face, _ = opentype.NewFace(oswald(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it has no way to fail
		room, cut := box.Dy()*100/(size*leading), false
		if lines, cut = wrap(words, face, box.Dx(), room); !cut || size <= smallest {
			break
		}
	}
	mask, step := image.NewAlpha(box), size*leading/100
	baseline := box.Min.Y + (box.Dy()-(len(lines)-1)*step+size*capital/100)/2
	for i, line := range lines {
		left := box.Min.X + (box.Dx()-font.MeasureString(face, line).Ceil())/2
		(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(left, baseline+i*step)}).DrawString(line)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			s.Pix[y*s.Stride+x] = in.at(mask.AlphaAt(x, y).A)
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
		lines[i], cut = line[:kept]+"…", true
	}
	return lines, cut
}
