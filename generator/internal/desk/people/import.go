package people

import (
	"net/http"
	"path/filepath"
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
)

// uploadPage takes a file, and goes on to its preview.
func uploadPage(v *visit.Visit, kept *uploads) (*visit.Page, error) {
	if _, err := v.Campaign(); err != nil {
		return nil, err
	}
	f := v.Form("upload", "", &visit.Field{
		Name: "sheet", Label: v.Say("desk_import.file"), Hint: v.Say("desk_import.file_hint"), Kind: visit.File, Required: true,
	})
	f.AddButton(visit.Look, v.Say("desk_import.preview"))
	if f.Sent() {
		file, err := kept.take(v, "sheet")
		if err != nil {
			return nil, err
		} else if file != nil {
			return &visit.Page{Next: "people/sheet?file=" + file.id}, nil
		}
		f.Blame("sheet", v.Say("desk.required"))
	}
	shown := formView{About: v.Say("desk_import.about"), Form: f}
	return &visit.Page{Title: v.Say("desk_people.import"), Template: formTemplate, View: shown}, nil
}

const sheetTemplate = `<p>{{.File}}</p>
{{with .Preview}}<div class="note" id="reading" tabindex="-1">{{template "note" .}}</div>{{end}}
{{template "form" .Form}}
<p class="links"><a href="people/import">{{say "desk_import.another"}}</a></p>`

type sheetView struct {
	File    string
	Preview *visit.Note
	Form    *visit.Form
}

// sheetPage shows how a file is read. It saves only a reading that the GM has been shown.
func sheetPage(v *visit.Visit, kept *uploads) (*visit.Page, error) {
	page := &visit.Page{Title: v.Say("desk_people.import"), Template: formTemplate}
	file := kept.find(v.URL.Query().Get("file"))
	if file == nil {
		page.Status = http.StatusNotFound
		page.View = formView{About: v.Say("desk_people.upload_gone"), Links: []visit.Link{{Address: "people/import", Label: page.Title}}}
		return page, nil
	}
	if _, err := v.Campaign(); err != nil {
		return nil, err
	}
	f := newSheetForm(v)
	options := f.options()
	var r *reading
	saving := false
	p := f.Try(v.Say("desk_import.step", "file", file.name), true, func(t *author.Transaction) (_ *author.Proposal, err error) {
		// A roster's portraits are then looked for in the campaign.
		name := filepath.Join(v.Dir, filepath.Base(file.name))
		if kind := f.Text("kind"); kind == aRoster || kind == "" && t.IsRoster(name, file.data, options(false)) {
			r, err = readRoster(v, t, name, file.data, options(true))
		} else {
			r, err = readResults(v, t, name, file.data, options(false))
		}
		if saving = err == nil && r.isSound() && f.Pressed(visit.Save) && f.Text("seen") == r.Digest(); saving {
			return r.Proposal, nil
		}
		return nil, err
	})
	if p != nil {
		note := &visit.Note{Title: v.Say("desk_import.done", "what", r.what)}
		change.Tell(v, note, p, 0)
		return v.Done("people", note), nil
	}
	shown := sheetView{File: file.name, Form: f.Form}
	if r != nil {
		shown.Preview = r.preview
		if f.Pressed(visit.Save) && !saving && r.isSound() {
			r.preview.Lines = slices.Insert(r.preview.Lines, 0, v.Say("desk_import.differs"))
		}
		f.show(r)
	}
	f.AddButton(visit.Look, v.Say("desk_import.again"))
	page.Template, page.View = sheetTemplate, shown
	return page, nil
}
