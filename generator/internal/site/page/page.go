package page

import (
	"bytes"
	"cmp"
	"path"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
)

// Page is an HTML page, before its frame is put round it.
type Page struct {
	// Title and Description are for tabs and link previews.
	Title, Description string
	// Redirect is where the page has moved to, if it has.
	Redirect string
	// Template is given View.
	Template string
	View     any
}

const layoutFile = "layout.html"

// layoutView is what layout.html is given.
type layoutView struct {
	Title, Description, Redirect string
	// URL and Poster are whole addresses, if the campaign has a base_url.
	URL, Poster string
	Main        markup.HTML
	*frame
}

// AddPage adds an HTML page, which is composed when it is rendered.
func (s *Site) AddPage(at string, compose func() Page) {
	s.Add(at, func(b *bytes.Buffer) error {
		p := compose()
		frame, err := s.frame(path.Dir(at))
		if err != nil {
			return err
		}
		layout := layoutView{Title: p.Title, Description: p.Description, Redirect: p.Redirect, frame: frame}
		var banner markup.HTML
		if s.Secrets != nil {
			layout.Title, banner = s.Say("gm.title", "title", p.Title), s.gmBanner()
		} else if s.BaseURL != "" {
			layout.URL, layout.Poster = s.BaseURL+at, cmp.Or(s.Posters[at], s.Posters[address.Front])
		}
		return s.layOut(b, &layout, func(b *bytes.Buffer) error {
			b.WriteString(string(banner))
			return s.Theme.Execute(b, p.Template, p.View)
		})
	})
}

// layOut puts the layout round a page's own content.
func (s *Site) layOut(b *bytes.Buffer, layout *layoutView, content func(*bytes.Buffer) error) error {
	start := b.Len()
	if s.Theme.Replaces(layoutFile) { // the GM's may do anything with Main, so it gets a copy of the whole
		if err := content(b); err != nil {
			return err
		}
		layout.Main = markup.Rendered(string(b.Bytes()[start:]))
		b.Truncate(start)
		return s.Theme.Execute(b, layoutFile, layout)
	}
	// The built-in one only prints it. So it is given a marker, and the content is written in its place.
	const marker = "\x00main\x00"
	layout.Main = marker
	if err := s.Theme.Execute(b, layoutFile, layout); err != nil {
		return err
	}
	before, after, _ := bytes.Cut(b.Bytes()[start:], []byte(marker))
	end := string(after)
	b.Truncate(start + len(before))
	err := content(b)
	b.WriteString(end)
	return err
}

// gmBanner is added here, and not by a template, so that no theme can leave it out.
func (s *Site) gmBanner() markup.HTML {
	name, warning := markup.Fixed(s.Say("gm.edition")), markup.Fixed(s.Say("gm.warning"))
	return `<p class="gm-banner" role="note"><b>` + name + "</b> " + warning + "</p>\n"
}

// AddRedirects points the addresses of former names at the present one.
func (s *Site) AddRedirects(profile *edition.Profile) {
	type redirectView struct {
		Name string
		Link markup.HTML
	}
	for _, former := range profile.Former {
		s.AddPage(former, func() Page {
			view := redirectView{profile.Name.Text, s.HTML(tell.Profile(profile))}
			return Page{Title: profile.Name.Text, Redirect: s.Root + profile.Address, Template: "redirect.html", View: view}
		})
	}
}
