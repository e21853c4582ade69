package pipeline_test

import (
	"encoding/xml"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/site/inventory"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/theme"
	"fightsheet/generator/internal/testcampaign"
)

// circled is a pseudo-language: English with each letter in a circle, so that Latin ones stand out.
func circled() *locale.Locale {
	return locale.English().Reworded(func(_, words string) string {
		return strings.Map(func(r rune) rune {
			switch {
			case 'a' <= r && r <= 'z':
				return r - 'a' + 'ⓐ'
			case 'A' <= r && r <= 'Z':
				return r - 'A' + 'Ⓐ'
			}
			return r
		}, words)
	})
}

// everyKindOfPage has campaigns that between them reach every template and every page of a long list.
func everyKindOfPage(t *testing.T) map[string]testcampaign.Files {
	campaigns := map[string]testcampaign.Files{"empty": {}, "frozen": testcampaign.Read(t, "../../cli/testdata/format-1/content")}
	campaigns["renown"] = testcampaign.Files{"log.toml": "[[fighter]]\nname = 'Ann'\nplayer = 'Sam'\nglory = 3\n"}
	if !testing.Short() {
		campaigns["demo"] = demo(t)
		campaigns["intrigue"] = testcampaign.Intrigue{Seed: 3, Secrets: 1, Nights: 24}.Files()
		campaigns["long"] = testcampaign.Circuit(2100)
	}
	return campaigns
}

var latinWord = regexp.MustCompile(`[A-Za-z]+`)

// ownWords returns the words that a campaign's GM typed, both as typed and with a capital. TOML keys and
// comments are not among them.
func ownWords(t *testing.T, content testcampaign.Files) map[string]bool {
	text := "content"
	var gather func(key string, value any)
	gather = func(key string, value any) {
		switch value := value.(type) {
		case string:
			text += " " + value
		case []any:
			for _, item := range value {
				gather(key, item)
			}
		case []map[string]any:
			for _, item := range value {
				gather(key, item)
			}
		case map[string]any:
			for inner, item := range value {
				if key == "divisions" || key == "facts" {
					text += " " + inner
				}
				gather(inner, item)
			}
		}
	}
	for name, file := range content {
		text += " " + name
		var values map[string]any
		if path.Ext(name) != ".toml" {
			text += " " + file
		} else if _, err := toml.Decode(file, &values); err != nil {
			t.Fatal(err)
		}
		gather("", values)
	}
	words := map[string]bool{}
	for _, word := range latinWord.FindAllString(text, -1) {
		words[word], words[locale.Capital(word)] = true, true
	}
	return words
}

// readOut returns all that a page shows or reads out, but for initials and a cross table's letters.
func readOut(n *html.Node) (text string) {
	if n.DataAtom == atom.Script || n.DataAtom == atom.Style || markup.HasClass(n, "face") || markup.HasClass(n, "initials") {
		return ""
	}
	if n.Type == html.TextNode && !inCrossTable(n) {
		return n.Data
	}
	for _, key := range []string{"title", "alt", "aria-label", "placeholder"} {
		text += " " + markup.Attribute(n, key)
	}
	if property := markup.Attribute(n, "property"); property == "og:title" || property == "og:description" {
		text += " " + markup.Attribute(n, "content")
	}
	for child := range n.ChildNodes() {
		text += " " + readOut(child)
	}
	return text
}

func inCrossTable(letter *html.Node) bool {
	return len(letter.Data) == 1 && slices.ContainsFunc(slices.Collect(letter.Ancestors()), func(n *html.Node) bool {
		return markup.HasClass(n, "cross")
	})
}

