// Package locale is one language: its phrases, plurals, dates, numbers and lists.
//
// A phrase is a whole sentence or label, found by a key such as "card.main_event". The
// top of templates/phrases/en.toml explains how one is written. Callers fill its blanks
// with pairs of a name and a value:
//
//	l.Say("rankings.leader", "fighter", "Rosa Quill", "n", 14)
//
// A value is a string, an int, a campaign.Date, a bool or Traits. The one named "n" chooses the
// plural form. Phrases and values alike are plain text, and never markup.
package locale

import (
	"maps"
	"regexp"
	"slices"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/lists"
)

// Locale is a phrase file, read. It may be used from any goroutine.
type Locale struct {
	Tag     language.Tag
	phrases map[string]Phrase
	// model is the phrases of the file that this one was laid over, or its own.
	model map[string]Phrase
	// simple has the phrases with only one wording, as most are, to be found in one step.
	simple map[string]Wording
	// common has each Common phrase, unless it has more than one wording.
	common []Wording
	// These are printed too often to be looked up each time.
	thousands, decimalMark, minus string
	months, shortMonths           [12]string
	comma                         string
	percent                       Wording
	// These tell things of a name, in lower case. Any may be nil.
	hasArticle, masculineName, feminineName, pluralName *regexp.Regexp
	// contractions are by the two words that each stands for.
	contractions map[string]string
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
