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

// Moved tells a bout, and what it did to each fighter in it.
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
	if m, known := b.Matchup(0); !b.Fought() && known {
		share := figure.Share(m.Chance())
		return text + "Booked, with the chances at " + strconv.Itoa(share) + "% and " + strconv.Itoa(100-share) + "%.\n"
	} else if !b.Fought() {
		return text + "Booked.\n"
	} else if !b.Counts() {
		return text + "It goes on no record, so nothing moved.\n"
	}
	rows, later := [][]string{}, false
	for _, entries := range b.Entries.All() {
		for i := range entries {
			e := &entries[i]
			rows, later = append(rows, movedRow(e)), later || e.Ledger.Recent(1)[0] != e
		}
	}
	text += strings.Join(Align(rows, 1), "\n") + "\n"
	for _, t := range b.Titles {
		text += tellTitle(b.Bout, t)
	}
	if later {
		text += "Their later bouts were worked out again.\n"
	}
	return text
}

func movedRow(e *history.Entry) []string {
	before, after := e.Standings()
	move, rank := figure.Moved(locale.English(), &e.Change, &before, &after), figure.Rank(locale.English(), after.Rank)
	if before.Rank != after.Rank {
		rank = figure.Rank(locale.English(), before.Rank) + " → " + strconv.Itoa(after.Rank)
	}
	return []string{"", e.Who.Name.Text, after.Record.String(), move.Before + " → " + move.After, move.Change, rank}
}

func tellTitle(b *edition.Bout, t edition.Title) string {
	switch {
	case t.Changed():
		return t.Belt.Name.Text + " goes to " + tell.Names(locale.English(), b.Sides.First()) + ".\n"
	case t.Defence > 0:
		return t.Belt.Name.Text + " is defended for the " + english.Ordinal(t.Defence) + " time.\n"
	}
	return t.Belt.Name.Text + " does not move.\n"
}
