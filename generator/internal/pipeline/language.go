package pipeline

import (
	"io/fs"
	"path/filepath"
	"strings"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site/theme"
)

// chooseWords returns the site's language, and gives the options its defaults. Like a fault in a
// template, one in a phrase file is a problem only if pages are asked for.
func chooseWords(source Source, options *Options, settings *campaign.Settings, problems *problem.List) *locale.Locale {
	if !options.Pages {
		problems = new(problem.List)
	}
	l := options.Locale
	if l == nil {
		l = theme.Language(source.Templates, settings.Language, settings.LanguageAt, problems)
	}
	options.Defaults = edition.Defaults{
		Title: l.Say("defaults.title"), Division: campaign.NewName(l.Say("defaults.division")), Shown: options.Pages,
		Basic: lists.Keep(lists.Map(strings.Split(l.Say("defaults.basic"), ","), campaign.Tidy),
			func(name string) bool { return name != "" }),
	}
	return l
}

// Language returns that of the campaign in a folder, without reading its logs. With no campaign there, it is the one asked for.
func Language(dir string, otherwise language.Tag) *locale.Locale {
	tag, templates := otherwise, fs.FS(nil)
	if content, err := disk.Open(filepath.Join(dir, load.Folder)); err == nil {
		defer content.Close()
		tag = load.Language(content)
	}
	if own, err := disk.Open(filepath.Join(dir, theme.Folder)); err == nil {
		defer own.Close()
		templates = own
	}
	return theme.Language(templates, tag, problem.Spot{}, new(problem.List))
}
