package cli_test

// The README and each page in docs are followed from top to bottom, as a reader
// would, starting in an empty folder. To write an example:
//
//   - A toml or markdown block is a whole file. The paragraph above it names the
//     file, as `content/…` in backticks; the last such name counts. Once it is
//     saved, the campaign so far must pass check --strict. Any .jpg or .png that
//     it mentions is supplied.
//   - A "toml mistake" block lasts only for the next block of commands, which
//     must exit with status 1.
//   - An sh block is commands, one a line. In a console block, "$ " starts a
//     command and the lines below are all that it prints, with … standing for
//     any text within a line. A command is fightsheet, cd, or make, whose targets
//     are only looked up. One that would run for ever has only its flags checked.
//   - `fightsheet …` in backticks is run where it stands.
//   - A csv block is a file too, whose name ends in .csv.
//   - A text or yaml block is not checked. Any other kind fails.

import (
	"bytes"
	"image"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"fightsheet/generator/cli"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
)

const docRoot = "../.."

func TestDocsExamplesWork(t *testing.T) {
	skipIfShort(t)
	makefile, err := os.ReadFile(filepath.Join(docRoot, "Makefile"))
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range docPages(t) {
		t.Run(filepath.Base(page.path), func(t *testing.T) {
			t.Chdir(t.TempDir())
			reader := docReader{t: t, makefile: string(makefile)}
			for _, node := range page.nodes {
				switch n := node.(type) {
				case *ast.FencedCodeBlock:
					reader.follow(page.block(n))
				case *ast.CodeSpan:
					if line := page.text(n); strings.HasPrefix(line, "fightsheet ") {
						reader.run(line, "")
					}
				}
			}
			if reader.mistake != "" {
				t.Errorf("no command shows what is wrong with %s", reader.mistake)
			}
		})
	}
}

func TestDocsLinksResolve(t *testing.T) {
	for _, page := range docPages(t) {
		for _, link := range page.links() {
			to, err := url.Parse(link)
			if err != nil {
				t.Fatalf("%s: %v", page.path, err)
			}
			if to.IsAbs() {
				continue
			}
			target := page.path
			if to.Path != "" {
				target = filepath.Join(filepath.Dir(page.path), to.Path)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s: %v", page.path, link, err)
			} else if to.Fragment != "" && !slices.Contains(docRead(t, target).anchors(), to.Fragment) {
				t.Errorf("%s links to %s, and there is no such heading", page.path, link)
			}
		}
	}
}

func TestDocsGiveTheTrueDefaults(t *testing.T) {
	page := docRead(t, filepath.Join(docRoot, "docs", "reference.md"))
	for _, node := range page.nodes {
		fenced, ok := node.(*ast.FencedCodeBlock)
		if !ok || page.block(fenced).file != "content/campaign.toml" {
			continue
		}
		content := fstest.MapFS{"campaign.toml": {Data: []byte(page.block(fenced).body)}}
		c, problems := load.Campaign(content, nil, nil, &load.Cache{}, func(int) {})
		want := campaign.DefaultSettings()
		want.LanguageAt, want.OwnTitle = c.Settings.LanguageAt, true // these only record what was typed
		if len(problems) > 0 || !reflect.DeepEqual(c.Settings, want) {
			t.Errorf("the reference's first settings are\n%+v\nand the defaults are\n%+v\n%s", c.Settings, want, problems)
		}
		return
	}
	t.Error("the reference shows no settings")
}

// docPage is a Markdown file, with its nodes in reading order.
type docPage struct {
	path   string
	source []byte
	nodes  []ast.Node
}

func docPages(t *testing.T) []docPage {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(docRoot, "docs", "*.md"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no docs: %v", err)
	}
	pages := []docPage{docRead(t, filepath.Join(docRoot, "README.md"))}
	for _, path := range paths {
		pages = append(pages, docRead(t, path))
	}
	return pages
}

func docRead(t *testing.T, path string) docPage {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	return docPage{path, source, docDescendants(root)}
}

func docDescendants(root ast.Node) []ast.Node {
	var nodes []ast.Node
	for child := root.FirstChild(); child != nil; child = child.NextSibling() {
		nodes = append(append(nodes, child), docDescendants(child)...)
	}
	return nodes
}

func (p docPage) text(root ast.Node) string {
	var b strings.Builder
	for _, node := range docDescendants(root) {
		if n, ok := node.(*ast.Text); ok {
			b.Write(n.Value(p.source))
		}
	}
	return strings.ReplaceAll(b.String(), "\n", " ")
}

func (p docPage) links() (links []string) {
	for _, node := range p.nodes {
		switch n := node.(type) {
		case *ast.Link:
			links = append(links, string(n.Destination))
		case *ast.Image:
			links = append(links, string(n.Destination))
		}
	}
	return links
}

