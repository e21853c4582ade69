package cli_test

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/testcampaign"
	"fightsheet/templates"
)

// wideLetters turns every Latin letter into its fullwidth twin, which makes the pseudo-language.
func wideLetters(_, text string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' {
			return r - 'A' + 'Ａ'
		}
		return r
	}, text)
}

var (
	// narrowWord is a word that is not in the pseudo-language.
	narrowWord = regexp.MustCompile(`[^\PLＡ-Ｚａ-ｚ]+`)
	// addressOrFileName is shown to the reader, but has no language.
	addressOrFileName = regexp.MustCompile(`file://\S+|\S+\.toml`)
	// logFormat is the tables, keys and fixed values of a log.
	logFormat = regexp.MustCompile(`\[\[bout[.a-z]*\]\]|\b[a-z_]+ = (true|"(KO|draw|no contest)")?`)
)

// readScriptMadeText is a function that returns the text of what scripts have made, what is read out of it, and any log.
const readScriptMadeText = `() => {
	const elements = [...document.querySelectorAll("#tape, #ring, dialog, .circuit button, .sorted, caption .unseen, th button")]
		.flatMap((root) => [root, ...root.querySelectorAll("*")]);
	const readOut = /^(title|alt|label|placeholder|aria-(label|description|placeholder|roledescription|valuetext))$/;
	const said = elements.flatMap((element) => [
		[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data).join("\n"),
		...[...element.attributes].filter(({ name }) => readOut.test(name)).map(({ value }) => value),
	]);
	return {
		Said: [...new Set([...said, ...dialogs, document.getElementById("tape") ? document.title : ""])],
		Logs: [...document.querySelectorAll(".log")].map((log) => log.value),
	};
}`

func TestEveryWordFromAScriptIsAPhrase(t *testing.T) {
	l, content := locale.English().Reworded(wideLetters), tourCampaign()
	built := onDisk{startBrowser(t), t.TempDir()}
	renderEdition(t, content, pipeline.Options{Locale: l}, filepath.Join(built.dir, "public"))
	renderEdition(t, content, pipeline.Options{Locale: l, GM: true}, filepath.Join(built.dir, "private"))

	seen := map[string]bool{}
	tourScripts(built, func(page tab) {
		shown := call[struct{ Said, Logs []string }](page, readScriptMadeText)
		for _, text := range shown.Said {
			seen[addressOrFileName.ReplaceAllString(text, " ")] = true
		}
		for _, log := range shown.Logs {
			seen[logFormat.ReplaceAllString(log, " ")] = true
		}
	})
	texts := slices.Sorted(maps.Keys(seen))

	known := tourWords(content)
	for _, text := range texts {
		for _, word := range narrowWord.FindAllString(text, -1) {
			if !known[strings.ToLower(word)] {
				t.Errorf("%q is from neither the phrase file nor the campaign, in %q", word, text)
				known[strings.ToLower(word)] = true // once is enough
			}
		}
	}
	// A state that the tour misses could hide any word, so it must come across every phrase.
	for _, key := range keysInScripts(t, l) {
		for form, wording := range l.Phrase(key)[0] {
			if !slices.ContainsFunc(texts, regexp.MustCompile(wordingPattern(wording)).MatchString) {
				t.Errorf("the tour never showed %s, in its form %q", key, form)
			}
		}
	}
}

func renderEdition(t *testing.T, content testcampaign.Files, options pipeline.Options, dir string) {
	options.Pages = true
	result := pipeline.Run(pipeline.Source{Content: content.FS()}, options)
	if result.Problems.Failed() {
		t.Fatal(result.Problems)
	}
	err := site.RenderAll(result.Files, func(address string, data []byte) error {
		file := filepath.Join(dir, filepath.FromSlash(address))
		err := os.MkdirAll(filepath.Dir(file), 0o777)
		if err != nil {
			return err
		}
		return os.WriteFile(file, data, 0o666)
	})
	if err != nil {
		t.Fatal(err)
	}
}

// tourWords are the words in double quotes in a campaign's files, in lower case. Keys such as "story" must excuse nothing.
func tourWords(content testcampaign.Files) map[string]bool {
	words, quoted := map[string]bool{}, regexp.MustCompile(`"[^"]*"`)
	for _, file := range content {
		for _, word := range narrowWord.FindAllString(strings.Join(quoted.FindAllString(file, -1), " "), -1) {
			words[strings.ToLower(word)] = true
		}
	}
	return words
}

// keysInScripts lists the phrases that the built-in scripts name.
func keysInScripts(t *testing.T, l *locale.Locale) []string {
	var scripts []byte
	err := fs.WalkDir(templates.FS, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".js" {
			return err
		}
		script, err := templates.FS.ReadFile(name)
		scripts = append(scripts, script...)
		return err
	})
	all := string(scripts)
	keys := slices.DeleteFunc(l.Keys(), func(key string) bool { return !strings.Contains(all, `"`+key+`"`) })
	if err != nil || len(keys) == 0 {
		t.Fatalf("found no phrase in the scripts: %v", err)
	}
	return keys
}

// wordingPattern matches a wording with all its optional parts, and anything in its blanks.
func wordingPattern(wording locale.Wording) (pattern string) {
	for _, piece := range wording {
		switch piece.Kind {
		case locale.Words:
			pattern += regexp.QuoteMeta(piece.Text)
		case locale.Blank:
			pattern += "(?s:.*)"
		default:
			pattern += wordingPattern(piece.Inner)
		}
	}
	return pattern
}
