package cli

import (
	"context"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/site/theme"
)

func (a *app) themeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "theme [file...]",
		Short: "List the site's built-in files, or copy some to change",
		Long: `Theme lists the files that give the site its look. Name some, and it copies them into
templates, where your changes replace the built-in ones. It overwrites nothing.
To go back, delete your copy.`,
		Example: `  fightsheet theme
  fightsheet theme colours
  fightsheet theme masthead card.html`,
		RunE: action(func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				a.listTheme()
				return nil
			}
			return a.copyTheme(command.Context(), args)
		}),
	}
	for _, item := range theme.Catalogue {
		command.ValidArgs = append(command.ValidArgs, cobra.CompletionWithDesc(item.Name, item.About))
	}
	return command
}

func (a *app) listTheme() {
	own := author.OwnThemeFiles(a.dir)
	for _, item := range theme.Catalogue {
		if own[item.Name] != "" {
			item.About += " (you have your own)"
		}
		a.sayf("%-20s %s\n", item.Name, item.About)
	}
	a.sayf("\nTo change one, copy it first, as in: fightsheet theme colours\n")
}

func (a *app) copyTheme(ctx context.Context, names []string) error {
	items, err := author.FindThemeItems(names)
	if err != nil {
		return usageError{err}
	}
	t, err := a.begin(ctx, pipeline.Options{})
	if err != nil {
		return err
	}
	defer t.Close()
	p, err := t.ProposeThemeCopies(items)
	if err != nil {
		return err
	}
	if err := a.save(p); err != nil {
		return err
	}
	for _, path := range p.Paths() {
		a.sayf("Wrote %s\n", a.inCampaign(path))
	}
	a.sayf("Edit with any text editor. To see each save, run: fightsheet serve --open%s\n", dirFlag(a.dir))
	return nil
}
