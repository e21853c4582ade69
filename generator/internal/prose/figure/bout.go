package figure

import (
	"bytes"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
)

// Unnamed is all that is known of the losers of a hushed bout.
const Unnamed = "an unnamed opponent"

// Names spells out a side.
func Names(side []edition.Corner) string {
	if len(side) == 0 {
		return Unnamed
	}
	names := make([]string, len(side))
	for i, c := range side {
		if names[i] = "a fighter to be announced"; c.Fighter != nil {
			names[i] = c.Fighter.Name.Text
		}
	}
	return english.List(names)
}

// Verb goes between the sides of a bout, on a bill.
func Verb(b *edition.Bout) string {
	return [...]string{campaign.Booked: "vs", campaign.Won: "beat", campaign.Drawn: "drew with", campaign.NoContest: "vs"}[b.Outcome]
}

// Finish says how a bout ended, as in "KO, Suplex, round 2".
func Finish(b *edition.Bout) string {
	parts := [...]string{"", "", b.Finish.By, b.Finish.Move}
	if b.Exhibition {
		parts[0] = "exhibition"
	}
	if b.Outcome == campaign.NoContest {
		parts[1] = "no contest"
	}
	text := make([]byte, 0, 64)
	for _, part := range parts {
		if part != "" {
			text = append(append(text, ", "...), part...)
		}
	}
	if b.Finish.Round > 0 {
		text = strconv.AppendInt(append(text, ", round "...), int64(b.Finish.Round), 10)
	}
	return english.Capital(string(bytes.TrimPrefix(text, []byte(", "))))
}

// Result tells a bout in plain text, with every name and how it ended.
func Result(b *edition.Bout) string {
	return strings.TrimSpace(Names(b.Sides.First()) + " " + Verb(b) + " " + Names(b.Sides.Rest()) + ". " + Finish(b))
}
