package site

import (
	"html/template"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
)

// tellPlanned words a secret that is dated after today. Its fighters may have no page yet.
func tellPlanned(p edition.Planned) template.HTML {
	first, second := escape(p.Name+english.List(p.Sides.First())), escape(p.Wearer+english.List(p.Sides.Rest()))
	switch p.Kind {
	case edition.PlannedBout:
		return first + " " + escape(pastTense[p.Outcome]) + " " + second + "."
	case edition.PlannedFighter:
		return first + " makes a debut."
	case edition.PlannedMask:
		return first + " makes a debut, with " + second + " under the mask."
	case edition.PlannedClaim:
		return first + " is billed at " + escape(p.Claim.String()) + "."
	case edition.PlannedEnd:
		return "The padding on " + first + " ends."
	default:
		return first + " is unmasked as " + second + "."
	}
}

func (w writer) writtenAhead() (items []template.HTML) {
	for _, p := range w.Secrets.Planned {
		var mark template.HTML
		switch {
		case p.Hushed:
			mark = w.until("Hushed", p.Revealed)
		case p.Kind == edition.PlannedBout, p.Kind == edition.PlannedFighter:
			mark = w.until("Secret", p.Revealed)
		case p.Kind == edition.PlannedEnd, p.Kind == edition.PlannedUnmasking:
			continue
		}
		items = append(items, join(" ", "<b>"+escape(p.Day.Long())+".</b>", tellPlanned(p), mark))
	}
	return items
}
