package theme

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/language"

	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
	"fightsheet/templates"
)

const phraseFolder = "phrases"

// PhraseFile is where a campaign's own words for a language are, within its templates.
func PhraseFile(tag language.Tag) string { return path.Join(phraseFolder, tag.String()+".toml") }

func isPhraseFile(name string, tag language.Tag) bool {
	return strings.EqualFold(name, PhraseFile(tag))
}

// Language returns the built-in language for a tag, with the campaign's own phrases laid over it. Overrides may
// be nil. The spot is where the tag was typed. Whatever the problems, the result can be used.
func Language(overrides fs.FS, tag language.Tag, at problem.Spot, problems *problem.List) *locale.Locale {
	base, _, shipped := locale.BuiltIn(tag)
	name, data := findPhrases(overrides, tag)
	if data == nil && !shipped {
		problems.Warnf(at, "there are no phrases for the language %q, so the site is in English", tag).
			Advise(`The built-in ones are "en" and "pt-BR". To add this one, run: fightsheet theme words`)
	}
	outdated := !isPhraseCopy(data) && bytes.Contains(data, []byte(earlierMark))
	if outdated {
		problems.Warnf(inFile(name), "this file is not used, because it was copied from an earlier version, whose phrases differ").
			Advise("Move it away, and put your changes in the file that this writes: fightsheet theme words")
	}
	if data == nil || isPhraseCopy(data) || outdated {
		if tag == base.Tag {
			return base
		}
		return base.Overlaid(tag, nil, nil)
	}
	shown := path.Join(Folder, name)
	text := load.Text(shown, data, problems)
	// The library's values are taken as they are, and tomlfile only explains slips and finds lines.
	var tables map[string]any
	file := tomlfile.Parse(shown, text, &tomlfile.Dialect{}, problems)
	if _, err := toml.Decode(text, &tables); err != nil || file.Root == nil {
		return base.Overlaid(tag, nil, nil)
	}
	return base.Overlaid(tag, tables, func(keys []string, fault error) {
		at := file.Root.At
		for _, key := range keys {
			at = at.Key(strings.ToLower(key))
		}
		adviseOnPhrase(problems.Errorf(at, "%v", fault), fault)
	})
}

func findPhrases(overrides fs.FS, tag language.Tag) (name string, data []byte) {
	if overrides == nil {
		return "", nil
	}
	entries, _ := fs.ReadDir(overrides, phraseFolder) // Load reports what cannot be read
	for _, entry := range entries {
		if name := path.Join(phraseFolder, entry.Name()); isPhraseFile(name, tag) {
			data, _ = fs.ReadFile(overrides, name)
			return name, data
		}
	}
	return "", nil
}

func adviseOnPhrase(p *problem.Problem, fault error) {
	unknown, isUnknown := errors.AsType[*locale.Unknown](fault)
	if !isUnknown {
		p.Advise("The top of the file that fightsheet theme words writes says how a phrase is written.")
		return
	}
	switch meant, found := unknown.Closest(); {
	case found:
		p.Advise("Did you mean %q?", meant)
	case unknown.What == "phrase":
		p.Advise("Check which [table] it is under. For a file that has them all, move this one away and run: fightsheet theme words")
	case unknown.Known == nil:
		p.Advise("This phrase has no blanks.")
	default:
		p.Advise("It can have: %s.", strings.Join(unknown.Known, ", "))
	}
}

// earlierMark is a line that only the phrase file of an earlier release has. That release made no use of a GM's copy.
const earlierMark = "\ntag = \"en\""

// releasedPhrases has the SHA-256 of each file that an earlier release had in its phrases folder.
var releasedPhrases = []string{
	"66f0a0b851c4971d17690d67bdb7708946a2ad84c00e5833ad553f65358e5dc1",
	"55d898139e4d1196407cc98a806efafb0aec42b29270a3792c869e4193a65bff",
	"627a1ea8a7762f536d9953344f0ec55e67d97a53d749dbad9c360398dd0d82a1",
	"d56d2d771a1918f13f63079be1bd8b02aa7c5889f4ec002fedf0278830f57208",
}

// isPhraseCopy reports whether a file is an unchanged one of the built-in phrases folder, as it is or as it was.
// The demo has them, because its templates folder is the built-in theme's source.
func isPhraseCopy(data []byte) bool {
	return slices.Contains([]string{templates.English, templates.Portuguese, templates.Say}, string(data)) ||
		slices.Contains(releasedPhrases, fmt.Sprintf("%x", sha256.Sum256(data)))
}

func warnOfOtherLanguage(name string, tag language.Tag, problems *problem.List) {
	problems.Warnf(inFile(name), "this file is not used, because the site's language is %q", tag).
		Advise("Name it %s, or set language in %s.", path.Join(Folder, PhraseFile(tag)), path.Join(load.Folder, load.SettingsFile))
}
