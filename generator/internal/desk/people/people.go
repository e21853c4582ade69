// Package people is the job at the desk that looks after fighters and managers: their profiles, their careers, and imports.
package people

import (
	"net/url"
	"strings"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
)

// Routes gives its pages.
func Routes() visit.Routes {
	kept := &uploads{}
	return visit.Routes{
		"people":         findPage,
		"people/fighter": func(v *visit.Visit) (*visit.Page, error) { return profilePage(v, author.Fighter, kept) },
		"people/manager": func(v *visit.Visit) (*visit.Page, error) { return profilePage(v, author.Manager, kept) },
		"people/career":  careerPage,
		"people/award":   awardPage,
		"people/import":  func(v *visit.Visit) (*visit.Page, error) { return uploadPage(v, kept) },
		"people/sheet":   func(v *visit.Visit) (*visit.Page, error) { return sheetPage(v, kept) },
	}
}

// formTemplate shows a formView.
const formTemplate = `{{with .About}}<p>{{.}}</p>{{end}}
{{with .Links}}<p class="links">{{range .}}<a href="{{.Address}}">{{.Label}}</a> {{end}}</p>{{end}}
{{with .Form}}{{template "form" .}}{{end}}`

type formView struct {
	About string
	Links []visit.Link
	Form  *visit.Form
}

func findPage(v *visit.Visit) (*visit.Page, error) {
	read, err := v.Campaign()
	if err != nil {
		return nil, err
	}
	all := locale.SortByName(v.Locale, author.People(read.Campaign), func(p *author.Person) campaign.Name { return p.Names[0] })
	all = lists.Ahead(all, func(p *author.Person) bool { return p.Fighter != nil && p.Fighter.Details.Player != "" })
	s := &change.Search{Address: "people", Label: v.Say("desk_people.find"), Hint: v.Say("desk_people.find_hint"), Links: []visit.Link{
		{Address: "people/fighter", Label: v.Say("desk_people.add_fighter")},
		{Address: "people/career", Label: v.Say("desk_people.career")},
		{Address: "people/award", Label: v.Say("desk_people.award")},
		{Address: "people/import", Label: v.Say("desk_people.import")},
	}}
	words := func(p *author.Person) string {
		return strings.Join(append(lists.Map(p.Names, func(name campaign.Name) string { return name.Text }), details(v, p)), " ")
	}
	change.Find(v, s, all, words, func(p *author.Person) change.Item {
		return change.Item{Address: addressFor(p.Kind, p.Names[0].Text), Title: p.Names[0].Text, Details: details(v, p)}
	})
	return &visit.Page{Title: v.Say("desk.people"), Template: change.SearchTemplate, View: s}, nil
}

// addressFor returns one of the job's pages, for somebody.
func addressFor(page, name string) string { return "people/" + page + "?name=" + url.QueryEscape(name) }

func details(v *visit.Visit, p *author.Person) string {
	f := p.Fighter
	if p.Kind == author.Manager {
		return v.Say("label.manager")
	} else if f == nil {
		return v.Say("desk_people.only_named")
	}
	parts := []string{
		v.Say("desk_people.played_by", "player", f.Details.Player), f.Details.Style, f.Team.Text,
		v.Say("desk_people.mask_of", "a", f.MaskOf.Text),
	}
	if f.Secret {
		parts = append(parts, v.Say("desk_people.is_secret"))
	}
	return change.Details(parts...)
}

// suggestAll also offers the fighters who have no page yet.
func suggestAll(read *pipeline.Result) map[string][]string {
	all := visit.Suggest(read.History)
	all[visit.Fighters] = nil
	for _, p := range author.People(read.Campaign) {
		if p.Kind == author.Fighter {
			all[visit.Fighters] = append(all[visit.Fighters], p.Names[0].Text)
		}
	}
	return all
}
