// Package letter is an issue of the newsletter on its own, to be sent out: as prose, as one HTML
// file, and as HTML for a mail.
package letter

import (
	"net/url"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/site/issues"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/theme"
)

// Letter is one issue, written out.
type Letter struct {
	*edition.Issue
	// Title is never empty.
	Title string
	// Site is the campaign's title, and BaseURL its address, if it has one.
	Site, BaseURL string
	Locale        *locale.Locale
	// Prose is all that it says, with the GM's notes rendered.
	Prose prose.Text

	// body is the issue as its page has it. Its addresses start with BaseURL.
	body markup.HTML
	// titleEms is the length of line that Site needs.
	titleEms int
	// images and assets are by their addresses within the site.
	images map[string]*campaign.Image
	assets map[string][]byte
}

// New writes out an issue.
func New(h *history.History, look *theme.Theme, issue *edition.Issue) (*Letter, error) {
	s := page.NewSite(h, look).WithRoot(h.BaseURL)
	body, err := issues.Body(s, issue)
	if err != nil {
		return nil, err
	}
	l := &Letter{
		Issue: issue, Title: s.Editor.Title(issue), Site: h.Title, BaseURL: h.BaseURL, Locale: s.L,
		body: body, titleEms: s.TitleEms(), images: map[string]*campaign.Image{}, assets: look.Assets,
	}
	for _, image := range h.Images {
		l.images[address.Images+image.Name] = image
	}
	if look.Custom() && !look.OnlyMasthead() {
		l.Prose = markup.Read(body) // the GM's templates may have changed what it says
	} else {
		rendered := func(notes prose.Text) prose.Text { return s.Written(notes.Notes, int(notes.Level)) }
		l.Prose = s.Editor.Write(issue).Document(s.L).Replace(prose.Notes, rendered)
	}
	return l, nil
}

// Online is the issue's absolute address, or "" if the campaign has no base_url.
func (l *Letter) Online() string {
	if l.BaseURL == "" {
		return ""
	}
	return l.BaseURL + l.Address
}

// Subject names the site and the issue.
func (l *Letter) Subject() string {
	return l.Locale.Say("letter.subject", "site", l.Site, "n", l.Number, "title", l.Title)
}

// Colophon is the last line of a mail or of the HTML file.
func (l *Letter) Colophon() string { return l.Locale.Say("frame.made_with") }

// Lines writes the letter as text. The site's own links would clutter that, so a link shows its
// address only if it leads elsewhere, or the editorial spells it out.
func (l *Letter) Lines(in prose.Dialect) []prose.Line {
	return l.Prose.Lines(l.Locale, in, func(link prose.Text) string {
		if link.Kind == prose.Link {
			link.To = l.BaseURL + link.To
		}
		to := l.absolute(link.To)
		if l.BaseURL != "" && strings.HasPrefix(to, l.BaseURL) && (l.Text == nil || !strings.Contains(l.Text.Markdown, to)) {
			return ""
		}
		return to
	})
}

// absolute returns where a link leads from outside the site, or "" if nowhere.
func (l *Letter) absolute(href string) string {
	if strings.HasPrefix(href, "#") && l.BaseURL != "" {
		return l.Online() + href
	}
	if to, err := url.Parse(href); err != nil || !to.IsAbs() {
		return ""
	}
	return href
}
