package site

import (
	"bytes"
	"html/template"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/site/theme"
)

// Letter is an issue on its own, to be sent out.
type Letter struct {
	*edition.Issue
	// Title is never empty.
	Title string
	// Site is the campaign's title, and BaseURL its address, if it has one.
	Site, BaseURL string
	// Body is the issue as its page has it. Its addresses start with BaseURL.
	Body template.HTML
	// Images and Assets are by their addresses within the site.
	Images map[string]*campaign.Image
	Assets map[string][]byte
}

// NewLetter writes out an issue.
func NewLetter(h *history.History, look *theme.Theme, issue *edition.Issue) (*Letter, error) {
	l := &Letter{Issue: issue, Site: h.Title, BaseURL: h.BaseURL, Images: map[string]*campaign.Image{}, Assets: look.Assets}
	for _, image := range h.Images {
		l.Images[imageFolder+image.Name] = image
	}
	var err error
	w := newWriter(newPlan(h, look), "")
	l.Title = w.titleOf(issue)
	l.Body, err = w.letter(issue)
	return l, err
}

func (p *plan) letter(issue *edition.Issue) (template.HTML, error) {
	var body bytes.Buffer
	err := p.theme.Execute(&body, "letter", newWriter(p, template.HTMLEscapeString(p.BaseURL)).issue(issue))
	return template.HTML(body.String()), err
}

// Headline words the lead story of an issue, which need not be in the edition yet.
func Headline(h *history.History, issue *edition.Issue) string {
	return newWriter(newPlan(h, nil), "").headlineOf(issue)
}
