package right

import (
	"strconv"

	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
)

// remove is the button that deletes the bout.
const remove = "delete"

// boutForm takes nil for the values of a bout that has gone.
func boutForm(v *visit.Visit, now amend.Values, version string) *change.Form {
	fields := append(sidesAndResult(v, now),
		&visit.Field{Name: "by", Label: v.Say("desk_night.by")},
		&visit.Field{Name: "date", Label: v.Say("label.date"), Kind: visit.Date},
		&visit.Field{Name: amend.Veil, Label: v.Say("desk_night.veil"), Kind: visit.Menu, Keys: []string{amend.Secret, amend.Hushed},
			Options: []visit.Option{
				{Label: v.Say("desk_night.public")},
				{Value: amend.Hushed, Label: v.Say("desk_night.hushed")}, {Value: amend.Secret, Label: v.Say("desk_night.secret")},
			}},
		&visit.Field{Name: "revealed", Label: v.Say("desk_right.revealed"), Kind: visit.Date, Rare: now[amend.Veil] == nil},
	)
	f := change.NewForm(v, "bout", now, version, append(fields, rareFields(v)...)...)
	f.Together = amend.SidesAndResult()
	f.AddButton(visit.Save, v.Say("desk_change.save"))
	f.AddButton(remove, v.Say("desk_right.delete"))
	return f
}

// sidesAndResult has a field for each side that the bout or the form has, and a spare one.
func sidesAndResult(v *visit.Visit, now amend.Values) (fields []*visit.Field) {
	count := 2
	for n := 3; n <= campaign.MostSides; n++ {
		if now[amend.Side(n)] != nil || v.PostFormValue(amend.Side(n)) != "" {
			count = n
		}
	}
	result := &visit.Field{Name: amend.Result, Label: v.Say("label.result"), Kind: visit.Menu}
	for n := 1; n <= min(count+1, campaign.MostSides); n++ {
		fields = append(fields, &visit.Field{
			Name: amend.Side(n), Label: v.Say("desk_right.side", "n", n), Kind: visit.Names, Suggest: visit.Fighters, Rare: n > count,
		})
		if n <= count {
			result.Options = append(result.Options, visit.Option{Value: strconv.Itoa(n), Label: v.Say("desk_right.side_won", "n", n)})
		}
	}
	result.Options = append(result.Options,
		visit.Option{Value: amend.Drawn, Label: v.Say("label.draw")},
		visit.Option{Value: amend.NoContest, Label: v.Say("desk_right.no_contest")},
		visit.Option{Value: amend.Booked, Label: v.Say("desk_right.not_fought")})
	winners, losers := fields[0], fields[1]
	if v.PostFormValue(amend.Result) == "2" {
		winners, losers = losers, winners
	}
	// A mistake in "between" could be on any side, so it is shown at the top.
	winners.Keys, losers.Keys = []string{"winner"}, []string{"loser"}
	return append(fields, result)
}

func rareFields(v *visit.Visit) []*visit.Field {
	format := &visit.Field{Name: "format", Label: v.Say("desk_right.format"), Kind: visit.Menu, Options: []visit.Option{
		{Label: v.Say("desk_right.no_format")},
		{Value: campaign.Knockout.String(), Label: v.Say("desk_right.knockout")},
		{Value: campaign.DoubleElimination.String(), Label: v.Say("desk_right.double_elimination")},
		{Value: campaign.RoundRobin.String(), Label: v.Say("desk_right.round_robin")},
	}}
	return change.Rare([]*visit.Field{
		{Name: "round", Label: v.Say("desk_night.round"), Kind: visit.Number},
		{Name: "move", Label: v.Say("desk_night.move")},
		{Name: "event", Label: v.Say("desk_night.event")},
		{Name: "venue", Label: v.Say("desk_right.venue")},
		{Name: "division", Label: v.Say("label.division"), Suggest: visit.Divisions},
		{Name: "belt", Label: v.Say("desk_night.belt"), Kind: visit.Names, Suggest: visit.Belts},
		{Name: "tournament", Label: v.Say("desk_night.tournament"), Suggest: visit.Tournaments},
		format,
		{Name: "stage", Label: v.Say("desk_night.stage")},
		{Name: "story", Label: v.Say("desk_right.story")},
		{Name: "glory", Label: v.Say("desk_change.glory"), Hint: v.Say("desk_right.points_hint")},
		{Name: "honor", Label: v.Say("desk_change.honor")},
		{Name: "announced", Label: v.Say("desk_right.announced"), Hint: v.Say("desk_right.announced_hint"), Kind: visit.Date},
		{Name: "order", Label: v.Say("desk_right.order"), Kind: visit.Number},
		{Name: "main_event", Label: v.Say("desk_right.main_event"), Kind: visit.Check},
		{Name: "exhibition", Label: v.Say("desk_night.exhibition"), Kind: visit.Check},
		{Name: "guests", Label: v.Say("desk_night.guests"), Kind: visit.Check},
		{Name: "notes", Label: v.Say("desk_night.notes"), Kind: visit.Long},
		{Name: "gm_notes", Label: v.Say("desk_change.gm_notes"), Kind: visit.Long},
	}...)
}
