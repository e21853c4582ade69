// Package start is the job at the desk that starts a campaign.
package start

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/locale"
)

// Address is where a folder with no campaign leads.
const Address = "start"

// Routes gives its page.
func Routes() visit.Routes { return visit.Routes{Address: page} }

// The form has room for so many player characters. Those after the usual number are folded away.
const usualCharacters, mostCharacters = 3, 7

const pageText = `<p>{{say "desk_start.about" "folder" .Folder}}</p>{{template "form" .Form}}`

type view struct {
	Folder string
	Form   *visit.Form
}

func page(v *visit.Visit) (*visit.Page, error) {
	if author.HasCampaign(v.Dir) && v.PostFormValue("form") == "" {
		return &visit.Page{Next: "night"}, nil
	}
	folder, err := filepath.Abs(v.Dir)
	if err != nil {
		return nil, err
	}
	f := form(v)
	if f.Sent() && found(v, f) {
		return v.Done("night", &visit.Note{
			Title: v.Say("desk_start.started", "title", f.Text("title")),
			Lines: []string{v.Say("desk_start.kept", "folder", folder), v.Say("desk_start.next")},
			Final: true,
		}), nil
	}
	return &visit.Page{Title: v.Say("desk_start.title"), Template: pageText, View: view{folder, f}, Bare: !author.HasCampaign(v.Dir)}, nil
}

func nameField(n int) string { return fmt.Sprint("name", n) }

func playerField(n int) string { return fmt.Sprint("player", n) }

func form(v *visit.Visit) *visit.Form {
	day := &visit.Field{Name: "date", Label: v.Say("desk_start.day"), Hint: v.Say("desk_start.day_hint"), Kind: visit.Date, Required: true}
	circuitHint := v.Say("desk_start.circuit_hint", "n", author.UsualYears)
	fields := []*visit.Field{
		languageField(v),
		{Name: "title", Label: v.Say("desk_start.name"), Hint: v.Say("desk_start.name_hint"), Required: true},
		day.With(author.UndatedToday.String()),
		{Name: "circuit", Label: v.Say("desk_start.circuit"), Hint: circuitHint, Kind: visit.Check},
	}
	for n := range mostCharacters {
		fields = append(fields,
			&visit.Field{Name: nameField(n), Label: v.Say("desk_start.character", "n", n+1), Rare: n >= usualCharacters},
			&visit.Field{Name: playerField(n), Label: v.Say("desk_start.player", "n", n+1), Rare: n >= usualCharacters})
	}
	f := v.Form("start", "", fields...)
	f.Field(nameField(0)).Hint = v.Say("desk_start.character_hint")
	f.AddButton(visit.Save, v.Say("desk_start.start"))
	return f
}

// languageField starts at the language of the page, which is the browser's.
func languageField(v *visit.Visit) *visit.Field {
	field := &visit.Field{Name: "language", Label: v.Say("desk_start.language"), Hint: v.Say("desk_start.language_hint"), Kind: visit.Radio}
	field.Options = []visit.Option{
		{Value: locale.English().Tag.String(), Label: v.Say("desk_start.english")},
		{Value: locale.Portuguese().Tag.String(), Label: v.Say("desk_start.portuguese")},
	}
	return field.With(v.Tag.String())
}

// found starts the campaign that a form asks for. If it cannot, the form says why.
func found(v *visit.Visit, f *visit.Form) bool {
	request := author.Founding{Title: f.Text("title"), FirstDay: f.Date("date"), Circuit: f.Checked("circuit")}
	for n := range mostCharacters {
		switch c := (author.Character{Name: f.Text(nameField(n)), Player: f.Text(playerField(n))}); {
		case c == author.Character{}:
		case c.Name == "":
			f.Blame(nameField(n), v.Say("desk.required"))
		case c.Player == "":
			f.Blame(playerField(n), v.Say("desk.required"))
		default:
			f.Field(nameField(n)).Keys = []string{author.CharacterPart(len(request.Characters))}
			request.Characters = append(request.Characters, c)
		}
	}
	if f.Stopped() {
		return false
	}
	chosen, _, _ := locale.BuiltIn(language.Make(f.Text("language")))
	request.Language = chosen.Tag
	err := author.Found(context.WithoutCancel(v.Context()), v.Dir, author.Options{Command: chosen.Say("desk_start.step")}, request)
	if mistake, inPart := errors.AsType[*author.PartError](err); inPart {
		f.BlameKey(mistake.Part, v.Explain(err))
	} else if err != nil {
		f.Fail(err)
	} else {
		v.Locale = chosen
	}
	return err == nil
}
