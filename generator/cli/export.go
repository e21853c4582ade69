package cli

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/publish/export"
	"fightsheet/generator/internal/publish/output"
	"fightsheet/generator/internal/site/letter"
)

func (a *app) exportCommand() *cobra.Command {
	options := pipeline.Options{Pages: true}
	var format, out string
	formats := slices.Sorted(maps.Keys(export.Formats))
	command := &cobra.Command{
		Use:   "export [number]",
		Short: "Make an issue into chat messages, a mail or one HTML file",
		Long: `Export writes out the latest issue, or the one with this number, as the players
have it. It sends nothing itself.`,
		Example: `  fightsheet newsletter export --format discord
  fightsheet newsletter export 3 --format eml --out issue-3.eml`,
		Args: cobra.MaximumNArgs(1),
		RunE: action(func(_ *cobra.Command, args []string) error {
			if options.GM {
				return usageError{errors.New("an export is for the players, so it does not take --gm")}
			}
			number, err := issueNumber(args)
			if err != nil {
				return err
			}
			format = strings.ToLower(format)
			if export.Formats[format] == nil {
				return usageError{errors.New("--format must be one of " + strings.Join(formats, ", "))}
			}
			return a.export(options, number, format, out)
		}),
	}
	readingFlags(command, &options)
	command.Flags().Lookup("gm").Hidden = true
	command.Flags().StringVar(&format, "format", "", "`kind` of export: "+strings.Join(formats, ", "))
	command.Flags().StringVar(&out, "out", "", "write to this `file`, and not to the screen")
	return command
}

// latestIssue stands for an issue's number when none is given.
const latestIssue = 0

// issueNumber reads the command's one optional argument.
func issueNumber(args []string) (int, error) {
	if len(args) == 0 {
		return latestIssue, nil
	}
	number, err := strconv.Atoi(args[0])
	if err != nil || number < 1 {
		return 0, usageError{fmt.Errorf("%q is not the number of an issue", args[0])}
	}
	return number, nil
}

// export writes an issue to the file out, or to the screen if out is empty.
func (a *app) export(options pipeline.Options, number int, format, out string) error {
	if err := a.checkExportTo(out); err != nil {
		return err
	}
	result, err := a.read(options, "Nothing was exported.")
	if err != nil {
		return err
	}
	issue, err := findIssue(result, number)
	if err != nil {
		return err
	}
	l, err := letter.New(result.History, result.Theme, issue)
	if err != nil {
		return err
	}
	data, err := export.Formats[format](l)
	if err != nil {
		return err
	}
	if held := result.HeldBack; number == latestIssue && held.Issues+held.Drafts > 0 {
		a.warnf("This is No. %d, the latest that is published. Drafts, and issues dated after today, are held back.\n", issue.Number)
	}
	if out == "" {
		_, err = a.stdout.Write(data)
		return err
	}
	if err := os.WriteFile(out, data, 0o666); err != nil {
		return err
	}
	a.sayf("Wrote No. %d to %s.\n", issue.Number, out)
	return nil
}

// checkExportTo keeps an export from replacing the GM's own files, or a site's.
func (a *app) checkExportTo(out string) error {
	built := a.outputFolder("", false)
	for _, folder := range append(built.Sources, built.Dir, built.Rival) {
		if out != "" && output.Within(out, folder) {
			return &problem.Refusal{
				Reason: out + " is in " + folder + ", where it could replace something",
				Advice: "Give --out a file somewhere else.",
			}
		}
	}
	return nil
}

func findIssue(result *pipeline.Result, number int) (*edition.Issue, error) {
	issues := result.History.Published()
	for _, issue := range slices.Backward(issues) {
		if number == latestIssue || issue.Number == number {
			return issue, nil
		}
	}
	refusal := &problem.Refusal{Reason: "no issue has been published", Advice: "To start one, run: fightsheet newsletter new"}
	if len(issues) > 0 {
		refusal = &problem.Refusal{
			Reason: fmt.Sprintf("no published issue is numbered %d", number),
			Advice: fmt.Sprintf("The latest is No. %d.", issues[len(issues)-1].Number),
		}
	}
	if held := result.HeldBack; held.Issues+held.Drafts > 0 {
		refusal.Advice = "A draft, or an issue dated after today, cannot be exported. " + refusal.Advice
	}
	return nil, refusal
}
