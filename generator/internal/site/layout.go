package site

import (
	"bytes"
	"cmp"
	"html/template"
	"path"
	"strings"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/site/theme"
)

// page is what layout.html is given.
type page struct {
	// Title and Description are the page's own, for tabs and link previews.
	Title, Description string
	// Redirect is where the page has moved to, if it has.
	Redirect string
	// URL and Poster are whole addresses, if the campaign has a base_url.
	URL, Poster string
	Main        template.HTML
	*frame

	template string
	view     any
}

// frame is the part of a page that its whole section shares.
type frame struct {
	Site                     string
	Head, Masthead, Colophon template.HTML
}

// frameView is what the templates in frame.html are given.
type frameView struct {
	Root, Title, Tagline, AsOf string
	Front, Feed                bool
	// Circuit is the second row of the navigation.
	Nav, Circuit []navItem
}

type navItem struct {
	Name, Address string
	Current       bool
}

// folderSections says which section a folder with no list of its own is part of.
var folderSections = map[string]string{"reports": "managers", "about": "pages", "seasons": "history", "systems": "rankings"}

func (w writer) nav(folder string) (site, circuit []navItem) {
	if section, ok := folderSections[folder]; ok {
		folder = section
	}
	var items []navItem
	add := func(name, at string, wanted bool) {
		if wanted {
			items = append(items, navItem{name, at, path.Dir(at) == folder})
		}
	}
	add("News", address.Issues, len(w.Issues) > 0)
	add("Rankings", w.rankingsAddress(), true)
	add("Cards", address.Cards, true)
	add("Fighters", address.Fighters, true)
	add("Reports", address.Managers, true)
	add("Teams", address.Teams, len(w.Teams) > 0)
	add("Read", address.Pages, true)
	add("Secrets", address.Secrets, w.Secrets != nil)
	site, items = items, nil
	add("Belts", address.Belts, len(w.Belts) > 0)
	add("Tournaments", address.Tournaments, len(w.Tournaments) > 0)
	add("Records", address.Records, true)
	add("History", address.History, true)
	add("Compare", address.Tape, true)
	return site, items
}

// rankingsAddress skips the list of divisions when there is only one.
func (p *plan) rankingsAddress() string {
	if len(p.Divisions) == 1 {
		return p.Divisions[0].Address
	}
	return address.Rankings
}

func (w writer) frameOf(folder string) (*frame, error) {
	if known, ok := w.frames.Load(folder); ok {
		return known.(*frame), nil
	}
	view := frameView{Root: w.root, Title: w.Title, Tagline: w.Tagline, Front: w.root == "", Feed: w.hasFeed()}
	view.Nav, view.Circuit = w.nav(folder)
	if w.Today != 0 {
		view.AsOf = w.Today.Long()
	}
	f := &frame{Site: w.Title}
	for _, part := range []struct {
		name string
		into *template.HTML
	}{{"head", &f.Head}, {"masthead", &f.Masthead}, {"colophon", &f.Colophon}} {
		var b bytes.Buffer
		if err := w.theme.Execute(&b, part.name, view); err != nil {
			return nil, err
		}
		*part.into = template.HTML(b.String())
	}
	if w.theme.Assets[theme.ColourSheet] != nil {
		f.Head += "\n" + `<link rel="stylesheet" href="` + template.HTML(w.root) + theme.ColourSheet + `">`
	}
	f.Head += w.gmHead()
	w.frames.Store(folder, f)
	return f, nil
}

// draft is the memory in which a page waits for its layout.
type draft struct {
	pad  pad
	main bytes.Buffer
}

var drafts = sync.Pool{New: func() any { return new(draft) }}

// addPage adds an HTML page, whose view is made when it is rendered.
func (w writer) addPage(at string, compose func() page) {
	w.addPadded(at, func(*pad) page { return compose() })
}

func (w writer) addPadded(at string, compose func(*pad) page) {
	w.add(at, func(b *bytes.Buffer) (err error) {
		d := drafts.Get().(*draft)
		defer drafts.Put(d)
		d.pad.text = d.pad.text[:0]
		p, main := compose(&d.pad), &d.main
		if p.frame, err = w.frameOf(path.Dir(at)); err != nil {
			return err
		}
		main.Reset()
		if w.Secrets != nil {
			p.Title = strings.TrimSpace("[GM] " + p.Title)
			main.WriteString(gmBanner)
		} else if w.BaseURL != "" {
			p.URL, p.Poster = w.BaseURL+at, cmp.Or(w.posters[at], w.posters[address.Front])
		}
		if err := w.theme.Execute(main, p.template, p.view); err != nil {
			return err
		}
		// A template keeps nothing, so it can borrow the bytes.
		p.Main = template.HTML(borrow(main.Bytes()))
		return w.theme.Execute(b, "layout.html", &p)
	})
}
