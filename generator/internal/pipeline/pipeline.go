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
	r, players, truth := tell(source, &options)
	sound := !r.Problems.Failed()
	inParallel(
		func() {
			if sound {
				players.replay()
			}
		},
		func() {
			if sound && truth != nil {
				truth.replay()
			}
			if options.Pages {
				r.Theme = theme.Load(source.Templates, r.Locale, &r.Problems)
			}
		},
	)
	if options.Strict {
		r.Problems = r.Problems.Strict()
	}
	if r.Problems = r.Problems.Sorted(); r.Problems.Failed() {
		return &Result{Problems: r.Problems, Locale: r.Locale}
	}
	r.Today, r.HeldBack, r.History = players.history.Today, players.held, players.history
	if options.GM {
		r.HeldBack, r.History = truth.held, truth.history
		r.History.Billed = players.history
	}
	if options.Pages {
		return plan(r, options)
	}
	return r
}

// tell loads a campaign and tells both editions, so that both are checked. The GM's is nil unless it is wanted.
// For pages, nothing that it returns refers to the campaign, which can then be freed.
func tell(source Source, options *Options) (r *Result, players, truth *telling) {
	cache := cmp.Or(options.Cache, &Cache{})
	c, problems := load.Campaign(source.Content, source.Around, options.Unsaved, &cache.files, options.Progress)
	r = &Result{Locale: chooseWords(source, options, &c.Settings, &problems), Publish: c.Settings.Publish}
	read := cache.reading(c, *options)
	r.Problems = slices.Concat(problems, read.problems, read.players.problems, read.truth.problems)
	r.Divisions = read.script.Divisions()
	r.NextIssue, r.LastIssue = read.script.NextIssue()
	if !options.Pages {
		r.Campaign = read.campaign
	}
	if options.GM || cache.ReplayBoth {
		truth = read.truth
	}
	return r, read.players, truth
}

// plan lists the site's files, and tries any templates of the GM's on them.
func plan(r *Result, options Options) *Result {
	cache := cmp.Or(options.Cache, &Cache{})
	r.Files = site.Plan(r.History, r.Theme)
	if options.OnDemand && len(r.Files) >= largeSite && r.Theme.SameTemplates(cache.tried) {
		return r
	}
	problems := slices.Clone(r.Problems)
	if site.Try(r.Files, r.Theme, &problems); problems.Failed() {
		return &Result{Problems: problems.Sorted(), Locale: r.Locale}
	}
	cache.tried = r.Theme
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
