package tell

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/rules/bracket"
)

// TournamentDateline gives its format, if it has one, and its days.
func TournamentDateline(l *locale.Locale, t *edition.Tournament) string {
	from, to := t.Bouts[0].Card.Date, t.Last().Card.Date
	days := l.Date(from)
	if from != to {
		days = l.Say("date.span", "from", l.DateAs(from, locale.Short), "to", l.DateAs(to, locale.Short))
	}
	switch {
	case t.Knockout != nil:
		return l.Say("tournament.knockout") + " · " + days
	case t.Double != nil:
		return l.Say("tournament.double_elimination") + " · " + days
	case t.RoundRobin != nil:
		return l.Say("tournament.round_robin") + " · " + days
	}
	return days
}

// TournamentNext says what a tournament is waiting for: a bout, or whatever keeps it from having a winner.
func TournamentNext(l *locale.Locale, t *edition.Tournament) prose.Text {
	if i := slices.IndexFunc(t.Bouts, func(b *edition.Bout) bool { return !b.Fought() }); i >= 0 {
		return prose.Say(l, "tournament.next", "where", AtCard(l, t.Bouts[i]))
	}
	name := func(entrant int) prose.Text { return Side(l, edition.Unmarked(t.Entrants[entrant])) }
	undecided := func(final [2]int) prose.Text {
		return prose.Say(l, "tournament.final_undecided", "a", name(final[0]), "b", name(final[1]))
	}
	switch k, d, table := t.Knockout, t.Double, t.RoundRobin; {
	case t.Winner() != nil, t.Format == campaign.Unformatted:
		return prose.Text{}
	case d != nil && d.Reset != nil:
		return undecided(d.Reset.Sides)
	case d != nil && d.ResetDue():
		return prose.Say(l, "tournament.reset_due", "a", name(d.Grand.Sides[0]), "b", name(d.Grand.Sides[1]))
	case d != nil && d.Grand != nil:
		return undecided(d.Grand.Sides)
	case d != nil:
		return prose.Say(l, "tournament.no_final", "entrants", SomeOf(l, d.StillIn(), name))
	case k != nil && k.Final != nil:
		return undecided(k.Final.Sides)
	case k != nil:
		return prose.Say(l, "tournament.no_final", "entrants", SomeOf(l, k.StillIn(), name))
	case table.Final() != nil:
		return undecided(table.Final().Sides)
	case table.Left > 0:
		return prose.Say(l, "tournament.incomplete")
	}
	leaders := lists.Keep(t.RoundRobin.Rows, func(row *bracket.Row) bool { return row.Place == 1 })
	if len(leaders) < 2 {
		return prose.Say(l, "tournament.no_final", "entrants", prose.Text{})
	}
	return prose.Say(l, "tournament.level", "leaders", SomeOf(l, leaders, func(row *bracket.Row) prose.Text { return name(row.Entrant) }))
}

// Round names a round of a bracket.
func Round(l *locale.Locale, name bracket.RoundName) string {
	switch {
	case name.Typed != "":
		return name.Typed
	case name.Number != "":
		return l.Say("tournament.round", "n", name.Number)
	}
	return l.Say([...]string{"tournament.final", "tournament.semifinals", "tournament.quarterfinals"}[name.BeforeFinal])
}

// Ending says in a word or two how a bout ended, or when it is to be.
func Ending(l *locale.Locale, b *edition.Bout) string {
	switch b.Outcome {
	case campaign.Won:
		return cmp.Or(b.Finish.By, l.Say("bout.win"))
	case campaign.Drawn:
		return l.Say("bout.draw")
	case campaign.NoContest:
		return l.Say("bout.no_contest")
	default:
		return l.DateAs(b.Card.Date, locale.Short)
	}
}
