package fighters

import (
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/renown"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
)

// deedView is one change to a fighter's Glory and Honor.
type deedView struct{ Source, Glory, Honor markup.HTML }

func deed(s *page.Site, d *history.Deed) deedView {
	v := deedView{Source: s.HTML(tell.Source(s.L, d)), Glory: scoreChange(s, d, renown.Glory), Honor: scoreChange(s, d, renown.Honor)}
	if d.Entry != nil {
		b := d.Entry.Bout.Bout
		v.Source += s.HTML(tell.CameOut(s.L, b))
		v.Source = markup.Join(" ", v.Source, s.HTML(s.Flags.Bout(b)), markup.Small(markup.Escape(tell.Reasons(s.L, d))))
	}
	return v
}

// scoreChange gives the points of one kind that a deed awarded, and the score after it. It is empty if the deed left that kind alone.
func scoreChange(s *page.Site, d *history.Deed, kind renown.Kind) markup.HTML {
	grant, after := d.Award()[kind], d.After[kind]
	if grant == (renown.Grant{}) && after == d.Before[kind] {
		return ""
	}
	score := markup.Small(markup.Escape(tell.Score(s.L, after)))
	if grant.Points == 0 {
		return score
	}
	change := markup.Escape(figure.Signed(s.L, float64(grant.Points), 0))
	return `<b class="` + markup.Escape(figure.TrendOf(grant.Points)) + `">` + change + "</b> " + score
}
