package plan

import (
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/fixtures"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/rules/bracket"
)

// tournament shows a draw, and books it.
func tournament(v *visit.Visit, read *pipeline.Result, shown *view) *visit.Note {
	f := tournamentForm(v, read)
	shown.Forms = append(shown.Forms, f)
	_, most := fixtures.Limits(campaign.Knockout)
	request := author.TournamentRequest{
		Name: campaign.Tidy(f.Text("name")), Event: f.Text("event"), Division: f.Text("division"), Date: f.Date("date"),
		Format: max(campaign.FormatCalled(f.Text("format")), campaign.Knockout), Guests: f.Checked("guests"),
		Entrants: f.Field("entrants").Values, Top: f.Number("top", 0, most), Ask: f.Ask, Asking: v.Locale,
	}
	labels := buttons{v.Say("desk_plan.see_draw"), v.Say("desk_plan.book_draw"), v.Say("desk_plan.see_draw_again")}
	propose := func(t *author.Transaction) (*author.Proposal, *visit.Note, error) {
		p, err := t.ProposeTournament(request)
		if err != nil {
			return nil, nil, err
		}
		return p.Proposal, draw(v, request, p), nil
	}
	return asPlayers(v, func() *visit.Note {
		return showThenSave(v, f, v.Say("desk_plan.draw_step", "tournament", request.Name), labels, propose)
	})
}

func tournamentForm(v *visit.Visit, read *pipeline.Result) *visit.Form {
	day := dayField(v, read)
	day.Required = true
	fields := []*visit.Field{
		{Name: "name", Label: v.Say("desk_plan.tournament_name"), Required: true, Keys: []string{"tournament"}},
		day,
		{Name: "format", Label: v.Say("desk_plan.format"), Kind: visit.Menu, Options: []visit.Option{
			{Value: campaign.Knockout.String(), Label: v.Say("tournament.knockout")},
			{Value: campaign.DoubleElimination.String(), Label: v.Say("tournament.double_elimination")},
			{Value: campaign.RoundRobin.String(), Label: v.Say("tournament.round_robin")},
		}},
		{
			Name: "entrants", Label: v.Say("desk_plan.entrant"), Hint: v.Say("desk_plan.entrant_hint"), Kind: visit.Names, Suggest: sides,
			Keys: []string{"between"},
		},
		{Name: "top", Label: v.Say("desk_plan.top"), Kind: visit.Number},
		{Name: "event", Label: v.Say("desk_night.event"), Hint: v.Say("desk_plan.event_hint"), Rare: true},
		shownField(),
	}
	return v.Form("tournament", v.Say("desk_plan.tournament"), append(fields, arenaFields(v, read.History.Billed.Divisions)...)...)
}

// draw lists the bookings, stage by stage.
func draw(v *visit.Visit, request author.TournamentRequest, p *author.TournamentProposal) *visit.Note {
	note := &visit.Note{
		Title: v.Say("desk_plan.draw", "tournament", request.Name, "day", request.Date, "n", len(p.Seeds),
			"division", v.Division(p.Division.Text)),
	}
	seeded := func(seed int) string {
		if seed == bracket.Nobody {
			return v.Say("desk_plan.open_place")
		}
		return v.Say("desk_plan.seeded", "a", p.Seeds[seed].Name, "seed", seed+1)
	}
	for _, f := range p.Fixtures {
		note.Add(v.Say("desk_plan.fixture", "stage", f.Stage, "a", seeded(f.Sides[0]), "b", seeded(f.Sides[1])))
	}
	if byes := p.Byes(); byes != nil {
		note.Add(v.Say("desk_plan.byes", "n", len(byes), "names", v.List(lists.Map(byes, seeded))))
	}
	for _, entrant := range p.Seeds {
		if v.List(entrant.Fighters) != entrant.Name {
			note.Add(v.Say("desk_plan.lineup", "team", entrant.Name, "names", v.List(entrant.Fighters)))
		}
	}
	if len(p.Newcomers) > 0 {
		note.Add(v.Say("desk_night.newcomers", "names", v.List(p.Newcomers)))
	}
	addSideEffects(v, note, p.Proposal, p.FreshStarts)
	if h := p.After.History; h != nil {
		isThis := func(t *edition.Tournament) bool { return t.Name.Key == campaign.NewName(request.Name).Key }
		if i := slices.IndexFunc(h.Tournaments, isThis); i >= 0 {
			note.Preview.Address = h.Tournaments[i].Address
		}
	}
	return note
}
