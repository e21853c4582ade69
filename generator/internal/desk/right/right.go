// Package right is the job at the desk that puts a bout right: it finds one, and corrects, hides or deletes it.
package right

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
)

// Routes gives its pages.
func Routes() visit.Routes { return visit.Routes{"right": findPage, "right/bout": boutPage} }

// findPage lists bouts from the logs, and not from an edition, so that none is left out.
func findPage(v *visit.Visit) (*visit.Page, error) {
	read, err := v.Campaign()
	if err != nil {
		return nil, err
	}
	cast := directory.NewCast(read.Campaign)
	var all []logbook.Logged
	for _, log := range read.Campaign.LogsInOrder() {
		for _, b := range log.Bouts {
			all = append(all, logbook.Logged{Bout: b, Log: log})
		}
	}
	// The latest results come first, since the mistake is most likely there. Then come the bookings, the soonest first.
	slices.SortStableFunc(all, func(a, b logbook.Logged) int { return cmp.Or(cmp.Compare(a.Date, b.Date), a.Order-b.Order) })
	isBooked := func(b logbook.Logged) bool { return b.Outcome == campaign.Booked }
	all = append(lists.Reversed(slices.DeleteFunc(slices.Clone(all), isBooked)), lists.Keep(all, isBooked)...)

	s := &change.Search{Address: "right", Label: v.Say("desk_right.find"), Hint: v.Say("desk_right.find_hint")}
	change.Find(v, s, all, func(b logbook.Logged) string { return words(v, b.Bout, cast, read.Today) }, func(b logbook.Logged) change.Item {
		query := url.Values{"log": {b.Log.Path}, "bout": {amend.MarkOf(b.Log, b.Bout, cast).String()}}
		return change.Item{Address: "right/bout?" + query.Encode(), Title: title(v, b.Bout, cast), Details: details(v, b.Bout, read.Today)}
	})
	return &visit.Page{Title: v.Say("desk.right"), Template: change.SearchTemplate, View: s}, nil
}

// words are all that a bout can be found by.
func words(v *visit.Visit, b *campaign.Bout, cast *directory.Cast, today campaign.Date) string {
	all := []string{details(v, b, today), b.Date.String(), b.Venue.Text, b.Division.Text, b.Story.Text}
	for _, name := range b.Sides.Everyone() {
		own, _ := cast.Fighters.Own(name)
		all = append(all, name.Text, own.Text)
	}
	return strings.Join(all, " ")
}

func title(v *visit.Visit, b *campaign.Bout, cast *directory.Cast) string {
	sides := b.Sides.WithFirst(max(amend.Winner(b, cast), 0))
	return change.BoutTitle(v, b.Outcome, campaign.MapSides(sides, func(_ int, name *campaign.Name) string { return name.Text }))
}

func details(v *visit.Visit, b *campaign.Bout, today campaign.Date) string {
	parts := []string{v.Date(b.Date), cmp.Or(b.Event.Text, b.Venue.Text), b.Finish.By, b.Tournament.Text, b.Stage}
	for _, belt := range b.Belts {
		parts = append(parts, belt.Text)
	}
	flag := func(applies bool, words string) {
		if applies {
			parts = append(parts, words)
		}
	}
	flag(b.Outcome == campaign.Booked, v.Say("label.booked"))
	flag(b.Outcome != campaign.Booked && b.Date > today, v.Say("desk_right.flag_held"))
	flag(b.Secret, v.Say("desk_right.flag_secret"))
	flag(b.Hushed, v.Say("desk_right.flag_hushed"))
	flag(b.Revealed != 0, v.Say("desk_right.flag_revealed", "day", b.Revealed))
	return change.Details(parts...)
}
