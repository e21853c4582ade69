package poster

import (
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// Ems is the width of a text in the capitals of the headline font. A letter that the font lacks is taken to be square.
func Ems(text string) float64 {
	const size = 1000
	var total fixed.Int26_6
	for _, r := range strings.ToUpper(strings.ReplaceAll(text, "ß", "ss")) {
		glyph, _ := oswald().GlyphIndex(nil, r) // a fault gives 0, as a missing letter does
		if advance, err := oswald().GlyphAdvance(nil, glyph, fixed.I(size), font.HintingNone); glyph != 0 && err == nil {
			total += advance
		} else if !unicode.In(r, unicode.Mn, unicode.Cf) {
			total += fixed.I(size)
		}
	}
	return float64(total.Ceil()) / size
}
