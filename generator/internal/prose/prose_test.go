package prose_test

import (
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/templates"
)

// english returns English with extra phrases, in the table "test".
func english(t *testing.T, phrases string) *locale.Locale {
	t.Helper()
	l, err := locale.Parse(locale.English().Tag, templates.English+"\n[test]\n"+phrases)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// lines writes a Text in a dialect, with the addresses of the links that the GM typed.
func lines(text prose.Text, in prose.Dialect) string {
	typed := func(link prose.Text) string {
		if link.Kind == prose.Hyperlink {
			return link.To
		}
		return ""
	}
	written := lists.Map(text.Lines(locale.English(), in, typed), func(line prose.Line) string { return line.Lead + line.Text })
	return strings.Join(written, "\n")
}

func TestOneValueGivesHTMLPlainTextAndChat(t *testing.T) {
	l := english(t, `it = "{a} {link:<beat>} {b}[ in {division}]"`)
	champion := tell.MarkedIf(l, true, prose.Text{Kind: prose.PlayerLink, To: "fighters/ann.html", Words: "*Ann* & Co"})
	text := prose.Concat(
		prose.Say(l, "test.it", "a", champion, "b", "@everyone", "link", prose.LinkTo("#bout-1", ""), "division", prose.Text{}),
		prose.Marked(prose.Small, "KO"))
	html := (&markup.Writer{Locale: l, Root: "../"}).HTML(text)
	for want, got := range map[string]string{
		`<a class="pc" href="../fighters/ann.html">*Ann* &amp; Co</a>` + "\u00a0" + `<abbr class="champ" title="Champion">(c)</abbr>` +
			` <a href="#bout-1">&lt;beat&gt;</a> @everyone <small>KO</small>`: string(html),
		"*Ann* & Co <beat> @everyone KO":                             text.Plain(),
		"★ *Ann* & Co (c) <beat> @everyone · KO":                     lines(text, prose.PlainText),
		"★ \\*Ann\\* & Co (c) \\<\u200bbeat\\> @\u200beveryone · KO": lines(text, prose.Chat),
	} {
		if got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestChatEscapesAcrossTheJoinOfAPhraseAndItsBlank(t *testing.T) {
	if got := lines(prose.Say(english(t, `it = "Score:{a}:"`), "test.it", "a", "skull"), prose.Chat); got != `Score\:skull:` {
		t.Errorf("got %q", got)
	}
}

func TestACapitalLeavesANameAsItIsSpelt(t *testing.T) {
	l := english(t, `it = "{Belt} moved"`)
	for name, want := range map[string]string{"tin Cup": "The tin Cup moved", "el Toro": "el Toro moved"} {
		belt := tell.The(l, &edition.Profile{Name: campaign.NewName(name), Address: "belts/it.html"})
		if got := prose.Say(l, "test.it", "belt", belt).Plain(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatSaysNothingLeavesNoTrace(t *testing.T) {
	nothing := prose.Wrap(prose.Small, prose.Words(""), prose.Marked(prose.Stamp, ""), prose.NotesOf(nil, 2))
	if got := prose.Join(" · ", nothing, prose.Words("a"), nothing, prose.Words("b")).Plain(); got != "a · b" || !nothing.Empty() {
		t.Errorf("got %q", got)
	}
}

func TestAListHasCommasAndAnAnd(t *testing.T) {
	items := lists.Map([]string{"a", "b", "c"}, prose.Words)
	for n, want := range []string{"", "a", "a and b", "a, b and c"} {
		if got := prose.List(locale.English(), items[:n]).Plain(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAVoiceTakesEachPhrasesWaysInTurn(t *testing.T) {
	voice := prose.NewVoice(english(t, `x = ["a", "b", "c"]`+"\n"+`y = ["1", "2"]`), 1)
	got := ""
	for _, key := range []string{"test.x", "test.y", "test.x", "test.x", "test.y"} {
		got += voice.Say(key).Plain()
	}
	if got != "b2ac1" {
		t.Errorf("got %s", got)
	}
}

func TestNotesKeepTheirShapeAsLines(t *testing.T) {
	const typed = "## Rules\n\n3. **No** biting\n   - at [all](https://example.org/a)\n4. Pay\n\n> Or else.\n\n| a | b |\n|-|-|\n| 1 | |\n"
	notes := (&markup.Writer{Locale: locale.English()}).Written(&edition.Text{Markdown: typed}, 2)
	const want = "Rules\n3. **No** biting\n  - at [all](<https://example.org/a>)\n4. Pay\n> Or else.\na · b\n1 · –"
	if got := lines(notes, prose.Chat); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := notes.Paragraphs(); !slices.Equal(got, []string{"Rules", "No biting", "at all", "Pay", "Or else.", "a b", "1"}) {
		t.Errorf("got %q", got)
	}
}

func TestASentenceEndsInOneFullStop(t *testing.T) {
	l := english(t, `beat = "Beat {b}[ by {by}]. Then {b}..."`)
	for _, c := range []struct{ b, by, want string }{
		{"Ada", "", "Beat Ada. Then Ada..."},
		{"Ada", "K.O.", "Beat Ada by K.O. Then Ada..."},
		{"Bo Jr.", "", "Beat Bo Jr. Then Bo Jr...."},
	} {
		plain, linked := l.Say("test.beat", "b", c.b, "by", c.by), prose.Say(l, "test.beat", "b", prose.LinkTo("b.html", c.b), "by", c.by)
		if plain != c.want || linked.Plain() != c.want {
			t.Errorf("got %q and %q, want %q", plain, linked.Plain(), c.want)
		}
	}
}
