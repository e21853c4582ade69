package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/report/bulletin"
)

func (a *app) advanceCommand() *cobra.Command {
	run := &circuitRun{app: a}
	var to campaign.Date
	command := &cobra.Command{
		Use:   "advance [time]",
		Short: "Fight the circuit's cards up to a later day",
		Long: `Advance fights the cards from today on, and prints the news. It leaves alone the player
characters, and anyone who is protected, secret, retired or still to fight a booking.`,
		Example: `  fightsheet advance 3 months
  fightsheet advance --to 1994-09-01 --seed 7 --dry-run`,
		RunE: action(func(command *cobra.Command, args []string) error {
			span, isSpan := campaign.ParseSpan(strings.Join(args, " "))
			switch {
			case to != 0 && len(args) == 0:
				run.request.Until = func(campaign.Date) campaign.Date { return to }
			case to == 0 && isSpan:
				run.request.Until = span.After
			default:
				return usageError{errors.New("advance takes a time or a day, as in: advance 3 months, or advance --to 1994-09-01")}
			}
			return run.run(command.Context(), command.Flags().Changed("seed"), (*author.Transaction).ProposeAdvance, tellAdvanced)
		}),
	}
	run.addFlags(command)
	command.Flags().Var(dateFlag{&to}, "to", "the last day to fight on")
	return command
}

func tellAdvanced(p *author.CircuitProposal) []string {
	told := []string{fmt.Sprintf("%s, from %s to %s.",
		listed(count{p.Bouts, "bout"}, count{p.Cards, "card"}, count{p.Fighters, "newcomer"}), p.From.Long(), p.To.Long())}
	return slices.Concat(told, bulletin.Lines(locale.English(), p.Was, p.After.History.Billed), tellHeldBack(p))
}
