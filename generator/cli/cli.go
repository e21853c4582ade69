// Package cli is the fightsheet command line: flags in, text out.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/problem"
)

// The exit statuses.
const (
	exitDone  = 0
	exitFault = 1
	exitUsage = 2
)

// app is what every command is given.
type app struct {
	stdout, stderr io.Writer
	// dir is the campaign folder.
	dir string
	// typed is the command and its arguments, without flags. Undo names what was written by it.
	typed string
}

// usageError is a mistake in the command line that a command finds once it is running. It exits with 2.
type usageError struct{ error }

// fault is an error of the campaign or the machine. It exits with 1.
type fault struct{ error }

// errReported is returned by a command that has printed what is wrong already.
var errReported = errors.New("reported")

// Run runs a command line, without the program's name, and returns its exit
// status: 0 done, 1 the campaign or the machine is at fault, 2 bad usage.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	paceCollector()
	a := &app{stdout: stdout, stderr: stderr}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	command, err := root.ExecuteContextC(ctx)
	var failed fault
	switch {
	case err == nil:
		return exitDone
	case errors.As(err, &failed):
		a.explain(failed.error)
		return exitFault
	}
	a.warnf("fightsheet: %s\nFor help, run: %s --help\n", strings.TrimSpace(err.Error()), command.CommandPath())
	return exitUsage
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "fightsheet",
		Short: "Turn a campaign's bout logs into a fight-sheet site",
		Long: `fightsheet turns the bouts that you type into a site for your players: fight
cards, rankings, fighter pages and managers' reports. It is an unofficial fan tool.`,
		Example: `  fightsheet init my-campaign       start a campaign
  fightsheet -C my-campaign serve   see its site as you type
  fightsheet -C my-campaign build   make its site, in my-campaign/public`,
		Version:          version(),
		SilenceErrors:    true,
		SilenceUsage:     true,
		PersistentPreRun: a.noteCommand,
	}
	root.SetVersionTemplate("fightsheet {{.Version}}\n")
	root.PersistentFlags().StringVarP(&a.dir, "campaign", "C", ".", "the campaign's folder, which has content in it")
	root.AddCommand(
		a.deskCommand(), a.initCommand(), a.buildCommand(), a.serveCommand(), a.checkCommand(), a.standingsCommand(), a.diffCommand(),
		a.publishCommand(), a.newsletterCommand(), a.addCommand(), a.tournamentCommand(), a.importCommand(), a.populateCommand(),
		a.advanceCommand(), a.oddsCommand(), a.matchCommand(), a.themeCommand(), a.undoCommand(),
	)
	root.AddCommand(&cobra.Command{
		Use: "version", Hidden: true,
		Run: func(*cobra.Command, []string) { a.sayf("fightsheet %s\n", version()) },
	})
	a.completeDivisions(root)
	return root
}

// action wraps a command's errors as faults, apart from a usageError. That tells them from cobra's own,
// which are all about usage.
func action(do func(command *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		err := do(command, args)
		if err == nil || errors.As(err, new(usageError)) {
			return err
		}
		return fault{err}
	}
}

// noArguments tells someone who typed a folder how to name one.
func noArguments(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return fmt.Errorf("%s does not take %q. To name the campaign's folder, put -C before it", command.Name(), args[0])
}

func (a *app) explain(err error) {
	var refusal *problem.Refusal
	var pathErr *fs.PathError
	var linkErr *os.LinkError
	switch {
	case errors.Is(err, errReported):
	case errors.As(err, &refusal) && refusal.Advice != "":
		a.warnf("error: %s\n    %s\n", problem.Printable(refusal.Reason), problem.Printable(refusal.Advice))
	case errors.As(err, &pathErr):
		a.warnf("error: %s: %v\n", problem.Printable(pathErr.Path), pathErr.Err)
	case errors.As(err, &linkErr):
		a.warnf("error: %s: %v\n", problem.Printable(linkErr.New), linkErr.Err)
	default:
		a.warnf("error: %s\n", problem.Printable(err.Error()))
	}
	if errors.Is(err, fs.ErrPermission) {
		a.warnf("    Check your permissions for it, and for the folder that it is in.\n")
	}
}

// sayf prints to standard output, and warnf to standard error. If that fails, there is nowhere to say so.

func (a *app) sayf(format string, args ...any) { _, _ = fmt.Fprintf(a.stdout, format, args...) }

func (a *app) warnf(format string, args ...any) { _, _ = fmt.Fprintf(a.stderr, format, args...) }

func (a *app) sayWaiting() { a.warnf("Waiting for another fightsheet to finish writing.\n") }

// lines makes a line of each text, with any control characters that a user typed made harmless.
func lines(texts ...string) string {
	var joined strings.Builder
	for _, text := range texts {
		joined.WriteString(problem.Printable(text) + "\n")
	}
	return joined.String()
}

func (a *app) sayJSON(document any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}

// version is the module's, which the go command takes from the repository.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "v0.0.0-unreleased"
}
