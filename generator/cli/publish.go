package cli

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/publish/diff"
	"fightsheet/generator/internal/publish/outbox"
)

const nothingPublished = "Nothing was published."

// publishing is what the command line asks of publish.
type publishing struct {
	outbox.Options
	to, branch, zip string
	yes, dryRun, gm bool
}

func (a *app) publishCommand() *cobra.Command {
	var asked publishing
	command := &cobra.Command{
		Use:   "publish",
		Short: "Send the players' edition to a git branch, or make a zip of it",
		Long: `Publish builds the players' edition, shows what becomes public and what is withdrawn
since the last publication, asks, and sends it. It never sends the GM's edition.

It pushes with your own git, and so with your own sign-in. The settings can hold
to and branch, under [publish]. A zip is for a drag-and-drop host, and needs no git.`,
		Example: `  fightsheet publish --to https://github.com/YOU/fight-sheet.git
  fightsheet publish --zip site.zip
  fightsheet publish --yes             to where the settings say, without asking`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 { // which is not repeated, since it may hold a password
				return errors.New("put --to before a repository, --zip before a file, or -C before the campaign's folder")
			}
			return nil
		},
		RunE: action(func(command *cobra.Command, _ []string) error {
			if err := asked.check(command.Flags().Changed); err != nil {
				return usageError{err}
			}
			ctx, stop := untilInterrupted(command.Context())
			defer stop()
			return a.publish(ctx, asked)
		}),
	}
	flags := command.Flags()
	flags.StringVar(&asked.to, "to", "", "push to this git `remote`: an address, a folder, or a name such as origin")
	flags.StringVar(&asked.branch, "branch", "", "push to this `branch` (default "+outbox.DefaultBranch+")")
	flags.StringVar(&asked.zip, "zip", "", "write a zip to this `file` instead")
	flags.BoolVarP(&asked.yes, "yes", "y", false, "do not ask")
	flags.BoolVar(&asked.dryRun, "dry-run", false, "list every change, and send nothing")
	flags.Var(dateFlag{&asked.AsOf}, "as-of", "take this day, such as 1994-03-12, as today")
	flags.BoolVar(&asked.Strict, "strict", false, "treat warnings as errors")
	flags.BoolVar(&asked.gm, "gm", false, "")
	flags.Lookup("gm").Hidden = true
	return command
}

// check refuses an empty value too, which would otherwise send the site to where the settings say.
func (asked publishing) check(given func(flag string) bool) error {
	switch {
	case asked.gm:
		return errors.New("what is published is for the players, so publish does not take --gm")
	case given("zip") && (given("to") || given("branch")):
		return errors.New("give either --zip, or --to and --branch")
	case given("zip") && asked.zip == "":
		return errors.New("--zip needs the name of a file")
	case given("to") && outbox.CheckRemote(asked.to) != nil:
		return outbox.CheckRemote(asked.to)
	case given("branch"):
		return outbox.CheckBranch(asked.branch)
	}
	return nil
}

func (a *app) publish(ctx context.Context, asked publishing) error {
	edition, err := a.buildForPlayers(asked.Options)
	if err != nil {
		return err
	}
	keyboard := a.newPrompter()
	parcel, err := a.prepare(ctx, edition, asked, keyboard.terminal != nil)
	if errors.Is(err, context.Canceled) {
		a.warnf("Stopped. %s\n", nothingPublished)
		return errReported
	} else if err != nil {
		return err
	}
	defer parcel.Close()
	if !parcel.Report.Changed && asked.zip == "" {
		a.sayf("%s", lines("Nothing has changed: "+parcel.Where+" has this edition already."))
		return nil
	}
	a.showParcel(edition, parcel, asked)
	if asked.dryRun {
		a.sayf("This was a dry run. %s\n", nothingPublished)
		return nil
	}
	if !asked.yes {
		if err := keyboard.confirmPublishing(parcel.Where); err != nil {
			return err
		}
	}
	if err := parcel.Send(ctx); errors.Is(err, context.Canceled) {
		a.warnf("Stopped. The site is whole: either as it was, or as shown. To see which, publish again.\n")
		return errReported
	} else if err != nil {
		a.explain(err)
		a.warnf("%s\n", nothingPublished)
		return errReported
	}
	a.sayPublished(edition, parcel, asked)
	return nil
}

