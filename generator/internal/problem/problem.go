// Package problem holds the errors and warnings that any stage finds in a
// campaign, and prints them for a GM.
package problem

import (
	"cmp"
	"fmt"
	"slices"

	"fightsheet/generator/internal/problem/english"
)

// Severity says whether a problem stops a build.
type Severity string

// The severities, spelt as they print.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is one thing wrong, where it is, and what to do about it.
type Problem struct {
	Severity Severity `json:"severity"`
	Position
	Message string `json:"message"`
	Hint    string `json:"hint"`
	// Phrase is as a Refusal's. No problem in a log has one.
	Phrase *Phrase `json:"-"`
}

// Advise sets what the GM should do about the problem.
func (p *Problem) Advise(format string, args ...any) {
	p.Hint = fmt.Sprintf(format, args...)
}

// List collects problems. The zero value is ready for use.
type List []Problem

// Errorf adds an error. The result is valid until the next addition.
func (l *List) Errorf(at Spot, format string, args ...any) *Problem {
	return l.add(Error, at, format, args)
}

// Warnf adds a warning. The result is valid until the next addition.
func (l *List) Warnf(at Spot, format string, args ...any) *Problem {
	return l.add(Warning, at, format, args)
}

func (l *List) add(severity Severity, at Spot, format string, args []any) *Problem {
	*l = append(*l, Problem{Severity: severity, Position: at.Position(), Message: shorten(fmt.Sprintf(format, args...))})
	return &(*l)[len(*l)-1]
}

// Count returns the number of problems of one severity.
func (l List) Count(severity Severity) int {
	n := 0
	for _, p := range l {
		if p.Severity == severity {
			n++
		}
	}
	return n
}

// Failed reports whether any problem is an error.
func (l List) Failed() bool {
	return slices.ContainsFunc(l, func(p Problem) bool { return p.Severity == Error })
}

const mostInAFile = 1000

// Swamped reports whether a file has so many problems that reading it should stop. A file
// that is not a log at all could otherwise have millions. Warnings alone never stop it.
func (l List) Swamped() bool { return len(l) >= mostInAFile && l[len(l)-1].Severity == Error }

// GiveUp keeps only the first few of a swamped file's errors, and says why.
func (l *List) GiveUp(at Spot) {
	const kept = 20
	*l = slices.DeleteFunc(*l, func(p Problem) bool { return p.Severity != Error })
	*l = (*l)[:min(kept, len(*l))]
	l.Errorf(at, "this file has too many problems to be checked to its end: the limit is %s", english.Number(mostInAFile)).
		Advise("Only its first errors are shown. Mend those and their like, and try again.")
}

// Strict returns the list with every warning made an error.
func (l List) Strict() List {
	strict := slices.Clone(l)
	for i := range strict {
		strict[i].Severity = Error
	}
	return strict
}

// Sorted returns the list in file order, without exact repeats.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column,
			cmp.Compare(a.Message, b.Message), cmp.Compare(a.Severity, b.Severity))
	})
	return slices.CompactFunc(sorted, func(a, b Problem) bool {
		return a.Position == b.Position && a.Message == b.Message
	})
}
