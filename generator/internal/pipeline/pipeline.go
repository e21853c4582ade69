// Package pipeline runs the stages in order:
//
//	files ─load→ campaign ─tell→ edition ─replay→ history ─say→ prose ─lay out→ pages
//
// Run goes as far as the history, and lists the site's files. Each file says its prose
// and lays it out when it is rendered.
//
// Any stage may report problems. After an error no later stage's result is used,
// but every stage that can still find problems runs.
package pipeline

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/disk"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/theme"
)

// Source is a campaign folder. Templates is nil if it has none. Around is the campaign folder
// itself, in which to look for logs that missed Content. It may be nil.
type Source struct{ Content, Templates, Around fs.FS }

// Options say how to read a campaign.
type Options struct {
	edition.Options
	// GM asks for the truth, in place of what the players know.
	GM bool
	// Strict makes warnings errors.
	Strict bool
	// Pages asks for the site, as well as the history.
	Pages bool
	// OnDemand says that few pages will be rendered. Then the GM's templates are
	// tried on every page of a large site only when a template has changed.
	OnDemand bool
	// Progress is called for each file that is read, from any goroutine. It may be nil.
	Progress func(total int)
	// Unsaved has files to read as if they were in the content folder, by their paths there.
	Unsaved map[string][]byte
	// Removed has files to read the content folder without, by their paths there.
	Removed map[string]bool
	// Templates, unless it is nil, is read in place of the campaign's templates folder.
	Templates fs.FS
	// Locale, unless it is nil, is used in place of the campaign's language.
	Locale *locale.Locale
	// Cache may be nil.
	Cache *Cache
}

// largeSite is the number of files from which a site takes too long to render in full at every save.
const largeSite = 1000

// Result is what a run found. If any problem is an error, only Problems and Locale are set.
type Result struct {
	Problems problem.List
	// Locale is the site's language, with the campaign's own phrases.
	Locale *locale.Locale
	// Campaign has every secret. It is set only without Options.Pages, so that it can be freed while a site is rendered.
	Campaign *campaign.Campaign
	// Today is the day that the players' edition stands at, whichever edition is asked for.
	Today    campaign.Date
	HeldBack edition.HeldBack
	// Divisions are the campaign's, whether or not the edition has them yet.
	Divisions []campaign.Name
	// A new issue takes the number NextIssue, and must be dated after LastIssue.
	NextIssue int
	LastIssue campaign.Date
	History   *history.History
	// Publish is from the settings. It is in no edition, since it may hold a password.
	Publish campaign.Publish
	// Theme and Files come with Options.Pages.
	Theme *theme.Theme
	Files []site.File
}

// Run reads a campaign.
func Run(source Source, options Options) *Result {
	if options.Progress == nil {
		options.Progress = func(int) {}
	}
	if options.Templates != nil {
		source.Templates = options.Templates
	}
	if len(options.Removed) > 0 {
		source.Content = without{source.Content, options.Removed}
	}
	cache := cmp.Or(options.Cache, &Cache{})
	c, problems := load.Campaign(source.Content, source.Around, options.Unsaved, &cache.files, options.Progress)
	words := chooseWords(source, &options, &c.Settings, &problems)
	read := cache.reading(c, options)
	problems = slices.Concat(problems, read.problems)

	// Both editions are told, so that both are checked. The GM's is replayed only if it is wanted.
	players, truth, script := &read.players, &read.truth, read.script
	var look *theme.Theme
	var themeProblems problem.List
	replay := !problems.Failed()
	inParallel(
		func() { players.run(script.TellPlayers, options.Options, replay) },
		func() {
			truth.run(script.TellGM, options.Options, replay && (options.GM || cache.ReplayBoth))
			if options.Pages {
				look = theme.Load(source.Templates, words, &themeProblems)
			}
		},
	)
	problems = slices.Concat(problems, players.problems, truth.problems, themeProblems)
	if options.Strict {
		problems = problems.Strict()
	}
	if problems.Failed() {
		return &Result{Problems: problems.Sorted(), Locale: words}
	}

	r := &Result{
		Problems:  problems.Sorted(),
		Locale:    words,
		Today:     players.history.Today,
		HeldBack:  players.held,
		Divisions: script.Divisions(),
		History:   players.history,
		Theme:     look,
		Publish:   c.Settings.Publish,
	}
	r.NextIssue, r.LastIssue = script.NextIssue()
	if options.GM {
		r.HeldBack = truth.held
		r.History = truth.history
		r.History.Billed = players.history
	}
	if !options.Pages {
		r.Campaign = read.campaign
		return r
	}

	r.Files = site.Plan(r.History, look)
	triedAlready := options.OnDemand && len(r.Files) >= largeSite && look.SameTemplates(cache.tried)
	if !triedAlready {
		site.Try(r.Files, look, &problems)
		if problems.Failed() {
			return &Result{Problems: problems.Sorted(), Locale: words}
		}
		cache.tried = look
	}
	return r
}

// inParallel calls two functions at once, and waits for both.
func inParallel(one, other func()) {
	var group sync.WaitGroup
	group.Go(one)
	other()
	group.Wait()
}

// ErrNoCampaign is the error for a folder with no content folder in it.
var ErrNoCampaign = errors.New("no campaign")

// Read runs the campaign in a folder on disk. No path or link can lead out of its
// content and templates folders.
func Read(dir string, options Options) (*Result, error) {
	content, err := disk.Open(filepath.Join(dir, load.Folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNoCampaign
	}
	if err != nil {
		return nil, err
	}
	defer content.Close()
	source := Source{Content: content}
	if around, err := disk.Open(filepath.Clean(dir)); err == nil {
		defer around.Close()
		source.Around = around
	}

	templates, err := disk.Open(filepath.Join(dir, theme.Folder))
	if err == nil {
		defer templates.Close()
		source.Templates = templates
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return Run(source, options), nil
}
