package history

import (
	"fightsheet/generator/internal/campaign"
)

// Season is one year of a division, from its new_year.
type Season struct {
	// Year is the one in which it starts.
	Year int
	// End is its last day, or today if it is not Over.
	End  campaign.Date
	Over bool
}

// quietSeasons is how many seasons in a row are kept with no bout, so that a gap of
// a century does not make a hundred pages.
const quietSeasons = 3

// Seasons lists the seasons of each division, by its index. They start with that of its first counted bout.
func (h *History) Seasons() [][]Season {
	years := make([][]int, len(h.Divisions))
	for _, b := range h.bouts {
		if b.Bout == nil || !b.Counts() {
			continue
		}
		for _, entries := range b.Entries.All() {
			for i := range entries {
				e := &entries[i]
				year, soFar := seasonOf(e.rules, b.Day), &years[e.Division().Index]
				if e.Ledger != nil && (len(*soFar) == 0 || (*soFar)[len(*soFar)-1] != year) {
					*soFar = append(*soFar, year)
				}
			}
		}
	}
	seasons := make([][]Season, len(h.Divisions))
	for i, d := range h.Divisions {
		rules := d.RulesOn(h.Today)
		now, newYear := seasonOf(rules, h.Today), rules.Weighted.NewYear
		for n, year := range years[i] {
			next := now + 1
			if n+1 < len(years[i]) {
				next = years[i][n+1]
			}
			for y := year; y < min(next, year+1+quietSeasons); y++ {
				end := campaign.Date((y+1)*10000 + newYear).Eve()
				seasons[i] = append(seasons[i], Season{y, min(end, h.Today), end <= h.Today})
			}
		}
	}
	return seasons
}
