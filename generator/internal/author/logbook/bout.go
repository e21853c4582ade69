// Package logbook puts bouts into the text of a log, as a tidy GM would type them. It touches no disk.
package logbook

import (
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/rules/renown"
)

// Bout is a bout to be logged. Whatever is empty is left out.
type Bout struct {
	Heading
	// Sides has the winners first, if there are any.
	Sides                      campaign.Sides[string]
	Outcome                    campaign.Outcome
	By, Move                   string
	Round                      int
	Belts                      []string
	Stage, Notes, GMNotes      string
	Exhibition, Secret, Hushed bool
	MainEvent                  bool
	Revealed                   campaign.Date
	Awards                     [len(renown.Kinds)]Awards
}

// Heading is the keys that the top of a file can hold.
type Heading struct {
	Date, Announced                                   campaign.Date
	Event, Venue, Division, Story, Tournament, Format string
	Order                                             int
	Guests                                            bool
}

// field is a key, and its value as TOML.
type field struct{ key, value string }

type fields []field

func (f *fields) add(wanted bool, key, value string) {
	if wanted {
		*f = append(*f, field{key, value})
	}
}

func (f *fields) text(key, value string) {
	if value != "" {
		f.add(true, key, Quote(value))
	}
}

func (f fields) String() string {
	var lines strings.Builder
	for _, one := range f {
		lines.WriteString(one.key + " = " + one.value + "\n")
	}
	return lines.String()
}

// Quote writes text as TOML.
func Quote(text string) string {
	quoted, _ := toml.Marshal(text) // any string can be written
	return string(quoted)
}

// names writes a list as TOML, or a list of one as that name alone.
func names(list []string) string {
	quoted := make([]string, len(list))
	for i, name := range list {
		quoted[i] = Quote(name)
	}
	if len(list) == 1 {
		return quoted[0]
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// beyond lists what a heading has that is not inherited from another.
func (h Heading) beyond(above Heading) (f fields) {
	own := func(key, value, inherited string) {
		if value != inherited && campaign.NewName(value).Key != campaign.NewName(inherited).Key {
			f.text(key, value)
		}
	}
	own("event", h.Event, above.Event)
	f.add(h.Date != above.Date && h.Date != 0, "date", h.Date.String())
	f.add(h.Announced != above.Announced && h.Announced != 0, "announced", h.Announced.String())
	f.add(h.Announced != above.Announced && h.Announced == 0, "announced", "false")
	own("venue", h.Venue, above.Venue)
	own("division", h.Division, above.Division)
	own("story", h.Story, above.Story)
	own("tournament", h.Tournament, above.Tournament)
	own("format", h.Format, above.Format)
	f.add(h.Guests && !above.Guests, "guests", "true")
	f.add(h.Order > above.Order, "order", strconv.Itoa(h.Order))
	return f
}

// String writes the top of a file.
func (h Heading) String() string { return h.beyond(Heading{}).String() }

// Shared returns the heading that some bouts have in common. It takes nothing from those that
// are withheld, since a public bout may yet be added under it.
func Shared(bouts []*Bout) Heading {
	public := slices.IndexFunc(bouts, func(b *Bout) bool { return !b.Secret && !b.Hushed })
	if public < 0 {
		return Heading{Date: bouts[0].Date, Order: bouts[0].Order}
	}
	h := bouts[public].Heading
	h.Announced = 0 // a bout that is typed in later must not get into an earlier issue
	for _, b := range bouts {
		h.Guests = h.Guests && b.Guests
		for shared, own := range map[*string]string{
			&h.Event: b.Event, &h.Venue: b.Venue, &h.Division: b.Division,
			&h.Story: b.Story, &h.Tournament: b.Tournament, &h.Format: b.Format,
		} {
			if *shared != own {
				*shared = ""
			}
		}
	}
	if h.Tournament == "" {
		h.Format = ""
	}
	return h
}

// details returns the keys for all but the sides, less what the heading above says already.
func (b *Bout) details(above Heading) (f fields) {
	f.add(b.Outcome == campaign.Drawn, "result", `"draw"`)
	f.add(b.Outcome == campaign.NoContest, "result", `"no contest"`)
	f.text("by", b.By)
	f.text("move", b.Move)
	f.add(b.Round > 0, "round", strconv.Itoa(b.Round))
	f.add(len(b.Belts) > 0, "belt", names(b.Belts))
	for _, kind := range renown.Kinds {
		if awards := b.Awards[kind]; len(awards) > 0 {
			f.add(true, kind.String(), awards.table())
		}
	}
	f = append(f, b.beyond(above)...)
	f.text("stage", b.Stage)
	f.add(b.MainEvent, "main_event", "true")
	f.add(b.Exhibition, "exhibition", "true")
	f.add(b.Secret, "secret", "true")
	f.add(b.Hushed, "hushed", "true")
	f.add(b.Revealed != 0, "revealed", b.Revealed.String())
	f.text("notes", b.Notes)
	f.text("gm_notes", b.GMNotes)
	return f
}

// Under returns the bout as a [[bout]] table, after a blank line, for a file that has some heading.
func (b *Bout) Under(above Heading) string {
	sides := fields{{"between", Between(b.Sides.List()).Value}}
	if b.Outcome == campaign.Won && b.Sides.IsMelee() {
		sides.add(true, "winner", names(b.Sides.First()))
	} else if b.Outcome == campaign.Won {
		sides = fields{{"winner", names(b.Sides.First())}, {"loser", names(b.Sides.Rest())}}
	}
	return "\n[[bout]]\n" + append(sides, b.details(above)...).String()
}
