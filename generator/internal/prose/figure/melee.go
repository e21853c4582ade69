package figure

import (
	"slices"
	"strings"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
)

// rival names one of the other sides of a melee, by its first fighter.
func rival(e *history.Entry, n int) string {
	return slices.Delete(e.Bout.Sides.List(), e.Side, e.Side+1)[n][0].Fighter.Name.Text
}

func (w *working) meleeElo(e *history.Entry) {
	c, terms := &e.Elo, []string{}
	before := w.fine(c.Before)
	for n, one := range e.Melee.Elo {
		w.line("working.lead_over", "side", rival(e, n), "uneven", one.Extra != 0,
			"sum", before+w.term(-one.Effective), "lead", w.fine(one.Before-one.Effective))
		terms = append(terms, w.Say("working.melee_term", "behind", w.fine(one.Effective-one.Before)))
	}
	expected, score, most := Decimal(w.Locale, c.Expected, 4), Decimal(w.Locale, c.Score, 4), Decimal(w.Locale, c.C, 3)
	w.line("working.melee_expected", "terms", strings.Join(terms, " + "), "expected", expected)
	w.common(scoredLine, "score", score, "c", most)
	w.common(ratingLine, "before", before, "c", most, "score", score, "expected", expected, "after", w.fine(c.After))
}

func (w *working) meleePoints(e *history.Entry) {
	sum := ""
	for n, one := range e.Melee.Points {
		if e.Result == rating.Loss && n != e.Melee.Winners {
			continue
		}
		w.line("working.against_alone", "side", rival(e, n), "gap", w.fine(one.Gap), "worth", Signed(w.Locale, one.Points, 2))
		if sum == "" {
			sum = w.fine(one.Points)
		} else {
			sum += w.term(one.Points)
		}
	}
	w.line("working.melee_share", "sum", sum, "n", len(e.Melee.Points), "worth", Signed(w.Locale, e.Points.Points, 2))
}
