// Package issues lays out each issue of the newsletter, the list of them, and the feed.
package issues

import (
	"bytes"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/newsletter"
	"fightsheet/generator/internal/prose/tell"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/parts"
)

type listView struct {
	Count       string
	Issues      []parts.Teaser
	Feed, Pager markup.HTML
}

type issueView struct {
	Number, Date, Title string
	// Notice says that this is not the issue as the players have it.
	Notice, Editorial markup.HTML
	Lead              leadView
	Pauses            []parts.Pause
	// MorePauses counts the uses of Resolve that there was no room for.
	MorePauses     string
	Columns        []columnView
	Earlier, Later markup.HTML
}

type leadView struct {
	Headline, Faces markup.HTML
	// Text is all the Paragraphs as one.
	Paragraphs         []markup.HTML
	Text, Notes, Tally markup.HTML
}

type columnView struct {
	Title, Class string
	Lists        []itemsView
	More         markup.HTML
}

type itemsView struct {
	Heading, Dateline, More markup.HTML
	Ordered                 bool
	Items                   []markup.HTML
}

// Plan adds their pages.
func Plan(s *page.Site) {
	for _, issue := range s.Issues {
		s.AddPage(issue.Address, func() page.Page {
			v := view(s, issue)
			return page.Page{Title: v.Title, Description: summary(s, issue), Template: "issue.html", View: v}
		})
	}
	s.AddList(address.Issues, len(s.Issues), address.BoutsPerPage, func(part page.Part) page.Page {
		v := &listView{Count: s.Say("count.issues", "n", len(s.Issues)), Pager: part.Pager}
		v.Issues = lists.Map(page.NewestFirst(s.Issues, part), func(issue *edition.Issue) parts.Teaser { return parts.NewTeaser(s, issue) })
		if s.HasFeed() {
			v.Feed = s.Link(address.Feed, s.Say("issue.feed"))
		}
		return page.Page{Title: s.Say("issue.list"), Description: s.Say("issue.list_description"), Template: "issues.html", View: v}
	})
	if s.HasFeed() {
		s.Add(address.Feed, func(b *bytes.Buffer) error { return feed(s, b) })
	}
}

func summary(s *page.Site, issue *edition.Issue) string {
	return s.Editor.Numbered(issue, s.Editor.Headline(issue))
}

// Body is an issue as its page has it, for use outside the site. Its addresses start with the base_url.
func Body(s *page.Site, issue *edition.Issue) (markup.HTML, error) {
	var body bytes.Buffer
	err := s.Theme.Execute(&body, "letter", view(s.WithRoot(s.BaseURL), issue))
	return markup.Rendered(body.String()), err
}

func view(s *page.Site, issue *edition.Issue) *issueView {
	written := s.Editor.Write(issue)
	neighbour := func(other *edition.Issue) markup.HTML {
		if other == nil {
			return ""
		}
		return s.Link(other.Address, s.Editor.Numbered(other, s.Editor.Title(other)))
	}
	return &issueView{
		Number: written.Number, Date: written.Date, Title: written.Title,
		Notice: s.HTML(written.Notice), Editorial: s.Article(written.Editorial),
		Lead: lead(s, written.Lead), MorePauses: written.MorePauses, Earlier: neighbour(issue.Previous), Later: neighbour(issue.Next),
		Pauses:  lists.Map(written.Pauses, func(p tell.Pause) parts.Pause { return parts.NewPause(s, p) }),
		Columns: lists.Map(written.Columns, func(c newsletter.Column) columnView { return column(s, c) }),
	}
}

func lead(s *page.Site, l newsletter.Lead) leadView {
	v := leadView{
		Headline: markup.Escape(l.Headline), Paragraphs: lists.Map(l.Paragraphs, s.HTML), Text: s.HTML(prose.Join(" ", l.Paragraphs...)),
		Notes: s.HTML(l.Notes), Tally: s.HTML(l.Tally),
	}
	switch {
	case l.Story == nil:
	case l.Story.Absentees() != nil:
		v.Faces = parts.Faces(s, l.Story.Absentees())
	case l.Story.Bout != nil:
		v.Faces = parts.BoutFaces(s, l.Story.Bout.Bout)
	default:
		v.Faces = parts.Faces(s, []edition.Corner{{Fighter: l.Story.Event.Fighter}})
	}
	return v
}

func column(s *page.Site, c newsletter.Column) columnView {
	return columnView{Title: c.Title, Class: c.Class, More: s.HTML(c.More), Lists: lists.Map(c.Lists, func(l newsletter.List) itemsView {
		return itemsView{s.HTML(l.Heading), s.HTML(l.Dateline), s.HTML(l.More), l.Ordered, lists.Map(l.Items, s.HTML)}
	})}
}
