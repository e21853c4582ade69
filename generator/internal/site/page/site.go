// Package page is what every family of pages builds on: the list of files, the frame round a page,
// and the paging of long lists.
package page

import (
	"bytes"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/history/secrets"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/newsletter"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/theme"
)

// File is one address of a site.
type File struct {
	Address string
	// Render appends the file's bytes.
	Render func(*bytes.Buffer) error
}

// Site is what any page may draw on. Once its files are listed, nothing in it changes.
type Site struct {
	*history.History
	// Writer shows prose for pages one folder down, which is all of them but the front page.
	*markup.Writer
	L      *locale.Locale
	Theme  *theme.Theme
	Flags  tell.Flags
	Ranked *history.Rankings
	Editor *newsletter.Editor
	// Posters gives the whole address of a page's picture for link previews.
	Posters map[string]string
	// These are worked out when first needed. Roster is the fighters by name, and ReportPages gives
	// the page of a manager's report that a fighter is on.
	Roster         func() []*edition.Fighter
	TournamentsWon func() map[*edition.Profile][]*edition.Tournament
	ReportPages    func() map[*edition.Fighter]int

	files    *[]File
	frames   *sync.Map // of *frame, by folder
	mentions mentions
}

// NewSite starts a site with no files.
func NewSite(h *history.History, look *theme.Theme) *Site {
	l := look.Locale
	s := &Site{
		History: h, L: l, Theme: look,
		Flags: tell.NewFlags(l, secrets.Of(h)), Ranked: h.Rankings(), Editor: newsletter.NewEditor(l, h), Posters: map[string]string{},
		Roster: sync.OnceValue(func() []*edition.Fighter {
			return locale.SortByName(l, h.Fighters, func(f *edition.Fighter) campaign.Name { return f.Name })
		}),
		TournamentsWon: sync.OnceValue(func() map[*edition.Profile][]*edition.Tournament { return records.TournamentsWon(h.Edition) }),
		ReportPages:    sync.OnceValue(func() map[*edition.Fighter]int { return reportPages(h.Managers) }),
		files:          new([]File), frames: &sync.Map{},
	}
	return s.WithRoot("../")
}

func reportPages(managers []*edition.Group) map[*edition.Fighter]int {
	pages := map[*edition.Fighter]int{}
	for _, manager := range managers {
		for n, f := range edition.PlayersFirst(manager.Members) {
			pages[f] = n/address.StablePerPage + 1
		}
	}
	return pages
}

// WithRoot returns the same site, for HTML that reaches the top of it by another way.
func (s *Site) WithRoot(root string) *Site {
	other := *s
	other.Writer = &markup.Writer{Locale: s.L, Root: root}
	other.mentions = newMentions(s.History)
	return &other
}

// Say fills in a phrase as plain text, for a view's string.
func (s *Site) Say(key string, blanks ...any) string { return s.L.Say(key, blanks...) }

// Tell fills in a phrase whose blanks may be prose, for a view's HTML.
func (s *Site) Tell(key string, blanks ...any) markup.HTML {
	return s.HTML(prose.Say(s.L, key, blanks...))
}

// Files returns all that have been added.
func (s *Site) Files() []File { return *s.files }

// Add adds a file.
func (s *Site) Add(at string, render func(*bytes.Buffer) error) {
	*s.files = append(*s.files, File{at, render})
}

// AddBytes adds a file that is ready.
func (s *Site) AddBytes(at string, data []byte) {
	s.Add(at, func(b *bytes.Buffer) error {
		_, err := b.Write(data)
		return err
	})
}

// HasFeed reports whether the site has a feed and posters, which need whole addresses.
func (s *Site) HasFeed() bool { return s.BaseURL != "" && s.Secrets == nil }
