package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/standings"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/report/tables"
)

func (a *app) standingsCommand() *cobra.Command {
	var (
		options  pipeline.Options
		division string
		asJSON   bool
	)
	command := &cobra.Command{
		Use:   "standings",
		Short: "Print the rankings",
		Example: `  fightsheet standings
  fightsheet standings --division Freestyle --as-of 1994-12-31
  fightsheet standings --json`,
		Args: noArguments,
		RunE: action(func(*cobra.Command, []string) error {
			result, err := a.read(options, "")
			if err != nil {
				return err
			}
			ranked, err := tablesOf(result, campaign.NewName(division))
			if err != nil {
				return err
			}
			if asJSON {
				return standings.JSON(a.stdout, result.History, ranked)
			}
			a.warnf("%s", heldUntilLater(result.HeldBack, options.AsOf != 0))
			return tables.Standings(a.stdout, result.History, ranked)
		}),
	}
	readingFlags(command, &options)
	command.Flags().StringVar(&division, "division", "", "print only the division of this `name`")
	command.Flags().BoolVar(&asJSON, "json", false, "print every figure, unrounded, as JSON")
	return command
}

// tablesOf ranks one division, or all if none is named. A division that the campaign has,
// but this edition does not have yet, gives no table and no error.
func tablesOf(result *pipeline.Result, wanted campaign.Name) ([]history.Table, error) {
	h := result.History
	if !wanted.Given() {
		return h.Tables(), nil
	}
	for _, d := range h.Divisions {
		if d.Name.Key == wanted.Key {
			return []history.Table{h.Table(d, h.Today)}, nil
		}
	}
	var names []string
	for _, name := range result.Divisions {
		if name.Key == wanted.Key {
			return nil, nil
		}
		names = append(names, name.Text)
	}
	if meant, ok := spelling.Closest(wanted.Text, names); ok {
		return nil, usageError{fmt.Errorf("there is no division called %s: did you mean %q?", wanted, meant)}
	}
	return nil, usageError{fmt.Errorf("there is no division called %s. The campaign has %s", wanted, english.List(names))}
}
