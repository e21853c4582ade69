package problem_test

import (
	"strings"
	"testing"

	"fightsheet/generator/internal/problem"
)

func at(file string, line, column int, typed string) problem.Spot {
	return problem.At(problem.Position{File: file, Line: line, Column: column, Typed: typed})
}

func TestProblemsPrintInFileOrderWithoutRepeats(t *testing.T) {
	var l problem.List
	l.Warnf(at("b.toml", 1, 1, ""), "third")
	l.Errorf(at("a.toml", 10, 1, ""), "second")
	l.Errorf(at("a.toml", 9, 5, "x = y"), "first").Advise("One.\nTwo.")
	l.Errorf(at("a.toml", 10, 1, ""), "second")
	want := "a.toml:9:5: error: first\n    x = y\n        ^\n    One.\n    Two.\n\n" +
		"a.toml:10:1: error: second\n\n" +
		"b.toml:1:1: warning: third\n\n"
	if got := l.String(); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestARecurringProblemIsFolded(t *testing.T) {
	var l problem.List
	for line := 1; line <= 8; line++ {
		l.Errorf(at("a", line, 1, ""), "again")
	}
	want := "a:1:1: error: again\n    The same at a:2:1, a:3:1, a:4:1, a:5:1, a:6:1 and 2 more.\n\n"
	if got := l.String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheCaretIsUnderItsCharacter(t *testing.T) {
	long := strings.Repeat("a", 200)
	for name, c := range map[string]struct {
		typed  string
		column int
		want   string
	}{
		"wide letters":    {"林美 x", 4, "    林美 x\n         ^\n"},
		"a terminal code": {"\x1b[2Jx", 5, "     [2Jx\n        ^\n"},
		"past the end":    {"ab", 9, "    ab\n      ^\n"},
		"a long line":     {long + "x" + long, 201, "    …" + long[:50] + "x" + long[:49] + "…\n" + strings.Repeat(" ", 55) + "^\n"},
	} {
		var l problem.List
		l.Errorf(at("a", 1, c.column, c.typed), "here")
		if _, got, _ := strings.Cut(l.String(), "\n"); got != c.want+"\n" {
			t.Errorf("%s: got %q, want %q", name, got, c.want+"\n")
		}
	}
}

func TestStrictFailsOnAWarningAndLeavesTheListAlone(t *testing.T) {
	var l problem.List
	l.Warnf(problem.InFile("a"), "doubtful")
	if !l.Strict().Failed() {
		t.Error("the strict list passes")
	}
	if l.Failed() || l.Count(problem.Warning) != 1 {
		t.Errorf("the list has become %v", l)
	}
}
