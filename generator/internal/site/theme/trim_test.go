package theme

import (
	"path"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"fightsheet/generator/internal/problem"
	"fightsheet/templates"
)

func TestATrimmedTemplateIsTheSameDocument(t *testing.T) {
	const full = `<table><thead><tr><th>A</th><th>B</th></tr></thead><tbody><tr><th scope="row">1</th><td></td></tr></tbody></table>` +
		`<ul><li><p>One</p><ul><li>Two</li></ul></li><li>Three</li></ul><dl><div><dt>Rank</dt><dd>2</dd></div></dl>`
	document := func(text string) string {
		root, err := html.Parse(strings.NewReader(text))
		var whole strings.Builder
		if err != nil || html.Render(&whole, root) != nil {
			t.Fatalf("cannot read %s", text)
		}
		return whole.String()
	}
	trimmed := trimTemplate("card.html", full)
	if len(trimmed) >= len(full) || document(trimmed) != document(full) {
		t.Errorf("trimmed to %s, which reads as %s", trimmed, document(trimmed))
	}
}

func TestATrimmedScriptKeepsItsCode(t *testing.T) {
	const source = "// What it does.\n\n/**\n * @param {number} a\n */\nconst f = (a) => {\n" +
		"  /** @type {string} */ (a).at(\"//\"); // why\n  return a\n    * 2;\n};\n"
	const want = "const f = (a) => {\n(a).at(\"//\"); // why\nreturn a\n* 2;\n};\n"
	if got := string(trimAsset("assets/f.js", []byte(source))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoBuiltInScriptHasAStringOverSeveralLines(t *testing.T) {
	pattern := regexp.MustCompile(`/\S+/g`)
	for name, source := range read(templates.FS, &problem.List{}) {
		if path.Ext(name) != ".js" {
			continue
		}
		for line := range strings.Lines(string(trimAsset(name, source))) {
			if strings.Count(pattern.ReplaceAllString(line, ""), "`")%2 != 0 {
				t.Errorf("%s: trimming could change the string at %s", name, line)
			}
		}
	}
}
