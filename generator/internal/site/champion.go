package site

import (
	"html/template"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem/english"
)

// championMark follows a champion's name, as on a wrestling bill.
const championMark = "\u00a0" + `<abbr class="champ" title="Champion">(c)</abbr>`

func markIf(champion bool) template.HTML {
	if champion {
		return championMark
	}
	return ""
}

func withoutMarks(text template.HTML) template.HTML {
	return template.HTML(strings.ReplaceAll(string(text), championMark, ""))
}

// listedOn names a fighter in a list of how things stood at the end of a day.
func (w writer) listedOn(f *edition.Fighter, day campaign.Date) template.HTML {
	return w.fighterLink(f) + markIf(f.Holds(day) != nil)
}

func (w writer) listed(f *edition.Fighter) template.HTML { return w.listedOn(f, w.Today) }

func (w writer) cornerLink(c edition.Corner) template.HTML {
	return w.fighterLink(c.Fighter) + markIf(c.Champion)
}

// unmarked is for a side that is named apart from any one bout.
func unmarked(side []edition.Corner) []edition.Corner {
	return each(side, func(c edition.Corner) edition.Corner {
		c.Champion = false
		return c
	})
}

func (w writer) holders(r *edition.Reign) template.HTML { return w.sideName(unmarked(r.Holders)) }

// party names whoever was awarded a belt, or vacated it.
func (w writer) party(t *edition.CareerEvent) template.HTML {
	if t.Kind == edition.Vacates {
		return w.sideName(unmarked(t.Reign.VacatedBy))
	}
	return w.holders(t.Reign)
}

// besides names a side beside another, by its fighters if the two are of one team.
func (w writer) besides(side, other []edition.Corner) template.HTML {
	if sharedTeam(side) != nil && sharedTeam(side) == sharedTeam(other) {
		return w.members(unmarked(side))
	}
	return w.sideName(unmarked(side))
}

// beltsOn links to the belts that a fighter held at the end of a day.
func (w writer) beltsOn(f *edition.Fighter, day campaign.Date) template.HTML {
	return join(", ", each(f.Holds(day), func(r *edition.Reign) template.HTML { return w.linkTo(&r.Belt.Profile) })...)
}

var needsNoArticle = regexp.MustCompile(`^(the|an?|el|l[aeo]s?|il|der|die|das) |'s\b`)

// the names a belt or a tournament in a sentence.
func (w writer) the(p *edition.Profile) template.HTML {
	if needsNoArticle.MatchString(p.Name.Key) {
		return w.linkTo(p)
	}
	return "the " + w.linkTo(p)
}

func capital(text template.HTML) template.HTML { return template.HTML(english.Capital(string(text))) }

func (w writer) beltsOf(titles []edition.Title) template.HTML {
	return and(each(titles, func(t edition.Title) template.HTML { return w.the(&t.Belt.Profile) }))
}

// stage says where in a tournament a bout was, if it was in one.
func (w writer) stage(b *edition.Bout) template.HTML {
	if b.Tournament == nil {
		return escape(b.Stage)
	}
	return join(", ", w.linkTo(&b.Tournament.Profile), escape(b.Stage))
}

// prizes says in a few words what a bout was for.
func (w writer) prizes(b *edition.Bout) template.HTML { return join(" · ", w.atStake(b), w.stage(b)) }

func (w writer) atStake(b *edition.Bout) template.HTML {
	if len(b.Titles) == 0 {
		return ""
	}
	return "For " + w.beltsOf(b.Titles)
}

// titleLine says on a card what became of a belt.
func (w writer) titleLine(b *edition.Bout, t edition.Title) template.HTML {
	text := "For " + w.the(&t.Belt.Profile)
	switch {
	case t.Defence > 0 && b.Revealed != 0:
		return text + small(escape("counted as the "+english.Ordinal(t.Defence)+" defence when it came out"))
	case t.Defence > 0:
		return text + small(escape(english.Ordinal(t.Defence)+" defence"))
	case t.Before.Vacant() && b.Fought() && !t.Changed():
		return text + small("still vacant")
	case t.Before.Vacant() && b.Fought():
		return text + small("vacant until now")
	case t.Before.Vacant():
		return text + small("vacant")
	case t.Changed():
		return text + small("held by "+w.besides(t.Before.Holders, b.Sides.First())+escape(" for "+days(t.Before.Days(b.Learnt()))))
	case b.Fought():
		return text + small("stays with "+w.holders(t.Before))
	}
	return text + small("held by "+w.holders(t.Before))
}

// titleResults says in a fighter's list what a bout did for one side's belts.
func (w writer) titleResults(b *edition.Bout, side int, f *edition.Fighter) template.HTML {
	if len(b.Titles) == 0 {
		return w.stage(b)
	}
	return join(" · ", append(each(b.Titles, func(t edition.Title) template.HTML {
		verb := template.HTML("For ")
		switch {
		case t.Changed() && side == 0:
			verb = "Won "
		case t.Defence > 0 && side == 0:
			verb = "Defended "
		case t.Changed() && !t.Before.Vacant() && edition.Has(t.Before.Holders, f):
			verb = "Lost "
		}
		return verb + w.the(&t.Belt.Profile)
	}), w.stage(b))...)
}

func days(n int) string {
	if n == 0 {
		return "less than a day"
	}
	return english.Count(n, "day")
}

// honours lists reigns and tournaments won, latest first.
func (w writer) honours(reigns []*edition.Reign, won []*edition.Tournament) []newsView {
	var items []newsView
	for _, r := range reigns {
		text := w.link(reignAddress(r), r.Belt.Name.Text) + small(escape(w.reignSpan(r)))
		items = append(items, newsView{Date: r.From.Short(), Text: text, day: r.From})
	}
	for _, t := range won {
		day := lastBout(t).Card.Date
		items = append(items, newsView{Date: day.Short(), Text: "Won " + w.the(&t.Profile), day: day})
	}
	slices.SortStableFunc(items, func(a, b newsView) int { return int(b.day - a.day) })
	return items[:min(len(items), boutsPerPage)]
}
