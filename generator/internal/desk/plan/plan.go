// Package plan is the job at the desk that plans what is to come: bookings, tournaments, and the circuit off screen.
package plan

import (
	_ "embed"
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/pipeline"
)

const address = "plan"

// Routes gives its page.
func Routes() visit.Routes { return visit.Routes{address: page} }

//go:embed plan.html
var pageText string

// view is filled in by each of the page's jobs in turn.
type view struct {
	Today  campaign.Date
	Match  *visit.Form
	Offers []offer
	// Forms come after the offers.
	Forms []*visit.Form
}

// job adds its form to a view. If that was sent and saved, it returns what came of it.
type job func(*visit.Visit, *pipeline.Result, *view) *visit.Note

// sides is the id of the suggestions for a fighter or a team.
const sides = "sides"

func page(v *visit.Visit) (*visit.Page, error) {
	read, err := v.Campaign()
	if err != nil {
		return nil, err
	}
	shown := &view{Today: read.Today}
	for _, do := range []job{match, tournament, advance, populate, moveToday} {
		if note := do(v, read, shown); note != nil {
			return v.Done(address, note), nil
		}
	}
	// What is booked here is public, and so goes by what the players know.
	names := visit.Suggest(read.History.Billed)
	return &visit.Page{
		Title: v.Say("desk.plan"), Template: pageText, View: shown,
		Suggestions: map[string][]string{sides: slices.Concat(names[visit.Fighters], names[visit.Teams])},
	}, nil
}

// dayField starts at a week from today, which is the likeliest next session.
func dayField(v *visit.Visit, read *pipeline.Result) *visit.Field {
	field := &visit.Field{Name: "date", Label: v.Say("label.date"), Kind: visit.Date}
	if read.Today != 0 {
		field.With(read.Today.DaysOn(7).String())
	}
	return field
}

// arenaFields say where a bout is held. With one division there is nothing to choose.
func arenaFields(v *visit.Visit, divisions []*edition.Division) []*visit.Field {
	division := &visit.Field{Name: "division", Label: v.Say("label.division"), Kind: visit.Menu, Rare: true}
	guests := &visit.Field{Name: "guests", Label: v.Say("desk_night.guests"), Kind: visit.Check, Rare: true}
	division.Options = []visit.Option{{Label: v.Say("desk_plan.any_division")}}
	for _, d := range divisions {
		division.Options = append(division.Options, visit.Option{Value: d.Name.Text, Label: v.Division(d.Name.Text)})
	}
	if len(divisions) < 2 {
		return []*visit.Field{{Name: division.Name, Kind: visit.Hidden}, {Name: guests.Name, Kind: visit.Hidden}}
	}
	return []*visit.Field{division, guests}
}

// addSideEffects says what a booking does that the GM might not expect.
func addSideEffects(v *visit.Visit, note *visit.Note, p *author.Proposal, fresh []author.FreshStart) {
	for _, start := range fresh {
		note.Add(v.Say("desk_night.fresh_start", "a", start.Fighter.Text,
			"now", v.Division(start.Now.Text), "known", v.Division(start.Known.Text)))
	}
	for _, number := range p.PreviewsChanged() {
		note.Add(v.Say("desk_night.rewrites_preview", "n", number))
	}
	note.Warnings = p.Problems
}
