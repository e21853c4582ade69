// Package send is the job at the desk that sends out the news: it starts an issue, edits it, offers it
// as messages for Discord, and publishes the site.
package send

import (
	"cmp"
	_ "embed"
	"errors"
	"slices"
	"time"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/publish/outbox"
)

// The job's addresses.
const (
	home        = "send"
	issuePage   = "send/issue"
	discordPage = "send/discord"
	placesPage  = "send/publish"
	gitPage     = "send/git"
	zipPage     = "send/zip"
	zipFile     = "send/site.zip"
)

// Routes gives its pages.
func Routes() visit.Routes {
	return visit.Routes{
		home: front, issuePage: editIssue, discordPage: discord, placesPage: places, gitPage: push, zipPage: makeZip, zipFile: download,
	}
}

//go:embed send.html
var frontText string

type frontView struct {
	Start           *visit.Form
	Latest, Earlier []listedIssue
}

type listedIssue struct{ Address, Name, State string }

// latestIssues is how many issues are listed before the rest are folded away.
const latestIssues = 3

func front(v *visit.Visit) (*visit.Page, error) {
	date := &visit.Field{Name: "date", Kind: visit.Date, Label: v.Say("desk_send.date")}
	f := v.Form("start", v.Say("desk_send.start"), titleField(v), date, draftField(v))
	f.AddButton(visit.Save, v.Say("desk_send.start_it"))
	if f.Sent() {
		if done := startIssue(v, f); done != nil {
			return done, nil
		}
	}
	read, err := v.Campaign()
	if err != nil {
		return nil, err
	}
	date.Hint = v.Say("desk_send.start_date_hint", "today", read.Today)
	issues := slices.Clone(read.Campaign.Issues)
	slices.SortStableFunc(issues, func(a, b *campaign.Issue) int { return cmp.Or(cmp.Compare(a.Date, b.Date), a.Number-b.Number) })
	all := lists.Map(lists.Reversed(issues), func(typed *campaign.Issue) listedIssue {
		i := findIssue(read, typed)
		return listedIssue{issueAddress(i.path()), i.name(v), i.state(v)}
	})
	view := frontView{Start: f, Latest: lists.First(all, latestIssues), Earlier: all[min(len(all), latestIssues):]}
	page := &visit.Page{Title: v.Say("desk.send"), Template: frontText, View: view}
	if len(read.History.Issues) > 0 {
		page.Preview.Address = address.Issues
	}
	return page, nil
}

// startIssue returns nil if the form is stopped.
func startIssue(v *visit.Visit, f *visit.Form) *visit.Page {
	v.Reading.AsOf = f.Date("date")
	defer func() { v.Reading.AsOf = 0 }()
	var p *author.IssueProposal
	saved := f.Try(v.Say("desk_send.step_start"), true, func(t *author.Transaction) (_ *author.Proposal, err error) {
		p, err = t.ProposeIssue(campaign.Tidy(f.Text("title")), f.Checked("draft"), time.Now())
		switch tooSoon, isTooSoon := errors.AsType[*author.TooSoonError](err); {
		case isTooSoon:
			f.Blame("date", v.Say("desk_send.too_soon", "day", tooSoon.LastIssue))
		case errors.Is(err, author.ErrNoToday):
			f.Blame("date", v.Say("desk_send.no_today"))
		case err != nil:
			return nil, err
		default:
			return p.Proposal, nil
		}
		return nil, nil
	})
	if saved == nil {
		return nil
	}
	return v.Done(issueAddress(p.Path), &visit.Note{
		Title: v.Say("desk_send.started", "n", p.Issue.Number, "day", p.Issue.Date), Lines: []string{v.Say("desk_send.complete")},
	})
}

// playersEdition is the campaign as it would be published, with no secrets and no drafts.
func playersEdition(v *visit.Visit) (*outbox.Edition, error) {
	if _, err := v.Campaign(); err != nil { // which gives the page its warnings
		return nil, err
	}
	e, err := outbox.Build(v.Dir, outbox.Options{})
	if err == nil && e.Problems.Failed() {
		return nil, author.ErrBroken
	}
	return e, err
}

// heldBack says what a GM might expect to be published, and is not.
func heldBack(v *visit.Visit, read *pipeline.Result) (lines []string) {
	if n := read.HeldBack.Drafts; n > 0 {
		lines = append(lines, v.Say("desk_send.drafts_held", "n", n))
	}
	if read.HeldBack.Next != 0 {
		lines = append(lines, v.Say("desk_send.later_held", "today", read.Today))
	}
	return lines
}
