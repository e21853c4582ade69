package page

import (
	"math"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"fightsheet/generator/internal/site/poster"
)

// A style sheet cannot measure words, so a page tells it how long a line the campaign's title needs.
// These lengths are in ems.
const (
	// A title that needs no more than usualLine fits a phone at the size that an inner page gives it.
	usualLine = 13
	// linePerRow keeps the title's height on a phone to about 60 px: the more rows, the smaller the type.
	linePerRow = 6.2
	space      = 0.26
	// slack allows for a scroll bar, and for the browser's rounding.
	slack = 1.06
)

// TitleEms is the shortest line that holds the longest word of the campaign's title, and all of it in few enough rows.
func (s *Site) TitleEms() int {
	words := wordWidths(s.Title)
	line := slices.Max(append(words, linePerRow))
	for float64(rows(words, line))*linePerRow > line {
		line *= 1.02
	}
	return int(math.Ceil(line * slack))
}

// wordWidths measures the pieces that a line may break between: words, and each letter of a script that has no spaces.
func wordWidths(title string) (widths []float64) {
	var spaced strings.Builder
	for _, r := range title {
		spaced.WriteRune(r)
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			spaced.WriteByte(' ')
		}
	}
	for word := range strings.FieldsFuncSeq(spaced.String(), func(r rune) bool { return r <= ' ' }) {
		widths = append(widths, poster.Ems(word))
	}
	return widths
}

func rows(words []float64, line float64) int {
	n, used := 1, 0.0
	for _, word := range words {
		if used+word > line {
			n, used = n+1, 0
		}
		used += word + space
	}
	return n
}
