package cli

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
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

func (a *app) inTheme(name string) string {
	return filepath.Join(a.dir, theme.Folder, filepath.FromSlash(name))
}

// ownCopies gives the campaign's theme files and folders by their paths in lower case, which is how they count.
func (a *app) ownCopies() map[string]string {
	own := map[string]string{}
	_ = fs.WalkDir(os.DirFS(a.inTheme("")), ".", func(name string, _ fs.DirEntry, _ error) error { // with no folder there are none
		own[strings.ToLower(name)] = name
		return nil
	})
	return own
}

func (a *app) listTheme() {
	own := a.ownCopies()
	for _, item := range theme.Catalogue {
		if own[item.Name] != "" {
			item.About += " (you have your own)"
		}
		a.sayf("%-20s %s\n", item.Name, item.About)
	}
	a.sayf("\nTo change one, copy it first, as in: fightsheet theme colours\n")
}

// chooseFiles returns the built-in files that some names mean.
func chooseFiles(names []string) (map[string][]byte, error) {
	chosen := map[string][]byte{}
	for _, name := range names {
		item, found := theme.Find(name)
		if !found {
			return nil, usageError{noSuchThemeFile(name)}
		}
		files, err := item.Files()
		if err != nil {
			return nil, err
		}
		maps.Copy(chosen, files)
	}
	return chosen, nil
}

func noSuchThemeFile(typed string) error {
	var names []string
	for _, item := range theme.Catalogue {
		names = append(names, item.Short(), filepath.Base(item.Name), item.Name)
	}
	if meant, ok := spelling.Closest(typed, names); ok {
		return fmt.Errorf("the theme has no %q: did you mean %s?", typed, meant)
	}
	return fmt.Errorf("the theme has no %q. For its list, run: fightsheet theme", typed)
}

func (a *app) copyTheme(ctx context.Context, names []string) error {
	files, err := chooseFiles(names)
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(a.dir, load.Folder)); err != nil {
		return a.noCampaign()
	}
	if err := os.MkdirAll(a.inTheme(""), 0o777); err != nil {
		return err
	}
	folder, err := logbook.Open(ctx, a.inTheme(""), a.sayWaiting)
	if err != nil {
		return err
	}
	defer folder.Close()
	names = slices.Sorted(maps.Keys(files))
	own := a.ownCopies()
	for _, name := range names {
		if own[name] != "" || folder.Has(name) {
			return &problem.Refusal{Reason: a.inTheme(cmp.Or(own[name], name)) + " is there already, so nothing was written", Advice: "Edit that one. For a fresh copy, move it out of " + theme.Folder + " first."}
		}
	}
	for _, name := range names {
		if err := folder.SaveNew(name, files[name]); err != nil {
			return err
		}
		a.sayf("Wrote %s\n", a.inTheme(name))
	}
	a.sayf("Edit with any text editor. To see each save, run: fightsheet serve --open%s\n", dirFlag(a.dir))
	return nil
}
