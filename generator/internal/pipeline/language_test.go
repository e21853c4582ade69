package pipeline_test

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/site/inventory"
	"fightsheet/generator/internal/testcampaign"
)

// languages are those that are shipped.
var languages = []string{"en", "pt-BR"}

// in returns a campaign in a language.
func in(language string, content testcampaign.Files) testcampaign.Files {
	content = maps.Clone(content)
	content["campaign.toml"] = "language = '" + language + "'\n" + content["campaign.toml"]
	return content
}

var anyWord = regexp.MustCompile(`\pL+`)

// wordsIn returns every word of a language's phrases, in lower case.
func wordsIn(l *locale.Locale) map[string]bool {
	words := map[string]bool{}
	l.Reworded(func(_, text string) string {
		for _, word := range anyWord.FindAllString(strings.ToLower(text), -1) {
			words[word] = true
		}
		return text
	})
	return words
}

// borrowed are the words of the English phrases that the Portuguese ones have too, as loans or by chance.
const borrowed = `age ago as brasil campaign chance chances chi chute circuit cloudflare com come content csv decide declare
	discord divisor do editor editorial elo english evento example extra extras faces feed fierce fighter fighters fightsheet final
	for forward foundry gif git github hospital https ida jab jan javascript jpeg json jul jun ko kos link links lunar mar mb me
	moral netlify no nov office org out pages particular png português pt pts push ranking rating ratings real resolve rosa round
	roundhouse rounds safari scm set settings sheet short site some ssh strong teo terminal time today toml total tsv um unicode
	use webp xlsx zero zip`

func TestPortugueseBorrowsOnlyTheWordsThatItMeansTo(t *testing.T) {
	english, allowed := wordsIn(locale.English()), strings.Fields(borrowed)
	var others []string
	for word := range wordsIn(locale.Portuguese()) {
		if english[word] && len(word) > 1 && !slices.Contains(allowed, word) {
			others = append(others, word)
		}
	}
	if others != nil {
		slices.Sort(others)
		t.Errorf("these are English too: %s", strings.Join(others, " "))
	}
}

// cellFigure finds a table's cell that is all figures.
var cellFigure = regexp.MustCompile(`<td[^>]*>([-−+\d.,% →]+)`)

func TestAPortugueseSiteHasNoEnglishAndTheSameFiguresAndAddresses(t *testing.T) {
	english, portuguese := wordsIn(locale.English()), wordsIn(locale.Portuguese())
	for name, content := range everyKindOfPage(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			own := strings.ToLower(fmt.Sprint(content)) // the files' names too
			for _, gm := range []bool{false, true} {
				was := withExports(t, run(t, content, pipeline.Options{GM: gm}))
				now := withExports(t, run(t, in("pt-BR", content), pipeline.Options{GM: gm}))
				mustHaveTheSameFigures(t, was, now)
				for address, file := range now {
					for _, word := range anyWord.FindAllString(strings.ToLower(shown(t, address, file)), -1) {
						if english[word] && !portuguese[word] && !strings.Contains(own+" content", word) {
							t.Errorf("%s has %q", address, word)
						}
					}
				}
			}
		})
	}
}

func mustHaveTheSameFigures(t *testing.T, english, portuguese built) {
	t.Helper()
	figures := func(page string) string {
		return strings.NewReplacer(".", "", ",", "").Replace(strings.Join(cellFigure.FindAllString(page, -1), ""))
	}
	if len(english) != len(portuguese) {
		t.Errorf("there are %d addresses, and in English %d", len(portuguese), len(english))
	}
	for address, file := range portuguese {
		was, found := english[address]
		kind := path.Ext(address)
		isData := kind == ".csv" || kind == ".json" || address == inventory.Address
		// A picture is named by what it shows.
		if !found && kind != ".png" || isData && file != was || figures(file) != figures(was) {
			t.Errorf("%s is new, or has other figures", address)
		}
		if kind == ".html" && !strings.Contains(file, `lang="pt-BR"`) {
			t.Errorf("%s does not give its language", address)
		}
	}
}

func TestPortugueseAgreesWithSidesPronounsAndNames(t *testing.T) {
	const people = "[[fighter]]\nname = 'Ana'\npronouns = 'ela/dela'\n[[fighter]]\nname = 'Beto'\npronouns = 'he/him'\n" +
		"[[fighter]]\nname = 'Gil'\nteam = 'Os Gatos'\n[[fighter]]\nname = 'Ivo'\nteam = 'Os Gatos'\n"
	site := build(t, in("pt-BR", saga(people,
		"Ana>Edu;belt = 'Taça do Cais'", "Beto>Edu;belt = 'Cinturão de Ferro'", "Dani>Edu;belt = 'Big Strap'", "Edu>Ana;belt = 'O Machado'",
		"Ana+Beto>Edu", "Gil+Ivo>Edu",
	)), pipeline.Options{})
	text := func(address string) string { return strings.Join(mainText(site[address]), "\n") }
	for address, want := range map[string]string{
		"fighters/ana.html":     `Campeã\PL`,
		"fighters/beto.html":    `Campeão`,
		"issues/1.html":         `(?s)Os Gatos venceram Edu.*Ana.* e Beto.* venceram Edu.*O Machado.*Dani venceu Edu`,
		"cards/1994-01-15.html": `valendo a Taça do Cais`, "cards/1994-01-29.html": `valendo o Cinturão de Ferro`,
	} {
		if !regexp.MustCompile("(?i)" + want).MatchString(text(address)) {
			t.Errorf("%s does not match %s:\n%s", address, want, text(address))
		}
	}
	if page := text("fighters/dani.html"); strings.Contains(page, "Campeã") {
		t.Errorf("a gender is guessed:\n%s", page)
	}
}

