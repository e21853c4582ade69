package site

import (
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/bracket"
	"fightsheet/generator/internal/rules/rating"
)

const (
	// crossColumns fit on a phone. A wider table is cut into strips.
	crossColumns = 7
	// crossEntrants is the most that get a cross table, which grows as their square.
	crossEntrants = 28
)

type crossTableView struct {
	Rows     []placingView
	Strips   []stripView
	Left     string
	PlayOffs []billView
}

type placingView struct {
	Place, Record, Score string
	Name                 template.HTML
	Player               bool
}

// stripView is some columns of the cross table, with all its rows.
type stripView struct {
	Heads []template.HTML
	Rows  []crossRowView
}

type crossRowView struct {
	Head   template.HTML
	Player bool
	Cells  []template.HTML
}

func (w writer) crossTable(t *edition.Tournament) *crossTableView {
	table := t.RoundRobin
	v := &crossTableView{PlayOffs: w.bills(each(table.PlayOffs[:min(len(table.PlayOffs), boutsPerPage)], func(b *bracket.Bout) *edition.Bout { return t.Bouts[b.Number] }))}
	if table.Left > 0 {
		v.Left = english.Capital(english.Spelt(table.Left, "pairing")) + " still to be settled."
	}
	v.Rows = each(table.Rows, func(row *bracket.Row) placingView {
		side, record := t.Entrants[row.Entrant], rating.Record{Wins: int32(row.Wins), Losses: int32(row.Losses), Draws: int32(row.Draws)}
		return placingView{strconv.Itoa(row.Place), record.String(), figure.Decimal(row.Score(), 1), w.sideName(side), slices.ContainsFunc(side, playedToday)}
	})
	if len(table.Rows) > crossEntrants {
		return v
	}
	strips := (len(table.Rows) + crossColumns - 1) / crossColumns
	for n := range strips {
		var strip stripView
		from, to := len(table.Rows)*n/strips, len(table.Rows)*(n+1)/strips
		for i, row := range table.Rows {
			if from <= i && i < to {
				strip.Heads = append(strip.Heads, escape(letter(i))+`<span class="unseen"> `+escape(plain(v.Rows[i].Name))+`</span>`)
			}
			strip.Rows = append(strip.Rows, crossRowView{"<b>" + escape(letter(i)) + "</b> " + v.Rows[i].Name, v.Rows[i].Player, each(table.Rows[from:to], func(other *bracket.Row) template.HTML {
				return w.crossCell(t, row.Entrant, other.Entrant)
			})})
		}
		v.Strips = append(v.Strips, strip)
	}
	return v
}

// letter labels the nth row and column, so that neither is taken for a place.
func letter(n int) string {
	const alphabet = 26
	if n >= alphabet {
		return letter(n/alphabet-1) + letter(n%alphabet)
	}
	return string(rune('A' + n))
}

func (w writer) crossCell(t *edition.Tournament, own, other int) template.HTML {
	if own == other {
		return `<span class="self" aria-hidden="true"></span>`
	}
	return join(" ", each(t.RoundRobin.Between(own, other), func(b *bracket.Bout) template.HTML {
		entry := w.Bout(t.Bouts[b.Number]).Entries.Side(slices.Index(b.Sides[:], own))[0]
		return w.mark(&entry)
	})...)
}
