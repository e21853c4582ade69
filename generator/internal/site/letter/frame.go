package letter

import (
	"bytes"
	"html/template"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/site/markup"
)

// frameView is what pageFrame and mailFrame are given.
type frameView struct {
	Language, Subject, Site, Online, ReadOnline, Colophon string
	Style                                                 template.CSS
	TitleEms                                              int
	Body                                                  markup.HTML
}

// standAlone returns the letter's HTML without the links that would lead nowhere from outside
// the site, and with each of the campaign's pictures at the address that picture gives it.
func (l *Letter) standAlone(picture func(*campaign.Image) string) *html.Node {
	root := markup.Parse(l.body)
	for n := range root.Descendants() {
		switch n.DataAtom {
		case atom.A:
			l.mendLink(n)
		case atom.Img:
			if image := l.images[strings.TrimPrefix(markup.Attribute(n, "src"), l.BaseURL)]; image != nil {
				setAttribute(n, "src", picture(image))
			}
		default:
		}
	}
	return root
}

// mendLink makes a link's address absolute, or turns the link into a span if it can have none.
func (l *Letter) mendLink(link *html.Node) {
	href := markup.Attribute(link, "href")
	if to := l.absolute(href); to == "" {
		link.DataAtom, link.Data = atom.Span, "span"
		link.Attr = slices.DeleteFunc(link.Attr, func(a html.Attribute) bool { return a.Key != "class" })
	} else if to != href {
		setAttribute(link, "href", to)
	}
}

func setAttribute(n *html.Node, key, value string) {
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
	n.Attr = append(n.Attr, html.Attribute{Key: key, Val: value})
}

// framed puts the letter's HTML into a whole page.
func (l *Letter) framed(frame *template.Template, root *html.Node, style string) ([]byte, error) {
	var body, page bytes.Buffer
	if err := html.Render(&body, root); err != nil {
		return nil, err
	}
	err := frame.Execute(&page, frameView{
		Language: l.Locale.Tag.String(), Subject: l.Subject(), Site: l.Site, Online: l.Online(),
		ReadOnline: l.Locale.Say("letter.read_online"), Colophon: l.Colophon(),
		Style: template.CSS(style), Body: markup.Rendered(body.String()), TitleEms: l.titleEms,
	})
	return page.Bytes(), err
}
