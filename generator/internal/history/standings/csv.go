package standings

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/history"
)

const csvHeader = "name division active rank wins losses draws kos " +
	"elo_rating elo_rank points_score points_rank classic_percent classic_rank " +
	"weighted_wins weighted_losses weighted_draws weighted_percent weighted_rank"

// CSV writes the same figures as JSON does, one row for each ledger.
func CSV(w io.Writer, tables []history.Table) error {
	writer, err := spreadsheet.NewWriter(w)
	if err != nil {
		return err
	}
	rows := [][]string{strings.Fields(csvHeader)}
	for _, table := range tables {
		for i := range table.Rows {
			e := NewEntry(&table.Rows[i])
			row := []string{spreadsheet.Guard(e.Name), spreadsheet.Guard(e.Division)}
			for _, value := range []any{
				e.Active, e.Rank, e.Wins, e.Losses, e.Draws, e.KOs,
				e.Elo.Rating, e.Elo.Rank, e.Points.Score, e.Points.Rank, e.Classic.Percent, e.Classic.Rank,
				e.Weighted.Wins, e.Weighted.Losses, e.Weighted.Draws, e.Weighted.Percent, e.Weighted.Rank,
			} {
				if number, ok := value.(float64); ok {
					value = strconv.FormatFloat(number, 'f', -1, 64)
				}
				row = append(row, fmt.Sprint(value))
			}
			rows = append(rows, row)
		}
	}
	return writer.WriteAll(rows)
}
