// Package locale is one language: its phrases, plurals, dates, numbers and lists.
//
// A phrase is a whole sentence or label, found by a key such as "card.main_event". The
// top of templates/phrases/en.toml explains how one is written. Callers fill its blanks
// with pairs of a name and a value:
//
//	l.Say("rankings.leader", "fighter", "Rosa Quill", "n", 14)
//
// A value is a string, an int, a campaign.Date or a bool. The one named "n" chooses the
// plural form. Phrases and values alike are plain text, and never markup.
package locale

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/language"

	"fightsheet/generator/internal/lists"
	"fightsheet/templates"
)

// Locale is a phrase file, read. It may be used from any goroutine.
type Locale struct {
	Tag     language.Tag
	phrases map[string]Phrase
	// simple has the phrases with only one wording, as most are, to be found in one step.
	simple map[string]Wording
	// common has each Common phrase, unless it has more than one wording.
	common []Wording
	// These are printed too often to be looked up each time.
	thousands, decimalMark, minus string
	months, shortMonths           [12]string
	comma                         string
	percent                       Wording
	hasArticle                    *regexp.Regexp
}

// English is the built-in language. The terminal's tables use it, whatever the site's is.
var English = sync.OnceValue(func() *Locale {
	l, err := Parse(templates.English)
	if err != nil {
		panic(err) // the file is part of the program, and a test reads it
	}
	return l
})

// settings is the [language] table of a phrase file. Every other table holds phrases.
type settings struct {
	Tag, Thousands, Decimal, Minus string
	Months                         [12]string
	ShortMonths                    [12]string `toml:"short_months"`
	HasArticle                     string     `toml:"has_article"`
}

// Parse reads a phrase file.
func Parse(file string) (*Locale, error) {
	var tables map[string]toml.Primitive
	decoder, err := toml.Decode(file, &tables)
	if err != nil {
		return nil, err
	}
	var s settings
	if err := decoder.PrimitiveDecode(tables["language"], &s); err != nil {
		return nil, err
	}
	l := &Locale{
		phrases: map[string]Phrase{}, thousands: s.Thousands, decimalMark: s.Decimal, minus: s.Minus,
		months: s.Months, shortMonths: s.ShortMonths,
	}
	l.Tag, err = language.Parse(s.Tag)
	if err != nil {
		return nil, fmt.Errorf("language.tag: %w", err)
	}
	l.hasArticle, err = regexp.Compile(s.HasArticle)
	if err != nil {
		return nil, fmt.Errorf("language.has_article: %w", err)
	}
	delete(tables, "language")
	for name, table := range tables {
		var typed map[string]any
		if err := decoder.PrimitiveDecode(table, &typed); err != nil {
			return nil, err
		}
		for key, value := range typed {
			phrase, err := parsePhrase(value)
			if err != nil {
				return nil, fmt.Errorf("%s.%s: %w", name, key, err)
			}
			l.phrases[name+"."+key] = phrase
		}
	}
	l.index()
	return l, nil
}

func (l *Locale) index() {
	l.simple = map[string]Wording{}
	for key, phrase := range l.phrases {
		if len(phrase) == 1 && len(phrase[0]) == 1 {
			l.simple[key] = phrase[0][other]
		}
	}
	l.common = lists.Map(commonKeys, func(key string) Wording { return l.simple[key] })
	l.comma, l.percent = l.Say("list.comma"), l.Wording("number.percent", 0, nil)
}

// Keys lists every phrase's key, in order.
func (l *Locale) Keys() []string { return slices.Sorted(maps.Keys(l.phrases)) }

// Phrase returns the phrase with a key, or nil.
func (l *Locale) Phrase(key string) Phrase { return l.phrases[key] }

// HasArticle reports whether a name, in lower case, is one that takes no "the" before it.
func (l *Locale) HasArticle(name string) bool { return l.hasArticle.MatchString(name) }

// Reworded returns the same language with all its own words changed by a function. Tests
// use it to tell the phrase file's words from any others.
func (l *Locale) Reworded(change func(key, words string) string) *Locale {
	other := *l
	other.phrases = map[string]Phrase{}
	for key, phrase := range l.phrases {
		for _, forms := range phrase {
			changed := Forms{}
			for form, wording := range forms {
				changed[form] = wording.reworded(func(words string) string { return change(key, words) })
			}
			other.phrases[key] = append(other.phrases[key], changed)
		}
	}
	for i := range l.months {
		other.months[i], other.shortMonths[i] = change("language.months", l.months[i]), change("language.short_months", l.shortMonths[i])
	}
	other.index()
	return &other
}
