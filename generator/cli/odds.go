package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author/lineup"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/report/forecast"
)

// document is printed as its text, or else as JSON.
type document interface{ Text() string }

// arena is what the flags say of where a bout would be. The division is empty unless one names it.
type arena struct {
	division string
	guests   bool
}

// forecaster works out what odds or match prints.
type forecaster func(result *pipeline.Result, where arena, args []string) (document, error)

// forecastCommand gives odds and match their flags, and prints what they work out.
func (a *app) forecastCommand(command *cobra.Command, work forecaster) *cobra.Command {
	var f struct {
		options pipeline.Options
		where   arena
		asJSON  bool
	}
	command.ValidArgsFunction = a.completeNames(&f.options, true)
	command.RunE = action(func(_ *cobra.Command, args []string) error {
		result, err := a.read(f.options, "")
		if err != nil {
			return err
		}
		told, err := work(result, f.where, args)
		if err != nil {
			return err
		} else if f.asJSON {
			return a.sayJSON(told)
		}
		a.sayf("%s", told.Text())
		return nil
	})
	readingFlags(command, &f.options)
	command.Flags().StringVar(&f.where.division, "division", "", "use the division of this `name`, and not the one that suits the fighters")
	command.Flags().BoolVar(&f.where.guests, "guests", false, "let everyone who has a home division bring its figures")
	command.Flags().BoolVar(&f.asJSON, "json", false, "print every figure, unrounded, as JSON")
	return command
}

var errTwoSides = errors.New(`odds takes two sides or more, as in: fightsheet odds "Rosa and Teo" "Night Porter"`)

func (a *app) oddsCommand() *cobra.Command {
	return a.forecastCommand(&cobra.Command{
		Use:   "odds side side",
		Short: "Print the chances in a bout, and what each result would do",
		Long:  `A side is a fighter, a team, some of an extra, or several joined by "and". There may be more than two.`,
		Example: `  fightsheet odds "Rosa Quill" "Old Man Harlow"
  fightsheet odds Rosa and Teo vs Harlow
  fightsheet odds Rosa vs Teo vs "3 x Dock Hand"
  fightsheet odds "The Late Shift" Harlow --json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errTwoSides
			}
			return nil
		},
	}, func(result *pipeline.Result, where arena, args []string) (document, error) {
		roster := lineup.NewRoster(result.History).In(&result.Campaign.Settings)
		roster.AddExtras(result.Campaign.Extras())
		named, err := roster.Sides(args)
		if errors.Is(err, lineup.ErrNotTwoSides) {
			err = errTwoSides
		}
		if err != nil {
			return nil, usageError{err}
		}
		d, err := ground(result, where, named.Everyone())
		if err != nil {
			return nil, err
		}
		return forecast.NewSetting(result.History, d, where.guests).Odds(named), nil
	})
}

// ground returns the division that is named, or else the one that suits some fighters, who must all differ.
func ground(result *pipeline.Result, where arena, fighters []*edition.Fighter) (*edition.Division, error) {
	if err := lineup.CheckDistinct(fighters); err != nil {
		return nil, usageError{err}
	}
	d := forecast.Ground(result.History, fighters, where.guests)
	if where.division != "" {
		tables, err := tablesOf(result, campaign.NewName(where.division))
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
