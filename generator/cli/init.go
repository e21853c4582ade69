package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/load"
)

func (a *app) initCommand() *cobra.Command {
	var code string
	shipped := strings.Join(lists.Map(author.StarterLanguages(), language.Tag.String), " or ")
	command := &cobra.Command{
		Use:   "init [folder]",
		Short: "Start a small campaign to type over",
		Long:  "Init writes a small campaign, with comments that show what to change. It overwrites nothing.",
		Example: `  fightsheet init my-campaign
  fightsheet init               in this folder
  fightsheet init minha-campanha --language pt-BR`,
		Args: cobra.MaximumNArgs(1),
		RunE: action(func(command *cobra.Command, args []string) error {
			tag, known := campaign.LanguageCalled(code)
			switch {
			case !known || !slices.Contains(author.StarterLanguages(), tag):
				return usageError{fmt.Errorf("--language takes %s, and not %q", shipped, code)}
			case len(args) == 0:
				return a.start(command.Context(), a.dir, tag)
			case filepath.IsAbs(args[0]):
				return a.start(command.Context(), args[0], tag)
			}
			return a.start(command.Context(), filepath.Join(a.dir, args[0]), tag)
		}),
	}
	command.Flags().StringVar(&code, "language", "en", "the `code` of the campaign's language: "+shipped)
	return command
}

func (a *app) start(ctx context.Context, dir string, tag language.Tag) error {
	if err := author.Start(ctx, dir, author.Options{Command: "init", Waiting: a.sayWaiting}, tag); err != nil {
		return err
	}
	night := author.StarterNight(tag)
	a.sayf(`Started a campaign in %s:

  %-*s   its title and rules
  %-*s   who fights
  %s   one night's results

Type over them with any text editor. Then:

  fightsheet standings%s
  fightsheet serve --open%[7]s
  fightsheet build%[7]s
`, filepath.Join(dir, load.Folder), len(night), load.SettingsFile, len(night), "fighters.toml", night, dirFlag(dir))
	return nil
}
