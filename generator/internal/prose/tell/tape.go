package tell

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
)

// Tape links to the tale of the tape, with one side chosen, and with the other and the division if they are given.
func Tape(l *locale.Locale, one, other []*edition.Fighter, in *edition.Division) prose.Text {
	slugs := func(side []*edition.Fighter) string {
		return strings.Join(lists.Map(side, (*edition.Fighter).Slug), ",")
	}
	to := address.Tape + "?a=" + slugs(one)
	if other != nil {
		to += "&b=" + slugs(other)
	}
	if in != nil {
		to += "&in=" + in.Slug()
	}
	return prose.LinkTo(to, l.Say("compare.title"))
}

// TapeOf links a booking to its tale, once everyone in it is named.
func TapeOf(l *locale.Locale, b *edition.Bout) prose.Text {
	isNobody := func(c edition.Corner) bool { return c.Fighter == nil || c.IsExtra() }
	if b.Fought() || b.Sides.IsMelee() || slices.ContainsFunc(b.Sides.Everyone(), isNobody) {
		return prose.Text{}
	}
	billed := func(c edition.Corner) *edition.Fighter { return c.Fighter }
	link := Tape(l, lists.Map(b.Sides.First(), billed), lists.Map(b.Sides.Rest(), billed), b.Division)
	if slices.ContainsFunc(b.Sides.Everyone(), func(c edition.Corner) bool { return c.Guest != nil }) {
		link.To += "&guests=1"
	}
	return link
}
