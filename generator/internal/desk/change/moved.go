package change

import (
	"cmp"
	"slices"
	"strconv"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/publish/diff"
)

const mostMoves = 10

// Tell adds to a note what a proposal does to the standings, the belts and the published issues, none of
// which it can change before some day. It must have read the GM's edition. Some fighters are to be listed first.
func Tell(v *visit.Visit, note *visit.Note, p *author.Proposal, since campaign.Date, first ...campaign.Name) {
	before, after := p.Before.History, p.After.History
	moved := moves(v, before.Billed, after.Billed, first)
	if moved == nil {
		if moved = moves(v, before, after, first); moved != nil {
			note.Add(v.Say("desk_change.only_for_gm"))
		}
	}
	note.Moves, note.Warnings = lists.First(moved, mostMoves), p.Problems
	if more := len(moved) - mostMoves; more > 0 {
		note.Add(v.Say("desk_change.more_move", "n", more))
	}
	tellBelts(v, note, before.Billed, after.Billed)
	numbers, err := diff.IssuesBetween(before.Billed, after.Billed, v.Locale, since)
	switch named := lists.Map(numbers, strconv.Itoa); {
	case err != nil:
		note.Add(v.Explain(err))
	case len(named) > mostMoves:
		note.Add(v.Say("desk_change.rewrites_many", "n", len(named), "first", named[0], "last", named[len(named)-1]))
	case len(named) > 0:
		note.Add(v.Say("desk_change.rewrites", "n", len(named), "numbers", v.List(named)))
	case len(after.Billed.Published()) > 0:
		note.Add(v.Say("desk_change.rewrites_none"))
	}
}

type ledgerKey struct{ fighter, division string }

func rowsOf(h *history.History) (keys []ledgerKey, rows map[ledgerKey]*history.Row) {
	rows = map[ledgerKey]*history.Row{}
	for _, table := range h.Tables() {
		for i, row := range table.Rows {
			key := ledgerKey{row.Fighter.Name.Key, table.Division.Name.Key}
			keys, rows[key] = append(keys, key), &table.Rows[i]
		}
	}
	return keys, rows
}

// moves compares today's standings.
func moves(v *visit.Visit, before, after *history.History, first []campaign.Name) (moved []visit.Move) {
	oldKeys, was := rowsOf(before)
	keys, now := rowsOf(after)
	for _, key := range oldKeys {
		if now[key] != nil {
			continue
		}
		// A fighter who has been renamed has the old name as an aka.
		if i := slices.IndexFunc(keys, func(k ledgerKey) bool { return was[k] == nil && isAka(now[k], key) }); i >= 0 {
			was[keys[i]] = was[key]
		} else {
			keys = append(keys, key)
		}
	}
	isFirst := func(key ledgerKey) bool {
		return slices.ContainsFunc(first, func(name campaign.Name) bool { return name.Key == key.fighter })
	}
	for _, key := range lists.Ahead(keys, isFirst) {
		if move, differs := compare(v, was[key], now[key]); differs {
			moved = append(moved, move)
		}
	}
	return moved
}

func isAka(row *history.Row, key ledgerKey) bool {
	return row != nil && row.Division.Name.Key == key.division &&
		slices.ContainsFunc(row.Fighter.Aka, func(aka campaign.Name) bool { return aka.Key == key.fighter })
}

// compare takes nil for a row that is new, or that goes.
func compare(v *visit.Visit, was, now *history.Row) (move visit.Move, differs bool) {
	move.Name = cmp.Or(now, was).Fighter.Name.Text
	if now == nil {
		move.Change = v.Say("desk_change.leaves")
		return move, true
	}
	move.Record, move.Rank = now.Record.String(), strconv.Itoa(now.Rank)
	if was == nil {
		move.Change, move.Figure = v.Say("desk_change.enters"), figure.Official(v.Locale, &now.Standing)
		return move, true
	}
	figures := figure.Between(v.Locale, now.Rules.System, was.Official(), now.Official())
	move.Change, move.Figure, move.Rank = figures.Change, figures.Ends(), figure.FromTo(strconv.Itoa(was.Rank), move.Rank)
	return move, figures.Before != figures.After || was.Rank != now.Rank || was.Record != now.Record
}

// holders gives those who have each belt today, by its name.
func holders(h *history.History) map[string][]*edition.Fighter {
	held := map[string][]*edition.Fighter{}
	for _, f := range h.Fighters {
		for _, reign := range f.Holds(h.Today) {
			held[reign.Belt.Name.Text] = append(held[reign.Belt.Name.Text], f)
		}
	}
	return held
}

func tellBelts(v *visit.Visit, note *visit.Note, before, after *history.History) {
	was, now := holders(before), holders(after)
	var belts []string
	for _, belt := range slices.Concat(before.Belts, after.Belts) {
		belts = append(belts, belt.Name.Text)
	}
	isSame := func(old, f *edition.Fighter) bool { return old.Name == f.Name || slices.Contains(f.Aka, old.Name) }
	for _, belt := range slices.Compact(slices.Sorted(slices.Values(belts))) {
		switch {
		case slices.EqualFunc(was[belt], now[belt], isSame):
		case now[belt] == nil:
			note.Add(v.Say("desk_change.belt_vacant", "belt", belt))
		default:
			names := lists.Map(now[belt], func(f *edition.Fighter) string { return f.Name.Text })
			note.Add(v.Say("desk_change.belt_held", "belt", belt, "a", v.List(names)))
		}
	}
}
