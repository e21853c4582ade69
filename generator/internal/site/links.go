package site

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/markdown"
	"fightsheet/generator/internal/prose/figure"
)

const imageFolder = "images/"

// link takes an address of the site, which needs no escaping. Nor does the root.
func (w writer) link(to, text string) template.HTML {
	return w.markup(`<a href="`, w.root, to, `">`, string(escape(text)), `</a>`)
}

// cardLink gives a card's name and date.
func (w writer) cardLink(c *edition.Card) template.HTML { return w.stock.cards()[c.Index].link }

func (w writer) linkTo(p *edition.Profile) template.HTML { return w.link(p.Address, p.Name.Text) }

func (w writer) groupLink(g *edition.Group) template.HTML {
	if g == nil {
		return ""
	}
	return w.linkTo(&g.Profile)
}

// fighterLink marks a player character, wherever one is listed.
func (w writer) fighterLink(f *edition.Fighter) template.HTML {
	if f == nil {
		return `<span class="unnamed">to be announced</span>`
	}
	return w.stock.fighters()[f.Index]
}

func stem(at string) string {
	return strings.TrimSuffix(at[strings.LastIndexByte(at, '/')+1:], ".html")
}

func slugOf(p *edition.Profile) string { return stem(p.Address) }

const anchorPrefix = "bout-"

func anchor(b *edition.Bout) string { return anchorPrefix + strconv.Itoa(b.Number) }

func (p *plan) boutAddress(b *edition.Bout) string {
	return p.sheetOf(b) + "#" + anchorPrefix + strconv.Itoa(b.Number)
}

// sheetOf returns the page of its card that a bout is on.
func (p *plan) sheetOf(b *edition.Bout) string {
	return address.Paged(b.Card.Address, p.sheets[cmp.Or(b.Sequel, b)])
}

// sharedTeam returns the team that a side is printed under, if it has one.
func sharedTeam(side []edition.Corner) *edition.Group {
	if len(side) < 2 || side[0].Divided || slices.ContainsFunc(side, func(c edition.Corner) bool { return c.Team != side[0].Team }) {
		return nil
	}
	return side[0].Team
}

func (w writer) members(side []edition.Corner) template.HTML {
	if len(side) == 0 {
		return `<span class="unnamed">` + figure.Unnamed + `</span>`
	}
	if len(side) == 1 {
		return w.cornerLink(side[0])
	}
	return and(each(side, w.cornerLink))
}

// sideName names a side in passing, where a crowd is not spelt out.
func (w writer) sideName(side []edition.Corner) template.HTML {
	const crowd = 4
	if team := sharedTeam(side); team != nil {
		return w.groupLink(team) + markIf(!slices.ContainsFunc(side, func(c edition.Corner) bool { return !c.Champion }))
	}
	if len(side) > crowd {
		return w.cornerLink(side[0]) + " and " + escape(strconv.Itoa(len(side)-1)) + " others"
	}
	return w.members(side)
}

// face is a portrait, or else a monogram. The name is always printed beside it.
func (w writer) face(p *edition.Profile) template.HTML {
	if image := p.Portrait; image != nil {
		return template.HTML(`<img class="face" alt="" src="` + w.root + imageFolder + image.Name +
			`" width="` + strconv.Itoa(image.Width) + `" height="` + strconv.Itoa(image.Height) + `">`)
	}
	return w.join("", `<span class="face" aria-hidden="true">`, escape(monogram(p.Name.Text)), `</span>`)
}

func monogram(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '\'' && r != '’' && r != '-'
	})
	if len(words) == 0 {
		words = []string{name}
	}
	if len(words) > 1 && strings.EqualFold(words[0], "the") {
		words = words[1:]
	}
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(words[0], -1)
	last := ""
	if len(words) > 1 {
		last, _, _, _ = uniseg.FirstGraphemeClusterInString(words[len(words)-1], -1)
	}
	return strings.ToUpper(first + last)
}

// prose renders notes whose headings start at the given level.
func (w writer) prose(text *edition.Text, topHeading int) template.HTML {
	return w.markdown(text, topHeading, false)
}

func (w writer) markdown(text *edition.Text, topHeading int, anchors bool) template.HTML {
	if text == nil {
		return ""
	}
	body := w.render(text, topHeading, anchors)
	if text.Withheld {
		body = gmProse("Withheld", body)
	}
	return body + gmProse("GM's notes", w.prose(text.Aside, topHeading))
}

func (w writer) render(text *edition.Text, topHeading int, anchors bool) template.HTML {
	if text.Markdown == "" {
		return ""
	}
	from := func(addresses map[string]string) func(string) string {
		return func(typed string) string {
			if to := addresses[typed]; to != "" {
				return w.root + to
			}
			return ""
		}
	}
	return `<div class="prose">` + template.HTML(markdown.Render(text.Markdown, markdown.Setting{
		Name: from(text.Names), Path: from(text.Paths), TopHeading: topHeading, Anchors: anchors,
		Image: func(typed string) (string, int, int) {
			image := text.Images[typed]
			return w.root + imageFolder + image.Name, image.Width, image.Height
		},
	})) + `</div>`
}
