package author

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site/theme"
)

// FindThemeItems returns the parts of the built-in theme that some typed names mean.
func FindThemeItems(names []string) ([]theme.Item, error) {
	var items []theme.Item
	for _, name := range names {
		item, found := theme.Find(name)
		if !found {
			return nil, noSuchThemeItem(name)
		}
		items = append(items, item)
	}
	return items, nil
}

func noSuchThemeItem(typed string) error {
	var names []string
	for _, item := range theme.Catalogue {
		names = append(names, item.Short(), path.Base(item.Name), item.Name)
	}
	if meant, ok := spelling.Closest(typed, names); ok {
		return fmt.Errorf("the theme has no %q: did you mean %s?", typed, meant)
	}
	return fmt.Errorf("the theme has no %q. For its list, run: fightsheet theme", typed)
}

// OwnThemeFiles returns the paths of the files and folders in a campaign's templates. They are keyed
// in lower case, because a file replaces the built-in one whatever the case of its name.
func OwnThemeFiles(dir string) map[string]string {
	own, templates := map[string]string{}, os.DirFS(filepath.Join(dir, theme.Folder))
	_ = fs.WalkDir(templates, ".", func(name string, _ fs.DirEntry, _ error) error { // with no folder there are none
		own[strings.ToLower(name)] = name
		return nil
	})
	return own
}

// ProposeThemeCopies copies parts of the built-in theme into the campaign's templates, unless one of
// their files is there already. The campaign may have errors.
func (t *Transaction) ProposeThemeCopies(items []theme.Item) (*Proposal, error) {
	files := map[string][]byte{}
	for _, item := range items {
		itsFiles, err := item.Files(t.Before.Locale.Tag)
		if err != nil {
			return nil, err
		}
		maps.Copy(files, itsFiles)
	}
	own := OwnThemeFiles(t.dir)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if own[name] != "" || t.templates.has(name) {
			return nil, &problem.Refusal{
				Reason: t.templates.onDisk(cmp.Or(own[name], name)) + " is there already, so nothing was written",
				Advice: "Edit that one. For a fresh copy, move it out of " + theme.Folder + " first.",
			}
		}
	}
	return t.Propose(newFiles(theme.Folder, files))
}
