// Package parts makes the views and the scraps of HTML that several families of pages share.
// The views' fields are promised to themes, in docs/themes.md.
package parts

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/picture"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

// Face is a portrait, or else a monogram. The name is always printed beside it.
func Face(s *page.Site, p *edition.Profile) markup.HTML { return face(s, p, p.Portrait) }

// SmallFace is Face, for a list, where a lighter file will do.
func SmallFace(s *page.Site, p *edition.Profile) markup.HTML {
	return face(s, p, picture.Small(p.Portrait))
}

func face(s *page.Site, p *edition.Profile, image *campaign.Image) markup.HTML {
	if image == nil {
		return blankFace(Monogram(p.Name.Text))
	}
	return `<img class="face" alt="" src="` + s.Href(address.Images+image.Name) +
		`" width="` + markup.Int(image.Width) + `" height="` + markup.Int(image.Height) + `">`
}

func blankFace(letters string) markup.HTML {
	return `<span class="face" aria-hidden="true">` + markup.Escape(letters) + "</span>"
}

// Portrait is Face, but nothing for one with no picture.
func Portrait(s *page.Site, p *edition.Profile) markup.HTML {
	if p.Portrait == nil {
		return ""
	}
	return Face(s, p)
}

// Faces shows the first few fighters of a side. One who is not known gets a question mark.
func Faces(s *page.Site, side []edition.Corner) markup.HTML { return facesBy(Face, s, side) }

func facesBy(show func(*page.Site, *edition.Profile) markup.HTML, s *page.Site, side []edition.Corner) (faces markup.HTML) {
	const most = 3
	for _, corner := range lists.First(side, most) {
		if corner.Fighter == nil {
			faces += blankFace("?")
		} else {
			faces += show(s, &corner.Fighter.Profile)
		}
	}
	return "<div>" + cmp.Or(faces, blankFace("?")) + "</div>"
}

// BoutFaces shows the first few sides.
func BoutFaces(s *page.Site, b *edition.Bout) (faces markup.HTML) {
	const most = 4
	for n, side := range b.Sides.All() {
		if n < most {
			faces += Faces(s, side)
		}
	}
	return faces
}

// Monogram gives the first letters of a name's first and last words.
func Monogram(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '\'' && r != '’' && r != '-'
	})
	if len(words) == 0 {
		words = []string{name}
	}
	if len(words) > 1 && strings.EqualFold(words[0], "the") {
		words = words[1:]
	}
	if len(words) == 1 {
		return strings.ToUpper(initial(words[0]))
	}
	return strings.ToUpper(initial(words[0]) + initial(words[len(words)-1]))
}

// initial returns a word's first letter, with any accents that follow it.
func initial(word string) string {
	if len(word) > 1 && word[0] < utf8.RuneSelf && word[1] < utf8.RuneSelf { // the usual case, at a tenth of the cost
		return word[:1]
	}
	letter, _, _, _ := uniseg.FirstGraphemeClusterInString(word, -1)
	return letter
}
