// Package standings writes the rankings as JSON for programs, and as CSV for a spreadsheet.
package standings

import (
	"encoding/json"
	"io"
	"slices"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
)

// Document is the whole of the JSON.
type Document struct {
	Format    int     `json:"format"`
	AsOf      *string `json:"as_of"`
	Edition   string  `json:"edition"`
	Standings []Entry `json:"standings"`
}

// Entry is one fighter's standing in one division, under all four systems.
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
	Glory renown.Score `json:"glory"`
	Honor renown.Score `json:"honor"`
}

// NewEntry gives a row's figures, and its fighter's Glory and Honor.
func NewEntry(row *history.Row, fame renown.Renown) Entry {
	e := Entry{
		Name: row.Fighter.Name.Text, Division: row.Division.Logged(), Active: row.Active, Rank: row.Rank,
		Wins: row.Record.Wins, Losses: row.Record.Losses, Draws: row.Record.Draws, KOs: row.Record.KOs,
	}
	e.Elo.Rating = row.Elo
	e.Elo.Rank = row.Own[rating.Elo]
	e.Points.Score = row.Rung.Score
	e.Points.Rank = row.Own[rating.Points]
	e.Classic.Percent = row.Record.Percent()
	e.Classic.Rank = row.Own[rating.Classic]
	e.Weighted.Wins = row.Adjusted.Wins
	e.Weighted.Losses = row.Adjusted.Losses
	e.Weighted.Draws = row.Adjusted.Draws
	e.Weighted.Percent = row.Adjusted.Percent()
	e.Weighted.Rank = row.Own[rating.Weighted]
	e.Glory, e.Honor = fame[renown.Glory], fame[renown.Honor]
	return e
}

// JSON writes every ledger of the tables, unrounded.
func JSON(w io.Writer, h *history.History, tables []history.Table) error {
	doc := Document{Format: 1, Edition: h.Name(), Standings: []Entry{}}
	if h.Today != 0 {
		doc.AsOf = new(h.Today.String())
	}
	for _, table := range tables {
		doc.Standings = slices.Grow(doc.Standings, len(table.Rows))
		for i := range table.Rows {
			doc.Standings = append(doc.Standings, NewEntry(&table.Rows[i], h.Career(table.Rows[i].Fighter).Renown()))
		}
	}
	return json.NewEncoder(w).Encode(doc)
}
