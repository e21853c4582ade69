package site

import (
	"html/template"
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/english"
	"fightsheet/generator/internal/newsletter"
)

// The newsletter's words for what becomes of a belt.
var (
	headTitle = phrases{"{Belt} for {a}", "New hands on {belt}: {a}", "A crowning night for {a}, with {belt}"}
	sayTaken  = phrases{
		"{a} took {belt} from {from}, ending a reign of {days}.", "After {days} with {from}, {belt} went to {a}.", "Time was called on {from} after {days}, and {belt} passed to {a}.",
	}
	sayFilled   = phrases{"{Belt} had no holder, and went to {a}.", "{a} picked up {belt}, with nobody to take it from.", "The vacancy for {belt} has been filled by {a}."}
	sayDefended = phrases{"{a} kept {belt} from {b}, in the {nth} defence.", "{b} came for {belt}, and {a} made it the {nth} defence.", "The {nth} defence of {belt} for {a} was against {b}."}
	sayUnmoved  = phrases{"Nothing was settled between {a} and {b}, so {belt} did not move.", "{a} and {b} met for {belt}, and neither won."}
	sayAwarded  = turnWords{
		phrases{"{Belt} handed to {a}"},
		phrases{"{Belt} has been awarded to {a}.", "No bout was needed for {a} to get {belt}.", "An award of {belt} was made to {a}."},
	}
	sayVacates = turnWords{
		phrases{"{Belt} vacated", "{Belt} vacated by {a}"},
		phrases{"{Belt} was vacated by {a}, after {days}.", "After {days} with {a}, {belt} fell vacant.", "It ended for {a} after {days}, and left {belt} vacant."},
	}
)

func beltFacts(belts template.HTML, known facts) facts {
	known["belt"], known["Belt"] = belts, capital(belts)
	return known
}

func (v voice) reignWords(t *edition.Turn) (turnWords, facts) {
	known := beltFacts(v.the(&t.Reign.Belt.Profile), facts{"a": v.holders(t.Reign)})
	if t.Kind == edition.Awarded {
		return sayAwarded, known
	}
	known["days"] = escape(days(t.Reign.Days(t.Day)))
	return sayVacates, known
}

func (v voice) titleHeadline(b *edition.Bout) template.HTML {
	first := b.Titles[slices.IndexFunc(b.Titles, edition.Title.Changed)]
	return v.say(headTitle, beltFacts(v.the(&first.Belt.Profile), facts{"a": v.sideName(b.Sides[0])}))
}

// tellTitles gives a sentence for each belt that was at stake.
func (v voice) tellTitles(b *edition.Bout) template.HTML {
	return join(" ", each(b.Titles, func(t edition.Title) template.HTML {
		known := beltFacts(v.the(&t.Belt.Profile), facts{"a": v.sideName(unmarked(b.Sides[0])), "b": v.sideName(unmarked(b.Sides[1]))})
		switch {
		case t.Defence > 0:
			known["nth"] = escape(english.Ordinal(t.Defence))
			return v.say(sayDefended, known)
		case !t.Changed():
			return v.say(sayUnmoved, known)
		case t.Before.Vacant():
			return v.say(sayFilled, known)
		}
		known["from"], known["days"] = v.holders(t.Before), escape(days(t.Before.Days(b.Learnt())))
		return v.say(sayTaken, known)
	})...)
}

func (c columnist) titles() columnView {
	const told = 5
	stories := slices.DeleteFunc(slices.Clone(c.news.Titles), func(s newsletter.Story) bool { return s.Bout == c.news.Lead.Bout && s.Turn == c.news.Lead.Turn })
	return highlights("The belts", stories, told, func(s newsletter.Story) template.HTML {
		if s.Turn != nil {
			return c.rumour([]newsletter.Story{s})
		}
		return join(" ", c.tellTitles(s.Bout.Bout)+small(c.link(c.boutAddress(s.Bout.Bout), s.Bout.Card.Date.Short())), c.boutFlag(s.Bout.Bout))
	}, func(s newsletter.Story) template.HTML {
		if s.Turn != nil {
			return c.the(&s.Turn.Reign.Belt.Profile) + [...]template.HTML{" awarded to ", " vacated by "}[s.Turn.Kind-edition.Awarded] + c.holders(s.Turn.Reign)
		}
		return c.sideName(s.Bout.Sides[0]) + " " + c.link(c.boutAddress(s.Bout.Bout), verbs[s.Bout.Outcome].past) + " " + c.sideName(s.Bout.Sides[1]) + " for " + c.beltsOf(s.Bout.Titles)
	})
}
