package cli

import (
	"bufio"
	"errors"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"

	"fightsheet/generator/internal/english"
	"fightsheet/generator/internal/output"
	"fightsheet/generator/internal/problem"
)

// prompter asks questions. Its lines are nil if there is nobody at a terminal.
type prompter struct {
	*app
	lines *bufio.Scanner
}

func (a *app) newPrompter() *prompter {
	p := &prompter{app: a}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		p.lines = bufio.NewScanner(os.Stdin)
	}
	return p
}

// line returns the answer, and false at the end of input.
func (p *prompter) line(question string) (string, bool) {
	if p.warnf("%s ", question); !p.lines.Scan() {
		p.warnf("\n")
		return "", false
	}
	return strings.TrimSpace(p.lines.Text()), true
}

// choose is an entry.Ask.
func (p *prompter) choose(question string, choices []string, advice string) (int, error) {
	if p.lines == nil {
		return 0, &output.Refusal{Reason: question + ": " + strings.Join(choices, "; or "), Advice: advice}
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
			return n - 1, nil
		}
	}
}
