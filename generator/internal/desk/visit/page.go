package visit

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"strings"

	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// Page is a handler's answer.
type Page struct {
	Title string
	// Template is the text of an html/template for what comes under the title, and View is its data. It may call
	// say, as in {{say "key" "blank" .Field}}, and the parts in parts.html.
	Template string
	View     any
	// Suggestions are what fields offer as the GM types, by their ids.
	Suggestions map[string][]string
	// Preview is the page of the site to show beside it.
	Preview Preview
	// Note is shown at the top.
	Note *Note
	// Status is the HTTP one, or 0 for OK.
	Status int
	// Bare leaves out the menu and the preview, for when there is no campaign.
	Bare bool

	// Next is the address to go on to. Then there is nothing else but the Note.
	Next string
	// Data is sent in place of a page, as the Type given. With a FileName, the browser saves it.
	Data           []byte
	Type, FileName string
}

// Preview is an address in the players' edition, or the GM's. The zero value is the players' front page.
type Preview struct {
	Address string
	GM      bool
}

// Done ends a visit that has saved something. The browser goes on to an address, which shows the note.
func (v *Visit) Done(next string, note *Note) *Page { return &Page{Next: next, Note: note} }

var (
	//go:embed layout.html
	layoutText string
	//go:embed parts.html
	partsText string
)

// menu has each job's address and phrase.
var menu = []Link{
	{"night", "desk.night"}, {"right", "desk.right"}, {"people", "desk.people"}, {"plan", "desk.plan"}, {"send", "desk.send"},
}

// frame is the data of layout.html.
type frame struct {
	*Page
	Language, Base, Here, Job, Site string
	Menu                            []Link
	Warnings                        problem.List
}

// Render lays a page out.
func (v *Visit) Render(p *Page) ([]byte, error) {
	functions := template.FuncMap{
		"say": v.Say, "worded": v.worded, "in": func(f *Form, field *Field) placed { return placed{field, f.Name} },
	}
	t, err := template.New("").Funcs(functions).Parse(layoutText + partsText + `{{define "main"}}` + p.Template + "{{end}}")
	if err != nil {
		return nil, err
	}
	f := frame{Page: p, Language: v.Tag.String(), Base: v.Base, Here: v.URL.RequestURI()}
	f.Job, _, _ = strings.Cut(strings.TrimPrefix(v.URL.Path, v.Base), "/")
	f.Menu = lists.Map(menu, func(job Link) Link { return Link{job.Address, v.Say(job.Label)} })
	if read := v.read; read != nil && read.History != nil {
		f.Site, f.Warnings = v.siteTitle(read), read.Problems
	}
	if names := p.Suggestions[Divisions]; names != nil {
		p.Suggestions[Divisions] = lists.Map(names, v.Division)
	}
	if p.Note != nil {
		p.Preview = cmp.Or(p.Note.Preview, p.Preview)
	}
	// A frame that opens at an anchor scrolls the page round it too.
	p.Preview.Address, _, _ = strings.Cut(p.Preview.Address, "#")
	var page bytes.Buffer
	err = t.Execute(&page, f)
	return page.Bytes(), err
}

// worded returns a problem as the desk tells it. It keeps all the advice on an error, since one that is in the files is mended by hand.
func (v *Visit) worded(p problem.Problem) problem.Problem {
	if p.Phrase != nil {
		p.Message, p.Hint = v.WordApart(p.Phrase)
	}
	if p.Severity != problem.Error {
		p.Hint = forTheDesk(p.Hint)
	}
	return p
}

// placed is a field in a form, which gives it an id of its own.
type placed struct {
	*Field
	form string
}

func (p placed) ID() string { return p.form + "-" + strings.Join(strings.Fields(p.Name), "-") }
