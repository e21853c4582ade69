package export_test

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/publish/export"
	"fightsheet/generator/internal/site/letter"
	"fightsheet/generator/internal/testcampaign"
)

// newLetter returns an issue that covers one bout. The name is used for the winner, the card,
// the issue and the site.
func newLetter(t *testing.T, settings, name, text string) *letter.Letter {
	t.Helper()
	log := fmt.Sprintf("\ntitle = %q\nevent = %[1]q\ndate = 1994-03-12\nbout = [{ winner = %[1]q, loser = 'Thug' }]", name)
	content := testcampaign.Files{
		"campaign.toml": settings + log,
		"issues/1.md":   fmt.Sprintf("+++\ntitle = %q\ndate = 1994-03-20\n+++\n%s", name, text),
		"ring.png":      testcampaign.Picture(2),
	}
	result := pipeline.Run(pipeline.Source{Content: content.FS()}, pipeline.Options{Pages: true})
	if result.Problems.Failed() {
		t.Fatal(result.Problems)
	}
	l, err := letter.New(result.History, result.Theme, result.History.Issues[0])
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func messages(t *testing.T, l *letter.Letter) []string {
	t.Helper()
	endsOnHeading := regexp.MustCompile(`(^|\n)#+ .*$`)
	all := export.DiscordMessages(l)
	for _, message := range all {
		if n := len(utf16.Encode([]rune(message))); n > 2000 || strings.TrimSpace(message) == "" || endsOnHeading.MatchString(message) {
			t.Errorf("this message has %d characters, or ends on a heading:\n%s", n, message)
		}
	}
	return all
}

// asShown does what Discord does with a backslash and a space of no width.
func asShown(message string) string {
	return strings.ReplaceAll(regexp.MustCompile(`\\([^\pL\pN\s])`).ReplaceAllString(message, "$1"), "\u200b", "")
}

func TestANameInChatPingsNobodyAndStaysText(t *testing.T) {
	live := regexp.MustCompile("@\\w|<[@#:t/a]|[*_~`|\\[<>]|:[\\w/]|#\\w")
	escaped := regexp.MustCompile(`\\.`)
	listInList := regexp.MustCompile(`(?m)^- (-|\d+\.) `)
	for _, name := range []string{
		"@everyone", "@here", "<@123>", "<@&123>", "<#123>", "#general", "<t:0>", "</kick:1>", ":skull:",
		"*Star*", "__Line__", "~~Out~~", "||Shh||", "`Tick`",
		`Back\`, "[Here](https://example.org)", "> Quote", "# Big", "-# Small", "- Dash", "1. First",
	} {
		text := strings.Join(messages(t, newLetter(t, "", name, "")), "\n")
		if !strings.Contains(asShown(text), "- "+name+" beat Thug") {
			t.Errorf("%s is not shown as typed:\n%s", name, text)
		}
		mark := live.FindString(escaped.ReplaceAllString(text, " "))
		if mark != "" || strings.Contains(text, "<@") || listInList.MatchString(text) {
			t.Errorf("%s leaves the mark %q in:\n%s", name, mark, text)
		}
	}
}

func TestTheGMsMarkdownBecomesDiscords(t *testing.T) {
	text := messages(t, newLetter(t, "base_url = 'https://example.org/'", "Rosa", `Hi @everyone, **bold**, *slanted* and ~~wrong~~.
[[Rosa]] has [a map](https://example.com/a_(b)), at https://example.com/@a_(b). See [this](https://example.org/cards/index.html).

> One
>
> Two

3. Third
   - Inside

| A | B |
|---|---|
| 1 | 2 |
|   | 3 |

~~~
Rosa 12
Teo 3
~~~

![The ring](../ring.png)`))[0]
	want := "Hi @\u200beveryone, **bold**, *slanted* and ~~wrong~~. " +
		"Rosa has [a map](<https://example.com/a_%28b%29>), at <https://example.com/%40a_%28b%29>. " +
		"See [this](<https://example.org/cards/index.html>).\n\n" +
		"> One\n\n> Two\n\n3. Third\n  - Inside\n\nA · B\n1 · 2\n– · 3\n\nRosa 12\nTeo 3\n\n(Picture: The ring)\n"
	if !strings.Contains(text, want) || !strings.HasSuffix(text, "https://example.org/issues/1.html") {
		t.Errorf("it is:\n%s\nwant in it:\n%s", text, want)
	}
}

func TestALinkInChatIsMaskedOnlyIfItsWordsArePlain(t *testing.T) {
	const to = "<https://example.com/>"
	for label, want := range map[string]string{
		"Rosa's **big** night, No. 2!": "[Rosa's **big** night, No. 2!](" + to + ")",
		"Ольга — “up”":                 "[Ольга — “up”](" + to + ")",
		`the\_map \[new\]`:             `the\_map \[new\] (` + to + ")",
		"#1 at 9:30":                   "\\#\u200b1 at 9\\:30 (" + to + ")",
		"@here":                        "@\u200bhere (" + to + ")",
		"🥊 night":                      "🥊 night (" + to + ")",
		"see https://example.net":      "see <https://example.net> (" + to + ")",
		"https://example.net":          "<https://example.net> (" + to + ")",
		"https://example.com/":         to,
	} {
		text := messages(t, newLetter(t, "", "Rosa", "So ["+label+"](https://example.com/)."))[0]
		if !strings.Contains(text, "So "+want+".\n") {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestLongTextIsSplitAndNothingIsLost(t *testing.T) {
	for _, unit := range []string{"A sentence of some length. ", "word ", "🥊", `\*`, "- An item that is not to be cut.\n"} {
		const repeats = 300
		typed := strings.Repeat(unit, repeats)
		if !strings.HasPrefix(unit, "-") {
			const mostBytes = 15000
			bold := strings.Repeat(unit, min(repeats*2, mostBytes/len(unit)))
			typed = "**" + strings.TrimSpace(bold) + "**\n\n" + typed
		}
		all := messages(t, newLetter(t, "", strings.Repeat("_", 200), typed))
		want := asShown(strings.TrimSpace(unit))
		shown := 0
		for _, message := range all {
			shown += strings.Count(asShown(strings.ReplaceAll(message, "**", "")), want)
		}
		if count := strings.Count(typed, strings.TrimSpace(unit)); shown < count || len(all) < 2 {
			t.Errorf("%q is typed %d times, and whole %d times in %d messages", unit, count, shown, len(all))
		}
	}
}

// leaves reads a mail's parts with the standard library, by type.
func leaves(t *testing.T, kind string, body io.Reader) map[string]string {
	name, parameters, err := mime.ParseMediaType(kind)
	if err != nil {
		t.Fatal(err)
	}
	if parameters["boundary"] == "" {
		data, err := io.ReadAll(body)
		if err != nil {
			t.Fatal(err)
		}
		return map[string]string{name: string(data)}
	}
	found := map[string]string{}
	for parts := multipart.NewReader(body, parameters["boundary"]); ; {
		part, err := parts.NextPart()
		if err == io.EOF {
			return found
		} else if err != nil {
			t.Fatal(err)
		}
		maps.Copy(found, leaves(t, part.Header.Get("Content-Type"), part))
		found["ids"] += part.Header.Get("Content-Id")
	}
}

func TestTheMailReadsBackAndATitleAddsNoHeader(t *testing.T) {
	for title, shown := range map[string]string{
		"Rosa\r\nBcc: all@example.org": "Rosa Bcc: all@example.org", "=?utf-8?q?a=0D=0ABcc:_b?=": "=?utf-8?q?a=0D=0ABcc:_b?=",
		"<b>Ольга</b>": "<b>Ольга</b>", strings.Repeat("Long é ", 25) + "end": strings.Repeat("Long é ", 25) + "end",
		strings.Repeat("Long ", 39) + "end": strings.Repeat("Long ", 39) + "end",
		strings.Repeat("A", 200):            strings.Repeat("A", 200), strings.Repeat("拳🥊", 100): strings.Repeat("拳🥊", 100),
	} {
		file, err := export.Mail(newLetter(t, "", title, "![The ring](../ring.png)\n\n--=_alternative"))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.SplitSeq(string(file), "\r\n") {
			if len(line) > 76 || strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
				t.Errorf("this line is too long for a mail, or is not ASCII: %q", line)
			}
		}
		message, err := mail.ReadMessage(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		subject, err := new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
		if want := shown + ", No. 1: " + shown; err != nil || subject != want {
			t.Errorf("the subject is %q, want %q: %v", subject, want, err)
		}
		wantKeys := []string{"Content-Type", "Date", "Mime-Version", "Subject", "X-Unsent"}
		if keys := slices.Sorted(maps.Keys(message.Header)); !slices.Equal(keys, wantKeys) {
			t.Errorf("the headers are %q", keys)
		}
		parts := leaves(t, message.Header.Get("Content-Type"), message.Body)
		page := parts["text/html"]
		hasText := strings.Contains(parts["text/plain"], "- "+shown+" beat Thug")
		hasPicture := parts["image/png"] != "" && strings.Contains(page, `src="cid:`+strings.Trim(parts["ids"], "<>")+`"`)
		styledInline := strings.Contains(page, "<h1 style=") && !strings.Contains(page, "<style")
		if !hasText || !hasPicture || !styledInline || strings.Contains(page, "href=") || strings.Contains(page, "<b>Оль") {
			t.Errorf("the parts are %q", parts)
		}
	}
}

func TestTheMailHasTheRealDayIfThereIsOneAndNeverAnImpossibleYear(t *testing.T) {
	for _, c := range []struct {
		date, published campaign.Date
		want            string
	}{{19940320, 0, "Sun, 20 Mar 1994 12:00:00 +0000"}, {16000320, 20260501, "Fri, 01 May 2026 12:00:00 +0000"}, {16000320, 0, ""}} {
		l := newLetter(t, "", "Rosa", "")
		l.Date, l.Published = c.date, c.published
		file, err := export.Mail(l)
		if err != nil {
			t.Fatal(err)
		}
		if message, err := mail.ReadMessage(bytes.NewReader(file)); err != nil || message.Header.Get("Date") != c.want {
			t.Errorf("want the date %q (%v) in:\n%.300s", c.want, err, file)
		}
	}
}

func TestThePageNeedsNoOtherFile(t *testing.T) {
	for settings, links := range map[string]string{"": "data:", "base_url = 'https://example.org/'": "data:|https://example.org/"} {
		page, err := (*letter.Letter).Page(newLetter(t, settings, "Rosa", "![The ring](../ring.png)"))
		if err != nil {
			t.Fatal(err)
		}
		uses := regexp.MustCompile(`(href=|src=|url\()"?([^")]{0,30})`).FindAllStringSubmatch(string(page), -1)
		allowed := regexp.MustCompile("^(" + links + ")")
		for _, use := range uses {
			how, address := use[1], use[2]
			if !allowed.MatchString(address) || how != "href=" && !strings.HasPrefix(address, "data:") {
				t.Errorf("with %q it has %s", settings, use[0])
			}
		}
		if !bytes.Contains(page, []byte("data:image/png")) || !bytes.Contains(page, []byte("data:font/woff2")) {
			t.Errorf("with %q it lacks its picture or its fonts", settings)
		}
	}
}