func withWords(content testcampaign.Files, name, phrases string) *pipeline.Result {
	source := pipeline.Source{Content: content.FS(), Templates: testcampaign.Files{"phrases/" + name: phrases}.FS()}
	return pipeline.Run(source, pipeline.Options{Pages: true})
}

func TestACampaignsOwnWordsReplaceSomeAndTheRestFallBack(t *testing.T) {
	const own = "[label]\nRank = 'Dan'\n[rank]\nlabel = 'Dan {n}'\n"
	for language, kept := range map[string]string{"en": "Made with fightsheet", "pt-BR": "Feito com", "es": "Made with fightsheet"} {
		result := withWords(in(language, saga("", "Ann>Bob")), strings.ToLower(language)+".toml", own)
		if len(result.Problems) > 0 {
			t.Fatal(result.Problems)
		}
		if page := render(t, result)["fighters/ann.html"]; !strings.Contains(page, ">Dan<") || !strings.Contains(page, kept) ||
			!strings.Contains(page, `lang="`+language+`"`) {
			t.Errorf("in %s:\n%s", language, page)
		}
	}
}

func TestAMistakeInAPhraseFileHasItsLine(t *testing.T) {
	for phrases, want := range map[string]string{
		"[label]\n\nrnak = 'Dan'":           `(?s)en.toml:3:1: error: .*"label.rnak".*Did you mean "label.rank"`,
		"[rank]\nlabel = 'Dan {dan}'":       `(?s)en.toml:2:1: error: .*blank called "dan".*It can have: n\.`,
		"[rank]\nlabel = 'Dan {n'":          `en.toml:2:1: error: {n is not closed`,
		"rank = 'Dan'":                      `en.toml:1:1: error: .*not under the \[table\]`,
		"[label]\nrank = Dan":               `en.toml:2:\d+: error`,
		"[label]\nrank = 3":                 `en.toml:2:1: error: a phrase must be text`,
		"[language]\nmonths = ['One']":      `en.toml:2:1: error: .*twelve`,
		"[language]\nhas_article = '('":     `en.toml:2:1: error`,
		"[number]\nin_words = '{n|words}!'": `en.toml:2:1: error`,
	} {
		if told := withWords(saga("", "Ann>Bob"), "en.toml", phrases).Problems.String(); !regexp.MustCompile(want).MatchString(told) {
			t.Errorf("%q gives:\n%s", phrases, told)
		}
	}
	for language, want := range map[string]string{
		"fr": `no phrases for the language "fr"`, "en": `not used, because the site's language is "en"`, "Português": "no language's code",
	} {
		if told := withWords(in(language, saga("")), "es.toml", "").Problems.String(); !strings.Contains(told, want) {
			t.Errorf("%s gives:\n%s", language, told)
		}
	}
}

func TestAnEditedCopyOfAnEarlierPhraseFileIsStillOnlyWarnedOf(t *testing.T) {
	result := withWords(saga("", "Ann>Bob"), "en.toml", "[language]\ntag = \"en\"\n[lead]\nverdict = 'Gone'\n")
	if told := result.Problems.String(); len(result.Problems) != 1 || !strings.Contains(told, "warning: this file is not used") {
		t.Errorf("it gives:\n%s", told)
	}
}

func TestAPhraseIsNeverMarkup(t *testing.T) {
	const trap = `"'><blink>*&amp;</script>`
	signs := map[string]string{".html": "<blink", ".xml": "<blink", ".js": "<blink", ".css": "<blink", ".discord": ">*"}
	hostile := locale.English().Reworded(func(key, words string) string {
		if strings.HasPrefix(key, "defaults.") {
			return words
		}
		return words + trap
	})
	for name, content := range everyKindOfPage(t) {
		for address, file := range withExports(t, run(t, content, pipeline.Options{GM: name == "frozen", Locale: hostile})) {
			// The lines between Discord's messages are not pasted.
			file = regexp.MustCompile(`(?m)^-------- .*`).ReplaceAllString(file, "")
			markup := signs[path.Ext(address)]
			if before, _, found := strings.Cut(file, markup); found && markup != "" {
				t.Errorf("%s of %s has a phrase as markup, after %q", address, name, before[max(len(before)-80, 0):])
			}
		}
	}
}
