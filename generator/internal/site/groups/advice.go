package groups

import (
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/matchmaker"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/site/parts"
)

// addAdvice adds the bouts to seek in a division, and those to avoid.
func (r reporter) addAdvice(v *assessmentView, c *history.Career, d *edition.Division) {
	system := d.RulesOn(r.Today).System
	seek, avoid := r.fields()[d.Index].Advise(c.Fighter, c.State(d, r.Today))
	v.Seek, v.Avoid = lists.Map(seek, r.prospect), lists.Map(avoid, r.prospect)
	if len(seek) > 0 {
		v.SeekWhy = r.memo.Why(matchmaker.Seek, system, seek[0].Opponent.Fighter.Name.Text)
	} else {
		v.SeekWhy = r.memo.Nobody()
	}
	if len(avoid) > 0 {
		v.RiskWhy = r.memo.Why(matchmaker.Avoid, system, avoid[0].Opponent.Fighter.Name.Text)
	}
}

// addFirstOpponents offers somewhere to start in a division, which is nil if the edition has none.
func (r reporter) addFirstOpponents(v *assessmentView, c *history.Career, d *edition.Division) {
	v.SeekTitle = r.Say("report.first_opponents")
	if first := r.firstOpponents(c, d); len(first) > 0 {
		v.Seek, v.SeekWhy = lists.Map(first, r.prospect), r.memo.Start(first[0].Opponent)
	} else {
		v.SeekWhy = r.memo.NobodyYet()
	}
}

func (r reporter) firstOpponents(c *history.Career, d *edition.Division) []matchmaker.Prospect {
	if d == nil {
		return nil
	}
	return r.fields()[d.Index].FirstOpponents(c.Fighter, c.State(d, r.Today))
}

// startingDivision returns where a fighter with no ledger will start: at home, or else in the first division with anyone to fight.
func (r reporter) startingDivision(c *history.Career) *edition.Division {
	if c.Home != nil {
		return c.Home
	}
	for _, d := range r.Divisions {
		if len(r.firstOpponents(c, d)) > 0 {
			return d
		}
	}
	return nil
}

func (r reporter) prospect(p matchmaker.Prospect) prospectView {
	return prospectView{
		Fighter: parts.Listed(r.Site, p.Opponent.Fighter), Now: figure.Brief(r.L, &p.Opponent.Standing),
		Chance:   figure.Chance(r.L, p.Matchup.Chance()),
		Outcomes: parts.Outcomes(r.Site, p.Matchup.Stakes(0, r.Today), p.Opponent.Rules, r.Today),
	}
}
