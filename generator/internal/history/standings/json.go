// Package standings writes the rankings as JSON for programs, and as CSV for a spreadsheet.
package standings

import (
	"encoding/json"
	"io"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// Document is the whole of the JSON.
type Document struct {
	Format    int     `json:"format"`
	AsOf      *string `json:"as_of"`
	Edition   string  `json:"edition"`
	Standings []Entry `json:"standings"`
}

// Entry is one ledger.
type Entry struct {
	Name     string `json:"name"`
	Division string `json:"division"`
	Active   bool   `json:"active"`
	Rank     int    `json:"rank"`
	Wins     int32  `json:"wins"`
	Losses   int32  `json:"losses"`
	Draws    int32  `json:"draws"`
	KOs      int32  `json:"kos"`
	Elo      struct {
		Rating float64 `json:"rating"`
		Rank   int     `json:"rank"`
	} `json:"elo"`
	Points struct {
		Score float64 `json:"score"`
		Rank  int     `json:"rank"`
	} `json:"points"`
	Classic struct {
		Percent float64 `json:"percent"`
		Rank    int     `json:"rank"`
	} `json:"classic"`
	Weighted struct {
		Wins    float64 `json:"wins"`
		Losses  float64 `json:"losses"`
		Draws   float64 `json:"draws"`
		Percent float64 `json:"percent"`
		Rank    int     `json:"rank"`
	} `json:"weighted"`
}

// NewEntry gives a row's figures.
func NewEntry(row *history.Row) Entry {
	l := Entry{
		Name: row.Fighter.Name.Text, Division: row.Division.Name.Text, Active: row.Active, Rank: row.Rank,
		Wins: row.Record.Wins, Losses: row.Record.Losses, Draws: row.Record.Draws, KOs: row.Record.KOs,
	}
	l.Elo.Rating, l.Elo.Rank = row.Elo, row.Own[rating.Elo]
	l.Points.Score, l.Points.Rank = row.Rung.Score, row.Own[rating.Points]
	l.Classic.Percent, l.Classic.Rank = row.Record.Percent(), row.Own[rating.Classic]
	l.Weighted.Wins, l.Weighted.Losses, l.Weighted.Draws = row.Adjusted.Wins, row.Adjusted.Losses, row.Adjusted.Draws
	l.Weighted.Percent, l.Weighted.Rank = row.Adjusted.Percent(), row.Own[rating.Weighted]
	return l
}

// JSON writes every ledger of the tables, unrounded.
func JSON(w io.Writer, h *history.History, tables []history.Table) error {
	doc := Document{Format: 1, Edition: h.Name(), Standings: []Entry{}}
	if h.Today != 0 {
		doc.AsOf = new(h.Today.String())
	}
	for _, table := range tables {
		for i := range table.Rows {
			doc.Standings = append(doc.Standings, NewEntry(&table.Rows[i]))
		}
	}
	return json.NewEncoder(w).Encode(doc)
}
