// Package markdown reads and renders the GM's prose with goldmark. Raw HTML is
// never parsed, so it prints as the text that it is.
package markdown

import (
	"bytes"
	"html"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// The most bytes in a paragraph, and in a whole text. goldmark takes quadratic time on some input.
const (
	MaxParagraph = 16 << 10
	MaxText      = 1 << 20
)

var engine = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(nameLinkParser{}, 199),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewEmphasisParser(), 500),
			util.Prioritized(twoTildes{extension.NewStrikethroughParser()}, 500),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)),
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignStyle))),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500))),
)

func parse(markdown string) (ast.Node, []byte) {
	source := bytes.Map(dropControl, []byte(protectBars(markdown)))
	return engine.Parser().Parse(text.NewReader(source)), source
}

func dropControl(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return -1
	}
	return r
}

// descendants lists the nodes under root, so that a caller may rearrange them.
func descendants(root ast.Node) (nodes []ast.Node) {
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // this visitor never fails
		if entering && node != root {
			nodes = append(nodes, node)
		}
		return ast.WalkContinue, nil
	})
	return nodes
}

// References is what a text refers to. A picture's path is as typed, since its backslashes may be Windows'.
type References struct {
	Names        []string // inside [[ ]]
	Paths        []string // targets of links that stay within the site
	Images       []string
	RemoteImages []string
}

// Inspect lists what a text refers to.
func Inspect(markdown string) References {
	var refs References
	if !strings.Contains(markdown, "[") {
		return refs
	}
	doc, _ := parse(markdown)
	for _, node := range descendants(doc) {
		switch n := node.(type) {
		case *nameLink:
			refs.Names = append(refs.Names, n.name)
		case *ast.Link:
			if target := Unescape(string(n.Destination)); isPath(target) {
				refs.Paths = append(refs.Paths, target)
			}
		case *ast.Image:
			if target := string(n.Destination); isRemote(Unescape(target)) {
				refs.RemoteImages = append(refs.RemoteImages, target)
			} else {
				refs.Images = append(refs.Images, target)
			}
		}
	}
	return refs
}

// Unescape undoes the backslash escapes and character references in the target of a link or a picture.
func Unescape(target string) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations([]byte(target)))))
}

func isRemote(target string) bool {
	u, err := url.Parse(target)
	return err == nil && (len(u.Scheme) > 1 || u.Host != "") // one letter is a Windows drive
}

func isPath(target string) bool { return !isRemote(target) && !strings.HasPrefix(target, "#") }

var blankLines = regexp.MustCompile(`\n\s*\n`)

// LongParagraph returns the first line of a paragraph over MaxParagraph, if any.
func LongParagraph(markdown string) (firstLine string, found bool) {
	if len(markdown) <= MaxParagraph {
		return "", false
	}
	for _, paragraph := range blankLines.Split(markdown, -1) {
		if len(paragraph) > MaxParagraph {
			firstLine, _, _ = strings.Cut(strings.TrimSpace(paragraph), "\n")
			return firstLine, true
		}
	}
	return "", false
}

// SplitTitle takes a top-level heading off the start of a text.
func SplitTitle(markdown string) (title, rest string) {
	line, rest, _ := strings.Cut(strings.TrimLeft(markdown, "\n"), "\n")
	if !strings.HasPrefix(line, "# ") || len(line) > MaxParagraph {
		return "", markdown
	}
	return plainText(parse(line)), rest
}

var tag = regexp.MustCompile(`<[^>]*>`)

// plainText is what a reader sees of a node, without its markup.
func plainText(node ast.Node, source []byte) string {
	for _, inner := range descendants(node) {
		if n, ok := inner.(*nameLink); ok {
			resolveName(n, "")
		}
	}
	return strings.TrimSpace(html.UnescapeString(tag.ReplaceAllString(toHTML(node, source), "")))
}

// BlankExamples returns a text with spaces in place of what is inside its code fences, so that
// offsets hold. A fence that is never closed sets nothing off.
func BlankExamples(markdown string) string {
	if !strings.Contains(markdown, "```") && !strings.Contains(markdown, "~~~") {
		return markdown
	}
	return fenced.ReplaceAllStringFunc(markdown, func(example string) string { return strings.Repeat(" ", len(example)) })
}

var fenced = regexp.MustCompile("(?ms)^[ \t]*```[^`\n]*\n.*?^[ \t]*```+[ \t]*$|^[ \t]*~~~+[^~\n]*\n.*?^[ \t]*~~~+[ \t]*$")
