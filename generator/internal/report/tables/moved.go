package tables

import (
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
)

// Moved describes a bout, and what it did to each fighter in it and to each belt at stake.
func Moved(h *history.History, b *history.Bout) string {
	card := slices.Compact([]string{b.Card.Name.Text, b.Card.Date.Long(), b.Division.Name.Text})
	if b.Tournament != nil {
		card = append(card, b.Tournament.Name.Text)
	}
	text := strings.Join(card, ", ")
	if h.Secrets != nil {
		text += " (the GM's edition)"
	}
	text += "\n" + tell.InFull(locale.English(), b.Bout) + "\n"
	switch m, known := b.Matchup(0); {
	case !b.Fought() && known && b.Sides.IsMelee():
		return text + "Booked, with the chances at " + english.List(figure.EachChance(locale.English(), b)) + ".\n"
	case !b.Fought() && known:
		share := figure.Share(m.Chance())
		return text + "Booked, with the chances at " + strconv.Itoa(share) + "% and " + strconv.Itoa(100-share) + "%.\n"
	case !b.Fought():
		return text + "Booked.\n"
	case !b.Counts():
		return text + "It goes on no record, so nothing moved.\n"
	}
	var rows [][]string
	foughtSince := false
	for _, entries := range b.Entries.All() {
		for i := range entries {
			if e := &entries[i]; e.Ledger != nil {
				rows = append(rows, movedRow(e))
				foughtSince = foughtSince || e.Ledger.Recent(1)[0] != e
			}
		}
	}
	if rows != nil {
		text += strings.Join(Align(rows, 1), "\n") + "\n"
	}
	for _, e := range b.Entries.Everyone() {
		if e.Deed != nil {
			text += tell.Earnings(locale.English(), e.Deed) + "\n"
		}
	}
	if guests := tell.Guests(locale.English(), b.Bout); !guests.Empty() {
		text += guests.Plain() + "\n"
	}
	for _, t := range b.Titles {
		text += tellTitle(b.Bout, t)
	}
	if foughtSince {
		text += "Their later bouts were worked out again.\n"
	}
	return text
}

func movedRow(e *history.Entry) []string {
	en := locale.English()
	before, after := e.Standings()
	move := figure.Moved(en, &e.Change, &before, &after)
	rank := figure.Rank(en, after.Rank)
	if before.Rank != after.Rank {
		rank = figure.Rank(en, before.Rank) + " → " + strconv.Itoa(after.Rank)
	}
	return []string{"", e.Who.Name.Text, after.Record.String(), move.Before + " → " + move.After, move.Change, rank}
}

func tellTitle(b *edition.Bout, t edition.Title) string {
	switch {
	case t.Changed():
		return t.Belt.Name.Text + " goes to " + tell.Names(locale.English(), b.Sides.First()) + ".\n"
	case t.Defence > 0 && t.Past:
		return t.Belt.Name.Text + " does not move: this is a defence in a reign that has since ended.\n"
	case t.Defence > 0:
		return t.Belt.Name.Text + " is defended for the " + english.Ordinal(t.Defence) + " time.\n"
	}
	return t.Belt.Name.Text + " does not move.\n"
}