// shown returns the words that a reader gets from a file.
func shown(t *testing.T, address, file string) string {
	switch path.Ext(address) {
	case ".html":
		return readOut(markup.Parse(markup.Rendered(file)))
	case ".css":
		return strings.Join(regexp.MustCompile(`"[^"]*"`).FindAllString(
			strings.Join(regexp.MustCompile(`[{;] content: [^;]*`).FindAllString(file, -1), ""), -1), " ")
	case ".xml":
		var feed struct {
			Entries []struct {
				Summary string `xml:"summary"`
				Content string `xml:"content"`
			} `xml:"entry"`
		}
		if err := xml.Unmarshal([]byte(file), &feed); err != nil {
			t.Fatal(err)
		}
		return shown(t, "feed.html", fmt.Sprint(feed.Entries))
	case ".discord":
		return regexp.MustCompile(`https?://\S+`).ReplaceAllString(file, "")
	}
	return ""
}

// TestEveryWordIsFromThePhraseFileOrTheCampaign does not run the scripts. The browser tests check the words that those write.
func TestEveryWordIsFromThePhraseFileOrTheCampaign(t *testing.T) {
	unfilled := regexp.MustCompile(`\{[a-z_.]+\}`)
	for name, content := range everyKindOfPage(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			own := ownWords(t, content)
			for _, gm := range []bool{false, true} {
				for address, file := range withExports(t, run(t, content, pipeline.Options{GM: gm, Locale: circled()})) {
					text := strings.ReplaceAll(shown(t, address, file), `\a0`, "")
					foreign := lists.Keep(latinWord.FindAllString(text, -1), func(word string) bool { return !own[word] })
					foreign = append(foreign, unfilled.FindAllString(text, -1)...)
					if len(foreign) > 0 {
						t.Errorf("%s has %q", address, foreign)
					}
				}
			}
		})
	}
}

func TestEveryBuiltInTemplateStaysOnItsFastPath(t *testing.T) {
	fast := map[string]bool{}
	for _, content := range everyKindOfPage(t) {
		for _, gm := range []bool{false, true} {
			result := run(t, content, pipeline.Options{GM: gm})
			render(t, result)
			render(t, result) // a template's first run is always html/template's
			for name, stayed := range result.Theme.Paths() {
				fast[name] = true
				if !stayed {
					t.Errorf("%s is left to the library", name)
				}
			}
		}
	}
	// These files are never run as a page: they only define parts, or are called as a part.
	parts := []string{"frame.html", "masthead.html", "parts.html", "honours.html", "play.html"}
	for _, item := range theme.Catalogue {
		if path.Ext(item.Name) == ".html" && !slices.Contains(parts, item.Name) && !fast[item.Name] {
			t.Errorf("no page tried %s", item.Name)
		}
	}
}

func TestRewordingASiteChangesNoFact(t *testing.T) {
	content := testcampaign.Read(t, "../../cli/testdata/format-1/content")
	english := build(t, content, pipeline.Options{GM: true})[inventory.Address]
	if other := build(t, content, pipeline.Options{GM: true, Locale: circled()})[inventory.Address]; other != english || len(other) < 1000 {
		t.Error(built{"": english}.difference(built{"": other}))
	}
}

// TestAnExportSaysWhatTheThemesLetterDoes compares the two ways to an export's text: straight from
// prose, and by way of the templates once any is the GM's.
func TestAnExportSaysWhatTheThemesLetterDoes(t *testing.T) {
	for name, content := range everyKindOfPage(t) {
		source := pipeline.Source{Content: content.FS(), Templates: testcampaign.Files{"redirect.html": "Moved."}.FS()}
		themed := exports(t, pipeline.Run(source, pipeline.Options{Pages: true}))
		plain := exports(t, run(t, content, pipeline.Options{}))
		if d := plain.difference(themed); d != "" {
			t.Errorf("%s:\n%s", name, d)
		}
	}
}

func TestAnExportFollowsTheGMsOwnLetter(t *testing.T) {
	source := pipeline.Source{
		Content:   testcampaign.Files{"issues/1.md": "+++\ndate = 1994-03-12\n+++"}.FS(),
		Templates: testcampaign.Files{"mine.html": `{{define "letter"}}<h2>Psst</h2><p>{{.Number}}</p>{{end}}`}.FS(),
	}
	exports(t, pipeline.Run(source, pipeline.Options{Pages: true})).mustHave(t, "exports/1.discord", "Psst\nNo. 1\n")
}
