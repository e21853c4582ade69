package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/report/bulletin"
)

func (a *app) populateCommand() *cobra.Command {
	run := &circuitRun{app: a}
	request := &run.request
	command := &cobra.Command{
		Use:   "populate",
		Short: "Invent a circuit, and fight its history",
		Long: `Populate invents fighters, managers, teams, venues and belts, and fights their history up to
today. It writes ordinary logs, in a folder of their own, and touches none of your fighters.`,
		Example: `  fightsheet populate
  fightsheet populate --fighters 30 --years 3 --seed 7 --dry-run`,
		Args: cobra.NoArgs,
		RunE: action(func(command *cobra.Command, _ []string) error {
			sized := command.Flags().Changed("fighters")
			if sized && (request.Fighters < author.FewestFighters || request.Fighters > author.MostFighters) {
				return usageError{fmt.Errorf("--fighters takes from %d to %d", author.FewestFighters, author.MostFighters)}
			} else if request.Years < 1 || request.Years > author.MostYears {
				return usageError{fmt.Errorf("--years takes from 1 to %d", author.MostYears)}
			}
			if !sized {
				request.Fighters = 0
			}
			return run.run(command.Context(), command.Flags().Changed("seed"), (*author.Transaction).ProposePopulation, tellPopulated)
		}),
	}
	run.addFlags(command)
	flags := command.Flags()
	flags.Var(dateFlag{&run.options.AsOf}, "as-of", "take this day, such as 1994-03-12, as today")
	flags.IntVar(&request.Fighters, "fighters", author.UsualFighters, "the `number` who are in action at any time")
	flags.IntVar(&request.Years, "years", author.UsualYears, "the `number` of years that they have been fighting")
	return command
}

func tellPopulated(p *author.CircuitProposal) (told []string) {
	if p.Debut != 0 {
		const untold = "Issues are out, so the past is not logged. %d fighters debut on %s, with the figures that they earned."
		told = append(told, fmt.Sprintf(untold, p.Fighters, p.Debut.Long()))
		if p.Debut > p.To {
			told = append(told, "They are held back until today reaches that day, as it will with the next result.")
		}
	} else {
		told = append(told, fmt.Sprintf("%s, from %s to %s.",
			listed(count{p.Fighters, "fighter"}, count{p.Bouts, "bout"}, count{p.Cards, "card"}), p.From.Long(), p.To.Long()))
	}
	return slices.Concat(told, bulletin.FirstChampions(locale.English(), p.Was, p.After.History.Billed), tellHeldBack(p))
}
