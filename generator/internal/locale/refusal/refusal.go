// Package refusal makes refusals and problems from phrases, so that the terminal has them in English, and the
// desk in the campaign's language. Such a phrase is a reason, with any advice after a ¶.
package refusal

import (
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
)

// Say takes what problem.Say takes.
func Say(key string, blanks ...any) *problem.Refusal {
	return In(locale.English(), problem.Say(key, blanks...))
}

// In words a phrase in a language.
func In(l *locale.Locale, p *problem.Phrase) *problem.Refusal {
	reason, advice := l.WordApart(p)
	return &problem.Refusal{Reason: reason, Advice: advice, Phrase: p}
}

// Warn adds a warning about a file that is being imported.
func Warn(list *problem.List, at problem.Spot, r *problem.Refusal) {
	p := list.Warnf(at, "%s", r.Reason)
	p.Hint, p.Phrase = r.Advice, r.Phrase
}
