package site

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// The types here are those of templates/assets/tape/dossier.js, which explains their fields.

// dossiersPerFile trades the number of files against what a phone must fetch.
const dossiersPerFile = 32

type tapeSheet struct {
	PerFile   int            `json:"perFile"`
	Divisions []tapeDivision `json:"divisions"`
}

type tapeDivision struct {
	Slug  string        `json:"slug"`
	Name  string        `json:"name"`
	Rules *rating.Rules `json:"rules"`
}

type dossier struct {
	Wearer  string       `json:"wearer,omitempty"`
	Seen    string       `json:"seen,omitempty"`
	Style   string       `json:"style,omitempty"`
	From    string       `json:"from,omitempty"`
	Team    string       `json:"team,omitempty"`
	Belts   []string     `json:"belts,omitempty"`
	Ledgers []tapeLedger `json:"ledgers"`
	Bouts   []tapeBout   `json:"bouts"`
}

type tapeLedger struct {
	Division string     `json:"division"`
	Elo      float64    `json:"elo"`
	Rung     int        `json:"rung"`
	Score    float64    `json:"score"`
	Floor    int        `json:"floor"`
	Idle     int        `json:"idle"`
	Record   [3]int32   `json:"record"`
	Faded    [3]float64 `json:"faded"`
	KOs      int32      `json:"kos"`
	Place    int        `json:"place"`
	Form     string     `json:"form"`
}

type tapeBout struct {
	At      string   `json:"at"`
	Date    string   `json:"on"`
	Result  string   `json:"was"`
	How     string   `json:"how,omitempty"`
	Against []string `json:"vs"`
	Beside  int      `json:"with,omitempty"`
	Aside   bool     `json:"aside,omitempty"`
}

// tapeLink leads to the tale of the tape, with any sides and division chosen.
func (w writer) tapeLink(one, other []*edition.Fighter, in *edition.Division) template.HTML {
	slugs := func(side []*edition.Fighter) string {
		return strings.Join(each(side, func(f *edition.Fighter) string { return slugOf(&f.Profile) }), ",")
	}
	to := address.Tape + "?a=" + slugs(one)
	if other != nil {
		to += "&amp;b=" + slugs(other)
	}
	if in != nil {
		to += "&amp;in=" + slugOf(&in.Profile)
	}
	return w.link(to, "Tale of the tape")
}

// tapeOf links a booking to its tale, once everyone in it is named.
func (w writer) tapeOf(b *history.Bout) template.HTML {
	if b.Fought() || slices.ContainsFunc(b.Sides.Everyone(), func(c edition.Corner) bool { return c.Fighter == nil }) {
		return ""
	}
	billed := func(c edition.Corner) *edition.Fighter { return c.Fighter }
	return w.tapeLink(each(b.Sides.First(), billed), each(b.Sides.Rest(), billed), b.Division)
}

func (w writer) planTape() {
	w.addPage(address.Tape, func() page {
		view := struct {
			Sheet  tapeSheet
			Booked []template.HTML
		}{Sheet: tapeSheet{PerFile: dossiersPerFile}}
		view.Sheet.Divisions = each(w.Divisions, func(d *edition.Division) tapeDivision {
			return tapeDivision{slugOf(&d.Profile), d.Name.Text, d.RulesOn(0)}
		})
		if len(w.Divisions) == 0 {
			view.Sheet.Divisions = []tapeDivision{{"open", "Open", w.RulesOn(0)}}
		}
		for _, b := range w.Bookings {
			if link := w.tapeOf(w.Bout(b)); link != "" && b.Card.Date >= w.Today && len(view.Booked) < frontBouts {
				view.Booked = append(view.Booked, w.tellBout(b)+" "+link)
			}
		}
		return page{Title: "Tale of the tape", Description: "Any two fighters or sides: the figures, the odds and the history.", template: "tape.html", view: view}
	})
	for fighters := range slices.Chunk(w.Fighters, dossiersPerFile) {
		w.addData("data/tape/"+strconv.Itoa(fighters[0].Index/dossiersPerFile)+".js", func() any {
			dossiers := map[string]*dossier{}
			for _, f := range fighters {
				dossiers[slugOf(&f.Profile)] = w.dossier(f)
			}
			return dossiers
		})
	}
}

func (w writer) dossier(f *edition.Fighter) *dossier {
	d := &dossier{Style: f.Style, From: f.From, Team: teamName(f.Team), Ledgers: each(w.rowsOf(f), ledgerForTape), Bouts: make([]tapeBout, 0, len(w.Career(f).Entries))}
	if f.Wearer != nil {
		d.Wearer = slugOf(&f.Self().Profile)
		return d
	}
	d.Belts = each(f.Holds(w.Today), func(r *edition.Reign) string { return r.Belt.Name.Text })
	entries := slices.Clone(w.Career(f).Entries)
	slices.SortStableFunc(entries, func(a, b *history.Entry) int { return int(a.Bout.Card.Date - b.Bout.Card.Date) })
	for _, e := range entries {
		b := e.Bout
		if d.Seen = w.stock.cards()[b.Card.Index].date; !b.Hushed() {
			against := each(b.Sides.Opponents(e.Side), func(c edition.Corner) string { return slugOf(&c.Who.Self().Profile) })
			d.Bouts = append(d.Bouts, tapeBout{w.boutAddress(b.Bout), d.Seen, verdictOf(e).letter, figure.Finish(b.Bout), against, len(b.Sides.Side(e.Side)) - 1, !b.Counts()})
		}
	}
	return d
}

func ledgerForTape(row *history.Row) tapeLedger {
	record, faded := row.Record, row.Adjusted
	return tapeLedger{
		Division: slugOf(&row.Division.Profile), Elo: row.Elo, Rung: row.Rung.Rank, Score: row.Rung.Score, Floor: row.Floor, Idle: row.MonthsIdle,
		Record: [...]int32{record.Wins, record.Draws, record.Losses}, Faded: [...]float64{faded.Wins, faded.Draws, faded.Losses}, KOs: record.KOs, Place: row.Place,
		Form: strings.Join(each(row.Recent(formLength), func(e *history.Entry) string { return verdictOf(e).letter }), ""),
	}
}
