package standings

import (
	"io"
	"strconv"
	"strings"

	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/history"
)

const csvHeader = "name division active rank wins losses draws kos " +
	"elo_rating elo_rank points_score points_rank classic_percent classic_rank " +
	"weighted_wins weighted_losses weighted_draws weighted_percent weighted_rank glory_level glory_points honor_level honor_points"

// renownColumns is how many of the last columns are left off in a campaign with no Glory or Honor.
const renownColumns = 4

// CSV writes the same figures as JSON does, one row for each ledger.
func CSV(w io.Writer, h *history.History, tables []history.Table) error {
	writer, err := spreadsheet.NewWriter(w)
	if err != nil {
		return err
	}
	header := strings.Fields(csvHeader)
	if !h.UsesRenown() {
		header = header[:len(header)-renownColumns]
	}
	_ = writer.Write(header) // an error waits for the end
	for _, table := range tables {
		for i := range table.Rows {
			e := NewEntry(&table.Rows[i], h.Career(table.Rows[i].Fighter).Renown())
			_ = writer.Write([]string{
				spreadsheet.Guard(e.Name), spreadsheet.Guard(e.Division), strconv.FormatBool(e.Active),
				whole(e.Rank), whole(e.Wins), whole(e.Losses), whole(e.Draws), whole(e.KOs),
				exact(e.Elo.Rating), whole(e.Elo.Rank), exact(e.Points.Score), whole(e.Points.Rank),
				exact(e.Classic.Percent), whole(e.Classic.Rank),
				exact(e.Weighted.Wins), exact(e.Weighted.Losses), exact(e.Weighted.Draws), exact(e.Weighted.Percent),
				whole(e.Weighted.Rank),
				whole(e.Glory.Level), whole(e.Glory.Points), whole(e.Honor.Level), whole(e.Honor.Points),
			}[:len(header)])
		}
	}
	writer.Flush()
	return writer.Error()
}

func whole[N int | int32](n N) string { return strconv.Itoa(int(n)) }

func exact(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
