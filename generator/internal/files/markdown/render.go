package markdown

import (
	"strconv"
	"strings"

	"github.com/gosimple/slug"
	"github.com/yuin/goldmark/ast"
)

// Setting is where a text is printed.
type Setting struct {
	// Name and Path give the address of a link's target, or "" if there is none.
	Name, Path func(typed string) string
	// Image gives the address and size of a picture.
	Image func(typed string) (address string, width, height int)
	// Picture is the word for a link to one on another host, which has no description.
	Picture string
	// TopHeading is the level that the text's highest heading takes.
	TopHeading int
	// Anchors gives headings ids, for a text that is a page of its own.
	Anchors bool
}

// Render turns Markdown into HTML in which all of the GM's text is escaped.
func Render(markdown string, in Setting) string {
	doc, source := parse(markdown)
	var headings []*ast.Heading
	for _, node := range descendants(doc) {
		switch n := node.(type) {
		case *nameLink:
			resolveName(n, in.Name(n.name))
		case *ast.Link:
			resolvePath(n, in)
		case *ast.Image:
			resolveImage(n, in)
		case *ast.Heading:
			headings = append(headings, n)
		}
	}
	unnestLinks(doc, source, false)
	if in.Anchors {
		for _, h := range headings {
			h.SetAttributeString("id", slug.Make(plainText(h, source)))
		}
	}
	settleHeadings(headings, in.TopHeading)
	return highlight(toHTML(doc, source))
}

func toHTML(node ast.Node, source []byte) string {
	var b strings.Builder
	_ = engine.Renderer().Render(&b, source, node) // a Builder cannot fail
	return b.String()
}

func literal(text []byte) *ast.String {
	s := ast.NewString(text)
	s.SetRaw(true)
	return s
}

func resolveName(n *nameLink, address string) {
	label := literal([]byte(n.label))
	var replacement ast.Node = label
	if address != "" {
		replacement = newLink([]byte(address))
		replacement.AppendChild(replacement, label)
	}
	n.Parent().ReplaceChild(n.Parent(), n, replacement)
}

// unnestLinks keeps only the words of a link inside another, which HTML forbids.
func unnestLinks(parent ast.Node, source []byte, inLink bool) {
	for node := parent.FirstChild(); node != nil; {
		next := node.NextSibling()
		isLink := node.Kind() == ast.KindLink
		unnestLinks(node, source, inLink || isLink)
		if auto, ok := node.(*ast.AutoLink); ok && inLink {
			parent.ReplaceChild(parent, node, literal(auto.Label(source)))
		} else if isLink && inLink {
			unwrap(node)
		}
		node = next
	}
}

// unwrap puts a node's children in its place.
func unwrap(n ast.Node) {
	for n.HasChildren() {
		n.Parent().InsertBefore(n.Parent(), n, n.FirstChild())
	}
	n.Parent().RemoveChild(n.Parent(), n)
}

func resolvePath(n *ast.Link, in Setting) {
	target := Unescape(string(n.Destination))
	if !isPath(target) {
		return
	}
	n.Destination = []byte(in.Path(target))
	if len(n.Destination) == 0 {
		unwrap(n)
	}
}

// resolveImage turns a picture on another host into a link, since nothing may
// load from there.
func resolveImage(n *ast.Image, in Setting) {
	if !isRemote(Unescape(string(n.Destination))) {
		address, width, height := in.Image(string(n.Destination))
		n.Destination = []byte(address)
		n.SetAttributeString("width", strconv.Itoa(width))
		n.SetAttributeString("height", strconv.Itoa(height))
		n.SetAttributeString("loading", "lazy")
		return
	}
	link := newLink(n.Destination)
	if !n.HasChildren() {
		link.AppendChild(link, literal([]byte(in.Picture)))
	}
	for n.HasChildren() {
		link.AppendChild(link, n.FirstChild())
	}
	n.Parent().ReplaceChild(n.Parent(), n, link)
}

func newLink(address []byte) *ast.Link {
	link := ast.NewLink()
	link.Destination = address
	return link
}

// settleHeadings fits the text's headings under the page's own, and keeps their
// ids apart.
func settleHeadings(headings []*ast.Heading, top int) {
	const deepest = 6
	highest := deepest
	for _, h := range headings {
		highest = min(highest, h.Level)
	}
	taken, tried := map[string]bool{"": true, "main": true}, map[string]int{}
	for _, h := range headings {
		h.Level = min(h.Level-highest+top, deepest)
		value, ok := h.AttributeString("id")
		if !ok {
			continue
		}
		stem, _ := value.(string)
		id := stem
		for ; taken[id]; tried[stem]++ {
			id = stem + "-" + strconv.Itoa(tried[stem]+2)
		}
		taken[id] = true
		h.SetAttributeString("id", id)
	}
}
