// Package remark is what an importer concluded from a file, for the terminal and the desk to word alike.
package remark

import (
	"strings"

	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
)

// Remark is one conclusion.
type Remark struct {
	*problem.Phrase
	// FlagAdvice is a sentence for the terminal alone, or is empty.
	FlagAdvice string
}

// String words it for the terminal.
func (r Remark) String() string {
	return strings.TrimSuffix(locale.English().Word(r.Phrase)+" "+r.FlagAdvice, " ")
}
