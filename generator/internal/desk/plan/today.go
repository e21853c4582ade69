package plan

import (
	"cmp"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/pipeline"
)

// moveToday is for a campaign whose settings fix today. In any other, today follows the results.
func moveToday(v *visit.Visit, read *pipeline.Result, shown *view) *visit.Note {
	if read.Campaign.Settings.Today == 0 {
		return nil
	}
	day := &visit.Field{Name: "date", Label: v.Say("desk_plan.new_today"), Hint: heldBack(v, read), Kind: visit.Date, Required: true}
	day.Keys = []string{"today"}
	f := v.Form("today", v.Say("desk_plan.move_today"), day.With(cmp.Or(read.HeldBack.Next, read.Today).String()))
	f.AddButton(visit.Save, v.Say("desk_plan.move_today"))
	shown.Forms = append(shown.Forms, f)
	if !f.Sent() {
		return nil
	}
	today := f.Date("date")
	return try(v, f, f.Title, true, func(t *author.Transaction) (*author.Proposal, *visit.Note, error) {
		p, err := t.ProposeToday(today)
		if err != nil {
			return nil, nil, err
		}
		note := &visit.Note{Title: v.Say("desk_plan.today", "day", today), Warnings: p.Problems}
		note.Add(heldBack(v, p.After))
		return p, note, nil
	})
}

func heldBack(v *visit.Visit, read *pipeline.Result) string {
	if read.HeldBack.Next == 0 {
		return v.Say("desk_plan.none_held")
	}
	return v.Say("desk_plan.held", "n", read.HeldBack.Bouts, "day", read.HeldBack.Next)
}
