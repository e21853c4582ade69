package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/tell"
)

func (a *app) populateCommand() *cobra.Command {
	const usualFighters, usualYears = 60, 5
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
			job := func(t *author.Transaction, request author.CircuitRequest) (*author.CircuitProposal, error) {
				if c := t.Before.Campaign; c != nil && !sized {
					request.Fighters = max(cmp.Or(c.Settings.Circuit.Size, usualFighters), author.FewestFighters)
				}
				return t.ProposePopulation(request)
			}
			return run.run(command.Context(), command.Flags().Changed("seed"), job, tellPopulated)
		}),
	}
	run.addFlags(command)
	flags := command.Flags()
	flags.Var(dateFlag{&run.options.AsOf}, "as-of", "take this day, such as 1994-03-12, as today")
	flags.IntVar(&request.Fighters, "fighters", usualFighters, "the `number` who are in action at any time")
	flags.IntVar(&request.Years, "years", usualYears, "the `number` of years that they have been fighting")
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
	for _, belt := range p.After.History.Billed.Belts {
		isOld := slices.ContainsFunc(p.Was.Belts, func(old *edition.Belt) bool { return old.Name == belt.Name })
		if holders := belt.HoldersToday(); len(holders) > 0 && !isOld {
			told = append(told, tell.Names(locale.English(), holders)+" has "+belt.Name.Text+".")
		}
	}
	return append(told, tellHeldBack(p)...)
}
