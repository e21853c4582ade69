package markdown

import (
	"reflect"
	"strings"
	"testing"
)

func TestInspect(t *testing.T) {
	got := Inspect("[[Ada]] and [[ Bo Lund | the Swede ]], not `[[Cy]]`.\n\n" +
		"[rules](rules.md) [top](#top) [away](https://example.com/) [mail](mailto:gm@example.com)\n\n" +
		"![ring](ring.png) ![drive](C:/ring.png) ![far](https://example.com/a.png) ![bare](//example.com/b.png)")
	want := References{
		Names:        []string{"Ada", "Bo Lund"},
		Paths:        []string{"rules.md"},
		Images:       []string{"ring.png", "C:/ring.png"},
		RemoteImages: []string{"https://example.com/a.png", "//example.com/b.png"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSplitTitle(t *testing.T) {
	for _, c := range []struct{ typed, title, rest string }{
		{typed: "# House Rules\nNo biting.", title: "House Rules", rest: "No biting."},
		{typed: "\n\n# House Rules #", title: "House Rules"},
		{typed: `# *All* about [[Ada|her]] \#1`, title: "All about her #1"},
		{typed: "# Salt &amp; Pepper &#8212; <b>", title: "Salt & Pepper — <b>"},
		{typed: "# Type `\\* &amp;` or \\&amp;", title: `Type \* &amp; or &amp;`},
		{typed: "# See <https://example.com>", title: "See https://example.com"},
		{typed: "## Minor\nText", rest: "## Minor\nText"},
		{typed: "#1 contender", rest: "#1 contender"},
		{typed: "Text\n# Late", rest: "Text\n# Late"},
	} {
		if title, rest := SplitTitle(c.typed); title != c.title || rest != c.rest {
			t.Errorf("%q splits into %q and %q, want %q and %q", c.typed, title, rest, c.title, c.rest)
		}
	}
}

func TestLongParagraph(t *testing.T) {
	full := "Opening line\n" + strings.Repeat("a", MaxParagraph-len("Opening line\n"))
	for _, gap := range []string{"\n\n", "\n \t\n", "\n\n\n"} {
		if line, found := LongParagraph(full + gap + full); found {
			t.Errorf("paragraphs at the limit, parted by %q, are refused at %q", gap, line)
		}
	}
	if line, found := LongParagraph("Short.\n\n" + full + "a"); !found || line != "Opening line" {
		t.Errorf("a paragraph over the limit gives %q and %v", line, found)
	}
}
