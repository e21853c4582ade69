package tournaments

import (
	"slices"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/bracket"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

const (
	// stripColumns fit on a phone. A wider table is cut into strips.
	stripColumns = 7
	// mostEntrants is the most that get a cross table, which grows as their square.
	mostEntrants = 28
)

type crossTableView struct {
	Rows     []placingView
	Strips   []stripView
	Left     string
	PlayOffs []parts.Bill
}

type placingView struct {
	Place, Record, Score string
	Name                 markup.HTML
	Player               bool
}

// stripView is some columns of the cross table, with all its rows.
type stripView struct {
	Heads []markup.HTML
	Rows  []crossRowView
}

type crossRowView struct {
	Head   markup.HTML
	Player bool
	Cells  []markup.HTML
}

func crossTable(s *page.Site, t *edition.Tournament) *crossTableView {
	table := t.RoundRobin
	playOffs := lists.Map(lists.First(table.PlayOffs, address.BoutsPerPage),
		func(b *bracket.Bout) *edition.Bout { return t.Bouts[b.Number] })
	v := &crossTableView{PlayOffs: bills(s, playOffs)}
	if table.Left > 0 {
		v.Left = s.Say("tournament.unsettled", "n", table.Left)
	}
	v.Rows = lists.Map(table.Rows, func(row *bracket.Row) placingView {
		side, record := t.Entrants[row.Entrant], rating.Record{Wins: int32(row.Wins), Losses: int32(row.Losses), Draws: int32(row.Draws)}
		return placingView{
			Place: figure.Whole(s.L, row.Place), Record: record.String(), Score: figure.Decimal(s.L, row.Score(), 1),
			Name: s.HTML(tell.Side(s.L, side)), Player: edition.PlayedToday(side),
		}
	})
	strips := (len(table.Rows) + stripColumns - 1) / stripColumns
	for n := 0; n < strips && len(table.Rows) <= mostEntrants; n++ {
		v.Strips = append(v.Strips, strip(s, t, v.Rows, len(table.Rows)*n/strips, len(table.Rows)*(n+1)/strips))
	}
	return v
}

func strip(s *page.Site, t *edition.Tournament, placings []placingView, from, to int) (v stripView) {
	rows := t.RoundRobin.Rows
	for i, row := range rows {
		label := markup.Escape(letter(i))
		if from <= i && i < to {
			name := markup.Escape(tell.Side(s.L, t.Entrants[row.Entrant]).Plain())
			v.Heads = append(v.Heads, label+`<span class="unseen"> `+name+"</span>")
		}
		cells := lists.Map(rows[from:to], func(other *bracket.Row) markup.HTML { return cell(s, t, row.Entrant, other.Entrant) })
		v.Rows = append(v.Rows, crossRowView{"<b>" + label + "</b> " + placings[i].Name, placings[i].Player, cells})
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

func cell(s *page.Site, t *edition.Tournament, own, other int) markup.HTML {
	if own == other {
		return `<span class="self" aria-hidden="true"></span>`
	}
	return markup.Join(" ", lists.Map(t.RoundRobin.Between(own, other), func(b *bracket.Bout) markup.HTML {
		return parts.Mark(s, &s.Bout(t.Bouts[b.Number]).Entries.Side(slices.Index(b.Sides[:], own))[0])
	})...)
}
