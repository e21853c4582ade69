package site

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
)

// sortByName sorts as a dictionary would, accents aside.
func sortByName[T any](list []T, name func(T) campaign.Name) []T {
	type keyed struct {
		key  string
		item T
	}
	collator, buffer := collate.New(language.Und, collate.Numeric), &collate.Buffer{}
	all := each(list, func(item T) keyed { return keyed{string(collator.KeyFromString(buffer, name(item).Key)), item} })
	slices.SortStableFunc(all, func(a, b keyed) int { return cmp.Compare(a.key, b.key) })
	return each(all, func(k keyed) T { return k.item })
}

func (w writer) planFighterList() {
	type rowView struct {
		Fighter, Division template.HTML
		Player            bool
		Rank, Record      string
	}
	sorted := sync.OnceValue(func() []*edition.Fighter {
		return playersFirst(sortByName(w.Fighters, func(f *edition.Fighter) campaign.Name { return f.Name }))
	})
	w.addSheets(address.Fighters, len(w.Fighters), rowsPerPage, func(s sheet) page {
		view := struct {
			Count string
			Rows  []rowView
			Pager template.HTML
		}{Count: english.Count(len(w.Fighters), "fighter"), Pager: w.pager(s)}
		view.Rows = each(sorted()[s.from:s.to], func(f *edition.Fighter) rowView {
			v := rowView{Fighter: w.listed(f), Player: f.Player != "", Division: w.unranked(f)}
			if rows := w.rowsOf(f); len(rows) > 0 {
				v.Division, v.Rank, v.Record = w.where(rows[0]), strconv.Itoa(rows[0].Rank), rows[0].Record.String()
			}
			v.Division = join(" ", v.Division, w.fighterFlag(f))
			return v
		})
		return page{Title: "Fighters", Description: "Everyone on the circuit, from A to Z.", template: "fighters.html", view: view}
	})
}
