package night

import (
	"cmp"
	"strings"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
)

// cardFields are those that both ways of typing a bout have. The day and the card stay as they were for the last bout.
func cardFields(v *visit.Visit) []*visit.Field {
	rare := func(name, label, suggest string) *visit.Field {
		return &visit.Field{Name: name, Label: label, Suggest: suggest, Rare: true}
	}
	event := v.URL.Query().Get("event") // one that is carried over must be seen
	return []*visit.Field{
		(&visit.Field{Name: "date", Label: v.Say("label.date"), Kind: visit.Date}).With(v.URL.Query().Get("date")),
		(&visit.Field{Name: "event", Label: v.Say("desk_night.event"), Rare: event == ""}).With(event),
		rare("division", v.Say("label.division"), visit.Divisions),
		rare("belt", v.Say("desk_night.belt"), visit.Belts),
		rare("tournament", v.Say("desk_night.tournament"), visit.Tournaments),
		rare("stage", v.Say("desk_night.stage"), ""),
		{Name: "veil", Label: v.Say("desk_night.veil"), Kind: visit.Menu, Keys: []string{"secret", "hushed"}, Rare: true,
			Options: []visit.Option{
				{Label: v.Say("desk_night.public")},
				{Value: "hushed", Label: v.Say("desk_night.hushed")}, {Value: "secret", Label: v.Say("desk_night.secret")},
			}},
		{Name: "exhibition", Label: v.Say("desk_night.exhibition"), Kind: visit.Check, Rare: true},
		{Name: "guests", Label: v.Say("desk_night.guests"), Kind: visit.Check, Rare: true},
		{Name: "separate", Label: v.Say("desk_night.separate"), Kind: visit.Check, Rare: true},
		{Name: "notes", Label: v.Say("desk_night.notes"), Kind: visit.Long, Rare: true},
	}
}

func cardRequest(f *visit.Form) author.BoutRequest {
	b := logbook.Bout{
		Heading: logbook.Heading{
			Date: f.Date("date"), Event: f.Text("event"), Division: f.Text("division"), Tournament: f.Text("tournament"),
			Guests: f.Checked("guests"),
		},
		Belts: f.Field("belt").Values, Stage: f.Text("stage"), Notes: f.Text("notes"),
		Exhibition: f.Checked("exhibition"), Secret: f.Text("veil") == "secret", Hushed: f.Text("veil") == "hushed",
	}
	return author.BoutRequest{Details: b, Separate: f.Checked("separate")}
}

func sentenceForm(v *visit.Visit) *visit.Form {
	sentence := &visit.Field{
		Name: "sentence", Label: v.Say("desk_night.sentence"), Hint: v.Say("desk_night.sentence_hint"), Required: true,
		Keys: []string{"winner", "loser", "between", "by", "round"},
	}
	f := v.Form("say", v.Say("desk_night.say_it"), append([]*visit.Field{sentence}, cardFields(v)...)...)
	f.Live = true
	f.AddButton(visit.Save, v.Say("desk_night.log_it"))
	f.AddButton(visit.Look, v.Say("desk_night.read_it"))
	return f
}

func sentenceRequest(f *visit.Form) author.BoutRequest {
	request := cardRequest(f)
	request.Sentence = f.Text("sentence")
	return request
}

// outcomes are by the values of the field for a result.
var outcomes = map[string]campaign.Outcome{"": campaign.Won, "draw": campaign.Drawn, "void": campaign.NoContest, "booked": campaign.Booked}

func pickedForm(v *visit.Visit) *visit.Form {
	side := func(name, label string, keys ...string) *visit.Field {
		return &visit.Field{Name: name, Label: label, Kind: visit.Names, Suggest: visit.Fighters, Required: true, Keys: keys}
	}
	fields := []*visit.Field{
		side("winner", v.Say("desk_night.first"), "between"),
		{Name: "result", Label: v.Say("label.result"), Kind: visit.Menu, Options: []visit.Option{
			{Label: v.Say("desk_night.beat")}, {Value: "draw", Label: v.Say("desk_night.drew")},
			{Value: "void", Label: v.Say("desk_night.no_contest")}, {Value: "booked", Label: v.Say("desk_night.booked")},
		}},
		side("loser", v.Say("desk_night.second")),
		{Name: "by", Label: v.Say("desk_night.by"), Suggest: endings},
		{Name: "round", Label: v.Say("desk_night.round"), Kind: visit.Number, Rare: true},
		{Name: "move", Label: v.Say("desk_night.move"), Rare: true},
	}
	f := v.Form("pick", v.Say("desk_night.pick_them"), append(fields, cardFields(v)...)...)
	f.AddButton(visit.Save, v.Say("desk_night.log_it"))
	return f
}

func pickedRequest(f *visit.Form) author.BoutRequest {
	const mostRounds = 999
	request := cardRequest(f)
	b := &request.Details
	b.Sides, b.Outcome = campaign.NewSides(f.Field("winner").Values, f.Field("loser").Values), outcomes[f.Text("result")]
	b.By, b.Move, b.Round = f.Text("by"), f.Text("move"), f.Number("round", 1, mostRounds)
	return request
}

// title names a bout before it has been read.
func title(v *visit.Visit, request author.BoutRequest) string {
	sides := request.Details.Sides
	return cmp.Or(strings.TrimSpace(request.Sentence), v.Say("desk_night.sides", "a", v.List(sides.First()), "b", v.List(sides.Rest())))
}
