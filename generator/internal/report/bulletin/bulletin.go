// Package bulletin tells a GM what happened off screen between two days.
package bulletin

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/tell"
)

// most is how many of anything are named.
const most = 6

// Lines compares two histories of the players' edition: title changes, and then the news for each player character.
func Lines(was, now *history.History) []string {
	lines := titleChanges(was, now)
	before, after := was.Rankings(), now.Rankings()
	for _, pc := range now.PlayerCharacters() {
		row := after.Main(pc)
		if row == nil || !row.Active {
			lines = append(lines, pc.Name.Text+" is not among the active in any ranking.")
			continue
		}
		table := after.Tables[row.Division.Index]
		line := fmt.Sprintf("%s is No. %d of %d in %s.", pc.Name.Text, row.Place, table.Contenders, row.Division.Name.Text)
		if passed := passers(before, table.Rows[:row.Line], row); len(passed) > 0 {
			line += " Passed by " + some(passed) + "."
		}
		lines = append(lines, line)
		if rivals := opponents(table, row); len(rivals) > 0 {
			lines = append(lines, "  Good opponents: "+english.List(rivals)+".")
		}
	}
	return lines
}

func titleChanges(was, now *history.History) (lines []string) {
	for _, belt := range now.Belts {
		fresh := lists.Keep(belt.Lineage, func(r *edition.Reign) bool { return r.From > was.Today })
		if len(fresh) > most {
			lines = append(lines, fmt.Sprintf("%s changed hands or fell vacant %d times. The latest:", belt.Name.Text, len(fresh)))
		}
		for _, r := range lists.Last(fresh, most) {
			if r.Vacant() {
				lines = append(lines, fmt.Sprintf("%s fell vacant on %s.", belt.Name.Text, r.From.Long()))
			} else {
				holders := tell.Names(locale.English(), r.Holders)
				lines = append(lines, fmt.Sprintf("%s went to %s on %s.", belt.Name.Text, holders, r.From.Long()))
			}
		}
	}
	return lines
}

// passers names those above a row who were not above it before, nearest first.
func passers(before *history.Rankings, above []history.Row, own *history.Row) (names []string) {
	wasAbove := map[string]bool{}
	for _, table := range before.Tables {
		line := slices.IndexFunc(table.Rows, func(r history.Row) bool { return r.Fighter.Name == own.Fighter.Name })
		if line < 0 || table.Division.Name != own.Division.Name {
			continue
		}
		for _, r := range table.Rows[:line] {
			wasAbove[r.Fighter.Name.Key] = r.Place != table.Rows[line].Place
		}
	}
	for _, r := range slices.Backward(above) {
		if !wasAbove[r.Fighter.Name.Key] && r.Place != own.Place {
			names = append(names, r.Fighter.Name.Text)
		}
	}
	return names
}

// opponents describes the three who are nearest in rating, of those who have fought in the past year and whom nobody plays.
func opponents(table history.Table, own *history.Row) []string {
	rivals := lists.Keep(table.Rows[:table.Contenders], func(r history.Row) bool {
		return !r.Fighter.Played() && r.LastFought != 0 && r.MonthsIdle < 12
	})
	slices.SortStableFunc(rivals, func(a, b history.Row) int { return cmp.Compare(math.Abs(a.Elo-own.Elo), math.Abs(b.Elo-own.Elo)) })
	return lists.Map(lists.First(rivals, 3), func(r history.Row) string {
		return fmt.Sprintf("%s (rank %d, %s)", r.Fighter.Name.Text, r.Rank, r.Record)
	})
}

func some(names []string) string {
	if len(names) > most {
		names = append(slices.Clone(names[:most]), fmt.Sprintf("%d more", len(names)-most))
	}
	return english.List(names)
}
