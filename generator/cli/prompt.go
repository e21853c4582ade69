package cli

import (
	"errors"
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"

	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// prompter asks the GM questions.
type prompter struct {
	*app
	// terminal is nil if the input is not one, and so there is nobody to ask.
	terminal *term.Terminal
	// answers are kept, so that no question is put twice.
	answers map[string]int
}

func (a *app) newPrompter() *prompter {
	p := &prompter{app: a, answers: map[string]int{}}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		p.terminal = term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{os.Stdin, a.stderr}, "")
	}
	return p
}

// line returns the answer, and false at Ctrl-C or the end of input. The arrow keys
// edit it, and bring back earlier ones.
func (p *prompter) line(question string) (string, bool) {
	keyboard := int(os.Stdin.Fd())
	was, err := term.MakeRaw(keyboard)
	if err != nil {
		return "", false
	}
	defer func() { _ = term.Restore(keyboard, was) }() // there is no other way to put it back
	if width, height, err := term.GetSize(keyboard); err == nil && width > 0 {
		_ = p.terminal.SetSize(width, height) // it only redraws
	}
	p.terminal.SetPrompt(question + " ")
	answer, err := p.terminal.ReadLine()
	if err != nil {
		p.warnf("\r\n")
	}
	return strings.TrimSpace(answer), err == nil
}

// choose has the GM pick from a numbered list. It is an entry.Ask.
func (p *prompter) choose(question string, choices []string, advice string) (int, error) {
	if p.terminal == nil {
		return 0, &problem.Refusal{Reason: question + ": " + strings.Join(choices, "; or "), Advice: advice}
	}
	whole := question + strings.Join(choices, "\n")
	if answer, given := p.answers[whole]; given {
		return answer, nil
	}
	p.warnf("%s:\n", problem.Printable(english.Capital(question)))
	for i, choice := range choices {
		p.warnf("  %d  %s\n", i+1, problem.Printable(choice))
	}
	for {
		answer, _ := p.line("Which? Type its number, or nothing to drop this bout:")
		if answer == "" {
			return 0, errors.New("the bout was dropped")
		}
		if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(choices) {
			p.answers[whole] = n - 1
			return n - 1, nil
		}
	}
}
