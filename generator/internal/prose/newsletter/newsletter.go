// Package newsletter words an issue, from the facts that packages news and stories have picked out.
package newsletter

import (
	"slices"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/news"
	"fightsheet/generator/internal/history/secrets"
	"fightsheet/generator/internal/history/stories"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/tell"
)

// Issue is all that an issue says.
type Issue struct {
	Number, Date, Title string
	// Notice says that this is not the issue as the players have it.
	Notice    prose.Text
	Editorial *edition.Text
	Lead      Lead
	Pauses    []tell.Pause
	// MorePauses counts the uses of Resolve that there was no room for.
	MorePauses string
	Columns    []Column
}

// Editor words the issues of one history. It may be used from any goroutine.
type Editor struct {
	l        *locale.Locale
	flags    tell.Flags
	history  *history.History
	rankings *news.Rankings
	finder   *stories.Finder
	// gathered holds a func() gathering for each issue, since several pages show some of it.
	gathered sync.Map
}

// NewEditor does no work until it is asked for something.
func NewEditor(l *locale.Locale, h *history.History) *Editor {
	return &Editor{
		l: l, flags: tell.NewFlags(l, secrets.Of(h)), history: h, rankings: &news.Rankings{History: h}, finder: stories.NewFinder(h),
	}
}

// writer words one issue.
type writer struct {
	l     *locale.Locale
	flags tell.Flags
	// Voice says whatever has several ways.
	*prose.Voice
	issue *edition.Issue
	gathering
	// told has what the stories have said, so that no column says it again.
	told map[any]bool
}

type gathering struct {
	front *stories.Front
	news  *news.News
}

func (e *Editor) writer(issue *edition.Issue) writer {
	gather, _ := e.gathered.LoadOrStore(issue, sync.OnceValue(func() gathering {
		return gathering{e.finder.Find(issue), news.Gather(e.history, issue)}
	}))
	return writer{e.l, e.flags, prose.NewVoice(e.l, issue.Number), issue, gather.(func() gathering)(), map[any]bool{}}
}

// sayOr says a phrase while it has ways to spare, and after that a brief label, which takes the same blanks.
func (w writer) sayOr(key, brief string, blanks ...any) prose.Text {
	if w.Room(key) == 0 {
		key = brief
	}
	return w.Say(key, blanks...)
}

func (w writer) drops(section campaign.Section) bool {
	return slices.Contains(w.issue.Dropped, section)
}

// Headline words an issue's lead story. The issue need not be in the edition yet.
func (e *Editor) Headline(issue *edition.Issue) string { return e.writer(issue).leadHeadline() }

// Title is the GM's own, or else the headline.
func (e *Editor) Title(issue *edition.Issue) string {
	if issue.Title == "" {
		return e.Headline(issue)
	}
	return issue.Title
}

// Subtitle is the headline, unless that is the title.
func (e *Editor) Subtitle(issue *edition.Issue) string {
	if headline := e.Headline(issue); headline != e.Title(issue) {
		return headline
	}
	return ""
}

// Number is as in "No. 4".
func (e *Editor) Number(issue *edition.Issue) string {
	return e.l.Say("issue.number", "n", issue.Number)
}

// Numbered puts an issue's number before some words, as in "No. 4: Blood on the Pier".
func (e *Editor) Numbered(issue *edition.Issue, words string) string {
	return e.l.Say("issue.numbered", "n", issue.Number, "title", words)
}

// Dateline gives an issue's number and date.
func (e *Editor) Dateline(issue *edition.Issue) string {
	return e.Number(issue) + " · " + e.l.Date(issue.Date)
}

// Write words a whole issue.
func (e *Editor) Write(issue *edition.Issue) *Issue {
	const mostPauses = 6
	w := e.writer(issue)
	written := &Issue{
		Number: e.Number(issue), Date: e.l.Date(issue.Date), Title: e.Title(issue), Notice: e.notice(issue), Editorial: issue.Text,
	}
	written.Lead = w.lead()
	written.Columns = columnist{w, e.rankings.Shifts(issue, w.news), e.rankings}.columns()
	if written.Lead.Headline == written.Title && !hasWords(issue.Text) {
		written.Lead.Headline = ""
	}
	if w.drops(campaign.ResolveSection) {
		return written
	}
	for _, r := range lists.Last(w.news.Resolves, mostPauses) {
		written.Pauses = append(written.Pauses, tell.ResolveIn(e.l, w.Voice, e.flags, &e.history.House, r))
	}
	if rest := len(w.news.Resolves) - mostPauses; rest > 0 {
		written.MorePauses = w.Say("issue.more_uses", "n", rest).Plain()
	}
	return written
}

func hasWords(t *edition.Text) bool { return t != nil && (t.Markdown != "" || hasWords(t.Aside)) }

func (e *Editor) notice(issue *edition.Issue) prose.Text {
	if !issue.Draft {
		return e.flags.Issue()
	}
	notice := prose.Join(" ", tell.Stamp(e.l, "stamp.draft"), e.flags.Issue())
	if today := e.history.Today; today != 0 && issue.Date > today {
		return prose.Join(" ", notice, prose.Say(e.l, "issue.draft_ahead", "day", today))
	}
	return notice
}
