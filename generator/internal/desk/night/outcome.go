package night

import (
	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
)

// outcome says how a bout was read, what it moves, and whatever the GM might not expect of that.
func outcome(v *visit.Visit, p *author.BoutProposal) *visit.Note {
	note, found := &visit.Note{Title: v.Say("desk_night.unseen")}, p.Logged
	if found != nil && found.Bout != nil {
		note = v.Moved(found.History, found.Bout)
	}
	note.Warnings = p.Problems
	say := func(applies bool, key string, blanks ...any) {
		if applies {
			note.Add(v.Say(key, blanks...))
		}
	}
	secret := isSecret(p)
	say(secret, "desk_night.is_secret")
	say(p.Bout.Hushed && !secret, "desk_night.is_hushed")
	say(p.Booking != nil, "desk_night.settles", "day", p.Bout.Date)
	say(p.Follows != nil, "desk_night.follows")
	say(p.StillBooked != nil || p.Unfilled != nil || p.Akin != nil, "desk_night.still_booked")
	say(p.Newcomers != nil, "desk_night.newcomers", "names", v.List(p.Newcomers))
	if p.HeldBack {
		note.Add(v.Say("desk_night.held_back"))
		note.Preview, note.Links = visit.Preview{}, []visit.Link{{Address: "plan", Label: v.Say("desk_night.move_today")}}
	}
	for _, number := range p.PreviewsChanged() {
		say(true, "desk_night.rewrites_preview", "n", number)
	}
	if found == nil {
		return note
	}
	if found.CoveredBy != nil {
		say(true, "desk_night.covered", "n", found.CoveredBy.Number, "day", found.CoveredBy.Date)
	}
	say(found.Repeated && p.Bout.Outcome != campaign.Booked, "desk_night.repeated")
	for _, stray := range found.Strays {
		say(true, "desk_night.stray", "a", stray.Fighter.Text,
			"now", v.Division(stray.Now.Text), "usual", v.Division(stray.Usual.Text))
	}
	for _, fresh := range found.FreshStarts {
		say(true, "desk_night.fresh_start", "a", fresh.Fighter.Text,
			"now", v.Division(fresh.Now.Text), "known", v.Division(fresh.Known.Text))
	}
	return note
}

func isSecret(p *author.BoutProposal) bool {
	return p.Bout.Secret || p.Booking != nil && p.Booking.Secret
}
