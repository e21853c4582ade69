package cli

import (
	"os"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/publish/diff"
	"fightsheet/generator/internal/publish/output"
)

func (a *app) diffCommand() *cobra.Command {
	options := pipeline.Options{Pages: true}
	var out string
	var asJSON bool
	command := &cobra.Command{
		Use:   "diff",
		Short: "Say what a build would change for the players",
		Long: `Diff compares the campaign with the site that was last built. It lists what would
become public, the standings that would move, and the back issues that would be
rewritten. It writes nothing.`,
		Example: `  fightsheet diff
  fightsheet diff --as-of 1994-09-01   see what that day brings out`,
		Args: noArguments,
		RunE: action(func(*cobra.Command, []string) error { return a.diff(options, a.outputFolder(out, options.GM), asJSON) }),
	}
	readingFlags(command, &options)
	command.Flags().StringVar(&out, "out", "", "compare with the site in this `folder` instead")
	command.Flags().BoolVar(&asJSON, "json", false, "print every change, as JSON")
	return command
}

func (a *app) diff(options pipeline.Options, folder *output.Folder, asJSON bool) error {
	result, err := a.read(options, "")
	if err != nil {
		return err
	}
	written, err := folder.Written()
	if err != nil {
		return err
	}
	report, err := diff.Compare(os.DirFS(folder.Dir), written, result.Files)
	if err != nil {
		return err
	}
	if asJSON {
		return a.sayJSON(report)
	}
	if !report.Built {
		a.sayf("No site has been built in %s, so all of this is new.\n\n", folder.Dir)
	}
	a.sayf("%s", report.Text(result.History.Divisions, result.History.Today, diff.Wording{Subject: "A build", WholeFlag: "--json"}))
	return nil
}
