package people

import (
	"cmp"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/author/remark"
	"fightsheet/generator/internal/author/roster"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// reading is what was understood of a sheet of either kind.
type reading struct {
	*author.Proposal
	columns []column
	// roles are those that a column may be given.
	roles []string
	// count is how many bouts or fighters are new, and what says that in words.
	count   int
	what    string
	preview *visit.Note
}

// column has no role if it is left out.
type column struct{ number, header, role string }

func (r *reading) isSound() bool { return !r.Problems.Failed() && r.count > 0 }

// mostRows is how many are shown of a long sheet: half from each end.
const mostRows = 20

func readResults(v *visit.Visit, t *author.Transaction, name string, data []byte, options importer.Options) (*reading, error) {
	p, err := t.ProposeImport(name, data, options)
	if err != nil {
		return nil, err
	}
	bouts := p.Sheet.Bouts
	r := &reading{Proposal: p.Proposal, roles: words(importer.Roles), count: len(bouts), what: v.Say("desk_import.bouts", "n", len(bouts))}
	for _, c := range append(p.Sheet.Columns, p.Sheet.Likeliest...) {
		r.columns = append(r.columns, column{c.Number(), c.Header, string(c.Role)})
	}
	remarks := lists.Map(p.Sheet.Remarks, func(r remark.Remark) string { return v.Word(r.Phrase) })
	if p.Skipped > 0 {
		remarks = append(remarks, v.Say("desk_import.skipped_bouts", "n", p.Skipped))
	}
	for _, stray := range p.Strays {
		remarks = append(remarks, v.Say("desk_night.stray", "a", stray.Fighter.Text,
			"now", v.Division(stray.Now.Text), "usual", v.Division(stray.Usual.Text)))
	}
	r.describe(v, remarks, func(n int) string { return describeBout(v, bouts[n]) })
	return r, nil
}

func readRoster(v *visit.Visit, t *author.Transaction, name string, data []byte, options importer.Options) (*reading, error) {
	p, err := t.ProposeRoster(name, data, options)
	if err != nil {
		return nil, err
	}
	fighters := p.Roster.Fighters
	r := &reading{Proposal: p.Proposal, roles: words(roster.Roles), count: len(fighters)}
	r.what = v.Say("desk_import.fighters", "n", r.count)
	for _, c := range p.Roster.Columns {
		r.columns = append(r.columns, column{c.Number(), c.Header, string(c.Role)})
	}
	remarks := lists.Map(p.Roster.Remarks, func(r remark.Remark) string { return v.Word(r.Phrase) })
	if skipped := p.Roster.Skipped; len(skipped) > 0 {
		remarks = append(remarks, v.Say("desk_import.skipped_fighters", "names", v.Some(skipped)))
	}
	r.describe(v, remarks, func(n int) string { return describeFighter(v, fighters[n]) })
	return r, nil
}

func words[Role ~string](roles []Role) []string {
	return lists.Map(roles, func(role Role) string { return string(role) })
}

// describe writes the preview, unless the sheet has errors.
func (r *reading) describe(v *visit.Visit, remarks []string, row func(n int) string) {
	if r.Problems.Failed() {
		return
	}
	r.preview = &visit.Note{Title: v.Say("desk_import.would", "what", r.what)}
	if r.count == 0 {
		r.preview.Title = v.Say("desk_import.nothing_new")
	}
	left := lists.Keep(r.columns, func(c column) bool { return c.role == "" && c.header != "" })
	if left != nil {
		r.preview.Add(v.Say("desk_import.left_out", "columns", v.List(lists.Map(left, func(c column) string { return c.header }))))
	}
	r.preview.Lines = append(r.preview.Lines, remarks...)
	for _, p := range lists.First(r.Problems, mostRows) {
		r.preview.Add(describeProblem(v, p))
	}
	for n := range r.count {
		if n < mostRows/2 || n >= r.count-mostRows/2 {
			r.preview.Add(row(n))
		} else if n == mostRows/2 {
			r.preview.Add(v.Say("desk_import.more", "n", r.count-mostRows))
		}
	}
}

func describeProblem(v *visit.Visit, p problem.Problem) string {
	text := v.Explain(&problem.Refusal{Reason: p.Message, Advice: p.Hint, Phrase: p.Phrase})
	if isInALog := p.Typed != ""; isInALog || p.Line == 0 {
		return text
	}
	return v.Say("desk_import.row", "n", p.Line, "text", text)
}

func describeBout(v *visit.Visit, b *importer.Bout) string {
	parts := []string{change.BoutTitle(v, b.Outcome, b.Sides), v.Date(b.Date), b.By, b.Move, b.Event, b.Division}
	if b.Secret {
		parts = append(parts, v.Say("desk_right.flag_secret"))
	} else if b.Hushed {
		parts = append(parts, v.Say("desk_right.flag_hushed"))
	}
	return v.Say("desk_import.row", "n", b.Row, "text", change.Details(append(parts, b.Belts...)...))
}

func describeFighter(v *visit.Visit, f *roster.Fighter) string {
	parts := []string{f.Name.Text}
	add := func(role roster.Role, words string) {
		if f.Has(role) {
			parts = append(parts, cmp.Or(words, f.Values[role]))
		}
	}
	add(roster.Player, v.Say("desk_people.played_by", "player", f.Values[roster.Player]))
	add(roster.Style, "")
	add(roster.Division, "")
	add(roster.Record, "")
	add(roster.Rank, v.Say("desk_import.rank", "rank", f.Values[roster.Rank]))
	add(roster.Rating, "")
	add(roster.Portrait, v.Say("desk_people.portrait"))
	add(roster.MaskOf, v.Say("desk_people.mask_of", "a", f.Values[roster.MaskOf]))
	add(roster.Secret, v.Say("desk_people.is_secret"))
	return change.Details(parts...)
}
