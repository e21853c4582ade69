package site

import (
	"html/template"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/problem/english"
)

// The newsletter's words for what becomes of a belt.
var (
	headTitle = phrases{"{Belt} for {a}", "{Belt} goes to {a}", "A crowning night for {a}, with {belt}"}
	sayTaken  = phrases{
		"{a} took {belt} from {from}, ending a reign of {days}.", "After {days} with {from}, {belt} went to {a}.", "Time was called on {from} after {days}, and {belt} passed to {a}.",
	}
	sayFirst    = phrases{"The first name on {belt} is that of {a}.", "{Belt} had never had a holder, until {a}."}
	sayFilled   = phrases{"{Belt} had no holder, and went to {a}.", "{a} took {belt}, which was vacant.", "The vacancy for {belt} was filled by {a}."}
	sayBypassed = phrases{"{Belt} passed to {a}, though {from} had held it for {days} and took no part."}
	sayDefended = phrases{"{a} kept {belt} from {b}: defence number {n}.", "{b} came for {belt}, and became defence number {n} for {a}.", "Defence number {n} of {belt} by {a} was against {b}."}
	sayUnmoved  = phrases{"Nothing was settled between {a} and {b}, so {belt} did not move.", "{a} and {b} met for {belt}, and neither won."}
	sayAwarded  = turnWords{
		phrases{"{Belt} handed to {a}"},
		phrases{"{Belt} has been awarded to {a}.", "No bout was needed for {a} to get {belt}.", "An award of {belt} was made to {a}."},
	}
	sayTransferred = turnWords{sayAwarded.headlines, phrases{"{Belt} was awarded to {a}, which ended the reign of {from}."}}
	sayVacates     = turnWords{
		phrases{"{Belt} vacated", "{Belt} vacated by {a}"},
		phrases{"{Belt} was vacated by {a}, after {days}.", "After {days} with {a}, {belt} fell vacant.", "{a} vacated {belt}, ending a reign of {days}."},
	}
)

func beltFacts(belts template.HTML, known facts) facts {
	known["belt"], known["Belt"] = belts, capital(belts)
	return known
}

func (v voice) reignWords(t *edition.CareerEvent) (turnWords, facts) {
	known := beltFacts(v.the(&t.Reign.Belt.Profile), facts{"a": v.party(t)})
	if last := t.Reign.Previous; t.Kind == edition.Awarded && !last.Vacant() {
		known["a"], known["from"] = v.besides(t.Reign.Holders, last.Holders), v.besides(last.Holders, t.Reign.Holders)
		return sayTransferred, known
	} else if t.Kind == edition.Awarded {
		return sayAwarded, known
	}
	known["days"] = escape(days(t.Reign.Days(t.Day)))
	return sayVacates, known
}

func (v voice) titleHeadline(b *edition.Bout) template.HTML {
	first := b.Titles[slices.IndexFunc(b.Titles, edition.Title.Changed)]
	return v.say(headTitle, beltFacts(v.the(&first.Belt.Profile), facts{"a": v.sideName(b.Sides.First())}))
}

// tellTitles gives a sentence for each belt that was at stake.
func (v voice) tellTitles(b *edition.Bout) template.HTML {
	return join(" ", each(b.Titles, func(t edition.Title) template.HTML {
		known := beltFacts(v.the(&t.Belt.Profile), facts{"a": v.sideName(unmarked(b.Sides.First())), "b": v.sideName(unmarked(b.Sides.Rest()))})
		switch {
		case t.Defence > 0:
			known["n"] = escape(english.Word(t.Defence))
			return v.say(sayDefended, known)
		case !t.Changed():
			return v.say(sayUnmoved, known)
		case t.After.Number == 1:
			return v.say(sayFirst, known)
		case t.Before.Vacant():
			return v.say(sayFilled, known)
		}
		known["a"], known["from"] = v.besides(b.Sides.First(), t.Before.Holders), v.besides(t.Before.Holders, b.Sides.First())
		known["days"] = escape(days(t.Before.Days(b.Learnt())))
		if t.After.Bypassed {
			return v.say(sayBypassed, known)
		}
		return v.say(sayTaken, known)
	})...)
}

// sinceEnded says if a reign that leads an issue was over by its date.
func sinceEnded(s news.Story, day campaign.Date) template.HTML {
	var began []*edition.Reign
	if s.Event != nil && s.Event.Kind == edition.Awarded {
		began = append(began, s.Event.Reign)
	} else if s.Bout != nil {
		began = each(slices.DeleteFunc(slices.Clone(s.Bout.Titles), func(t edition.Title) bool { return !t.Changed() }), func(t edition.Title) *edition.Reign { return t.After })
	}
	if len(began) == 0 || slices.ContainsFunc(began, func(r *edition.Reign) bool { return r.Next == nil || r.Next.From > day }) {
		return ""
	}
	return "That reign is over already."
}

func (c columnist) titles() columnView {
	const told = 5
	stories := slices.DeleteFunc(slices.Clone(c.news.Titles), c.news.Lead.Same)
	slices.SortStableFunc(stories[:min(len(stories), told)], func(a, b news.Story) int { return a.Order - b.Order })
	return highlights("The belts", stories, told, func(s news.Story) template.HTML {
		if s.Event != nil {
			return c.rumour([]news.Story{s})
		}
		return join(" ", c.tellTitles(s.Bout.Bout)+small(c.link(c.boutAddress(s.Bout.Bout), s.Bout.Card.Date.Short())), c.boutFlag(s.Bout.Bout))
	}, func(s news.Story) template.HTML {
		if s.Event != nil {
			return c.the(&s.Event.Reign.Belt.Profile) + [...]template.HTML{" awarded to ", " vacated by "}[s.Event.Kind-edition.Awarded] + c.party(s.Event)
		}
		return c.sideName(s.Bout.Sides.First()) + " " + c.link(c.boutAddress(s.Bout.Bout), pastTense[s.Bout.Outcome]) + " " + c.sideName(s.Bout.Sides.Rest()) + " for " + c.beltsOf(s.Bout.Titles)
	})
}
