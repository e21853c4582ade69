package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author/lineup"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/report/forecast"
)

func (a *app) matchCommand() *cobra.Command {
	return a.forecastCommand(&cobra.Command{
		Use:   "match fighter-or-team",
		Short: "Suggest opponents: a safe fight, an even one and a reach",
		Long: "Match also looks for fair bouts between uneven sides. It skips team-mates and the inactive.\n" +
			"With --guests, it looks in every division, or in the one that is named.",
		Example: `  fightsheet match "Rosa Quill"
  fightsheet match "The Late Shift" --division Freestyle`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New(`match takes a fighter or a team, as in: fightsheet match "Rosa Quill"`)
			}
			return nil
		},
	}, func(result *pipeline.Result, where arena, args []string) (document, error) {
		side, err := lineup.NewRoster(result.History).In(&result.Campaign.Settings).Side(strings.Join(args, " "))
		if err != nil {
			return nil, usageError{err}
		}
		d, err := ground(result, where, side)
		if err != nil {
			return nil, err
		}
		return forecast.NewSetting(result.History, d, where.guests).Match(side, where.division != ""), nil
	})
}
