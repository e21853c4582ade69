package markdown

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// setting has one fighter, Ada Quill, and one page, rules.md.
func setting() Setting {
	return Setting{
		Name: func(typed string) string {
			return map[string]string{"Ada Quill": "ada.html"}[strings.Join(strings.Fields(typed), " ")]
		},
		Path:    func(typed string) string { return map[string]string{"rules.md": "rules.html"}[typed] },
		Image:   func(string) (string, int, int) { return "hash.png", 40, 30 },
		Picture: "Picture", TopHeading: 2,
	}
}

func TestRenderParagraph(t *testing.T) {
	for _, c := range []struct{ name, typed, want string }{
		{"emphasis", "*a* **b** ~~c~~", "<em>a</em> <strong>b</strong> <del>c</del>"},
		{"one tilde", "~one~, rounds 2~3 or 4~5, ~~odd~", "~one~, rounds 2~3 or 4~5, ~~odd~"},
		{"one tilde inside two", "~~about ~5~ rounds~~", "<del>about ~5~ rounds</del>"},
		{"HTML block", "<script>go()</script>", "&lt;script&gt;go()&lt;/script&gt;"},
		{"inline HTML", `a <b class="x">b</b> & c`, "a &lt;b class=&quot;x&quot;&gt;b&lt;/b&gt; &amp; c"},

		{"name", "[[Ada Quill]]'s night", `<a href="ada.html">Ada Quill</a>'s night`},
		{"name with a label", "[[Ada Quill|the champ]]", `<a href="ada.html">the champ</a>`},
		{"name with an empty label", "[[Ada Quill|]]", `<a href="ada.html">Ada Quill</a>`},
		{"name on two lines", "by [[Ada\nQuill]] again", "by <a href=\"ada.html\">Ada\nQuill</a> again"},
		{"name after a shout", "Down![[Ada Quill]] wins", `Down!<a href="ada.html">Ada Quill</a> wins`},
		{"name before brackets", "[[Ada Quill]](retired)", `<a href="ada.html">Ada Quill</a>(retired)`},
		{"label prints as typed", "[[Ada Quill|*<i>* &amp;]]", `<a href="ada.html">*&lt;i&gt;* &amp;amp;</a>`},
		{"unknown name", "[[<Bo> [the] Swede]]", "&lt;Bo&gt; [the] Swede"},
		{"name in code", "`[[Ada Quill]]`", "<code>[[Ada Quill]]</code>"},
		{"name in code beside a bar", "`[[Ada Quill|her]]` | so", "<code>[[Ada Quill|her]]</code> | so"},
		{"escaped name", `\[[Ada Quill]]`, "[[Ada Quill]]"},
		{"no name", "[[ ]] and [[open", "[[ ]] and [[open"},

		{"page", "[the rules](rules.md)", `<a href="rules.html">the rules</a>`},
		{"escapes in a target", `[a](rules\.md) [b](rules&#46;md)`, `<a href="rules.html">a</a> <a href="rules.html">b</a>`},
		{"escapes in a definition", "[a]\n\n[a]: rules&period;md", `<a href="rules.html">a</a>`},
		{"escapes in an anchor", `[up](\#top)`, `<a href="#top">up</a>`},
		{"escapes in another site", `[a](https\://example.com/a\_b)`, `<a href="https://example.com/a_b">a</a>`},
		{"escapes in a remote picture", `![a](https\://example.com/a.png)`, `<a href="https://example.com/a.png">a</a>`},
		{"escapes in a script", `[a](javascript&colon;go)`, `<a href="">a</a>`},
		{"missing page", "[the *lost* rules](lost.md)", "the <em>lost</em> rules"},
		{"anchor", "[up](#top)", `<a href="#top">up</a>`},
		{"another site", "[away](https://example.com/?a=1&b=2)", `<a href="https://example.com/?a=1&amp;b=2">away</a>`},
		{"name inside a link", "[on [[Ada Quill]] today](rules.md)", `<a href="rules.html">on Ada Quill today</a>`},
		{"name inside a link that leads nowhere", "[on [[Ada Quill]] today](lost.md)", `on <a href="ada.html">Ada Quill</a> today`},

		{"picture", `![The "ring"](ring.png)`, `<img src="hash.png" alt="The &quot;ring&quot;" width="40" height="30" loading="lazy">`},
		{
			"name in a picture's words",
			"![By [[Ada Quill]] here](ring.png)",
			`<img src="hash.png" alt="By Ada Quill here" width="40" height="30" loading="lazy">`,
		},
		{"remote picture", "![The ring](https://example.com/a.png)", `<a href="https://example.com/a.png">The ring</a>`},
		{"remote picture with no words", "![](//example.com/a.png)", `<a href="//example.com/a.png">Picture</a>`},
		{"remote picture inside a link", "[![The ring](https://example.com/a.png)](rules.md)", `<a href="rules.html">The ring</a>`},
	} {
		if got, want := Render(c.typed, setting()), "<p>"+c.want+"</p>\n"; got != want {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, want)
		}
	}
}

