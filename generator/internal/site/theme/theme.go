// Package theme lays a campaign's own templates and assets over the built-in ones.
package theme

import (
	"bytes"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site/stencil"
	"fightsheet/templates"
)

// Folder is the campaign's folder whose files replace the built-in theme's.
const Folder = "templates"

// The theme's files that the code knows by name.
const (
	AssetFolder = "assets/"
	MainSheet   = AssetFolder + "site.css"
	// ColourSheet is left out until the GM has changed it, so that it never
	// undoes a replacement for MainSheet.
	ColourSheet = AssetFolder + "colours.css"
	// GMSheet is the one file of the theme that the players' edition lacks.
	GMSheet  = AssetFolder + "gm.css"
	masthead = "masthead.html"
	// mastheadPart is the template that pages call. It calls masthead.html, unless the GM redefines it.
	mastheadPart = "masthead"
)

// Theme is the templates, and the files that are published as they are.
type Theme struct {
	*stencil.Set
	// Locale is the language that the templates and assets have been given their words in.
	Locale *locale.Locale
	// Assets are by their addresses.
	Assets map[string][]byte
	// custom holds the GM's own templates, by name.
	custom map[string]string
}

// Load reads the built-in theme, lays the overrides on it, and fills in the locale's phrases.
// Overrides is nil for a campaign with no templates folder.
func Load(overrides fs.FS, l *locale.Locale, problems *problem.List) *Theme {
	builtIn := read(templates.FS, problems)
	parsed := template.New("").Funcs(functions)
	t := &Theme{Set: stencil.New(parsed), Locale: l, Assets: map[string][]byte{}, custom: map[string]string{}}
	parse := func(name, text string) {
		if _, err := parsed.New(name).Parse(text); err != nil {
			t.Explain(err, problems)
		}
	}
	for name, data := range builtIn {
		if isTemplate(name) {
			parse(name, trimTemplate(name, string(data)))
		} else if name != ColourSheet {
			t.Assets[name] = trimAsset(name, data)
		}
	}
	var parts []string
	for _, part := range parsed.Templates() {
		parts = append(parts, part.Name())
	}
	slices.Sort(parts)
	// The GM's files are parsed last, so that what they define wins, and what they leave out stays.
	own := respell(read(overrides, problems), builtIn, problems)
	for _, name := range slices.Sorted(maps.Keys(own)) {
		data := own[name]
		unchanged := builtIn[name] != nil && bytes.Equal(data, builtIn[name])
		switch {
		case unchanged, path.Dir(name) == phraseFolder && isPhraseCopy(data), isPhraseFile(name, l.Tag):
			// A mere copy of a built-in file is not the GM's own, and the locale has had the phrases.
		case path.Dir(name) == phraseFolder:
			warnOfOtherLanguage(name, l.Tag, problems)
		case strings.HasPrefix(name, AssetFolder):
			t.Assets[name] = data
			checkAsset(name, own, problems)
		case isTemplate(name):
			t.custom[name] = load.Text(path.Join(Folder, name), data, problems)
			parse(name, t.custom[name])
		default:
			warnOfStray(name, builtIn, problems)
		}
	}
	for name := range t.custom {
		if builtIn[name] == nil && !t.uses(name) {
			warnOfStray(name, builtIn, problems)
		}
	}
	t.fillWords(parsed)
	if t.Custom() {
		t.checkParts(parts, problems)
		settleEscaping(parsed, builtIn)
	}
	return t
}

// fillWords puts the locale's phrases wherever a template, a style sheet or a script says one.
func (t *Theme) fillWords(parsed *template.Template) {
	for _, part := range parsed.Templates() {
		if part.Tree != nil {
			fillTemplate(t.Locale, part.Tree.Root)
		}
	}
	for name, data := range t.Assets {
		switch path.Ext(name) {
		case ".css":
			t.Assets[name] = fillSheet(t.Locale, data)
		case ".js":
			t.Assets[name] = fillScript(t.Locale, data)
		}
	}
}

// failingWriter refuses every write, so a template that is run into it stops at once.
type failingWriter struct{}

func (failingWriter) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

// settleEscaping has html/template work out its escaping now, in a fixed order. It would otherwise do so at each
// template's first use, and a part that is called in both text and an attribute would depend on which page came first.
func settleEscaping(parsed *template.Template, builtIn map[string][]byte) {
	pages := slices.DeleteFunc(slices.Sorted(maps.Keys(builtIn)), func(name string) bool { return !isTemplate(name) || name == masthead })
	for _, name := range append(pages, "head", mastheadPart, "colophon", "letter") {
		_ = parsed.ExecuteTemplate(failingWriter{}, name, nil) // a real fault shows again when a page is rendered
	}
}

func isTemplate(name string) bool {
	return path.Ext(name) == ".html" && !strings.HasPrefix(name, AssetFolder)
}

// Custom reports whether any template is the GM's.
func (t *Theme) Custom() bool { return len(t.custom) > 0 }

// Replaces reports whether the GM's templates have their own of a name, as a file or as a part.
func (t *Theme) Replaces(name string) bool { return t.definer(name) != name || t.custom[name] != "" }

// OnlyMasthead reports whether the GM's only template is the masthead, and it defines no part that could change anything else.
func (t *Theme) OnlyMasthead() bool {
	text, replaced := t.custom[masthead]
	return replaced && len(t.custom) == 1 && !strings.Contains(text, "define") && !strings.Contains(text, "block")
}

// SameTemplates reports whether another theme has the same templates. It is false if the other is nil.
func (t *Theme) SameTemplates(other *Theme) bool {
	return other != nil && maps.Equal(t.custom, other.custom)
}
