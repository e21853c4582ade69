package locale

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/language"

	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/templates"
)

// The built-in languages. Every other falls back on English, which the terminal uses whatever the site's is.
var (
	English    = sync.OnceValue(func() *Locale { return must(Parse(language.English, templates.English)) })
	Portuguese = sync.OnceValue(func() *Locale {
		return must(English().overlaidWith(language.BrazilianPortuguese, templates.Portuguese))
	})
)

func must(l *Locale, err error) *Locale {
	if err != nil {
		panic(err) // the file is part of the program, and a test reads it
	}
	return l
}

// BuiltIn returns the language that comes nearest to a tag, with the text of its file. It reports false if
// that is English for want of any other.
func BuiltIn(tag language.Tag) (l *Locale, file string, found bool) {
	base, _ := tag.Base()
	if base.String() == "pt" {
		return Portuguese(), templates.Portuguese, true
	}
	return English(), templates.English, base.String() == "en"
}

// Parse reads a phrase file that stands alone, and so may have any keys and blanks.
func Parse(tag language.Tag, file string) (*Locale, error) {
	l, err := (&Locale{}).overlaidWith(tag, file)
	l.model = l.phrases
	return l, err
}

func (l *Locale) overlaidWith(tag language.Tag, file string) (*Locale, error) {
	var tables map[string]any
	_, err := toml.Decode(file, &tables)
	other := l.Overlaid(tag, tables, func(path []string, fault error) {
		err = errors.Join(err, fmt.Errorf("%s: %w", strings.Join(path, "."), fault))
	})
	return other, err
}

// Unknown is the error for a key or a blank that English does not have.
type Unknown struct {
	What, Typed string
	Known       []string
}

func (u *Unknown) Error() string {
	return fmt.Sprintf("there is no %s called %q here", u.What, u.Typed)
}

// Closest returns what may have been meant.
func (u *Unknown) Closest() (string, bool) { return spelling.Closest(u.Typed, u.Known) }

// Overlaid returns a language with the tables of a phrase file in place of this one's own. It reports each
// value that it cannot take, by its table and key, and keeps its own for that.
func (l *Locale) Overlaid(tag language.Tag, tables map[string]any, report func(path []string, fault error)) *Locale {
	other := *l
	other.Tag, other.phrases = tag, map[string]Phrase{}
	maps.Copy(other.phrases, l.phrases)
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		table, isTable := tables[name].(map[string]any)
		if !isTable {
			report([]string{name}, errors.New("this phrase is not under the [table] that it belongs to"))
		}
		for key, value := range table {
			var err error
			if name == "language" {
				err = other.set(key, value)
			} else {
				err = other.replace(strings.ToLower(name+"."+key), value)
			}
			if err != nil {
				report([]string{name, key}, err)
			}
		}
	}
	other.index()
	return &other
}

// replace takes one phrase, which may have only the blanks that its model has.
func (l *Locale) replace(key string, typed any) error {
	phrase, err := parsePhrase(typed)
	if err == nil && l.model != nil {
		err = l.check(key, phrase)
	}
	if err == nil {
		l.phrases[key] = phrase
	}
	return err
}

func (l *Locale) check(key string, phrase Phrase) error {
	// English has no use for the feminine numbers.
	model := l.model[strings.TrimSuffix(key, feminineSuffix)]
	if model == nil || strings.HasSuffix(key, feminineSuffix) && !slices.Contains(slices.Collect(maps.Values(NumberKeys)), key) {
		return &Unknown{"phrase", key, slices.Sorted(maps.Keys(l.model))}
	}
	if strings.HasPrefix(key, "number.") && slices.ContainsFunc(phrase, Forms.spellNumbers) {
		return errors.New("a phrase that prints a number cannot ask for it in words, or as an ordinal")
	}
	known := model.Blanks()
	if len(model[0]) > 1 || key == "date.long" || key == "date.yearly" { // it has plural forms, and so is given the number
		known = append(known, "n")
	}
	for _, blank := range phrase.Blanks() {
		if !slices.Contains(known, blank) {
			return &Unknown{"blank", blank, known}
		}
	}
	return nil
}

// set takes one key of the [language] table.
func (l *Locale) set(key string, typed any) error {
	marks := map[string]*string{"thousands": &l.thousands, "decimal": &l.decimalMark, "minus": &l.minus}
	months := map[string]*[12]string{"months": &l.months, "short_months": &l.shortMonths}
	patterns := map[string]**regexp.Regexp{
		"has_article": &l.hasArticle, "masculine_name": &l.masculineName, "feminine_name": &l.feminineName, "plural_name": &l.pluralName,
	}
	text, isText := typed.(string)
	switch {
	case months[key] != nil:
		return setMonths(months[key], typed)
	case key == "contractions":
		return l.setContractions(typed)
	case marks[key] == nil && patterns[key] == nil:
		return &Unknown{"key", key, slices.Concat(
			slices.Sorted(maps.Keys(marks)), slices.Sorted(maps.Keys(months)), slices.Sorted(maps.Keys(patterns)),
			[]string{"contractions"})}
	case !isText:
		return errors.New("this must be text")
	case marks[key] != nil && (strings.ContainsFunc(text, unicode.IsDigit) || text == "" && key != "thousands"):
		return errors.New("this must be a sign, and no digit")
	case marks[key] != nil:
		*marks[key] = oneLine(text)
		return nil
	case text == "":
		*patterns[key] = nil
		return nil
	}
	pattern, err := regexp.Compile(text)
	if err == nil {
		*patterns[key] = pattern
	}
	return err
}

func setMonths(months *[12]string, typed any) error {
	list, _ := typed.([]any)
	var names []string
	for _, item := range list {
		if name, isText := item.(string); isText {
			names = append(names, oneLine(name))
		}
	}
	if len(names) != len(months) {
		return errors.New("this must be a list of twelve names")
	}
	*months = [12]string(names)
	return nil
}

func (l *Locale) setContractions(typed any) error {
	table, isTable := typed.(map[string]any)
	contractions := map[string]string{}
	for words, item := range table {
		joined, isText := item.(string)
		isTable = isTable && isText
		contractions[words] = oneLine(joined)
	}
	if !isTable {
		return errors.New(`this must be a table of texts, as in { "de o" = "do" }`)
	}
	l.contractions = contractions
	return nil
}

// oneLine keeps a phrase from breaking a line, which in a mail's header or a chat could start something else.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Differing counts the phrases that are not as another language has them, and all of them.
func (l *Locale) Differing(other *Locale) (differing, all int) {
	for key, phrase := range other.phrases {
		if !reflect.DeepEqual(phrase, l.phrases[key]) {
			differing++
		}
	}
	return differing, len(other.phrases)
}
