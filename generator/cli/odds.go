package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author/lineup"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/report/forecast"
)

// document is printed as its text, or else as JSON.
type document interface{ Text() string }

// forecaster works out what odds or match prints. The division is empty unless a flag names it.
type forecaster func(result *pipeline.Result, division string, args []string) (document, error)

// forecastCommand gives odds and match their flags, and prints what they work out.
func (a *app) forecastCommand(command *cobra.Command, work forecaster) *cobra.Command {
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
		named, err := lineup.NewRoster(result.History).Sides(args)
		if errors.Is(err, lineup.ErrNotTwoSides) {
			err = errTwoSides
		}
		if err != nil {
			return nil, usageError{err}
		}
		d, err := ground(result, division, named.Everyone())
		if err != nil {
			return nil, err
		}
		return forecast.NewOdds(result.History, d, named), nil
	})
}

// ground returns the division that is named, or else the one that suits some fighters, who must all differ.
func ground(result *pipeline.Result, named string, fighters []*edition.Fighter) (*edition.Division, error) {
	for i, f := range fighters {
		if slices.Contains(fighters[:i], f) {
			return nil, usageError{fmt.Errorf("%s is named twice", f.Name)}
		}
	}
	d := forecast.Ground(result.History, fighters)
	if named != "" {
		tables, err := tablesOf(result, campaign.NewName(named))
		if err != nil {
			return nil, err
		}
		d = nil
		if len(tables) > 0 {
			d = tables[0].Division
		}
	}
	if d == nil {
		return nil, errors.New("there are no figures to go by: nobody has fought in that division yet")
	}
	return d, nil
}
