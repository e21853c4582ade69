package markup

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"fightsheet/generator/internal/prose"
)

// Three things reach fightsheet only as HTML: Markdown, the GM's own templates, and a site that
// was built earlier. They are read back into prose here, so that no other package knows the tags.

// Read gives some HTML as prose.
func Read(fragment HTML) prose.Text {
	return (&reader{}).read(Parse(fragment))
}

// ReadMain gives a page's own content as prose, up to its navigation.
func ReadMain(page []byte) prose.Text {
	root, err := html.Parse(bytes.NewReader(page))
	if err != nil {
		return prose.Text{} // it nests deeper than any page that was built
	}
	r := &reader{endsAtNav: true}
	for n := range root.Descendants() {
		if n.DataAtom == atom.Main {
			return r.read(n)
		}
	}
	return r.read(root)
}

// Parse gives some HTML as the children of a div.
func Parse(fragment HTML) *html.Node {
	root := &html.Node{Type: html.ElementNode, DataAtom: atom.Div, Data: "div"}
	nodes, err := html.ParseFragment(strings.NewReader(string(fragment)), root)
	if err != nil { // the library refuses very deep nesting
		nodes = flatten(fragment)
	}
	for _, node := range nodes {
		root.AppendChild(node)
	}
	return root
}

// flatten keeps the words of some HTML, and none of its elements.
func flatten(fragment HTML) (nodes []*html.Node) {
	for tokens := html.NewTokenizer(strings.NewReader(string(fragment))); tokens.Next() != html.ErrorToken; {
		if token := tokens.Token(); token.Type == html.TextToken {
			nodes = append(nodes, &html.Node{Type: html.TextNode, Data: token.Data})
		}
	}
	return nodes
}

type reader struct{ endsAtNav, ended bool }

func (r *reader) read(n *html.Node) prose.Text {
	r.ended = r.ended || r.endsAtNav && n.DataAtom == atom.Nav
	switch {
	case r.ended:
		return prose.Text{}
	case n.Type == html.TextNode:
		return prose.Words(n.Data)
	}
	t := prose.Text{Kind: kindOf(n)}
	switch t.Kind {
	case prose.Picture:
		t.To, t.Words = Attribute(n, "src"), Attribute(n, "alt")
	case prose.Hyperlink:
		t.To = Attribute(n, "href")
	case prose.Numbered:
		t.To = Attribute(n, "start")
	case prose.Heading:
		t.Level = n.Data[1] - '0'
	default:
	}
	for child := range n.ChildNodes() {
		t.Parts = append(t.Parts, r.read(child))
	}
	return t
}

var kindsByTag = map[atom.Atom]prose.Kind{
	atom.A: prose.Hyperlink, atom.Img: prose.Picture, atom.Br: prose.Break, atom.Small: prose.Small,
	atom.Strong: prose.Strong, atom.Em: prose.Emphasis, atom.Del: prose.Deleted, atom.Td: prose.Cell, atom.Th: prose.Cell,
	atom.P: prose.Paragraph, atom.Blockquote: prose.Quotation, atom.Pre: prose.Code, atom.Tr: prose.HeadRow,
	atom.Ul: prose.Bullets, atom.Ol: prose.Numbered, atom.Li: prose.Item,
	atom.H1: prose.Heading, atom.H2: prose.Heading, atom.H3: prose.Heading,
	atom.H4: prose.Heading, atom.H5: prose.Heading, atom.H6: prose.Heading,
	atom.Main: prose.Section, atom.Article: prose.Section, atom.Header: prose.Section, atom.Section: prose.Section,
	atom.Div: prose.Section, atom.Hr: prose.Section, atom.Table: prose.Section, atom.Thead: prose.Section, atom.Tbody: prose.Section,
}

func kindOf(n *html.Node) prose.Kind {
	kind := kindsByTag[n.DataAtom]
	switch {
	case HasClass(n, "faces"):
		return prose.Portraits
	case HasClass(n, "prose"):
		return prose.Typed
	case HasClass(n, "dateline") && (kind == prose.Paragraph || kind == prose.Section):
		return prose.Dateline
	case kind == prose.HeadRow && n.Parent.DataAtom == atom.Tbody:
		return prose.Row
	case kind.IsBlock():
		return kind
	case HasClass(n, "pc"):
		return prose.PlayerLink
	case HasClass(n, "stamp"):
		return prose.Stamp
	case n.DataAtom == atom.B && HasClass(n, "up"):
		return prose.Up
	case n.DataAtom == atom.B && HasClass(n, "down"):
		return prose.Down
	case n.DataAtom == atom.Span && HasClass(n.Parent, "strap"):
		return prose.Small
	case kind == prose.Ordinary && n.Type == html.ElementNode && n.Parent != nil && n.DataAtom != atom.Html && n.DataAtom != atom.Body:
		return prose.Unit
	}
	return kind
}

// Attribute returns the value of an element's attribute, or "".
func Attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// HasClass reports whether an element has a class.
func HasClass(n *html.Node, class string) bool {
	return slices.Contains(strings.Fields(Attribute(n, "class")), class)
}
