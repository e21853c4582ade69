package page

import (
	"bytes"
	"path"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/theme"
)

// frame is the part of a page that its whole folder shares.
type frame struct {
	Site, Language           string
	Head, Masthead, Colophon markup.HTML
	TitleEms                 int
}

// frameView is what masthead.html and the parts in frame.html are given.
type frameView struct {
	Root, Title, Tagline, AsOf string
	Front, Feed                bool
	// Menu is the few choices of the built-in masthead. Nav and Circuit are every section, in two rows.
	Menu, Nav, Circuit []menuItem
}

func (s *Site) frame(folder string) (*frame, error) {
	if known, ok := s.frames.Load(folder); ok {
		return known.(*frame), nil
	}
	view := frameView{Root: s.Root, Title: s.Title, Tagline: s.Tagline, AsOf: s.L.Date(s.Today), Front: s.Root == "", Feed: s.HasFeed()}
	view.Nav, view.Circuit = s.sections(folder)
	view.Menu = s.menu(folder)
	f := &frame{Site: s.Title, Language: s.L.Tag.String()}
	for _, part := range []struct {
		name string
		into *markup.HTML
	}{{"head", &f.Head}, {"masthead", &f.Masthead}, {"colophon", &f.Colophon}} {
		var b bytes.Buffer
		if err := s.Theme.Execute(&b, part.name, view); err != nil {
			return nil, err
		}
		*part.into = markup.Rendered(b.String())
	}
	// The front page shows the title large, and so does an issue's nameplate. Other pages need its measure only if it is long.
	if ems := s.TitleEms(); view.Front || folder == path.Dir(address.Issues) || ems > usualLine {
		f.TitleEms = ems
	}
	if s.Theme.Assets[theme.ColourSheet] != nil {
		f.Head += s.styleSheet(theme.ColourSheet)
	}
	if s.Secrets != nil {
		f.Head += "\n" + `<meta name="robots" content="noindex">` + s.styleSheet(theme.GMSheet)
	}
	s.frames.Store(folder, f)
	return f, nil
}

func (s *Site) styleSheet(at string) markup.HTML {
	return "\n" + `<link rel="stylesheet" href="` + s.Href(at) + `">`
}
