package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

func (a *app) checkCommand() *cobra.Command {
	options, asJSON := pipeline.Options{Pages: true}, false
	command := &cobra.Command{
		Use:   "check",
		Short: "Report every problem, and write nothing",
		Example: `  fightsheet check
  fightsheet check --strict --json`,
		Args: noArguments,
		RunE: action(func(*cobra.Command, []string) error {
			if asJSON {
				return a.checkAsJSON(options)
			}
			return a.check(options)
		}),
	}
	readingFlags(command, &options)
	strictFlag(command, &options)
	command.Flags().BoolVar(&asJSON, "json", false, "print the problems as JSON")
	return command
}

func (a *app) check(options pipeline.Options) error {
	result, err := a.read(options, "")
	if err != nil {
		return err
	}
	verdict := "No problems"
	if len(result.Problems) > 0 {
		verdict = "No errors, and " + result.Problems.Tally() + ","
	}
	a.sayf("%s%s%s in %s.\n", heldBack(result.HeldBack, options.AsOf != 0), tellOwnWords(result.Locale), verdict, describe(result))
	return nil
}

// tellOwnWords says how much of the site is in the campaign's own phrases, if any of it is.
func tellOwnWords(l *locale.Locale) string {
	builtIn, _, shipped := locale.BuiltIn(l.Tag)
	own, all := l.Differing(builtIn)
	if own == 0 {
		return ""
	}
	rest := "the built-in ones"
	if !shipped {
		rest = "English"
	}
	const told = "Your own words replace %s of %s phrases. The other %s, or %d%%, fall back on %s.\n"
	return fmt.Sprintf(told, english.Number(own), english.Number(all), english.Number(all-own), 100*(all-own)/all, rest)
}

func (a *app) checkAsJSON(options pipeline.Options) error {
	result, err := a.open(options)
	if err != nil {
		return err
	}
	problems := append(problem.List{}, result.Problems...)
	err = a.sayJSON(struct {
		Format   int          `json:"format"`
		OK       bool         `json:"ok"`
		Errors   int          `json:"errors"`
		Warnings int          `json:"warnings"`
		Problems problem.List `json:"problems"`
	}{1, !problems.Failed(), problems.Count(problem.Error), problems.Count(problem.Warning), problems})
	if err == nil && problems.Failed() {
		return errReported
	}
	return err
}
