package people

import (
	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
)

func careerPage(v *visit.Visit) (*visit.Page, error) {
	usual := []*visit.Field{
		{Name: "manager", Label: v.Say("desk_people.new_manager"), Suggest: visit.Managers},
		{Name: "team", Label: v.Say("desk_people.new_team"), Suggest: visit.Teams},
		{Name: "division", Label: v.Say("desk_people.new_division"), Suggest: visit.Divisions},
		{Name: "retires", Label: v.Say("desk_people.retires"), Kind: visit.Check},
	}
	return entryPage(v, v.Say("desk_people.career"), append(usual, change.Rare([]*visit.Field{
		{Name: amend.Leaves, Label: v.Say("desk_people.leaves"), Kind: visit.Checks, Options: []visit.Option{
			{Value: "manager", Label: v.Say("desk_people.no_manager")}, {Value: "team", Label: v.Say("desk_people.no_team")},
			{Value: "claims", Label: v.Say("desk_people.no_claims")},
		}},
		{Name: "comeback", Label: v.Say("desk_people.comeback"), Kind: visit.Check},
		{Name: "unmasked", Label: v.Say("desk_people.unmasked"), Kind: visit.Check},
		{Name: "claims", Label: v.Say("desk_people.claims"), Hint: v.Say("desk_people.record_hint")},
		{Name: "rank", Label: v.Say("desk_people.ruled_rank"), Kind: visit.Number},
		{Name: "rating", Label: v.Say("desk_people.ruled_rating")},
	}...)...))
}

func awardPage(v *visit.Visit) (*visit.Page, error) {
	return entryPage(v, v.Say("desk_people.award"), []*visit.Field{
		{Name: "awarded", Label: v.Say("desk_people.awarded"), Suggest: visit.Belts},
		{Name: "glory", Label: v.Say("desk_change.glory"), Hint: v.Say("desk_people.points_hint"), Kind: visit.Number},
		{Name: "honor", Label: v.Say("desk_change.honor"), Kind: visit.Number},
		{Name: "vacates", Label: v.Say("desk_people.vacates"), Suggest: visit.Belts, Rare: true},
		{Name: "glory_level", Label: v.Say("desk_people.glory_level"), Kind: visit.Number, Rare: true},
		{Name: "honor_level", Label: v.Say("desk_people.honor_level"), Kind: visit.Number, Rare: true},
	})
}

// entryPage records a career entry, with some fields for what happens.
func entryPage(v *visit.Visit, title string, news []*visit.Field) (*visit.Page, error) {
	read, err := v.Campaign()
	if err != nil {
		return nil, err
	}
	opening := amend.Values{author.Fighter: {v.URL.Query().Get("name")}}
	if read.Today != 0 {
		opening["date"] = []string{read.Today.String()}
	}
	fields := append([]*visit.Field{
		{Name: author.Fighter, Label: v.Say("label.fighter"), Kind: visit.Names, Suggest: visit.Fighters, Required: true},
		{Name: "date", Label: v.Say("label.date"), Kind: visit.Date, Required: true},
	}, news...)
	fields = append(fields, &visit.Field{Name: "notes", Label: v.Say("desk_people.career_notes"), Kind: visit.Long, Rare: true})
	f := change.NewForm(v, "career", opening, "", fields...)
	f.AddButton(visit.Save, v.Say("desk_people.record_it"))
	page := &visit.Page{Title: title, Template: formTemplate, View: formView{Form: f.Form}, Suggestions: suggestAll(read)}
	if !f.Sent() {
		return page, nil
	}
	day, fighters := f.Date("date"), f.Field(author.Fighter).Values
	p := f.Save(v.Say("desk_people.career_step", "a", v.List(fighters)), func(t *author.Transaction) (*author.EditProposal, error) {
		return t.ProposeCareer(f.Values())
	})
	if p == nil {
		return page, nil
	}
	note := &visit.Note{
		Title:   v.Say("desk_people.recorded", "a", v.List(fighters), "day", day),
		Preview: pageOf(p.After.History, author.Fighter, fighters[0]),
	}
	if day > p.After.Today {
		note.Add(v.Say("desk_night.held_back"))
	}
	change.Tell(v, note, p.Proposal, day, directory.Read(fighters)...)
	return v.Done("people", note), nil
}
