package cli

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
)

//go:embed starter
var starter embed.FS

func (a *app) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [folder]",
		Short: "Start a small campaign to type over",
		Long:  "Init writes a small campaign, with comments that show what to change. It overwrites nothing.",
		Example: `  fightsheet init my-campaign
  fightsheet init               in this folder`,
		Args: cobra.MaximumNArgs(1),
		RunE: action(func(_ *cobra.Command, args []string) error {
			switch {
			case len(args) == 0:
				return a.start(a.dir)
			case filepath.IsAbs(args[0]):
				return a.start(args[0])
			}
			return a.start(filepath.Join(a.dir, args[0]))
		}),
	}
}

func (a *app) start(dir string) error {
	content := filepath.Join(dir, load.Folder)
	entries, _ := os.ReadDir(content) // if it cannot be read, writing says why
	for _, entry := range entries {
		if !load.Skipped(entry.Name()) {
			return &problem.Refusal{
				Reason: content + " has files in it already, so nothing was written",
				Advice: "To start another campaign, name a new folder: fightsheet init my-campaign",
			}
		}
	}
	files, err := fs.Sub(starter, "starter")
	if err != nil {
		return err
	}
	if err := os.CopyFS(content, files); err != nil {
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
`, content, dirFlag(dir))
	return nil
}
