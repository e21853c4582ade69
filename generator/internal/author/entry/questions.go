package entry

import (
	"cmp"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author/sentence"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
)

// Words returns the language that the GM is asked in.
func (c *Clerk) Words() *locale.Locale { return cmp.Or(c.Asking, locale.English()) }

// whoQuestion asks about a name that no fighter has.
func (c *Clerk) whoQuestion(typed sentence.Name, hasLikenesses bool) string {
	l, name := c.Words(), strconv.Quote(typed.Text)
	if typed.Mob {
		return l.Say("desk_ask.mob", "name", name)
	}
	doubt := ""
	if typed.Doubt != nil && !hasLikenesses {
		doubt = l.Word(typed.Doubt)
	}
	return l.Say("desk_ask.who", "name", name, "doubt", doubt)
}

func (c *Clerk) asksInEnglish() bool {
	base, _ := c.Words().Tag.Base()
	return base.String() == "en"
}

// quote lists a side with each name in quotes.
func (c *Clerk) quote(side []sentence.Name) string {
	return c.Words().List(lists.Map(side, func(name sentence.Name) string { return "'" + name.Text + "'" }))
}

// Title names a bout by its outcome and its sides. Any winners are the first.
func Title(l *locale.Locale, outcome campaign.Outcome, first, others string) string {
	key := [...]string{
		campaign.Booked: "bout.versus", campaign.Won: "desk_right.beat",
		campaign.Drawn: "desk_right.drew", campaign.NoContest: "desk_right.void",
	}[outcome]
	return l.Say(key, "a", first, "b", others)
}

// describe tells one reading of a sentence from the others. In English it is a sentence that can be
// typed. Any other language is for the desk, where it is picked, and has the labels of the desk's forms.
func (c *Clerk) describe(r sentence.Reading) string {
	if c.asksInEnglish() {
		return r.String()
	}
	l, sides := c.Words(), lists.Map(r.Sides.List(), c.quote)
	parts := []string{Title(l, r.Outcome, sides[0], strings.Join(sides[1:], " / "))}
	round := ""
	if r.Round != 0 {
		round = l.Number(r.Round)
	}
	for _, field := range [][2]string{
		{"desk_night.by", r.By}, {"desk_night.move", r.Move}, {"desk_night.round", round}, {"desk_night.belt", r.Belt},
		{"desk_night.event", r.Event}, {"label.division", r.Division}, {"desk_night.tournament", r.Tournament},
		{"desk_night.stage", r.Stage}, {"label.date", l.Date(r.Date)},
	} {
		if field[1] != "" {
			parts = append(parts, l.Say(field[0])+": "+field[1])
		}
	}
	flag := func(applies bool, words string) {
		if applies {
			parts = append(parts, words)
		}
	}
	flag(r.Guests, l.Say("desk_role.guests"))
	flag(r.MainEvent, l.Say("desk_right.main_event"))
	flag(r.Exhibition, l.Say("desk_role.exhibition"))
	flag(r.Hushed, l.Say("desk_right.flag_hushed"))
	flag(r.Secret, l.Say("desk_right.flag_secret"))
	return strings.Join(parts, " · ")
}