var docPunctuation = regexp.MustCompile(`[^\pL\pN _-]`)

// anchors spells the headings as GitHub does.
func (p docPage) anchors() (anchors []string) {
	for _, node := range p.nodes {
		if node.Kind() == ast.KindHeading {
			anchors = append(anchors, strings.ReplaceAll(docPunctuation.ReplaceAllString(strings.ToLower(p.text(node)), ""), " ", "-"))
		}
	}
	return anchors
}

// docBlock is a fenced block, with the file that the paragraph above it names.
type docBlock struct{ kind, file, body string }

func (p docPage) block(n *ast.FencedCodeBlock) docBlock {
	b := docBlock{body: string(n.Lines().Value(p.source))}
	if n.Info != nil {
		b.kind = string(n.Info.Value(p.source))
	}
	if above, ok := n.PreviousSibling().(*ast.Paragraph); ok {
		for _, node := range docDescendants(above) {
			name := p.text(node)
			if node.Kind() == ast.KindCodeSpan && (strings.HasPrefix(name, "content/") || strings.HasSuffix(name, ".csv")) {
				b.file = name
			}
		}
	}
	return b
}

// docReader does what a page says, in the working folder.
type docReader struct {
	t        *testing.T
	makefile string
	// mistake is the file that is wrong on purpose, if there is one.
	mistake string
}

func (r *docReader) follow(b docBlock) {
	switch b.kind {
	case "text", "yaml":
	case "toml", "markdown":
		r.save(b)
		if status, printed := r.fightsheet("check", "--strict"); status != 0 {
			r.t.Fatalf("the example %s does not pass:\n%s", b.file, printed)
		}
	case "csv":
		r.save(b)
	case "toml mistake":
		r.save(b)
		r.mistake = b.file
	case "sh":
		for line := range strings.Lines(b.body) {
			r.run(strings.TrimSpace(line), "")
		}
		r.dropMistake()
	case "console":
		for _, step := range strings.Split(strings.TrimPrefix(b.body, "$ "), "\n$ ") {
			line, shown, _ := strings.Cut(step, "\n")
			r.run(line, strings.TrimSpace(shown))
		}
		r.dropMistake()
	default:
		r.t.Errorf("a block of kind %q cannot be checked:\n%s", b.kind, b.body)
	}
}

var docPicture = regexp.MustCompile(`[\w/-]+\.(?:jpg|png)`)

func (r *docReader) save(b docBlock) {
	if b.file == "" {
		r.t.Fatalf("the paragraph above this example names no file:\n%s", b.body)
	}
	r.write(b.file, []byte(b.body))
	for _, name := range docPicture.FindAllString(b.body, -1) {
		var picture bytes.Buffer
		if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
			r.t.Fatal(err)
		}
		r.write(filepath.Join(load.Folder, name), picture.Bytes())
	}
}

func (r *docReader) write(name string, data []byte) {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(name, data, 0o666); err != nil {
		r.t.Fatal(err)
	}
}

func (r *docReader) dropMistake() {
	if r.mistake == "" {
		return
	}
	if err := os.Remove(r.mistake); err != nil {
		r.t.Fatal(err)
	}
	r.mistake = ""
}

var docWord = regexp.MustCompile(`"[^"]*"|\S+`)

// run runs a command line, and compares what it prints with what is shown, if anything is.
func (r *docReader) run(line, shown string) {
	words := docWord.FindAllString(line, -1)
	for i, word := range words {
		words[i] = strings.Trim(word, `"`)
	}
	switch {
	case len(words) == 0:
	case words[0] == "cd" && len(words) == 2:
		r.t.Chdir(words[1])
	case words[0] == "make":
		for _, target := range words[1:] {
			if !strings.Contains(r.makefile, "\n"+target+":") {
				r.t.Errorf("%s: the Makefile has no such target", line)
			}
		}
	case words[0] == "fightsheet" || words[0] == "bin/fightsheet":
		want := 0
		if r.mistake != "" {
			want = 1
		}
		if slices.Contains(words, "serve") || slices.Contains(words, "desk") || slices.Contains(words, "--watch") {
			words = append(words, "--help")
		}
		status, printed := r.fightsheet(words[1:]...)
		if status != want {
			r.t.Fatalf("%s: exit status %d, want %d\n%s", line, status, want, printed)
		}
		pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(shown), "…", ".*") + "$"
		if shown != "" && !regexp.MustCompile(pattern).MatchString(printed) {
			r.t.Errorf("%s prints\n%s\n\nand the page shows\n%s", line, printed, shown)
		}
	default:
		r.t.Errorf("%s: this command cannot be checked", line)
	}
}

func (r *docReader) fightsheet(args ...string) (status int, printed string) {
	var terminal strings.Builder
	status = cli.Run(r.t.Context(), args, &terminal, &terminal)
	return status, strings.TrimSpace(terminal.String())
}
