package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/entry"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
)

// adding is one run of add.
type adding struct {
	*prompter
	options pipeline.Options
	// flags is what every bout starts out as.
	flags logbook.Bout
	// separate leaves bookings alone.
	separate bool
	// today is the day that the GM has agreed to, for a whole evening.
	today campaign.Date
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
  fightsheet add "Rosa Quill vs Teo Marsh" --date 1994-05-07 --event "May Day"
  fightsheet add`,
		ValidArgsFunction: a.completeNames(&run.options, false),
		RunE: action(func(command *cobra.Command, args []string) error {
			run.prompter = a.newPrompter()
			switch text := strings.Join(args, " "); {
			case strings.TrimSpace(text) != "":
				return run.add(command.Context(), text)
			case run.lines == nil:
				return usageError{errors.New(`add needs a sentence, as in: fightsheet add "Rosa beat Teo by KO"`)}
			}
			return run.converse(command.Context())
		}),
	}
	readingFlags(command, &run.options)
	flags, b := command.Flags(), &run.flags
	flags.Var(dateFlag{&b.Date}, "date", "the day of the bout; left out, its booking's, or else the campaign's today")
	flags.StringVar(&b.Event, "event", "", "the `name` of its card; left out, that of the day's last")
	flags.StringVar(&b.Division, "division", "", "the `name` of the division that it counts in")
	flags.StringArrayVar(&b.Belts, "belt", nil, "the `name` of a belt at stake; repeat it for another")
	flags.StringVar(&b.Tournament, "tournament", "", "the `name` of its tournament")
	flags.StringVar(&b.Stage, "stage", "", "the `name` of its round in that, such as Final")
	flags.BoolVar(&b.Exhibition, "exhibition", false, "show it, and do not count it")
	flags.BoolVar(&b.Secret, "secret", false, "keep it from the players")
	flags.BoolVar(&b.Hushed, "hushed", false, "keep the loser from the players")
	flags.Var(dateFlag{&b.Revealed}, "revealed", "the day that a secret or hushed bout comes out")
	flags.BoolVar(&run.separate, "new", false, "log it apart from any booking between the same sides")
	return command
}

// converse takes bouts until an empty line. A bout that is refused does not end it.
func (r *adding) converse(ctx context.Context) error {
	before, err := r.read(r.options, nothingWritten)
	if err != nil {
		return err
	}
	question := "Date, as in 1994-03-12:"
	today := before.History.Today
	if today != 0 {
		question = "Date, or nothing for " + today.Long() + ":"
	}
	for r.flags.Date == 0 {
		answer, ok := r.line(question)
		if !ok {
			return nil
		} else if (answer == "" || strings.EqualFold(answer, "today")) && today != 0 {
			r.today = today
			break
		} else if err := (dateFlag{&r.flags.Date}).Set(answer); err != nil {
			r.warnf("That will not do: %v.\n", err)
		}
	}
	r.warnf("Type each bout, as in \"Rosa beat Teo by KO\". An empty line ends it.\n")
	for {
		text, _ := r.line("Bout:")
		if slices.Contains([]string{"", "quit", "exit"}, strings.ToLower(text)) {
			return nil
		}
		if err := r.add(ctx, text); err != nil {
			r.explain(err)
		}
		r.warnf("\n")
	}
}

func (r *adding) add(ctx context.Context, text string) error {
	return r.atDesk(ctx, r.options, func(d *desk) error {
		clerk := &entry.Clerk{Campaign: d.before.Campaign, Cast: directory.NewCast(d.before.Campaign), Ask: r.choose}
		b := r.flags
		b.Belts = slices.Clone(b.Belts)
		if err := clerk.Read(text, &b); err != nil {
			return err
		}
		d.options.GM = d.options.GM || b.Secret || b.Hushed
		log, remarks, err := r.place(d, clerk, &b)
		if log == nil {
			return err
		}
		return r.commit(d, clerk, &b, log, remarks)
	})
}

// commit checks the campaign with a log in it, saves that, and says what moved.
func (r *adding) commit(d *desk, clerk *entry.Clerk, b *logbook.Bout, log *logbook.Log, remarks []string) error {
	unsaved := map[string][]byte{log.Path: log.Bytes()}
	after, err := d.try(unsaved)
	if err != nil {
		return err
	}
	if err := r.report(after.Problems, "That is how it would have been logged, and flags such as --division add to it. "+nothingWritten); err != nil {
		return err
	}
	if err := d.folder.Save(log); err != nil {
		return err
	}
	if len(clerk.Newcomers) > 0 {
		remarks = append(remarks, "New to the campaign: "+english.List(clerk.Newcomers)+".")
	}
	if b.Outcome != campaign.Booked && b.Date > after.History.Today {
		remarks = append(remarks, "That is after today, so it is held back. To release it, put today = "+b.Date.String()+" in content/campaign.toml.")
		d.options.AsOf = b.Date
		after, _ = d.try(unsaved) // the bout is saved, whether or not its figures can be told
	}
	r.sayf("%s%s", lines(append([]string{"Logged in " + filepath.Join(r.dir, load.Folder, log.Path) + "."}, remarks...)...), tellLogged(b, clerk.Cast, after))
	return nil
}

// place dates a bout, and returns the log with it in, and what the GM should know of that.
// There is no log if there is nothing to do.
func (r *adding) place(d *desk, clerk *entry.Clerk, b *logbook.Bout) (log *logbook.Log, remarks []string, err error) {
	today := cmp.Or(r.today, d.before.Today)
	var bookings []entry.Booking
	if !r.separate {
		bookings = clerk.Bookings(b, cmp.Or(b.Date, today))
	}
	if booking, err := clerk.Choose(bookings, b); err != nil {
		return nil, nil, err
	} else if booking != nil {
		log, err = r.settle(d, booking, b)
		return log, []string{"It settles the " + map[bool]string{true: "secret "}[booking.Secret] + "booking for " + b.Date.Long() + "."}, err
	}
	if len(bookings) > 0 && b.Outcome != campaign.Booked {
		other := fmt.Sprintf("booked for %s, at %s", bookings[0].Date.Long(), bookings[0].At.Position())
		if bookings[0].Secret && !b.Secret {
			return nil, nil, &problem.Refusal{Reason: "these sides are secretly " + other + ", and this bout would be public", Advice: "Add --secret, or --new if it is another bout."}
		}
		remarks = append(remarks, "They are still "+other+".")
	}
	if b.Date == 0 && r.today == 0 && today != 0 {
		remarks = append(remarks, "No date was given, so it is on the campaign's today, "+today.Long()+".")
	}
	if b.Date = cmp.Or(b.Date, today); b.Date == 0 {
		return nil, nil, &problem.Refusal{Reason: "the campaign has no today yet, so this bout needs a date", Advice: "Add one, as in --date 1994-03-12."}
	}
	log, err = clerk.Add(d.folder, b)
	return log, remarks, err
}

// settle returns no log for a bout that is only booked again.
func (r *adding) settle(d *desk, booking *entry.Booking, b *logbook.Bout) (*logbook.Log, error) {
	if b.Date = booking.Date; b.Outcome != campaign.Booked {
		d.options.GM = d.options.GM || booking.Secret
		return booking.Settle(d.folder, b)
	}
	already := fmt.Sprintf("booked already, for %s, at %s", b.Date.Long(), booking.At.Position())
	if b.Secret && !booking.Secret {
		return nil, &problem.Refusal{Reason: "that is publicly " + already, Advice: "To hide it, add secret = true there. To book it again, add --new."}
	}
	r.sayf("%s", lines("That is "+already+", and was left as it is. To book it again, add --new."))
	return nil, nil
}
