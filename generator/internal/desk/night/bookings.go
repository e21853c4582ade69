package night

import (
	"cmp"
	"encoding/json"
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

// settled is the name of the form that every booking's buttons send.
const settled = "settle"

// booking is a bout with a button for each way that it may end.
type booking struct {
	Bill, Details string
	Verdicts      []verdict
}

type verdict struct{ Label, Spoken, Value string }

// result is all that a button has to send.
type result struct {
	Day   campaign.Date
	Sides [][]string
	Drawn bool
	By    string
}

// bookings returns the soonest of those that name all their fighters, and counts the rest.
func bookings(v *visit.Visit, h *history.History) (soonest []booking, more int) {
	const most = 12
	named := lists.Keep(h.Bookings, func(b *edition.Bout) bool {
		return !slices.ContainsFunc(b.Sides.Everyone(), func(c edition.Corner) bool { return c.Fighter == nil })
	})
	soonest = lists.Map(lists.First(named, most), func(b *edition.Bout) booking {
		details := prose.Join(" · ", prose.Words(tell.CardTitle(v.Locale, b.Card)), tell.Prizes(v.Locale, b))
		return booking{tell.Bill(v.Locale, b, prose.Text{}).Plain(), details.Plain(), verdicts(v, b)}
	})
	return soonest, len(named) - len(soonest)
}

func verdicts(v *visit.Visit, b *edition.Bout) (all []verdict) {
	names := campaign.MapSides(b.Sides, func(_ int, c *edition.Corner) string { return c.Fighter.Name.Text })
	add := func(label, spoken string, r result) {
		value, _ := json.Marshal(r) // it has only text and numbers
		all = append(all, verdict{label, spoken, string(value)})
	}
	for n, side := range b.Sides.All() {
		won, winners := result{Day: b.Card.Date, Sides: names.WithFirst(n).List()}, tell.Names(v.Locale, side)
		add(v.Say("desk_night.won", "a", winners), "", won)
		won.By = knockout(v)
		add(locale.Capital(v.Say("desk_night.ko")), v.Say("desk_night.won_by_ko", "a", winners), won)
	}
	add(v.Say("label.draw"), "", result{Day: b.Card.Date, Sides: names.List(), Drawn: true})
	return all
}

// knockout is the word to log for one. It is the language's, unless a log would not take that for a knockout.
func knockout(v *visit.Visit) string {
	if word := v.Say("desk_night.ko"); campaign.NewFinish(word).KO {
		return word
	}
	return "KO"
}

func settledForm(v *visit.Visit) *visit.Form {
	return v.Form(settled, "", &visit.Field{Name: "verdict", Kind: visit.Hidden})
}

func settledRequest(f *visit.Form) (request author.BoutRequest) {
	var r result
	if err := json.Unmarshal([]byte(f.Text("verdict")), &r); err != nil || len(r.Sides) < 2 {
		f.Fail(cmp.Or[error](err, refusal.Say("desk_refusal.needs_sides")))
		return request
	}
	b := &request.Details
	b.Date, b.Sides, b.Outcome, b.By = r.Day, campaign.SidesOf(r.Sides), campaign.Won, r.By
	if r.Drawn {
		b.Outcome = campaign.Drawn
	}
	return request
}
