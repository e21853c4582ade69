package parts

import (
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

// FormLength is the number of results in a run of recent form.
const FormLength = 5

// MostPlayers is how many player characters, or teams of them, a page shows.
const MostPlayers = 24

// Standing is how a ledger stands today.
type Standing struct {
	Fighter, Belts markup.HTML
	Player         bool
	// Place is empty for an inactive ledger, and Where is as in "3rd of 14 in Open".
	Place               string
	Where               markup.HTML
	Rank, Label, Figure string
	Record              string
	Change, Form        markup.HTML
	Next, Note          string
	// Flag gives the billed figures, in the GM's edition.
	Flag markup.HTML
	// Progress is the percentage of the way to the next rank, if that has a measure.
	Progress     string
	WorldWarrior bool
	// Title is the stamp of a World Warrior, and otherwise empty.
	Title string
}

// NewStanding shows a row of today's rankings.
func NewStanding(s *page.Site, row *history.Row) *Standing {
	now := &row.Standing
	v := &Standing{
		Fighter: Listed(s, row.Fighter), Belts: s.HTML(tell.BeltsHeld(s.L, row.Fighter, s.Today)), Player: row.Fighter.Player != "",
		Where: s.HTML(Where(s, row)), Rank: figure.Whole(s.L, row.Rank), Record: row.Record.String(),
		Label: figure.Label(s.L, now.Rules.System), Figure: figure.Official(s.L, now), Note: figure.Remarks(s.L, now),
		Form:         markup.Join("", lists.Map(row.Recent(FormLength), func(e *history.Entry) markup.HTML { return Mark(s, e) })...),
		WorldWarrior: row.Rank >= rating.WorldWarrior, Flag: s.HTML(s.Flags.Standing(row)),
	}
	if v.WorldWarrior {
		v.Title = s.Say("stamp.world_warrior", "a", locale.TraitsFor(row.Fighter.Pronouns))
	}
	if row.Away == edition.Present {
		v.Next = figure.Next(s.L, now)
	}
	if row.Active {
		v.Place = figure.Whole(s.L, row.Place)
	}
	if last := row.Last(now.Rules); last != nil {
		before, after := last.Standings()
		v.Change = Change(s, last, &before, &after)
	}
	if goal := now.Goal(); goal.Rank != 0 && !now.Rules.System.ByRecord() && now.Rank == now.Allowed {
		v.Progress = strconv.Itoa(rating.Round(100 * goal.Progress))
	}
	return v
}

// Listed names a fighter in a list of how things stand today.
func Listed(s *page.Site, f *edition.Fighter) markup.HTML {
	return s.MentionCorner(edition.Corner{Fighter: f, Champion: f.Holds(s.Today) != nil})
}

// Where places a row in its division today.
func Where(s *page.Site, row *history.Row) prose.Text {
	return tell.Where(s.L, row, s.Ranked.Contenders(row.Division))
}

// Unranked says why a fighter has no main row.
func Unranked(s *page.Site, f *edition.Fighter) prose.Text {
	if rows := s.Ranked.Of(f); len(rows) > 0 {
		return tell.FreshStart(s.L, rows[0])
	}
	return tell.Unranked(s.L, s.Flags, f)
}

// Leaders is the top of one division.
type Leaders struct {
	Division, All markup.HTML
	System, Label string
	Rows          []*Standing
}

// NewLeaders shows at most so many active fighters from each of some tables.
func NewLeaders(s *page.Site, tables []history.Table, most int) []Leaders {
	return lists.Map(tables, func(table history.Table) Leaders {
		d, system := table.Division, table.Rules().System
		v := Leaders{
			Division: s.HTML(tell.Profile(&d.Profile)), System: figure.RankedBy(s.L, system), Label: figure.Label(s.L, system),
			All: s.Link(d.Address, s.Say("rankings.full", "division", d.Name.Text)),
		}
		for i := range min(most, table.Contenders) {
			v.Rows = append(v.Rows, NewStanding(s, &table.Rows[i]))
		}
		return v
	})
}

// Tile introduces a fighter in a few lines.
type Tile struct {
	Face, Name, Report, Renown markup.HTML
	Player                     string
	// Standing is nil for a fighter with no ledger, who has Unranked instead.
	Standing *Standing
	Unranked markup.HTML
}

// Tiles introduces each of some fighters.
func Tiles(s *page.Site, fighters []*edition.Fighter) []Tile {
	return lists.Map(fighters, func(f *edition.Fighter) Tile {
		v := Tile{Face: SmallFace(s, &f.Profile), Name: Listed(s, f), Player: f.Player, Renown: Renown(s, f)}
		if row := s.Ranked.Main(f); row != nil {
			v.Standing = NewStanding(s, row)
		} else {
			v.Unranked = s.HTML(Unranked(s, f))
		}
		if to := ReportAddress(s, f); to != "" {
			v.Report = s.Link(to, s.Say("fighter.report"))
		}
		return v
	})
}

// ReportAnchor names a fighter's part of a report.
func ReportAnchor(f *edition.Fighter) string { return "on-" + f.Slug() }

// ReportAddress returns where a fighter is reported on, if anywhere.
func ReportAddress(s *page.Site, f *edition.Fighter) string {
	switch {
	case f.Manager != nil:
		return address.Paged(f.Manager.Address, s.ReportPages()[f]) + "#" + ReportAnchor(f)
	case f.Played():
		return address.ReportFor(f.Address)
	}
	return ""
}

// RulesAddress leads to the rules of a division's official system.
func RulesAddress(s *page.Site, d *edition.Division) string {
	if rules := d.RulesOn(s.Today); rules.SameConstants(s.RulesOn(s.Today)) {
		return address.HowItWorks + "#" + rules.System.String()
	}
	return address.HowItWorks + "#" + RulesAnchor(d)
}

// RulesAnchor names a division's own rules, on the page that explains them all.
func RulesAnchor(d *edition.Division) string { return "in-" + d.Slug() }

// Fact is a line of a fighter's or a team's particulars.
type Fact struct {
	Label string
	Value markup.HTML
}

// AddFact adds one, under a phrase, unless there is nothing to say.
func AddFact(s *page.Site, facts *[]Fact, label string, value prose.Text) {
	if !value.Empty() {
		*facts = append(*facts, Fact{s.Say(label), s.HTML(value)})
	}
}
