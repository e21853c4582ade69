package plan

import (
	"cmp"
	"slices"
	"strconv"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/report/bulletin"
)

// advance shows what the circuit would do in some time, and saves that.
func advance(v *visit.Visit, read *pipeline.Result, shown *view) *visit.Note {
	span := &visit.Field{Name: "span", Label: v.Say("desk_plan.span"), Hint: v.Say("desk_plan.span_hint"), Kind: visit.Menu}
	for _, n := range []int{1, 2} {
		span.Options = append(span.Options, visit.Option{Value: strconv.Itoa(n) + " weeks", Label: v.Say("desk_plan.weeks", "n", n)})
	}
	for _, n := range []int{1, 2, 3, 6, 12} {
		span.Options = append(span.Options, visit.Option{Value: strconv.Itoa(n) + " months", Label: v.Say("desk_plan.months", "n", n)})
	}
	f := circuitForm(v, "advance", v.Say("desk_plan.advance"), span.With("1 months"),
		&visit.Field{Name: "date", Label: v.Say("desk_plan.until"), Kind: visit.Date, Rare: true})
	isOffScreen := func(f *edition.Fighter) bool { return !f.Played() }
	if !f.Sent() && !slices.ContainsFunc(read.History.Fighters, isOffScreen) && !author.HasCircuit(read.Campaign) {
		return nil
	}
	shown.Forms = append(shown.Forms, f)
	length, _ := campaign.ParseSpan(f.Text("span")) // anything else is no time at all, which is refused
	last := f.Date("date")
	request := author.CircuitRequest{Seed: seed(f)}
	request.Until = func(from campaign.Date) campaign.Date { return cmp.Or(last, length.After(from)) }
	return runCircuit(v, f, v.Say("desk_plan.see_advance"), func(t *author.Transaction) (*author.CircuitProposal, error) {
		return t.ProposeAdvance(request)
	}, func(p *author.CircuitProposal) []string {
		return bulletin.Lines(v.Locale, p.Was, p.After.History.Billed)
	})
}

// populate does the same for a new circuit, if the campaign has none.
func populate(v *visit.Visit, read *pipeline.Result, shown *view) *visit.Note {
	years := &visit.Field{Name: "years", Label: v.Say("desk_plan.years"), Hint: v.Say("desk_plan.years_hint"), Kind: visit.Number}
	years.Required = true
	f := circuitForm(v, "populate", v.Say("desk_plan.populate"), years.With(strconv.Itoa(author.UsualYears)),
		&visit.Field{Name: "fighters", Label: v.Say("desk_plan.fighters"), Kind: visit.Number, Rare: true})
	if author.HasCircuit(read.Campaign) {
		if !f.Sent() {
			return nil
		}
		f.Mistakes = append(f.Mistakes, v.Say("desk_plan.has_circuit"))
	}
	shown.Forms = append(shown.Forms, f)
	request := author.CircuitRequest{
		Seed: seed(f), Years: f.Number("years", 1, author.MostYears),
		Fighters: f.Number("fighters", author.FewestFighters, author.MostFighters),
	}
	return runCircuit(v, f, v.Say("desk_plan.see_circuit"), func(t *author.Transaction) (*author.CircuitProposal, error) {
		return t.ProposePopulation(request)
	}, func(p *author.CircuitProposal) []string {
		return bulletin.FirstChampions(v.Locale, p.Was, p.After.History.Billed)
	})
}

func circuitForm(v *visit.Visit, name, title string, fields ...*visit.Field) *visit.Form {
	return v.Form(name, title, append(fields, shownField(), &visit.Field{Name: "seed", Kind: visit.Hidden})...)
}

// seed is new at each look, and is kept for the save that follows.
func seed(f *visit.Form) uint64 {
	if !f.Pressed(visit.Save) {
		f.Field("seed").With(strconv.FormatUint(author.NewSeed(), 10))
	}
	n, _ := strconv.ParseUint(f.Text("seed"), 10, 64) // any other gives a run that was not shown, and so is not saved
	return n
}

func runCircuit(
	v *visit.Visit, f *visit.Form, look string,
	propose func(*author.Transaction) (*author.CircuitProposal, error), news func(*author.CircuitProposal) []string,
) *visit.Note {
	labels := buttons{look, v.Say("desk_plan.keep"), v.Say("desk_plan.roll_again")}
	return showThenSave(v, f, f.Title, labels, func(t *author.Transaction) (*author.Proposal, *visit.Note, error) {
		p, err := propose(t)
		if err != nil {
			return nil, nil, err
		} else if p.Problems.Failed() {
			return p.Proposal, nil, nil
		}
		note := &visit.Note{Title: v.Say("desk_plan.run", "n", p.Bouts, "from", p.From, "to", p.To), Lines: news(p), Warnings: p.Problems}
		if p.Debut != 0 {
			note.Title = v.Say("desk_plan.debuts", "n", p.Fighters, "day", p.Debut)
		} else if p.Fighters > 0 {
			note.Add(v.Say("desk_plan.invented", "n", p.Fighters))
		}
		if p.IsHeldBack() {
			note.Add(v.Say("desk_night.held_back"))
		}
		return p.Proposal, note, nil
	})
}
