package site

import (
	"cmp"
	"html/template"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
)

// newsView is something that happened outside the ring, or that came out.
type newsView struct {
	Date        string
	Text, Notes template.HTML
	day         campaign.Date
}

// tellTurn words a turn of a career as a sentence, or as nothing if it has only notes.
func (w writer) tellTurn(t *edition.CareerEvent) template.HTML {
	who := w.fighterLink(t.Fighter)
	switch t.Kind {
	case edition.Surfaces:
		return who + " stepped out of the shadows."
	case edition.Moves:
		if t.From == nil {
			return who + " settled in " + w.linkTo(&t.Division.Profile) + "."
		}
		return who + " left " + w.linkTo(&t.From.Profile) + " for " + w.linkTo(&t.Division.Profile) + "."
	case edition.ComesBack:
		return who + " came back, to a clean slate." + w.setAside(t, "Players' figures only")
	case edition.Claims:
		return who + " was billed at " + whole(t.Record.String()) + " in " + w.linkTo(&t.Division.Profile) + ". " + flag("Padding")
	case edition.EndsClaims:
		return who + " went back to the record on file. " + flag("Padding ends")
	case edition.ChangesManager:
		return who + w.tellChange(t, " signed with ", " parted with ")
	case edition.ChangesTeam:
		return who + w.tellChange(t, " joined ", " left ")
	case edition.Ruling:
		return "A ruling put " + who + " at " + escape(tellFigures(t.Figures)) + " in " + w.linkTo(&t.Division.Profile) + "." + w.setAside(t, "The mask's figures only")
	case edition.Unmasked:
		return who + " was unmasked as " + w.fighterLink(t.Fighter.Wearer) + ". " + stamp("Unmasked")
	case edition.Retires:
		return who + " retired." + w.setAside(t, "The mask only")
	case edition.Awarded:
		return capital(w.the(&t.Reign.Belt.Profile)) + " was awarded to " + w.party(t) + "."
	case edition.Vacates:
		return w.party(t) + " vacated " + w.the(&t.Reign.Belt.Profile) + "."
	default:
		return ""
	}
}

func (w writer) tellChange(t *edition.CareerEvent, joined, left template.HTML) template.HTML {
	switch {
	case t.Former == nil:
		return joined + w.groupLink(t.Group) + "."
	case t.Group == nil:
		return left + w.groupLink(t.Former) + "."
	}
	return " left " + w.groupLink(t.Former) + " for " + w.groupLink(t.Group) + "."
}

func tellFigures(f campaign.Figures) string {
	switch {
	case f.Rating == nil:
		return figure.Rank(f.Rank)
	case f.Rank == 0:
		return "a rating of " + figure.Of(rating.Elo, *f.Rating)
	}
	return figure.Rank(f.Rank) + ", rated " + figure.Of(rating.Elo, *f.Rating) + ","
}

func (w writer) turnNews(t *edition.CareerEvent) newsView {
	return newsView{Date: t.Day.Short(), Text: w.tellTurn(t), Notes: w.prose(t.Notes, 3), day: t.Day}
}

func (w writer) revealNews(b *history.Bout) newsView {
	when := w.link(w.boutAddress(b.Bout), b.Card.Date.Long())
	text := "It came out that " + w.sideName(b.Sides.First()) + " " + escape(pastTense[b.Outcome]) + " " + w.sideName(b.Sides.Rest()) + " on " + when + "."
	if b.Prequel != nil {
		text = "It was " + w.sideName(b.Sides.Rest()) + " who lost to " + w.sideName(b.Sides.First()) + " on " + when + "."
	}
	return newsView{Date: b.Revealed.Short(), Text: text + " " + stamp("Exposed"), day: b.Revealed}
}

// news tells the latest of some turns, and of the reveals among some bouts, newest first.
func (w writer) news(turns []*edition.CareerEvent, bouts []*history.Bout, most int) []newsView {
	var items []newsView
	for _, t := range turns[max(len(turns)-most, 0):] {
		items = append(items, w.turnNews(t))
	}
	reveals := slices.DeleteFunc(slices.Clone(bouts), func(b *history.Bout) bool { return b.Revealed == 0 })
	items = append(each(reveals[max(len(reveals)-most, 0):], w.revealNews), items...)
	slices.SortStableFunc(items, func(a, b newsView) int { return cmp.Compare(b.day, a.day) })
	return items[:min(len(items), most)]
}

func (w writer) careerNews(c *history.Career, most int) []newsView {
	return w.news(c.CareerEvents, each(c.Entries, func(e *history.Entry) *history.Bout { return e.Bout }), most)
}

// frontNews is what has been said in the past year, but for a fighter's own notes.
func (w writer) frontNews() []newsView {
	turns := slices.DeleteFunc(slices.Clone(w.CareerEvents), func(t *edition.CareerEvent) bool { return t.Kind == edition.Remark })
	return slices.DeleteFunc(w.news(turns, w.Bouts, frontNews), func(n newsView) bool { return n.day.YearsOn(1) <= w.Today })
}
