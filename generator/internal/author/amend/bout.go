package amend

import (
	"errors"
	"slices"
	"strconv"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/rules/renown"
)

// A bout's values that are not its keys. Result is the number of the side that won, or else Drawn, NoContest or Booked.
// Veil is Secret, Hushed or nothing.
const (
	Result = "result"
	Veil   = "veil"
)

// What Result and Veil may be.
const (
	Drawn     = "draw"
	NoContest = "no contest"
	Booked    = "booked"
	Secret    = "secret"
	Hushed    = "hushed"
)

// Side names the value with a side's fighters. They count from 1.
func Side(n int) string { return "side" + strconv.Itoa(n) }

// SidesAndResult names the values that make sense only together.
func SidesAndResult() []string { return append(sideNames(), Result) }

func sideNames() (names []string) {
	for n := range campaign.MostSides {
		names = append(names, Side(n+1))
	}
	return names
}

// Winner returns the side that won a bout, from 0, or else -1.
func Winner(b *campaign.Bout, cast *directory.Cast) int {
	if b.Outcome != campaign.Won {
		return -1
	}
	identify := func(name campaign.Name) string {
		if count, extra := cast.Extra(name.Text); count > 0 {
			return extra.Key
		}
		own, _ := cast.Fighters.Own(name)
		return own.Key
	}
	return b.WinningSide(func(names []campaign.Name) []string { return lists.Map(names, identify) })
}

// OfBout returns a bout's values, with those that it inherits.
func OfBout(b *campaign.Bout, cast *directory.Cast) Values {
	v := Values{}
	for n, side := range b.Sides.All() {
		v.setNames(Side(n+1), side...)
	}
	v.set(Result, [...]string{
		campaign.Booked: Booked, campaign.Won: strconv.Itoa(Winner(b, cast) + 1), campaign.Drawn: Drawn, campaign.NoContest: NoContest,
	}[b.Outcome])
	if b.Secret {
		v.set(Veil, Secret)
	} else if b.Hushed {
		v.set(Veil, Hushed)
	}
	for key, text := range map[string]string{
		"by": b.Finish.By, "move": b.Finish.Move, "event": b.Event.Text, "venue": b.Venue.Text, "division": b.Division.Text,
		"story": b.Story.Text, "tournament": b.Tournament.Text, "format": b.Format.String(), "stage": b.Stage,
	} {
		v.set(key, text)
	}
	v.setDate("date", b.Date)
	v.setDate("announced", b.Announced)
	v.setDate("revealed", b.Revealed)
	v.setNumber("round", b.Finish.Round)
	v.setNumber("order", b.Order)
	v.setNames("belt", b.Belts...)
	v.setFlag("exhibition", b.Exhibition)
	v.setFlag("guests", b.Guests)
	v.setFlag("main_event", b.MainEvent)
	v.setNotes(b.At)
	if b.SettledBy != nil { // its notes, if it has any, are the ones to edit
		v.setNotes(b.SettledBy.At)
	}
	for _, kind := range renown.Kinds {
		var awards logbook.Awards
		for _, award := range lists.Keep(b.Awards, func(a campaign.Award) bool { return a.Kind == kind }) {
			awards = append(awards, logbook.Award{Fighter: award.Fighter.Text, Points: award.Points})
		}
		v.set(kind.String(), awards.String())
	}
	return v
}

// Bout returns the keys that give a bout of a log some values. Those that are not mentioned stay. Any error is a *Mistake.
func Bout(log *campaign.Log, b *campaign.Bout, cast *directory.Cast, typed Values) ([]logbook.Key, error) {
	was := OfBout(b, cast)
	now := was.With(typed)
	now.dropWhatNoLongerFits(was)
	if now.Text("date") == "" {
		return nil, mistake("date", refusal.Say("desk_refusal.needs_date"))
	}
	if err := now.CheckSecrecy(log, Veil); err != nil {
		return nil, err
	}
	if !now.Same(was, "tournament") && b.Format == log.Heading.Format && now["format"] != nil {
		delete(was, "format") // another tournament does not inherit it
	}
	old, err := was.boutKeys(b.Between)
	if err != nil {
		old = nil // then all of it is written anew
	}
	keys, err := now.boutKeys(b.Between)
	return changed(old, keys), err
}

// dropWhatNoLongerFits takes out the values that a change leaves behind, unless the GM changed those too.
func (v Values) dropWhatNoLongerFits(was Values) {
	drop := func(applies bool, keys ...string) {
		for _, key := range keys {
			if applies && v.Same(was, key) {
				delete(v, key)
			}
		}
	}
	result := v.Text(Result)
	drop(!v.Same(was, Result) && slices.Contains([]string{Drawn, NoContest, Booked}, result), "by", "move")
	drop(result == Booked, "round")
	drop(v.Text(Veil) == "", "revealed")
	drop(v.Text(Veil) != "", "announced")
	drop(v.Text("tournament") == "" && was.Text("tournament") != "", "format", "stage")
}

// boutKeys keeps to "between" if that is how the sides were typed.
func (v Values) boutKeys(between bool) ([]logbook.Key, error) {
	keys, err := v.sideKeys(between)
	if err != nil {
		return nil, err
	}
	keys = append(keys, v.keys("by move round belt date event venue division story tournament format stage "+
		"guests order main_event exhibition announced")...)
	for _, kind := range renown.Kinds {
		var awards logbook.Awards
		if why, refused := errors.AsType[*problem.Refusal](awards.Set(v.Text(kind.String()))); refused {
			return nil, mistake(kind.String(), why)
		}
		keys = append(keys, awards.Key(kind.String()))
	}
	keys = append(keys, logbook.Flag(Secret, v.Text(Veil) == Secret), logbook.Flag(Hushed, v.Text(Veil) == Hushed))
	return append(keys, v.keys("revealed notes gm_notes")...), nil
}

func (v Values) sideKeys(between bool) ([]logbook.Key, error) {
	sides, result := v.sides(), v.Text(Result)
	won, _ := strconv.Atoi(result) // no side is numbered 0
	winners := v[Side(won)]
	switch {
	case len(sides) < 2:
		return nil, mistake(Side(2), refusal.Say("desk_refusal.needs_sides"))
	case len(winners) == 0 && !slices.Contains([]string{Drawn, NoContest, Booked}, result):
		return nil, mistake(Result, refusal.Say("desk_refusal.no_winner"))
	case won > 0 || result == Booked:
		result = ""
	}
	all, losers := logbook.Between(sides), []string(nil)
	if won > 0 && !between && len(sides) == 2 {
		all.Value, losers = "", sides[0]
		if slices.Equal(losers, winners) {
			losers = sides[1]
		}
	}
	return []logbook.Key{all, logbook.Names("winner", winners), logbook.Names("loser", losers), logbook.Text(Result, result)}, nil
}
