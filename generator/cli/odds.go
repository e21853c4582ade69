package cli

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author/sentence"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/report/forecast"
)

// document is printed as its text, or else as JSON.
type document interface{ Text() string }

// forecastCommand gives odds and match their flags, and prints what they work out.
func (a *app) forecastCommand(command *cobra.Command, work func(result *pipeline.Result, division string, args []string) (document, error)) *cobra.Command {
	var f struct {
		options  pipeline.Options
		division string
		asJSON   bool
	}
	command.ValidArgsFunction = a.completeNames(&f.options, true)
	command.RunE = action(func(_ *cobra.Command, args []string) error {
		result, err := a.read(f.options, "")
		if err != nil {
			return err
		}
		told, err := work(result, f.division, args)
		if err != nil {
			return err
		} else if f.asJSON {
			return a.sayJSON(told)
		}
		a.sayf("%s", told.Text())
		return nil
	})
	readingFlags(command, &f.options)
	command.Flags().StringVar(&f.division, "division", "", "use the division of this `name`, and not the one that suits the fighters")
	command.Flags().BoolVar(&f.asJSON, "json", false, "print every figure, unrounded, as JSON")
	return command
}

var errTwoSides = errors.New(`odds takes two sides, as in: fightsheet odds "Rosa and Teo" "Night Porter"`)

func (a *app) oddsCommand() *cobra.Command {
	return a.forecastCommand(&cobra.Command{
		Use:   "odds side side",
		Short: "Print the chances in a bout, and what each result would do",
		Long:  `A side is a fighter, a team, or several fighters joined by "and".`,
		Example: `  fightsheet odds "Rosa Quill" "Old Man Harlow"
  fightsheet odds Rosa and Teo vs Harlow
  fightsheet odds "The Late Shift" Harlow --json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errTwoSides
			}
			return nil
		},
	}, func(result *pipeline.Result, division string, args []string) (document, error) {
		sides, err := newRoll(result.History).twoSides(args)
		if err != nil {
			return nil, err
		}
		d, err := ground(result, division, slices.Concat(sides[:]...))
		if err != nil {
			return nil, err
		}
		return forecast.NewOdds(result.History, d, sides), nil
	})
}

// twoSides takes two arguments, or any number with "vs" among them.
func (r *roll) twoSides(args []string) (sides [2][]*edition.Fighter, err error) {
	if len(args) == 2 {
		if sides[0], err = r.read(args[0]); err == nil {
			sides[1], err = r.read(args[1])
		}
		return sides, err
	}
	readings, err := sentence.Read(strings.Join(args, " "), r.names.Knows)
	if err != nil || len(readings) > 1 || !reflect.DeepEqual(readings[0], sentence.Reading{Sides: readings[0].Sides}) {
		return sides, usageError{errTwoSides}
	}
	if sides[0], err = r.side(readings[0].Sides.First()); err == nil {
		sides[1], err = r.side(readings[0].Sides.Rest())
	}
	return sides, err
}
