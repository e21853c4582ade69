package plan

import (
	"cmp"
	"encoding/json"
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/lineup"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/report/forecast"
)

// offer is a suggestion, with the label and the value of the button that books it.
type offer struct {
	forecast.Offer
	Label, Value string
}

// pairing is all that such a button has to send, so that it books the bout that it was shown with.
type pairing struct {
	Side, Opponents []string
	Division        string
	Guests          bool
}

// match suggests opponents for a side, and books one.
func match(v *visit.Visit, read *pipeline.Result, shown *view) *visit.Note {
	fields := []*visit.Field{
		{Name: "side", Label: v.Say("desk_plan.side"), Suggest: sides, Required: true},
		dayField(v, read),
		{Name: "event", Label: v.Say("desk_night.event")},
	}
	f := v.Form("match", v.Say("desk_plan.match"), append(fields, arenaFields(v, read.History.Billed.Divisions)...)...)
	f.AddButton(visit.Look, v.Say("desk_plan.suggest"))
	shown.Match = f
	if !f.Sent() || f.Stopped() {
		return nil
	}
	if chosen := v.PostFormValue("book"); chosen != "" {
		if note := asPlayers(v, func() *visit.Note { return book(v, f, chosen) }); note != nil {
			return note
		}
	}
	shown.Offers = suggest(v, f, read)
	return nil
}

func suggest(v *visit.Visit, f *visit.Form, read *pipeline.Result) (offers []offer) {
	h, guests := read.History.Billed, f.Checked("guests")
	side, err := lineup.NewRoster(h).In(&read.Campaign.Settings).Side(f.Text("side"))
	if err = cmp.Or(err, lineup.CheckDistinct(side)); err != nil {
		f.Blame("side", v.Explain(err))
		return nil
	}
	division := forecast.Ground(h, side, guests)
	asked := slices.IndexFunc(h.Divisions, func(d *edition.Division) bool { return d.Name.Text == f.Text("division") })
	if asked >= 0 {
		division = h.Divisions[asked]
	}
	f.Outlook = &visit.Note{Title: v.Say("desk_plan.nobody")}
	if division == nil {
		return nil
	}
	m := forecast.NewSetting(h, division, guests).Match(side, asked >= 0)
	for _, o := range m.Offers(v.Locale) {
		p := pairing{Side: m.Fighters, Opponents: o.Opponents, Guests: guests}
		if len(read.Divisions) > 1 {
			p.Division = m.Division
		}
		value, _ := json.Marshal(p) // it has only text
		offers = append(offers, offer{o, v.Say("desk_plan.book", "b", v.List(o.Opponents)), string(value)})
	}
	if offers != nil {
		f.Outlook.Title = v.Say("desk_plan.offers", "n", len(offers), "a", v.List(m.Fighters), "division", v.Division(m.Division))
	}
	return offers
}

func book(v *visit.Visit, f *visit.Form, chosen string) *visit.Note {
	var p pairing
	if json.Unmarshal([]byte(chosen), &p) != nil || len(p.Side) == 0 || len(p.Opponents) == 0 {
		f.Fail(refusal.Say("desk_refusal.needs_pairing"))
		return nil
	}
	if f.Text("date") == "" {
		f.Blame("date", v.Say("desk.required"))
	}
	request := author.BoutRequest{Ask: f.Ask, Asking: v.Locale}
	b := &request.Details
	b.Sides, b.Outcome = campaign.NewSides(p.Side, p.Opponents), campaign.Booked
	b.Date, b.Event, b.Division, b.Guests = f.Date("date"), f.Text("event"), p.Division, p.Guests
	step := v.Say("desk_plan.book_step", "a", v.List(p.Side), "b", v.List(p.Opponents))
	return try(v, f, step, true, func(t *author.Transaction) (*author.Proposal, *visit.Note, error) {
		booked, err := t.ProposeBout(request)
		switch {
		case err != nil:
			return nil, nil, err
		case booked.Proposal == nil:
			f.Mistakes = append(f.Mistakes, v.Say("desk_night.booked_already", "day", booked.Booking.Date))
		case len(booked.Newcomers) > 0:
			f.Mistakes = append(f.Mistakes, v.Say("desk_plan.changed"))
		case booked.Logged != nil && booked.Logged.Bout != nil:
			note := v.Moved(booked.Logged.History, booked.Logged.Bout)
			addSideEffects(v, note, booked.Proposal, booked.Logged.FreshStarts)
			return booked.Proposal, note, nil
		}
		return booked.Proposal, &visit.Note{Title: v.Say("desk_night.unseen")}, nil
	})
}
