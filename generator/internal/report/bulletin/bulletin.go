// Package bulletin tells a GM what happened off screen between two days.
package bulletin

import (
	"cmp"
	"math"
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/tell"
)

// most is how many of anything are named.
const most = 6

// Lines compares two histories of the players' edition: title changes, and then the news for each player character.
func Lines(l *locale.Locale, was, now *history.History) []string {
	lines := titleChanges(l, was, now)
	before, after := was.Rankings(), now.Rankings()
	for _, pc := range now.PlayerCharacters() {
		row := after.Main(pc)
		if row == nil || !row.Active {
			lines = append(lines, l.Say("desk_news.unranked", "a", pc.Name.Text))
			continue
		}
		table := after.Tables[row.Division.Index]
		lines = append(lines, l.Say("desk_news.place", "a", pc.Name.Text, "place", row.Place, "n", table.Contenders,
			"division", row.Division.Called(l.Say("defaults.division")), "passers", some(l, passers(before, table.Rows[:row.Line], row))))
		if rivals := opponents(l, table, row); len(rivals) > 0 {
			lines = append(lines, "  "+l.Say("desk_news.rivals", "names", l.List(rivals)))
		}
	}
	return lines
}

// FirstChampions names the holders of the belts that are new.
func FirstChampions(l *locale.Locale, was, now *history.History) (lines []string) {
	for _, belt := range now.Belts {
		isOld := slices.ContainsFunc(was.Belts, func(old *edition.Belt) bool { return old.Name == belt.Name })
		if holders := belt.HoldersToday(); len(holders) > 0 && !isOld {
			lines = append(lines, l.Say("desk_news.holds", "a", tell.Names(l, holders), "belt", belt.Name.Text))
		}
	}
	return lines
}

func titleChanges(l *locale.Locale, was, now *history.History) (lines []string) {
	for _, belt := range now.Belts {
		fresh := lists.Keep(belt.Lineage, func(r *edition.Reign) bool { return r.From > was.Today })
		if len(fresh) > most {
			lines = append(lines, l.Say("desk_news.many_reigns", "belt", belt.Name.Text, "n", len(fresh)))
		}
		for _, r := range lists.Last(fresh, most) {
			if r.Vacant() {
				lines = append(lines, l.Say("desk_news.fell_vacant", "belt", belt.Name.Text, "day", r.From))
			} else {
				lines = append(lines, l.Say("desk_news.went_to", "belt", belt.Name.Text, "a", tell.Names(l, r.Holders), "day", r.From))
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
func opponents(l *locale.Locale, table history.Table, own *history.Row) []string {
	rivals := lists.Keep(table.Rows[:table.Contenders], func(r history.Row) bool {
		return !r.Fighter.Played() && r.LastFought != 0 && r.MonthsIdle < 12
	})
	slices.SortStableFunc(rivals, func(a, b history.Row) int { return cmp.Compare(math.Abs(a.Elo-own.Elo), math.Abs(b.Elo-own.Elo)) })
	return lists.Map(lists.First(rivals, 3), func(r history.Row) string {
		return l.Say("desk_news.rival", "a", r.Fighter.Name.Text, "rank", r.Rank, "record", r.Record.String())
	})
}

func some(l *locale.Locale, names []string) string {
	if len(names) > most {
		names = append(slices.Clone(names[:most]), l.Say("desk_news.more", "n", len(names)-most))
	}
	return l.List(names)
}