func TestABarInANameLinkDoesNotEndATablesCell(t *testing.T) {
	got := Render("| Who | Won |\n|---|--:|\n| [[Ada Quill|Ada]] | 3 |\n| [[Ada Quill\\|Quill]] | 4 |", setting())
	for _, want := range []string{`<td><a href="ada.html">Ada</a></td>`, `<td><a href="ada.html">Quill</a></td>`, ">3</td>", ">4</td>"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}

func TestNoLinkRunsAScript(t *testing.T) {
	target := regexp.MustCompile(`(?i)(href|src)="[^"]*(script:|text/html)`)
	for _, typed := range []string{
		"[a](javascript:go())", "[a](JaVaScRiPt:go())", "[a](java&#115;cript:go())", "[a](javascript&colon;go())",
		"[a](<java\tscript:go()>)", "<javascript:go()>", "![a](javascript:go())", "[a](vbscript:go)",
		"[a](data:text/html,hi)", "[a]\n\n[a]: javascript:go()",
	} {
		if got := Render(typed, setting()); target.MatchString(got) {
			t.Errorf("%q gives %s", typed, got)
		}
	}
}

func TestHeadingsFitUnderThePagesOwn(t *testing.T) {
	in := setting()
	in.TopHeading = 4
	if got, want := Render("### b\n## a\n###### c", in), "<h5>b</h5>\n<h4>a</h4>\n<h6>c</h6>\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnchorsAreUnique(t *testing.T) {
	in := setting()
	in.Anchors = true
	page := Render("# Odds\n# Odds\n# Odds 2\n# Main\n# On [[Ada Quill]]", in)
	var ids []string
	for _, match := range regexp.MustCompile(`id="(.*?)"`).FindAllStringSubmatch(page, -1) {
		ids = append(ids, match[1])
	}
	if got, want := strings.Join(ids, " "), "odds odds-2 odds-2-2 main-2 on-ada-quill"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnyTextStaysText(t *testing.T) {
	pieces := []string{
		"[[", "]]", "[", "]", "![", "|", "\\", "`", "*", "\n", "\n\n", "> ", "- ", "# ", "\t", " ", `"`, "|-|-|\n",
		"Ada Quill", "[[Ada Quill]]", "](rules.md)", "](lost.md)", "](https://example.com/)", "<https://example.com/>", "<u>",
	}
	nested := regexp.MustCompile(`<a [^>]*>(?:[^<]|<[^/]|</[^a])*<a `)
	random := rand.New(rand.NewPCG(5, 6))
	for range 10000 {
		var typed strings.Builder
		for range 1 + random.IntN(12) {
			typed.WriteString(pieces[random.IntN(len(pieces))])
		}
		if got := Render(typed.String(), setting()); strings.Contains(got, "<u>") || nested.MatchString(got) {
			t.Fatalf("%q gives %s", typed.String(), got)
		}
	}
}
