package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/history/stories"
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
	t, err := a.begin(ctx, options)
	if err != nil {
		return err
	}
	defer t.Close()
	result := t.Before
	if err := a.report(result.Problems, nothingWritten); err != nil {
		return err
	}
	p, err := t.ProposeIssue(title, draft, time.Now())
	switch {
	case errors.Is(err, author.ErrNoToday):
		return &problem.Refusal{Reason: err.Error(), Advice: "Log a bout first, or give the day, as in --as-of 1994-03-20."}
	case errors.As(err, new(*author.TooSoonError)):
		a.warnf("%s", heldUntilLater(result.HeldBack, options.AsOf != 0))
		return &problem.Refusal{
			Reason: err.Error(),
			Advice: "Log the next bouts first, or give a later day with --as-of. If the settings have a today, move it on.",
		}
	case err != nil:
		return err
	}
	if err := a.save(p.Proposal); err != nil {
		return err
	}
	issue, name := p.Issue, a.inCampaign(p.Path)
	a.sayf("Started No. %d, dated %s, in %s.\n%s", issue.Number, issue.Date.Long(), name, tellCoverage(result.History, issue))
	a.warnf("%s", heldUntilLater(result.HeldBack, options.AsOf != 0))
	if draft {
		a.sayf("Read it with: fightsheet serve. To publish it, change it to draft = false.\n")
	} else {
		a.sayf("Add words of your own if you like. Then build, or run: fightsheet newsletter export --format discord\n")
	}
	return nil
}

func tellCoverage(h *history.History, issue *edition.Issue) string {
	const named = 5
	gathered, since := news.Gather(h, issue), "so far"
	if issue.Previous != nil {
		since = fmt.Sprintf("since No. %d, of %s", issue.Previous.Number, issue.Since().Long())
	}
	var changes, reveals, entries int
	for _, s := range stories.NewFinder(h).Find(issue).All() {
		if s.ChangesTitle() {
			changes++
		}
		if s.IsGossip() && (s.Bout != nil || s.Event.Kind == edition.Unmasked) {
			reveals++
		} else if s.IsGossip() {
			entries++
		}
	}
	all := listed(count{gathered.Fought, "bout"}, count{changes, "title change"}, count{len(gathered.Upsets), "upset"},
		count{len(gathered.Debuts), "debut"}, count{reveals, "reveal"},
		count{entries, "career entry"}, count{len(gathered.Resolves), "Resolve roll"},
		count{len(gathered.RuleChanges), "rule change"})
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
