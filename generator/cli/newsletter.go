package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"
	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/newsletter"
)

func (a *app) newsletterCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "newsletter",
		Short: "Start an issue of the newsletter, or send one out",
		Example: `  fightsheet newsletter new
  fightsheet newsletter export --format discord`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(a.newIssueCommand(), a.exportCommand())
	return command
}

func (a *app) newIssueCommand() *cobra.Command {
	options, draft := pipeline.Options{}, false
	command := &cobra.Command{
		Use:   "new [title]",
		Short: "Start the next issue",
		Long: `New writes the next issue's file, dated with the campaign's today, and says what it
will cover. The issue is complete as it stands. It overwrites nothing.`,
		Example: `  fightsheet newsletter new
  fightsheet newsletter new "Blood on the Pier" --as-of 1994-03-20 --draft`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return errors.New("put the title in quotes")
			}
			return nil
		},
		RunE: action(func(command *cobra.Command, args []string) error {
			return a.newIssue(command.Context(), options, campaign.Tidy(cmp.Or(args...)), draft)
		}),
	}
	readingFlags(command, &options)
	command.Flags().BoolVar(&draft, "draft", false, "keep it off the site until you say so")
	return command
}

func (a *app) newIssue(ctx context.Context, options pipeline.Options, title string, draft bool) error {
	if load.Hides(title) {
		return usageError{errors.New("a title is printed whole, so nothing can be hidden in it")}
	}
	folder, err := a.lockContent(ctx)
	if err != nil {
		return err
	}
	defer folder.Close()
	result, err := a.read(options, nothingWritten)
	if err != nil {
		return err
	}
	// The file is public, so its date must not come from the GM's edition.
	public := cmp.Or(result.History.Billed, result.History)
	if public.Today == 0 {
		return &problem.Refusal{Reason: "the campaign has no date yet, so the issue would have none", Advice: "Log a bout first, or give the day, as in --as-of 1994-03-20."}
	}
	if public.Today <= result.LastIssue {
		a.warnf("%s", heldUntilLater(result.HeldBack, options.AsOf != 0))
		return &problem.Refusal{
			Reason: fmt.Sprintf("today is %s, and there is an issue dated %s already", public.Today.Long(), result.LastIssue.Long()),
			Advice: "Log the next bouts first, or give a later day with --as-of. If the settings have a today, move it on.",
		}
	}
	issue := &edition.Issue{Title: title, Number: result.NextIssue, Date: public.Today}
	if published := public.Published(); len(published) > 0 {
		issue.Previous = published[len(published)-1]
	}
	name, err := a.writeIssue(folder, issue, draft)
	if err != nil {
		return err
	}
	a.sayf("Started No. %d, dated %s, in %s.\n%s", issue.Number, issue.Date.Long(), name, tellCoverage(result.History, issue))
	a.warnf("%s", heldUntilLater(result.HeldBack, options.AsOf != 0))
	if draft {
		a.sayf("Read it with: fightsheet serve. To publish it, change it to draft = false.\n")
	} else {
		a.sayf("Add words of your own if you like. Then build, or run: fightsheet newsletter export --format discord\n")
	}
	return nil
}

func (a *app) writeIssue(folder *logbook.Folder, issue *edition.Issue, draft bool) (string, error) {
	title, err := toml.Marshal(map[string]string{"title": issue.Title})
	if err != nil {
		return "", err
	}
	if issue.Title == "" {
		title = []byte("# title = \"Left out, the lead story's headline is the title\"\n")
	}
	name := folder.Free(fmt.Sprintf("%s/%03d", load.IssueFolder, issue.Number), ".md")
	text := fmt.Appendf(nil, "+++\n%sdate = %s\nnumber = %d\ndraft = %t\n# Your own words go under the next line. The results and rankings write themselves.\n+++\n", title, issue.Date, issue.Number, draft)
	return filepath.Join(a.dir, load.Folder, name), folder.SaveNew(name, text)
}

func tellCoverage(h *history.History, issue *edition.Issue) string {
	const named = 5
	gathered, since := news.Gather(h, issue), "so far"
	if issue.Previous != nil {
		since = fmt.Sprintf("since No. %d, of %s", issue.Previous.Number, issue.Since().Long())
	}
	reveals := len(slices.DeleteFunc(slices.Clone(gathered.Gossip), func(s news.Story) bool { return s.Bout == nil && s.Event.Kind != edition.Unmasked }))
	changes := len(slices.DeleteFunc(slices.Clone(gathered.Titles), func(s news.Story) bool { return !s.ChangesTitle() }))
	all := listed(count{gathered.Fought, "bout"}, count{changes, "title change"}, count{len(gathered.Upsets), "upset"}, count{len(gathered.Debuts), "debut"}, count{reveals, "reveal"},
		count{len(gathered.Gossip) - reveals, "career entry"}, count{len(gathered.Resolves), "Resolve roll"})
	if all == "" {
		return "Nothing has happened " + since + ", so it has only the rankings.\n"
	}
	text := "It covers " + all + " " + since + ".\n  Lead: " + newsletter.NewEditor(locale.English(), h).Headline(issue) + "\n"
	for _, night := range gathered.Nights[:min(len(gathered.Nights), named)] {
		text += "  " + night.Card.Date.String() + "  " + night.Card.Name.Text + "\n"
	}
	if len(gathered.Nights) > named {
		text += "  and " + english.Count(len(gathered.Nights)-named, "earlier card") + "\n"
	}
	return text
}
