// Package export turns an issue of the newsletter into something to send: chat
// messages, a mail, or one HTML file. Each starts from the issue's own HTML, so
// that all say the same.
package export

import (
	"bytes"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/site"
)

// Formats writes a letter, by the name of the format.
var Formats = map[string]func(*site.Letter) ([]byte, error){"discord": Discord, "eml": Mail, "html": Page}

// colophon ends whatever is sent.
const colophon = "Made with fightsheet, an unofficial fan tool."

// draft is a letter's HTML, parsed, for one format to rework.
type draft struct {
	*site.Letter
	root *html.Node
}

// newDraft takes out the links that would lead nowhere from outside the site.
func newDraft(l *site.Letter) (*draft, error) {
	root := &html.Node{Type: html.ElementNode, DataAtom: atom.Div, Data: "div"}
	nodes, err := html.ParseFragment(strings.NewReader(string(l.Body)), root)
	for _, node := range nodes {
		root.AppendChild(node)
	}
	d := &draft{l, root}
	for _, link := range d.all(atom.A) {
		href := attribute(link, "href")
		if strings.HasPrefix(href, "#") && l.BaseURL != "" {
			setAttribute(link, "href", d.online()+href)
		} else if to, err := url.Parse(href); err != nil || !to.IsAbs() {
			link.DataAtom, link.Data = atom.Span, "span"
			link.Attr = slices.DeleteFunc(link.Attr, func(a html.Attribute) bool { return a.Key != "class" })
		}
	}
	return d, err
}

// online is the whole address, if it has one.
func (d *draft) online() string {
	if d.BaseURL == "" {
		return ""
	}
	return d.BaseURL + d.Address
}

func (d *draft) subject() string { return d.Site + ", No. " + strconv.Itoa(d.Number) + ": " + d.Title }

func (d *draft) all(tag atom.Atom) []*html.Node {
	return slices.DeleteFunc(slices.Collect(d.root.Descendants()), func(n *html.Node) bool { return n.DataAtom != tag })
}

// repoint gives each of the campaign's pictures another address.
func (d *draft) repoint(to func(*campaign.Image) string) {
	for _, img := range d.all(atom.Img) {
		if image := d.Images[strings.TrimPrefix(attribute(img, "src"), d.BaseURL)]; image != nil {
			setAttribute(img, "src", to(image))
		}
	}
}

func (d *draft) html() (string, error) {
	var b bytes.Buffer
	err := html.Render(&b, d.root)
	return b.String(), err
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func setAttribute(n *html.Node, key, value string) {
	n.Attr = append(slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key }), html.Attribute{Key: key, Val: value})
}

func hasClass(n *html.Node, class string) bool {
	return slices.Contains(strings.Fields(attribute(n, "class")), class)
}

func within(n *html.Node, class string) bool {
	return slices.ContainsFunc(slices.Collect(n.Ancestors()), func(outer *html.Node) bool { return hasClass(outer, class) })
}
