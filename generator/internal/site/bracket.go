package site

import (
	"cmp"
	"html/template"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/bracket"
)

// bracketRounds is how many rounds fit side by side on a phone.
const bracketRounds = 3

// bracketView has the rounds in blocks, each of which is drawn as a bracket of its own.
type bracketView struct {
	Blocks []*blockView
	Third  *tieView
}

type blockView struct {
	Rows   int
	Rounds []roundView
}

type roundView struct {
	Name string
	Ties []tieView
}

// tieView is a box in a bracket. That of a bye has one side.
type tieView struct {
	// It takes up Rows rows from Row, which counts from 1. Class says where its lines go.
	Row, Rows int
	Class     string
	Sides     []seedView
	Bouts     template.HTML
}

type seedView struct {
	Name    template.HTML
	Through bool
}

// draughtsman draws one block, from the round numbered first.
type draughtsman struct {
	writer
	*blockView
	tournament *edition.Tournament
	first      int
}

func (w writer) bracket(t *edition.Tournament) *bracketView {
	v, rounds := &bracketView{}, t.Knockout.Rounds
	blocks := (len(rounds) + bracketRounds - 1) / bracketRounds
	for n := range blocks {
		from, to := len(rounds)*n/blocks, len(rounds)*(n+1)/blocks
		d := draughtsman{w, &blockView{Rounds: each(rounds[from:to], func(r bracket.Round) roundView { return roundView{Name: r.Name} })}, t, from}
		for _, round := range slices.Backward(rounds[from:to]) {
			for _, tie := range round.Ties {
				if tie.Next == nil || tie.Round == to-1 {
					d.draw(tie, "")
				}
			}
		}
		v.Blocks = append(v.Blocks, d.blockView)
	}
	if t.Knockout.Third != nil {
		v.Third = new(w.tie(t, t.Knockout.Third))
	}
	return v
}

// draw puts a tie level with the middle of those that lead to it.
func (d draughtsman) draw(tie *bracket.Tie, class string) {
	v, column := d.tie(d.tournament, tie), tie.Round-d.first
	v.Row, v.Class = d.Rows+1, class
	if column == 0 || tie.From == [2]*bracket.Tie{} && tie.Next == nil {
		d.Rows++
	} else {
		v.Class += " fed"
		for side, line := range []string{"upper", "lower"} {
			if tie.From[side] != nil {
				d.draw(tie.From[side], line)
				continue
			}
			d.Rows++
			bye := tieView{Row: d.Rows, Rows: 1, Class: line + " bye", Sides: []seedView{{Name: v.Sides[side].Name}}}
			if tie.Sides[side] != bracket.Nobody {
				bye.Bouts = "Bye"
			}
			d.Rounds[column-1].Ties = append(d.Rounds[column-1].Ties, bye)
		}
	}
	v.Rows = d.Rows + 1 - v.Row
	d.Rounds[column].Ties = append(d.Rounds[column].Ties, v)
}

func (w writer) tie(t *edition.Tournament, tie *bracket.Tie) (v tieView) {
	first := tie.Bouts[0]
	for _, entrant := range tie.Sides {
		side := t.Bouts[first.Number].Sides.Side(slices.Index(first.Sides[:], entrant))
		v.Sides = append(v.Sides, seedView{w.sideName(side), entrant != bracket.Nobody && entrant == tie.Through})
	}
	v.Bouts = join(", then ", each(tie.Bouts, func(b *bracket.Bout) template.HTML {
		told := t.Bouts[b.Number]
		return join(" ", w.link(w.boutAddress(told), ending(told)), w.boutFlag(told))
	})...)
	return v
}

// ending says in a word or two how a bout ended, or when it is to be.
func ending(b *edition.Bout) string {
	return [...]string{campaign.Booked: b.Card.Date.Short(), campaign.Won: cmp.Or(b.Finish.By, "win"), campaign.Drawn: "draw", campaign.NoContest: "no contest"}[b.Outcome]
}
