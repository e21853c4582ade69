package export

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// dialect is one way to write a letter as text.
type dialect struct {
	// escape keeps words from being read as marks. Prose is the GM's Markdown.
	escape func(words string, prose bool) string
	// marks go on both sides of a tag's words.
	marks map[atom.Atom]string
	link  func(label, to string) string
}

// block is one line of a letter: a heading, a paragraph, an item or a table's row.
type block struct {
	// level is a heading's, from 1, and otherwise 0.
	level int
	// lead comes before the text: quote marks, an indent, a bullet or a number.
	lead string
	// bare is the text without marks, for when it has to be cut.
	text, bare string
	// tight blocks follow the one before with no blank line.
	tight bool
}

var headingLevels = map[atom.Atom]int{atom.H1: 1, atom.H2: 2, atom.H3: 3, atom.H4: 3, atom.H5: 3, atom.H6: 3}

var blockTags = map[atom.Atom]bool{
	atom.Article: true, atom.Header: true, atom.Section: true, atom.Div: true, atom.P: true, atom.Blockquote: true, atom.Hr: true,
	atom.Ul: true, atom.Ol: true, atom.Li: true, atom.Table: true, atom.Thead: true, atom.Tbody: true, atom.Tr: true,
}

// typist turns a draft into blocks.
type typist struct {
	*draft
	dialect
	blocks []block
	// next is the block being typed.
	next block
}

func (d *draft) blocks(in dialect) []block {
	t := &typist{draft: d, dialect: in}
	t.walk(d.root, "")
	t.end("")
	return t.blocks
}

// end closes the block being typed, if it has words. The next starts at a margin.
func (t *typist) end(margin string) {
	b := t.next
	if b.text, b.bare = tidy(b.text), tidy(b.bare); b.text != "" {
		t.blocks, t.next = append(t.blocks, b), block{lead: margin}
	}
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

func (t *typist) walk(n *html.Node, margin string) {
	level := headingLevels[n.DataAtom]
	switch {
	case hasClass(n, "faces"):
		return
	case n.DataAtom == atom.Br:
		t.end(margin)
		t.next.tight = true
		return
	case n.DataAtom == atom.Pre:
		t.end(margin)
		for line := range strings.Lines(t.inline(n, nil)) {
			t.next.text, t.next.bare = line, line
			t.end(margin)
			t.next.tight = true
		}
		t.next.tight = false
		return
	case !blockTags[n.DataAtom] && level == 0:
		t.next.text += t.inline(n, t.marks)
		t.next.bare += t.inline(n, nil)
		return
	}
	t.end(margin)
	inner := t.begin(n, margin)
	t.next.level = level
	for child := range n.ChildNodes() {
		t.walk(child, inner)
	}
	t.end(inner)
	t.next = block{lead: margin}
}

// begin sets out a block, and returns the margin for what is inside it.
func (t *typist) begin(n *html.Node, margin string) string {
	afterHeading := len(t.blocks) > 0 && (t.blocks[len(t.blocks)-1].level > 1 || t.blocks[len(t.blocks)-1].tight)
	switch n.DataAtom {
	case atom.Blockquote:
		t.next.lead = "> "
		return "> "
	case atom.Li:
		t.next.lead, t.next.tight = margin+bullet(n), afterHeading || !isFirst(n) || strings.HasSuffix(margin, "  ")
		return margin + "  "
	case atom.Tr:
		t.next.tight = n.Parent.DataAtom == atom.Tbody
	default:
		t.next.tight = t.next.tight || hasClass(n, "dateline") || strings.HasSuffix(margin, "  ")
	}
	return margin
}

func isFirst(item *html.Node) bool { return place(item) == 0 }

func place(item *html.Node) (n int) {
	for before := item.PrevSibling; before != nil; before = before.PrevSibling {
		if before.DataAtom == item.DataAtom {
			n++
		}
	}
	return n
}

func bullet(item *html.Node) string {
	if item.Parent.DataAtom != atom.Ol {
		return "- "
	}
	start, _ := strconv.Atoi(cmp.Or(attribute(item.Parent, "start"), "1")) // goldmark wrote it
	return strconv.Itoa(start+place(item)) + ". "
}

func (t *typist) inline(n *html.Node, marks map[atom.Atom]string) string {
	if n.Type == html.TextNode {
		return t.escape(n.Data, within(n, "prose"))
	}
	var inner strings.Builder
	for child := range n.ChildNodes() {
		inner.WriteString(t.inline(child, marks))
	}
	text, mark := inner.String(), marks[n.DataAtom]
	if text == "" && (n.DataAtom == atom.Td || n.DataAtom == atom.Th) {
		text = "–"
	}
	switch href := attribute(n, "href"); {
	case n.DataAtom == atom.Img:
		return t.escape("(Picture: "+cmp.Or(attribute(n, "alt"), "see the site")+")", false)
	case n.DataAtom == atom.Br:
		return " "
	case hasClass(n, "pc"):
		return "★\u00a0" + text
	case n.DataAtom == atom.Small, n.DataAtom == atom.B && hasClass(n, "up"), n.DataAtom == atom.B && hasClass(n, "down"):
		return " · " + text
	case hasClass(n, "stamp"):
		return " · " + strings.ToUpper(text)
	case (n.DataAtom == atom.Td || n.DataAtom == atom.Th) && !isFirst(n), n.DataAtom == atom.Span && hasClass(n.Parent, "strap"):
		return " · " + text
	case n.DataAtom == atom.A && t.isTyped(href):
		return t.link(text, href)
	case strings.TrimSpace(text) == "":
		return text
	}
	return mark + text + mark
}

// isTyped tells a link that the GM spelt out from one that the site gave a name.
func (t *typist) isTyped(href string) bool {
	return t.BaseURL == "" || !strings.HasPrefix(href, t.BaseURL) || t.Text != nil && strings.Contains(t.Text.Markdown, href)
}
