package importer

import (
	"io"
	"slices"
	"strconv"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/renown"
)

// exportedStart is the first headers of a site's bouts.csv.
var exportedStart = []string{"date", "event", "venue", "division", "story", "first"}

// unnamedResult is the result of a hushed bout, whose losers the players' edition does not name.
const unnamedResult = "beat an unnamed opponent"

// widths is how many columns the sheet needs for each side's fighters and for belts, and whether it needs any for guests
// and for awards.
type widths struct {
	sides          []int
	belts          int
	guests, awards bool
}

func widthsFor(bouts []*edition.Bout) widths {
	width := widths{sides: make([]int, 2)}
	for _, b := range bouts {
		for side, corners := range b.Sides.All() {
			if side == len(width.sides) {
				width.sides = append(width.sides, 0)
			}
			width.sides[side] = max(width.sides[side], len(edition.Mobs(corners)))
		}
		width.guests = width.guests || b.Guests
		width.awards = width.awards || b.Awards != nil
		width.belts = max(width.belts, len(b.Titles))
	}
	return width
}

// sideRole is the header of a side's first fighter: "first", "second", "third", and then "side4" and so on.
func sideRole(side int) Role {
	if named := []Role{first, second, "third"}; side < len(named) {
		return named[side]
	}
	return Role("side" + strconv.Itoa(side+1))
}

// Export writes an edition's bouts as a sheet that Read gives back.
func Export(w io.Writer, h *history.History) error {
	bouts := make([]*edition.Bout, 0, len(h.Bouts)+len(h.Bookings))
	for _, card := range h.Cards {
		bouts = append(bouts, card.Bouts...)
	}
	// The bouts of one day go in the order that they were rated.
	slices.SortFunc(bouts, func(a, b *edition.Bout) int {
		if a.Card.Date != b.Card.Date {
			return int(a.Card.Date - b.Card.Date)
		}
		return a.Index - b.Index
	})
	width := widthsFor(bouts)
	header := slices.Clone(exportedStart[:len(exportedStart)-1])
	for side, n := range width.sides {
		header = append(header, numbered(sideRole(side), n)...)
	}
	header = slices.Concat(header,
		[]string{"result", "by", "move", "round"}, numbered("belt", width.belts),
		[]string{"tournament", "format", "stage", "exhibition", "revealed"},
	)
	if h.Secrets != nil {
		header = append(header, "secret", "hushed")
	}
	if width.guests {
		header = append(header, "guests")
	}
	if width.awards {
		header = append(header, "glory", "honor")
	}
	writer, err := spreadsheet.NewWriter(w)
	if err == nil {
		err = writer.Write(header)
	}
	row := make([]string, 0, len(header))
	for i := 0; i < len(bouts) && err == nil; i++ {
		row = exportRow(row[:0], bouts[i], width, h.Secrets)
		if width.guests {
			row = append(row, when(bouts[i].Guests, "yes"))
		}
		if width.awards {
			row = append(row, given(bouts[i], renown.Glory), given(bouts[i], renown.Honor))
		}
		for n := range row {
			row[n] = spreadsheet.Guard(row[n])
		}
		err = writer.Write(row)
	}
	writer.Flush()
	if err != nil {
		return err
	}
	return writer.Error()
}

func numbered(role Role, n int) []string {
	headers := []string{string(role)}
	for i := 2; i <= n; i++ {
		headers = append(headers, string(role)+"_"+strconv.Itoa(i))
	}
	return headers
}

func when(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}

// given returns what the GM gave of one kind in a bout. What the result earns by itself is left out.
func given(b *edition.Bout, kind renown.Kind) string {
	var awards logbook.Awards
	for i, award := range b.Awards {
		if points := award[kind].Points; points != 0 {
			awards = append(awards, logbook.Award{Fighter: b.Sides.Everyone()[i].Fighter.Name.Text, Points: points})
		}
	}
	return awards.String()
}

func dayIfAny(day campaign.Date) string {
	if day == 0 {
		return ""
	}
	return day.String()
}

// cells adds width cells to a row, and at least one. The first n have a text, and the rest are empty.
func cells(row []string, width, n int, text func(i int) string) []string {
	for i := range max(width, 1) {
		row = append(row, "")
		if i < n {
			row[len(row)-1] = text(i)
		}
	}
	return row
}

func exportRow(row []string, b *edition.Bout, width widths, secrets *edition.Secrets) []string {
	card := b.Card
	// A card with no event is named after its venue or its day.
	event := when(card.Name.Key != b.Venue.Key && !card.NamedByDate(), card.Name.Text)
	row = append(row, card.Date.String(), event, b.Venue.Text, b.Division.Logged(), b.Story)
	for side, columns := range width.sides {
		var mobs []edition.Mob
		if side < b.Sides.Count() {
			mobs = edition.Mobs(b.Sides.Side(side))
		}
		row = cells(row, columns, len(mobs), func(i int) string {
			if mobs[i].Fighter == nil || mobs[i].Advanced {
				return "TBA"
			}
			return when(mobs[i].Count > 1, strconv.Itoa(mobs[i].Count)+" x ") + mobs[i].Fighter.Name.Text
		})
	}
	verdicts := [...]Verdict{campaign.Booked: booked, campaign.Won: firstWon, campaign.Drawn: drawn, campaign.NoContest: noContest}
	verdict := string(verdicts[b.Outcome])
	if b.Hushed() {
		verdict = unnamedResult
	}
	row = append(row, verdict, b.Finish.By, b.Finish.Move, when(b.Finish.Round > 0, strconv.Itoa(b.Finish.Round)))
	row = cells(row, width.belts, len(b.Titles), func(i int) string { return b.Titles[i].Belt.Name.Text })
	tournament, format := "", ""
	if t := b.Tournament; t != nil {
		tournament = t.Name.Text
		format = t.Format.String()
	}
	row = append(row, tournament, format, b.Stage, when(b.Exhibition, "yes"))
	if secrets == nil {
		return append(row, dayIfAny(b.Revealed))
	}
	veil, veiled := secrets.Bouts[b]
	return append(row, dayIfAny(veil.Revealed), when(veiled && !veil.Hushed, "yes"), when(veil.Hushed, "yes"))
}
