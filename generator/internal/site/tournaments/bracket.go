package tournaments

import (
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/bracket"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

const (
	// blockRounds is how many rounds fit side by side on a phone.
	blockRounds = 3
	// blockRows is how many ties fit one above another on a sheet of paper, even if they are between teams.
	blockRows = 8
)

// bracketView has the rounds in blocks, each of which is drawn as a bracket of its own.
type bracketView struct {
	Blocks []*blockView
	Third  *tieView
}

type blockView struct {
	// Title is set on the first block of a bracket.
	Title  string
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
	Bouts     markup.HTML
}

type seedView struct {
	Name    markup.HTML
	Through bool
}

// block is one block of a bracket while it is being drawn. Its first column is the round numbered first.
type block struct {
	*blockView
	site       *page.Site
	tournament *edition.Tournament
	first      int
	// forLosers says that whoever joins in a later round has dropped from the winners' bracket, and had no bye.
	forLosers bool
}

func drawBracket(s *page.Site, t *edition.Tournament) *bracketView {
	v, b := &bracketView{}, block{site: s, tournament: t}
	if t.Double != nil {
		v.Blocks = b.drawDouble(t.Double)
		return v
	}
	v.Blocks = b.drawRounds(s.Say("tournament.bracket"), t.Knockout.Rounds)
	if t.Knockout.Third != nil {
		v.Third = new(box(s, t, t.Knockout.Third))
	}
	return v
}

// drawDouble draws the winners' bracket, the losers', and the finals between them.
func (b block) drawDouble(d *bracket.Double) []*blockView {
	s := b.site
	endingIn := func(final string, rounds []bracket.Round) []bracket.Round {
		rounds = slices.Clone(rounds)
		if last := len(rounds) - 1; d.Grand != nil && last >= 0 && len(rounds[last].Ties) == 1 {
			rounds[last].Name.Typed = final
		}
		return rounds
	}
	blocks := b.drawRounds(s.Say("tournament.winners_bracket"), endingIn(s.Say("tournament.winners_final"), d.Winners.Rounds))
	b.forLosers = true
	losers := endingIn(s.Say("tournament.losers_final"), d.Losers.Rounds)
	blocks = append(blocks, b.drawRounds(s.Say("tournament.losers_bracket"), losers)...)
	finals := &blockView{Title: s.Say("tournament.final"), Rows: 1}
	for i, tie := range []*bracket.Tie{d.Grand, d.Reset} {
		if tie != nil {
			v := box(s, b.tournament, tie)
			v.Row, v.Rows = 1, 1
			finals.Rounds = append(finals.Rounds, roundView{s.Say([]string{"tournament.grand_final", "tournament.reset"}[i]), []tieView{v}})
		}
	}
	if finals.Rounds == nil {
		return blocks
	}
	return append(blocks, finals)
}

func (b block) drawRounds(title string, rounds []bracket.Round) (drawn []*blockView) {
	blocks := (len(rounds) + blockRounds - 1) / blockRounds
	heading := func(r bracket.Round) roundView { return roundView{Name: tell.Round(b.site.L, r.Name)} }
	for n := range blocks {
		from, to := len(rounds)*n/blocks, len(rounds)*(n+1)/blocks
		b.blockView, b.first = nil, from
		tallest := 1 << (to - from - 1)
		for _, round := range slices.Backward(rounds[from:to]) {
			for _, tie := range round.Ties {
				if tie.Next != nil && tie.Round != to-1 {
					continue // it is drawn with the tie that it leads to
				}
				if b.blockView == nil || b.Rows+tallest > blockRows {
					b.blockView = &blockView{Title: title, Rounds: lists.Map(rounds[from:to], heading)}
					drawn, title = append(drawn, b.blockView), ""
				}
				b.draw(tie, "")
			}
		}
	}
	return drawn
}

// draw puts a tie level with the middle of those that lead to it.
func (b block) draw(tie *bracket.Tie, class string) {
	v, column := box(b.site, b.tournament, tie), tie.Round-b.first
	v.Row, v.Class = b.Rows+1, class
	switch {
	case column == 0 || tie.From == [2]*bracket.Tie{} && (tie.Next == nil || b.forLosers):
		b.Rows++
	case b.forLosers && tie.From[1] == nil:
		v.Class += " fed"
		b.draw(tie.From[0], "level")
	default:
		v.Class += " fed"
		for side, line := range []string{"upper", "lower"} {
			if tie.From[side] != nil {
				b.draw(tie.From[side], line)
				continue
			}
			b.Rows++
			bye := tieView{Row: b.Rows, Rows: 1, Class: line + " bye", Sides: []seedView{{Name: v.Sides[side].Name}}}
			if tie.Sides[side] != bracket.Nobody {
				bye.Bouts = b.site.Tell("tournament.bye")
			}
			b.Rounds[column-1].Ties = append(b.Rounds[column-1].Ties, bye)
		}
	}
	v.Rows = b.Rows + 1 - v.Row
	b.Rounds[column].Ties = append(b.Rounds[column].Ties, v)
}

func box(s *page.Site, t *edition.Tournament, tie *bracket.Tie) (v tieView) {
	first := tie.Bouts[0]
	for _, entrant := range tie.Sides {
		side := t.Bouts[first.Number].Sides.Side(slices.Index(first.Sides[:], entrant))
		v.Sides = append(v.Sides, seedView{s.HTML(tell.Side(s.L, side)), entrant != bracket.Nobody && entrant == tie.Through})
	}
	var endings prose.Text
	for _, b := range tie.Bouts {
		told := t.Bouts[b.Number]
		ending := prose.Join(" ", prose.LinkTo(told.Address(), tell.Ending(s.L, told)), s.Flags.Bout(told))
		endings = prose.Say(s.L, "tournament.endings", "earlier", endings, "last", ending)
	}
	v.Bouts = s.HTML(endings)
	return v
}
