// Package night is the job at the desk that logs a night's bouts: from a sentence, from fields, or by settling a booking.
package night

import (
	_ "embed"
	"net/url"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/history"
)

// Routes gives its page.
func Routes() visit.Routes { return visit.Routes{"night": page} }

//go:embed night.html
var pageText string

type view struct {
	Sentence, Picked, Settled *visit.Form
	Bookings                  []booking
	MoreBookings              int
}

func page(v *visit.Visit) (*visit.Page, error) {
	shown := view{Sentence: sentenceForm(v), Picked: pickedForm(v), Settled: settledForm(v)}
	var done *visit.Page
	switch {
	case shown.Sentence.Sent():
		done = log(v, shown.Sentence, sentenceRequest(shown.Sentence))
	case shown.Picked.Sent():
		done = log(v, shown.Picked, pickedRequest(shown.Picked))
	case shown.Settled.Sent():
		done = log(v, shown.Settled, settledRequest(shown.Settled))
	}
	if done != nil {
		return done, nil
	}
	if shown.Settled.Question != nil {
		shown.Settled.AddButton(visit.Save, v.Say("desk_night.log_it"))
	}
	read, err := v.Campaign()
	if err != nil {
		return nil, err
	}
	shown.Bookings, shown.MoreBookings = bookings(v, read.History)
	for _, f := range []*visit.Form{shown.Sentence, shown.Picked} {
		f.Field("date").Hint = v.Say("desk_night.date_hint", "today", read.Today)
	}
	return &visit.Page{Title: v.Say("desk.night"), Template: pageText, View: shown, Suggestions: suggestions(v, read.History)}, nil
}

const endings = "endings"

func suggestions(v *visit.Visit, h *history.History) map[string][]string {
	all := visit.Suggest(h)
	all[endings] = []string{
		v.Say("desk_night.ko"), v.Say("desk_night.decision"), v.Say("desk_night.submission"), v.Say("desk_night.forfeit"),
	}
	return all
}

// log saves a bout, and returns where to go next. If the form only asks how it is read, or is stopped, it returns nil.
func log(v *visit.Visit, f *visit.Form, request author.BoutRequest) *visit.Page {
	truth := v.Reading
	v.Reading.GM = false // a public bout is shown with the figures that the players will see
	defer func() { v.Reading = truth }()
	request.Ask, request.Asking = f.Ask, v.Locale
	var p *author.BoutProposal
	save := !f.Pressed(visit.Look)
	saved := f.Try(v.Say("desk_night.step", "bout", title(v, request)), save, func(t *author.Transaction) (_ *author.Proposal, err error) {
		p, err = t.ProposeBout(request)
		switch {
		case err != nil:
			return nil, err
		case p.Proposal == nil:
			f.Mistakes = append(f.Mistakes, v.Say("desk_night.booked_already", "day", p.Booking.Date))
		case f.Name == settled && p.Booking == nil:
			f.Mistakes = append(f.Mistakes, v.Say("desk_night.booking_gone"))
		}
		return p.Proposal, nil
	})
	if saved == nil {
		return nil
	}
	if !save {
		f.Outlook = outcome(v, p)
		return nil
	}
	// The next bout is most likely on the same card. It starts as a public one, so it is not given a secret bout's.
	next := url.Values{"date": {v.PostFormValue("date")}}
	if !isSecret(p) {
		next.Set("event", v.PostFormValue("event"))
	}
	return v.Done("night?"+next.Encode(), outcome(v, p))
}
