package amend

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
)

// Settlement is a change to a bout that is in two tables: a booking, and the result that settles it.
type Settlement struct {
	Booking, Result []logbook.Key
	// Unfought is whether the result's table goes, which leaves the booking.
	Unfought bool
}

var (
	lineupKeys = strings.Fields("between winner loser result")
	finishKeys = strings.Fields("by move round glory honor hushed")
	notesKeys  = strings.Fields("notes gm_notes")
)

// SettledBout is Bout for one that has a SettledBy. The logs are those of its booking and of its result.
func SettledBout(log, resultLog *campaign.Log, b *campaign.Bout, cast *directory.Cast, typed Values) (s Settlement, err error) {
	keys, err := Bout(log, b, cast, typed)
	if err != nil {
		return s, err
	}
	was, result := OfBout(b, cast), OfBout(b.SettledBy, cast)
	now := was.With(typed)
	if err := now.CheckSecrecy(resultLog, Veil); err != nil {
		return s, err
	}
	for _, key := range keys {
		s.place(key, result)
	}
	if !now.Same(was, "tournament", "stage") { // a result fills an open place only if it names both
		s.Result = append(s.Result, now.keys("tournament stage")...)
	}
	if !now.Same(was, SidesAndResult()...) {
		old, _ := result.sideKeys(b.SettledBy.Between) // if that fails, all of it is written anew
		lineup, _ := now.sideKeys(b.SettledBy.Between) // Bout has checked it
		s.Result = append(s.Result, changed(old, lineup)...)
	}
	if !now.Same(was, sideNames()...) {
		s.Booking = append(s.Booking, logbook.Between(now.sides()))
	}
	if s.Unfought = now.Text(Result) == Booked; s.Unfought && now.Text(Veil) == Secret { // the result may be all that says so
		s.Booking = append(s.Booking, logbook.Flag(Secret, true))
	}
	return s, nil
}

// place gives a key to the table that it belongs in. A term that the result repeats goes in both, so that they still agree.
func (s *Settlement) place(key logbook.Key, result Values) {
	repeated := result[key.Name] != nil
	switch {
	case slices.Contains(lineupKeys, key.Name): // these change together
	case slices.Contains(finishKeys, key.Name), repeated && slices.Contains(notesKeys, key.Name):
		s.Result = append(s.Result, key)
	case repeated, key.Name == Secret:
		s.Booking, s.Result = append(s.Booking, key), append(s.Result, key)
	default:
		s.Booking = append(s.Booking, key)
	}
}

// sides returns those that have anyone on them.
func (v Values) sides() [][]string {
	all := lists.Map(sideNames(), func(side string) []string { return v[side] })
	return lists.Keep(all, func(side []string) bool { return len(side) > 0 })
}
