package site

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// formLength is the number of results in a run of recent form.
const formLength = 5

// standingView is how a ledger stands today.
type standingView struct {
	Fighter, Belts template.HTML
	Player         bool
	// Place is empty for an inactive ledger, and Where is as in "3rd of 14 in Open".
	Place               string
	Where               template.HTML
	Rank, Label, Figure string
	Record              string
	Change, Form        template.HTML
	Next, Note          string
	// Flag gives the billed figures, in the GM's edition.
	Flag template.HTML
	// Progress is the percentage of the way to the next rank, if that has a measure.
	Progress     string
	WorldWarrior bool
}

func (w writer) standing(row *history.Row) *standingView {
	s := &row.Standing
	v := &standingView{
		Fighter: w.listed(row.Fighter), Belts: w.beltsOn(row.Fighter, w.Today), Player: row.Fighter.Player != "", Where: w.where(row),
		Rank: strconv.Itoa(row.Rank), Label: figure.Label(s.Rules.System), Figure: figure.Official(s),
		Record: row.Record.String(), Form: w.form(row.Ledger), Next: figure.Next(s),
		Note: sentences(figure.Status(s), figure.Held(s)), WorldWarrior: row.Rank >= rating.WorldWarrior, Flag: w.billed(row),
	}
	if row.Away != edition.Present {
		v.Next = ""
	}
	if row.Active {
		v.Place = strconv.Itoa(row.Place)
	}
	if move, last := figure.LastMove(row.Ledger); last != nil {
		v.Change = w.change(move, last.Bout.Bout)
	}
	if goal := s.Goal(); goal.Rank != 0 && !s.Rules.System.ByRecord() && s.Rank == s.Allowed {
		v.Progress = strconv.Itoa(rating.Round(100 * goal.Progress))
	}
	return v
}

// change links a move to the bout that has its working.
func (w writer) change(move figure.Move, b *edition.Bout) template.HTML {
	return w.markup(`<a class="`, move.Trend, `" href="`, w.root, w.sheetOf(b), "#", anchorPrefix, strconv.Itoa(b.Number), `">`, move.Change, `</a>`)
}

func (w writer) where(row *history.Row) template.HTML {
	table := &w.tables[row.Division.Index]
	if !row.Active {
		return "Inactive in " + w.linkTo(&row.Division.Profile)
	}
	sheet := address.Paged(row.Division.Address, (row.Place-1)/rowsPerPage+1)
	return escape(english.Ordinal(row.Place)+" of "+english.Number(table.Contenders)+" in ") + w.link(sheet, row.Division.Name.Text)
}

// verdict is a result as one fighter's record shows it.
type verdict struct{ class, letter, word string }

func verdictOf(e *history.Entry) verdict {
	switch e.Bout.Outcome {
	case campaign.Booked:
		return verdict{"n", "vs", "Booked"}
	case campaign.NoContest:
		return verdict{"n", "NC", "No contest"}
	default:
		return [...]verdict{{"w", "W", "Won"}, {"d", "D", "Drew"}, {"l", "L", "Lost"}}[e.Result]
	}
}

// mark is a result's letter, linked to its bout.
func (w writer) mark(e *history.Entry) template.HTML {
	v, b := verdictOf(e), e.Bout.Bout
	return w.markup(`<a class="mark `, v.class, `" href="`, w.root, w.sheetOf(b), "#", anchorPrefix, strconv.Itoa(b.Number),
		`" title="`, v.word, ", ", w.stock.cards()[b.Card.Index].date, `">`, v.letter, `</a>`)
}

func (w writer) form(l *history.Ledger) template.HTML {
	return w.join("", each(l.Recent(formLength), w.mark)...)
}

// rowsOf returns a fighter's standings, the one that matters most first: an
// active one, then the one at home, then the latest.
func (p *plan) rowsOf(f *edition.Fighter) []*history.Row {
	rows := each(p.Career(f).Ledgers, func(l *history.Ledger) *history.Row { return p.rows[l] })
	slices.Reverse(rows)
	slices.SortStableFunc(rows, func(a, b *history.Row) int {
		return cmp.Or(before(a.Active, b.Active), before(a.Division == f.Home, b.Division == f.Home), cmp.Compare(b.LastFought, a.LastFought))
	})
	return rows
}

// before sorts what is true ahead of what is not.
func before(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// tileView introduces a fighter in a few lines.
type tileView struct {
	Face, Name, Report template.HTML
	Player             string
	// Standing is nil for a fighter with no ledger, who has Unranked instead.
	Standing *standingView
	Unranked template.HTML
}

func (w writer) tile(f *edition.Fighter) tileView {
	v := tileView{Face: w.face(&f.Profile), Name: w.listed(f), Player: f.Player}
	if rows := w.rowsOf(f); len(rows) > 0 {
		v.Standing = w.standing(rows[0])
	} else {
		v.Unranked = w.unranked(f)
	}
	if to := w.reportAddress(f); to != "" {
		v.Report = w.link(to, "Report")
	}
	return v
}

// unranked says why a fighter has no ledger.
func (w writer) unranked(f *edition.Fighter) template.HTML {
	switch {
	case f.Unmasked != 0:
		return "Unmasked as " + w.fighterLink(f.Wearer) + w.maskFlag(f)
	case f.Wearer != nil:
		return "A mask of " + w.fighterLink(f.Wearer) + w.maskFlag(f)
	}
	return "Not ranked yet"
}

func (p *plan) playerCharacters() []*edition.Fighter {
	return slices.DeleteFunc(slices.Clone(p.Fighters), func(f *edition.Fighter) bool { return !f.Played() })
}

func playersFirst(fighters []*edition.Fighter) []*edition.Fighter {
	fighters = slices.Clone(fighters)
	slices.SortStableFunc(fighters, func(a, b *edition.Fighter) int { return before(a.Player != "", b.Player != "") })
	return fighters
}
