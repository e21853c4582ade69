package outbox

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"fightsheet/generator/internal/problem"
)

// repositoryVariables would turn git to another repository, or part of one, as they do inside a hook.
var repositoryVariables = []string{
	"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_IMPLICIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_NAMESPACE",
	"GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH", "GIT_SHALLOW_FILE", "GIT_GRAFT_FILE",
	"GIT_REPLACE_REF_BASE", "GIT_CONFIG", "GIT_DEFAULT_HASH",
}

// patience is how long git may take over one step when nobody is at a terminal to stop it.
const patience = 10 * time.Minute

// ErrNoGit is the error for a computer with no git.
var ErrNoGit = &problem.Refusal{
	Reason: "git is not installed, or is not on the PATH",
	Advice: "Install it from https://git-scm.com, or publish a zip, which needs no git.",
	Phrase: problem.Say("desk_refusal.no_git"),
}

// HasGit reports whether there is a git to run.
func HasGit() bool {
	_, err := exec.LookPath("git")
	return err == nil
}

// git runs the GM's own git.
type git struct {
	// options go before each command, and choose the repository.
	options []string
	// attended is whether git may ask questions at the terminal.
	attended bool
}

// gitError is what a git that failed had to say. It may hold a password.
type gitError struct{ said string }

func (e *gitError) Error() string { return e.said }

var errNoAnswer = errors.New("no answer")

func (g git) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "git", slices.Concat(g.options, args)...)
	command.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(repositoryVariables, strings.ToUpper(name))
	})
	command.Env = append(command.Env, "LANGUAGE=en", "LC_ALL=C") // causes are told by git's English
	command.WaitDelay = time.Second                              // a sign-in helper may outlive git, and hold its output open
	if !g.attended {
		command.Env = append(command.Env, "GIT_TERMINAL_PROMPT=0")
		leaveTerminal(command)
	}
	return command
}

// run returns what a command prints, without the last line break.
func (g git) run(ctx context.Context, args ...string) (string, error) {
	return g.feed(ctx, nil, args...)
}

// feed is run, for a command that reads its input.
func (g git) feed(ctx context.Context, input io.Reader, args ...string) (string, error) {
	if !g.attended {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeoutCause(ctx, patience, errNoAnswer)
		defer stop()
	}
	var printed, complaints bytes.Buffer
	command := g.command(ctx, args...)
	command.Stdin, command.Stdout, command.Stderr = input, &printed, &complaints
	switch err := command.Run(); {
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return strings.TrimRight(printed.String(), "\r\n"), nil
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case complaints.Len() == 0:
		return "", &gitError{err.Error()}
	}
	return "", &gitError{complaints.String()}
}

// ask is run, for a question where a failure means that there is no such thing.
func (g git) ask(ctx context.Context, args ...string) string {
	answer, _ := g.run(ctx, args...)
	return answer
}

// records splits what git prints with -z.
func records(printed string) []string {
	return strings.FieldsFunc(printed, func(r rune) bool { return r == 0 })
}
