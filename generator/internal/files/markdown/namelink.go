package markdown

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// nameLink is [[Name]] or [[Name|text]].
type nameLink struct {
	ast.BaseInline
	name, label string
}

var kindNameLink = ast.NewNodeKind("NameLink")

func (*nameLink) Kind() ast.NodeKind { return kindNameLink }

func (n *nameLink) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// A name may wrap onto a second line, as any words in a paragraph do.
const nameLinkPattern = `\[\[((?:[^\[\]\n]|\[[^\[\]\n]*\])+(?:\n[^\[\]\n]+)?)\]\]`

var (
	leadingNameLink = regexp.MustCompile(`^` + nameLinkPattern)
	anyNameLink     = regexp.MustCompile(nameLinkPattern)
	tableRule       = regexp.MustCompile(`^[\s>|:-]*(-[\s:]*\||\|[\s:]*-)[\s|:-]*$`)
)

type nameLinkParser struct{}

func (nameLinkParser) Trigger() []byte { return []byte{'[', '!'} }

func (nameLinkParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if bytes.HasPrefix(line, []byte("![[")) && leadingNameLink.Match(line[1:]) {
		block.Advance(1) // an exclamation mark before [[Name]] does not start a picture
		return literal([]byte("!"))
	}
	if !bytes.HasPrefix(line, []byte("[[")) {
		return nil
	}
	row, segment := block.Position()
	block.AdvanceLine()
	next, _ := block.PeekLine()
	block.SetPosition(row, segment)

	match := leadingNameLink.FindSubmatch(line)
	if match == nil && bytes.Contains(next, []byte("]]")) {
		match = leadingNameLink.FindSubmatch(slices.Concat(line, next))
	}
	if match == nil || len(bytes.TrimSpace(match[1])) == 0 {
		return nil
	}
	block.Advance(len(match[0]))
	name, label, _ := strings.Cut(strings.ReplaceAll(string(match[1]), `\|`, "|"), "|")
	name = strings.TrimSpace(name)
	return &nameLink{name: noMarks.Replace(name), label: cmp.Or(strings.TrimSpace(label), name)}
}

// protectBars escapes the bar of [[Name|text]] in a table's row, where it would
// otherwise end the cell.
func protectBars(markdown string) string {
	if !strings.Contains(markdown, "|") {
		return markdown
	}
	lines, inTable := strings.SplitAfter(markdown, "\n"), false
	for i, line := range lines {
		inTable = strings.TrimSpace(line) != "" && (inTable || i+1 < len(lines) && tableRule.MatchString(lines[i+1]))
		if inTable {
			lines[i] = anyNameLink.ReplaceAllStringFunc(line, strings.NewReplacer(`\|`, `\|`, "|", `\|`).Replace)
		}
	}
	return strings.Join(lines, "")
}
