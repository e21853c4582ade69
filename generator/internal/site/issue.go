package site

import (
	"html/template"
	"strconv"
	"sync"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/problem/english"
)

type issueView struct {
	Number, Date, Title string
	// Notice says that this is not the issue as the players have it.
	Notice    template.HTML
	Editorial template.HTML
	Lead      leadView
	Pauses    []pauseView
	// MorePauses counts the uses of Resolve that there was no room for.
	MorePauses     string
	Columns        []columnView
	Earlier, Later template.HTML
}

// teaserView is an issue in a list.
type teaserView struct {
	Title, Stamp       template.HTML
	Dateline, Headline string
}

// newsOf gathers an issue's news once, for all the pages that show some of it.
func (p *plan) newsOf(issue *edition.Issue) *news.News {
	once, _ := p.gathered.LoadOrStore(issue, sync.OnceValue(func() *news.News { return news.Gather(p.History, issue) }))
	return once.(func() *news.News)()
}

func (w writer) voiceOf(issue *edition.Issue) voice { return voice{w, issue.Number, map[*string]int{}} }

func (w writer) headlineOf(issue *edition.Issue) string {
	return plain(w.voiceOf(issue).headline(w.newsOf(issue).Lead))
}

func (w writer) titleOf(issue *edition.Issue) string {
	if issue.Title == "" {
		return w.headlineOf(issue)
	}
	return issue.Title
}

func numbered(issue *edition.Issue) string { return "No. " + strconv.Itoa(issue.Number) }

func (w writer) planIssues() {
	for _, issue := range w.Issues {
		w.addPage(issue.Address, func() page {
			return page{Title: w.titleOf(issue), Description: numbered(issue) + ": " + w.headlineOf(issue), template: "issue.html", view: w.issue(issue)}
		})
	}
	w.addSheets(address.Issues, len(w.Issues), boutsPerPage, func(s sheet) page {
		view := struct {
			Count       string
			Issues      []teaserView
			Feed, Pager template.HTML
		}{Count: english.Count(len(w.Issues), "issue"), Issues: each(newestFirst(w.Issues, s), w.teaser), Pager: w.pager(s)}
		if w.hasFeed() {
			view.Feed = w.link(address.Feed, "Follow by feed")
		}
		return page{Title: "The newsletter", Description: "Every issue, newest first.", template: "issues.html", view: view}
	})
}

func (w writer) teaser(issue *edition.Issue) teaserView {
	v := teaserView{Title: w.link(issue.Address, w.titleOf(issue)), Dateline: numbered(issue) + " · " + issue.Date.Long()}
	if headline := w.headlineOf(issue); headline != w.titleOf(issue) {
		v.Headline = headline
	}
	if issue.Draft {
		v.Stamp = stamp("Draft")
	}
	return v
}

func (w writer) issue(issue *edition.Issue) *issueView {
	news := w.newsOf(issue)
	c := columnist{w.voiceOf(issue), issue, news, w.desk.Shifts(issue, news)}
	v := &issueView{
		Number: numbered(issue), Date: issue.Date.Long(), Title: w.titleOf(issue), Editorial: w.markdown(issue.Text, 2, true),
		Lead: c.lead(issue, news), Columns: c.columns(),
	}
	v.Pauses = w.pausesAway(news.Resolves[max(len(news.Resolves)-issuePauses, 0):])
	if rest := len(news.Resolves) - issuePauses; rest > 0 {
		v.MorePauses = "The fighters' own pages have " + english.Spelt(rest, "earlier use") + "."
	}
	if v.Lead.Headline == escape(v.Title) && v.Editorial == "" {
		v.Lead.Headline = ""
	}
	if w.Secrets != nil {
		v.Notice = flag("Told from the truth. The players' copy has only what they know.")
	}
	if issue.Draft {
		v.Notice = join(" ", stamp("Draft"), v.Notice)
		if w.Today != 0 && issue.Date > w.Today {
			v.Notice += escape(" Whatever is dated after " + w.Today.Long() + " joins it once it is published.")
		}
	}
	neighbour := func(other *edition.Issue) template.HTML {
		if other == nil {
			return ""
		}
		return w.link(other.Address, numbered(other)+": "+w.titleOf(other))
	}
	v.Earlier, v.Later = neighbour(issue.Previous), neighbour(issue.Next)
	return v
}