func (a *app) buildForPlayers(options outbox.Options) (*outbox.Edition, error) {
	bar := newProgress(a.stderr, "Reading")
	options.Progress = bar.step
	edition, err := outbox.Build(a.dir, options)
	bar.finish()
	if errors.Is(err, pipeline.ErrNoCampaign) {
		return nil, a.noCampaign()
	} else if err != nil {
		return nil, err
	}
	return edition, a.report(edition.Problems, nothingPublished)
}

func (a *app) prepare(ctx context.Context, edition *outbox.Edition, asked publishing, attended bool) (*outbox.Parcel, error) {
	if asked.zip != "" {
		return edition.ForZip(asked.zip)
	}
	branch := outbox.Branch{Remote: asked.to, Base: ".", Name: cmp.Or(asked.branch, edition.Publish.Branch), Attended: attended}
	if asked.to == "" {
		branch.Remote, branch.Base = edition.Publish.To, a.dir
	}
	if branch.Remote == "" {
		return nil, usageError{errors.New("say where to publish: --to REMOTE for git, or --zip FILE for a drag-and-drop host. " +
			"To keep the remote, set to under [publish] in " + load.Folder + "/" + load.SettingsFile)}
	}
	return edition.ForBranch(ctx, branch)
}

func (a *app) showParcel(edition *outbox.Edition, parcel *outbox.Parcel, asked publishing) {
	report, h := parcel.Report, edition.History
	switch {
	case parcel.Unreadable:
		a.sayf("The last publication is damaged, so all of this is listed as new, and nothing as withdrawn.\n\n")
	case !report.Built:
		a.sayf("This is the first publication, so all of it is new.\n\n")
	case asked.zip != "":
		a.sayf("This is since the last zip that was made, whether or not you uploaded it.\n\n")
	}
	wording := diff.Wording{Subject: "Publishing", WholeFlag: "--dry-run"}
	if asked.dryRun {
		wording.WholeFlag = ""
	}
	a.sayf("%s", report.Text(h.Divisions, h.Today, wording))
	a.sayf("%s", strings.Replace(heldBack(edition.HeldBack, asked.AsOf != 0), " To see them, add --gm.", "", 1))
	if asked.zip == "" && len(report.Withdrawn) > 0 {
		a.sayf("Note: what is taken off the site can still be read in the branch's history.\n")
	}
	if parcel.BesideCampaign {
		a.sayf("Note: the campaign is pushed to this repository too. Keep it private, or the players can read your secrets there.\n")
	}
}

// confirmPublishing fails unless the GM says yes.
func (p *prompter) confirmPublishing(where string) error {
	if p.terminal == nil {
		return &problem.Refusal{Reason: "there is no terminal to ask at, so nothing was published", Advice: "To publish this, add --yes."}
	}
	answer, _ := p.line("Publish this to " + problem.Printable(where) + "? [y/N]")
	if strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes") {
		return nil
	}
	p.warnf("%s\n", nothingPublished)
	return errReported
}

func (a *app) sayPublished(edition *outbox.Edition, parcel *outbox.Parcel, asked publishing) {
	if asked.zip != "" {
		a.sayf("%s", lines("Wrote "+parcel.Where+". Drop it on your host, in place of the whole site."))
	} else {
		a.sayf("%s", lines("Published to "+parcel.Where+"."))
	}
	if address := edition.History.BaseURL; address != "" {
		a.sayf("%s", lines("The players read it at "+address))
	} else {
		a.sayf("Once the site has an address, set base_url in %s/%s, for its feed and link posters.\n", load.Folder, load.SettingsFile)
	}
}
