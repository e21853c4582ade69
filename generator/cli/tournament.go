package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/rules/bracket"
)

func (a *app) tournamentCommand() *cobra.Command {
	var (
		options pipeline.Options
		request author.TournamentRequest
		format  string
		dryRun  bool
	)
	command := &cobra.Command{
		Use:   "tournament name [entrant...]",
		Short: "Book a whole tournament",
		Long: `Tournament books every bout of a tournament, seeded by the players' standings, with any
byes going to the best. An entrant is a fighter, a team, or fighters joined by "and".
Give each result to add, which finds its place.`,
		Example: `  fightsheet tournament "May Cup" --date 1994-05-07 --top 4
  fightsheet tournament "May Cup" --date 1994-05-07 "Rosa Quill" "Teo Marsh" "Night Porter"
  fightsheet tournament "May Cup" --date 1994-05-07 --top 4 --format "double elimination" --dry-run`,
		ValidArgsFunction: a.completeNames(&options, true),
		RunE: action(func(command *cobra.Command, args []string) error {
			request.Format = campaign.FormatCalled(format)
			switch {
			case len(args) == 0 || request.Date == 0 || len(args) == 1 && request.Top == 0:
				return usageError{errors.New(`tournament needs a name, a date and entrants, as in: ` +
					`fightsheet tournament "May Cup" --date 1994-05-07 --top 8`)}
			case request.Top < 0:
				return usageError{errors.New("--top takes a number of fighters, such as 8")}
			case request.Format == campaign.Unformatted:
				return usageError{fmt.Errorf(`%q is no format. Choose "knockout", "double elimination" or "round robin"`, format)}
			}
			request.Name, request.Entrants, request.Ask = campaign.Tidy(args[0]), args[1:], a.newPrompter().choose
			t, err := a.begin(command.Context(), options)
			if err != nil {
				return err
			}
			defer t.Close()
			return a.bookTournament(t, request, dryRun)
		}),
	}
	flags := command.Flags()
	flags.Var(dateFlag{&options.AsOf}, "as-of", "take this day, such as 1994-03-12, as today")
	flags.Var(dateFlag{&request.Date}, "date", "the day of the tournament")
	flags.StringVar(&format, "format", campaign.Knockout.String(), "the `kind` of tournament: knockout, double elimination or round robin")
	flags.IntVar(&request.Top, "top", 0, "enter this `number` of the division's best, beside any that are named")
	flags.StringVar(&request.Division, "division", "", "the `name` of its division; left out, the one that ranks most of the entrants")
	flags.StringVar(&request.Event, "event", "", "the `name` of its card; left out, the tournament's")
	flags.BoolVar(&request.Guests, "guests", false, "have everyone fight with the figures of their home division")
	flags.BoolVar(&dryRun, "dry-run", false, "show the draw, and write nothing")
	return command
}

func (a *app) bookTournament(t *author.Transaction, request author.TournamentRequest, dryRun bool) error {
	p, err := t.ProposeTournament(request)
	if errors.Is(err, author.ErrBroken) {
		return a.mendFirst(t)
	} else if err != nil {
		return err
	}
	if err := a.report(p.Problems, nothingWritten); err != nil {
		return err
	}
	outcome := "It would be booked in " + a.inCampaign(p.Path) + ". " + nothingWritten
	if !dryRun {
		if err := p.Save(); err != nil {
			return err
		}
		outcome = "Booked in " + a.inCampaign(p.Path) + ". Give each result to add, which finds its place."
	}
	told := []string{fmt.Sprintf("%s, %s: a %s of %d.", request.Name, request.Date.Long(), request.Format, len(p.Seeds))}
	if p.Division.Given() {
		told = append(told, "It is in "+p.Division.Text+", and seeded by the standings.")
	}
	for _, entrant := range p.Seeds {
		if fighters := english.List(entrant.Fighters); fighters != entrant.Name {
			told = append(told, entrant.Name+": "+fighters+".")
		}
	}
	if slices.ContainsFunc(p.Seeds, func(e author.Entrant) bool { return e.Name != english.List(e.Fighters) }) {
		told = append(told, `A team enters with its active fighters whom the players know. For another line-up, name it: "Rosa and Teo".`)
	}
	if len(p.Newcomers) > 0 {
		told = append(told, "New to the campaign: "+english.List(p.Newcomers)+".")
	}
	told = append(told, tellPreviews(p.Proposal)...)
	a.sayf("%s%s\n%s\n%s", lines(told...), tellFreshStarts(p.FreshStarts), lines(tellDraw(p)...), lines(outcome))
	return nil
}

// tellDraw lists the bookings by stage, with each entrant's seed. Those who are not in the first have a bye.
func tellDraw(p *author.TournamentProposal) (told []string) {
	name := func(seed int) string {
		if seed == bracket.Nobody {
			return "TBA"
		}
		return fmt.Sprintf("%s (%d)", p.Seeds[seed].Name, seed+1)
	}
	byes := lists.Map(p.Byes(), name)
	for i, f := range p.Fixtures {
		if i == 0 || f.Stage != p.Fixtures[i-1].Stage {
			told = append(told, f.Stage)
		}
		if i == 0 && len(byes) > 0 {
			told = append(told, "  Bye: "+strings.Join(byes, ", "))
		}
		told = append(told, "  "+name(f.Sides[0])+" vs "+name(f.Sides[1]))
	}
	return told
}
