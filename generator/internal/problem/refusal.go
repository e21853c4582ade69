package problem

import (
	"strings"
)

// Refusal is an error that has no line to point at, with what to do about it.
type Refusal struct {
	Reason, Advice string
	// Phrase says both at the desk. With none, the desk says them in English.
	Phrase *Phrase
}

func (r *Refusal) Error() string { return r.Reason }

// ForTerminal adds advice that the desk leaves out, since it names a flag or a command.
func (r *Refusal) ForTerminal(advice string) *Refusal {
	r.Advice = strings.TrimPrefix(r.Advice+" "+advice, " ")
	return r
}
