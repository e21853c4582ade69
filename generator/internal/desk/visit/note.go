package visit

import (
	"strconv"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
)

// Note says what a change did, or would do.
type Note struct {
	Title string
	Lines []string
	Moves []Move
	// Warnings are the change's own.
	Warnings problem.List
	Links    []Link
	// Preview is the page that shows it best, if any does.
	Preview Preview
	// Final means that there is no step for undo to take back.
	Final bool
}

// Link is to an address of the desk.
type Link struct{ Address, Label string }

// Move is what a bout did to one fighter.
type Move struct{ Name, Record, Figure, Change, Rank string }

// Add puts a line after the rest.
func (n *Note) Add(line string) { n.Lines = append(n.Lines, line) }

// Moved describes a bout of a history, and what it did to each fighter and belt.
func (v *Visit) Moved(h *history.History, b *history.Bout) *Note {
	l := v.Locale
	n := &Note{Title: tell.InFull(l, b.Bout), Preview: Preview{b.Address(), h.Secrets != nil}}
	n.Add(l.Series([]string{tell.CardTitle(l, b.Card), v.Division(b.Division.Name.Text), tell.Stage(l, b.Bout).Plain()}))
	if _, known := b.Matchup(0); known && b.Outcome == campaign.Booked {
		n.Add(l.Say("bout.each_chance", "chances", l.List(figure.EachChance(l, b))))
	}
	for _, t := range b.Titles {
		n.Add(titleLine(v, b.Bout, t))
	}
	entries := b.Entries.Everyone()
	for i := range entries {
		e := &entries[i]
		if e.Ledger != nil {
			before, after := e.Standings()
			move := figure.Moved(l, &e.Change, &before, &after)
			rank := figure.FromTo(strconv.Itoa(before.Rank), strconv.Itoa(after.Rank))
			n.Moves = append(n.Moves, Move{
				e.Who.Name.Text, after.Record.String(), figure.FromTo(move.Before, move.After), move.Change, rank,
			})
		}
		if e.Deed != nil && e.Deed.Award().Given() {
			n.Add(tell.Earnings(l, e.Deed))
		}
	}
	return n
}

func titleLine(v *Visit, b *edition.Bout, t edition.Title) string {
	if t.Changed() {
		return v.Say("desk.belt_moves", "belt", t.Belt.Name.Text, "a", tell.Names(v.Locale, b.Sides.First()))
	}
	return tell.Title(v.Locale, b, t).Plain()
}
