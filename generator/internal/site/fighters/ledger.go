package fighters

import (
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

// ledgerView is one division on a fighter's page.
type ledgerView struct {
	Division    markup.HTML
	Summary     string
	Flag, Chart markup.HTML
	// Systems and Seasons are rows of tables.
	Systems, Seasons markup.HTML
	Weighted         string
}

func ledger(s *page.Site, row *history.Row) ledgerView {
	return ledgerView{
		Division: s.HTML(tell.Profile(&row.Division.Profile)), Summary: tell.Summary(s.L, &row.Standing),
		Flag:  s.HTML(s.Flags.Standing(row)),
		Chart: careerChart(s.L, row), Systems: systemRows(s, row), Seasons: seasonRows(s.L, &row.Standing),
		Weighted: figure.Percentage(s.L, row.Adjusted),
	}
}

func systemRows(s *page.Site, row *history.Row) markup.HTML {
	return markup.Join("", lists.Map(rating.Systems, func(system rating.System) markup.HTML {
		var class markup.HTML
		name := markup.Escape(figure.Title(s.L, system))
		if system == row.Rules.System {
			class = ` class="official"`
			name = s.Link(parts.RulesAddress(s, row.Division), figure.Title(s.L, system)) + markup.Small(s.Tell("fighter.official"))
		}
		return markup.Row(class, name, figure.Of(s.L, system, row.Figure(system)), figure.Whole(s.L, row.Own[system]))
	})...)
}

// seasonRows lays out the table behind the weighted record.
func seasonRows(l *locale.Locale, now *history.Standing) markup.HTML {
	var rows []markup.HTML
	thisSeason := now.Rules.Weighted.Season(now.Day.Parts())
	for year := now.Book().BySeason(now.Rules, now.Day); year != nil; year = year.Earlier {
		divisor, name := now.Rules.Weighted.Divisor(thisSeason-year.Season), markup.Escape(figure.Season(l, now.Rules, year.Season))
		rows = append(rows, markup.Row("", name, year.Record.String(), figure.Decimal(l, divisor, 3),
			figure.Tally(l, year.Record.Over(divisor))))
	}
	if len(rows) > 1 {
		total := markup.Escape(l.Say("fighter.total"))
		rows = append(rows, markup.Row(` class="total"`, total, now.Record.String(), "", figure.Tally(l, now.Adjusted)))
	}
	return markup.Join("", rows...)
}
