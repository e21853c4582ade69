package theme_test

import (
	"bytes"
	"strings"
	"testing"

	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site/theme"
	"fightsheet/generator/internal/testcampaign"
	"fightsheet/templates"
)

// load lays one file over the theme. The locale is English, with extra phrases in the table "test".
func load(t *testing.T, phrases, name, text string) *theme.Theme {
	t.Helper()
	l, err := locale.Parse(locale.English().Tag, templates.English+"\n[test]\n"+phrases)
	if err != nil {
		t.Fatal(err)
	}
	var problems problem.List
	look := theme.Load(testcampaign.Files{name: text}.FS(), l, &problems)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return look
}

func TestAPhraseInATemplateIsTextAndNeverMarkup(t *testing.T) {
	look := load(t, `it = "<b>{who}'s \"win\"[ & {more}]"`, "page.html",
		`<p title="{{say "test.it" "who" .Who "more" ""}}">{{say "test.it" "who" .Who "more" .Who}}</p>`)
	const want = `<p title="&lt;b&gt;A&lt;'s &#34;win&#34;">&lt;b&gt;A&lt;'s &#34;win&#34; &amp; A&lt;</p>`
	for range 2 { // the first run is html/template's, and the second takes stencil's fast path
		var page bytes.Buffer
		if err := look.Execute(&page, "page.html", struct{ Who string }{"A<"}); err != nil || page.String() != want {
			t.Errorf("got %s, %v", &page, err)
		}
	}
}

func TestAFaultySayIsExplainedAtItsLine(t *testing.T) {
	for _, call := range []string{`say "test.nope"`, `say "test.it"`, `say "test.it" "who"`, `say`, `or "" (say "test.it" "who" .)`} {
		look := load(t, `it = "{who} won"`, "page.html", "\n{{"+call+"}}")
		var problems problem.List
		if err := look.Execute(&bytes.Buffer{}, "page.html", "Ann"); err != nil {
			look.Explain(err, &problems)
		}
		if told := problems.String(); !strings.Contains(told, "page.html:2:") || !strings.Contains(told, "phrases/en.toml") {
			t.Errorf("%s gives:\n%s", call, told)
		}
	}
}

func TestAPhraseInAStyleSheetStaysOneString(t *testing.T) {
	look := load(t, `it = 'a"; \ </style>'`, theme.MainSheet, `p::after { content: say("test.it") }`)
	if got, want := string(look.Assets[theme.MainSheet]), `p::after { content: "a\"; \\ \3c /style>" }`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
