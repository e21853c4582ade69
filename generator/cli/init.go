package cli

import (
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/load"
)

func (a *app) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [folder]",
		Short: "Start a small campaign to type over",
		Long:  "Init writes a small campaign, with comments that show what to change. It overwrites nothing.",
		Example: `  fightsheet init my-campaign
  fightsheet init               in this folder`,
		Args: cobra.MaximumNArgs(1),
		RunE: action(func(command *cobra.Command, args []string) error {
			switch {
			case len(args) == 0:
				return a.start(command.Context(), a.dir)
			case filepath.IsAbs(args[0]):
				return a.start(command.Context(), args[0])
			}
			return a.start(command.Context(), filepath.Join(a.dir, args[0]))
		}),
	}
}

func (a *app) start(ctx context.Context, dir string) error {
	if err := author.Start(ctx, dir, author.Options{Command: "init", Waiting: a.sayWaiting}); err != nil {
		return err
	}
	a.sayf(`Started a campaign in %s:

  campaign.toml            its title and rules
  fighters.toml            who fights
  bouts/first-night.toml   one night's results

Type over them with any text editor. Then:

  fightsheet standings%s
  fightsheet serve --open%[2]s
  fightsheet build%[2]s
`, filepath.Join(dir, load.Folder), dirFlag(dir))
	return nil
}
