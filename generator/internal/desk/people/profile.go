package people

import (
	"cmp"
	"net/http"
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/pipeline"
)

// The fields for a portrait. keptPortrait is hidden, and has the id of one that was sent with a form that came back.
const (
	newPortrait  = "picture"
	keptPortrait = "kept"
	dropPortrait = "no_picture"
)

// profilePage edits whoever the address names, or else adds someone.
func profilePage(v *visit.Visit, kind string, kept *uploads) (*visit.Page, error) {
	request := author.ProfileRequest{Kind: kind, Name: v.URL.Query().Get("name")}
	read, err := v.Campaign()
	if err != nil {
		return nil, err
	}
	shown := &formView{}
	page := &visit.Page{
		Title: cmp.Or(request.Name, v.Say("desk_people.add_fighter")), Template: formTemplate, View: shown,
		Suggestions: suggestAll(read), Preview: pageOf(read.History, kind, request.Name),
	}
	now, version, err := present(v, read, request)
	if err != nil {
		return nil, err
	} else if now == nil && v.Method != http.MethodPost {
		shown.About, page.Status = v.Say("desk_people.nobody"), http.StatusNotFound
		return page, nil
	}
	if request.Name != "" && kind == author.Fighter {
		shown.Links = []visit.Link{
			{Address: addressFor("career", request.Name), Label: v.Say("desk_people.career")},
			{Address: addressFor("award", request.Name), Label: v.Say("desk_people.award")},
		}
	}
	f := change.NewForm(v, kind, now, version, profileFields(v, kind, now)...)
	f.AddButton(visit.Save, v.Say("desk_change.save"))
	if shown.Form = f.Form; !f.Sent() {
		return page, nil
	}
	request.Version, request.Values, request.Portrait = f.Version(), f.Values(), portrait(v, f, kept)
	if request.Values[dropPortrait] != nil {
		request.Values["portrait"] = nil
	}
	p := f.Save(v.Say("desk_people.step", "a", f.Text("name")), func(t *author.Transaction) (*author.EditProposal, error) {
		return t.ProposeProfile(request)
	})
	if p != nil {
		return v.Done("people", savedProfile(v, p, request)), nil
	}
	if field := f.Field(newPortrait); field.Mistakes != nil {
		field.Hint = ""
		f.Field(keptPortrait).With()
	}
	return page, nil
}

// present returns the values of whoever is asked for, and the version of their log. The values are nil if there is no such person.
func present(v *visit.Visit, read *pipeline.Result, request author.ProfileRequest) (amend.Values, string, error) {
	person := author.FindPerson(read.Campaign, request.Kind, request.Name)
	switch {
	case request.Name == "":
		return amend.Values{}, "", nil
	case person == nil:
		return nil, "", nil
	case person.Path == "":
		return person.Values(), "", nil
	}
	file, err := author.ReadFile(v.Dir, person.Path)
	return person.Values(), file.Version, err
}

// portrait returns the picture that came with this form, or with an earlier try of it.
func portrait(v *visit.Visit, f *change.Form, kept *uploads) []byte {
	file, err := kept.take(v, newPortrait)
	if err != nil {
		f.Fail(err)
	}
	if file = cmp.Or(file, kept.find(f.Text(keptPortrait))); file == nil {
		if f.Text(keptPortrait) != "" {
			f.Blame(newPortrait, v.Say("desk_people.upload_gone"))
		}
		return nil
	}
	f.Field(keptPortrait).With(file.id)
	f.Field(newPortrait).Hint = v.Say("desk_people.portrait_kept", "file", file.name)
	return file.data
}

func savedProfile(v *visit.Visit, p *author.EditProposal, request author.ProfileRequest) *visit.Note {
	name := campaign.NewName(request.Values.Text("name"))
	note := &visit.Note{Title: v.Say("desk_people.saved", "a", name.Text), Preview: pageOf(p.After.History, request.Kind, name.Text)}
	if request.Name != "" && campaign.NewName(request.Name).Key != name.Key {
		note.Add(v.Say("desk_people.renamed", "was", request.Name))
	}
	if note.Preview == (visit.Preview{}) {
		note.Add(v.Say("desk_people.no_page"))
	}
	change.Tell(v, note, p.Proposal, 0, name)
	return note
}

// pageOf returns somebody's page in the players' edition, or else in the GM's, if either has one.
func pageOf(truth *history.History, kind, name string) visit.Preview {
	key := campaign.NewName(name).Key
	for _, h := range []*history.History{truth.Billed, truth} {
		if i := slices.IndexFunc(h.Fighters, func(f *edition.Fighter) bool { return f.Name.Key == key }); i >= 0 && kind == author.Fighter {
			return visit.Preview{Address: h.Fighters[i].Address, GM: h == truth}
		}
		if i := slices.IndexFunc(h.Managers, func(g *edition.Group) bool { return g.Name.Key == key }); i >= 0 && kind == author.Manager {
			return visit.Preview{Address: h.Managers[i].Address, GM: h == truth}
		}
	}
	return visit.Preview{}
}
