package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/rules/renown"
)

// adding is one run of add.
type adding struct {
	*prompter
	options pipeline.Options
	// request is what every bout of the run has in common: all but its sentence.
	request author.BoutRequest
}

func (a *app) addCommand() *cobra.Command {
	run := &adding{options: pipeline.Options{Cache: &pipeline.Cache{}}}
	command := &cobra.Command{
		Use:   "add [sentence]",
		Short: "Log a bout from one sentence",
		Long: `Add logs a bout, or settles its booking, and prints what moved. With no sentence, it
asks for one bout after another. It writes nothing that would break the campaign.`,
		Example: `  fightsheet add "Rosa Quill beat Teo Marsh by KO in round 2"
  fightsheet add "Rosa Quill and Teo Marsh drew with Night Porter"
  fightsheet add "Rosa Quill beat Teo Marsh and Night Porter in a three-way"
  fightsheet add "Rosa Quill vs Teo Marsh" --date 1994-05-07 --event "May Day"
  fightsheet add`,
		ValidArgsFunction: a.completeNames(&run.options, false),
		RunE: action(func(command *cobra.Command, args []string) error {
			run.prompter = a.newPrompter()
			run.request.Ask = run.choose
			switch text := strings.Join(args, " "); {
			case strings.TrimSpace(text) != "":
				return run.add(command.Context(), text)
			case run.terminal == nil:
				return usageError{errors.New(`add needs a sentence, as in: fightsheet add "Rosa beat Teo by KO"`)}
			}
			return run.converse(command.Context())
		}),
	}
	readingFlags(command, &run.options)
	flags, b := command.Flags(), &run.request.Details
	flags.Var(dateFlag{&b.Date}, "date", "the day of the bout; left out, its booking's, or else the campaign's today")
	flags.StringVar(&b.Event, "event", "", "the `name` of its card; left out, that of the day's last")
	flags.StringVar(&b.Division, "division", "", "the `name` of the division that it counts in")
	flags.StringArrayVar(&b.Belts, "belt", nil, "the `name` of a belt at stake; repeat it for another")
	flags.StringVar(&b.Tournament, "tournament", "", "the `name` of its tournament")
	flags.StringVar(&b.Stage, "stage", "", "the `name` of its round in that, such as Final")
	flags.Var(&b.Awards[renown.Glory], "glory", `points of Glory for fighters in it, as in "Rosa +2; Teo -1"`)
	flags.Var(&b.Awards[renown.Honor], "honor", "points of Honor, in the same way")
	flags.BoolVar(&b.Guests, "guests", false, "have everyone fight with the figures of their home division")
	flags.BoolVar(&b.Exhibition, "exhibition", false, "show it, and do not count it")
	flags.BoolVar(&b.Secret, "secret", false, "keep it from the players")
	flags.BoolVar(&b.Hushed, "hushed", false, "keep the loser from the players")
	flags.Var(dateFlag{&b.Revealed}, "revealed", "the day that a secret or hushed bout comes out")
	flags.BoolVar(&run.request.Separate, "new", false, "log it apart from any booking between the same sides")
	return command
}

// converse takes bouts until an empty line. A bout that is refused does not end it.
func (r *adding) converse(ctx context.Context) error {
	before, err := r.read(r.options, nothingWritten)
	if err != nil {
		return err
	}
	if !r.askDate(before.History.Today) {
		return nil
	}
	r.warnf("Type each bout, as in \"Rosa beat Teo by KO\". An empty line ends it.\n")
	for {
		text, _ := r.line("Bout:")
		if slices.Contains([]string{"", "quit", "exit", "sair"}, strings.ToLower(text)) {
			return nil
		}
		if err := r.add(ctx, text); err != nil {
			r.explain(err)
		}
		r.warnf("\n")
	}
}

// askDate settles the day for the whole run, unless a flag has. It returns false if the GM gives up.
func (r *adding) askDate(today campaign.Date) bool {
	question := "Date, as in 1994-03-12:"
	if today != 0 {
		question = "Date, or nothing for " + today.Long() + ":"
	}
	for date := &r.request.Details.Date; *date == 0; {
		answer, ok := r.line(question)
		if !ok {
			return false
		}
		if today != 0 && (answer == "" || strings.EqualFold(answer, "today") || strings.EqualFold(answer, "hoje")) {
			r.request.Today = today
			break
		}
		if err := (dateFlag{date}).Set(answer); err != nil {
			r.warnf("That will not do: %v.\n", err)
		}
	}
	return true
}

func (r *adding) add(ctx context.Context, sentence string) error {
	r.typed = "add " + quote(sentence) // each bout of an evening is a step of its own
	t, err := r.begin(ctx, r.options)
	if err != nil {
		return err
	}
	defer t.Close()
	r.request.Sentence = sentence
	p, err := t.ProposeBout(r.request)
	switch {
	case errors.Is(err, author.ErrBroken):
		return r.mendFirst(t)
	case err != nil:
		return err
	case p.Proposal == nil:
		r.sayf("%s", lines(fmt.Sprintf("That is booked already, for %s, at %s, and was left as it is. To book it again, add --new.",
			p.Booking.Date.Long(), p.Booking.At.Position())))
		return nil
	}
	const refused = "That is how it would have been logged, and flags such as --division add to it. " + nothingWritten
	if err := r.report(p.Problems, refused); err != nil {
		return err
	}
	if err := p.Save(); err != nil {
		return err
	}
	r.sayf("%s%s", r.tellPlaced(p), tellLogged(p.Logged))
	return nil
}
