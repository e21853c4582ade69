package scripted

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/rules/renown"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// The types with JSON names are those of templates/assets/tape/dossier.js, which explains their fields.

// dossiersPerFile trades the number of files against what a phone must fetch.
const dossiersPerFile = 32

type tapeView struct {
	Sheet  template.JS
	Booked []markup.HTML
}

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
	Home    string       `json:"home,omitempty"`
	Belts   []string     `json:"belts,omitempty"`
	Glory   string       `json:"glory,omitempty"`
	Honor   string       `json:"honor,omitempty"`
	Facts   [][2]string  `json:"facts,omitempty"`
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
	Left     bool       `json:"left,omitempty"`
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

func planTape(s *page.Site, data *dataFiles) {
	s.AddPage(address.Tape, func() page.Page {
		return page.Page{Title: s.Say("compare.title"), Description: s.Say("compare.description"), Template: "tape.html", View: tape(s)}
	})
	for fighters := range slices.Chunk(s.Fighters, dossiersPerFile) {
		data.add("data/tape/"+strconv.Itoa(fighters[0].Index/dossiersPerFile)+".js", func() any {
			dossiers := map[string]*dossier{}
			for _, f := range fighters {
				dossiers[f.Slug()] = newDossier(s, f)
			}
			return dossiers
		})
	}
}

func tape(s *page.Site) *tapeView {
	const mostBookings = 6
	divisions := lists.Map(s.Divisions, func(d *edition.Division) tapeDivision {
		return tapeDivision{d.Slug(), d.Name.Text, d.RulesOn(s.Today)}
	})
	if len(divisions) == 0 {
		divisions = []tapeDivision{{"open", s.Say("compare.no_division"), s.RulesOn(s.Today)}}
	}
	v := &tapeView{Sheet: markup.JSON(tapeSheet{dossiersPerFile, divisions})}
	for _, b := range s.Bookings {
		if link := tell.TapeOf(s.L, b); !link.Empty() && b.Card.Date >= s.Today && len(v.Booked) < mostBookings {
			v.Booked = append(v.Booked, s.HTML(prose.Join(" ", tell.Bout(s.L, b), link)))
		}
	}
	return v
}

func newDossier(s *page.Site, f *edition.Fighter) *dossier {
	entries := slices.Clone(s.Career(f).Entries)
	d := &dossier{
		Style: f.Style, From: f.From, Team: edition.NameOf(f.Team).Text,
		Ledgers: lists.Map(s.Ranked.Of(f), newTapeLedger), Bouts: make([]tapeBout, 0, len(entries)),
	}
	if f.Wearer != nil {
		d.Wearer = f.Self().Slug()
		return d
	}
	if f.Home != nil {
		d.Home = f.Home.Slug()
	}
	if now := s.Career(f).Renown(); s.UsesRenown() {
		d.Glory, d.Honor = tell.Score(s.L, now[renown.Glory]), tell.Score(s.L, now[renown.Honor])
	}
	d.Facts = lists.Map(f.Facts, func(fact campaign.Fact) [2]string { return [2]string{fact.Label, fact.Text} })
	d.Belts = lists.Map(f.Holds(s.Today), func(r *edition.Reign) string { return r.Belt.Name.Text })
	slices.SortStableFunc(entries, func(a, b *history.Entry) int { return cmp.Compare(a.Bout.Card.Date, b.Bout.Card.Date) })
	for _, e := range entries {
		b, mention := e.Bout.Bout, s.MentionBout(e.Bout.Bout)
		d.Seen = mention.Card.Day
		if !b.Hushed() {
			d.Bouts = append(d.Bouts, tapeBout{
				At: mention.Address, Date: d.Seen, Result: markCode(e), How: mention.Finish,
				Beside: len(e.Own()) - 1, Aside: !b.Counts(),
				Against: lists.Map(e.Against(), slugOrName),
			})
		}
	}
	return d
}

// slugOrName gives an extra's name, since it has no page.
func slugOrName(c edition.Corner) string {
	if c.IsExtra() {
		return c.Fighter.Name.Text
	}
	return c.Who.Self().Slug()
}

func newTapeLedger(row *history.Row) tapeLedger {
	record, faded := row.Record, row.Adjusted
	return tapeLedger{
		Division: row.Division.Slug(), Elo: row.Elo, Rung: row.Rung.Rank, Score: row.Rung.Score, Floor: row.Floor, Idle: row.MonthsIdle,
		Record: [...]int32{record.Wins, record.Draws, record.Losses}, Faded: [...]float64{faded.Wins, faded.Draws, faded.Losses},
		KOs: record.KOs, Place: row.Place, Left: row.Away == edition.Left && row.Division != row.Fighter.Home,
		Form: strings.Join(lists.Map(row.Recent(parts.FormLength), markCode), ""),
	}
}

// markCode is what scripts know a result by, in any language.
func markCode(e *history.Entry) string {
	return [...]string{tell.Won: "W", tell.Drew: "D", tell.Lost: "L", tell.NoContest: "NC", tell.Booked: "vs"}[tell.MarkOf(e)]
}
