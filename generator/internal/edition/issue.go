package edition

import (
	"cmp"
	"slices"
	"sort"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// Issue is one issue of the newsletter.
type Issue struct {
	// Title is empty if the lead story's headline is to serve.
	Title, Address string
	Number         int
	Date           campaign.Date
	Draft          bool
	Text           *Text
	// Published is the real day that it came out, or zero.
	Published campaign.Date
	// Lead has the names that the GM wants the lead story to be about, and Dropped the sections to leave out.
	Lead    []campaign.Name
	Dropped []campaign.Section
	// Previous is the published issue before this one, and Next the published one after.
	// A draft has no Next.
	Previous, Next *Issue
}

// Since returns the last day that an earlier issue covered, or zero.
func (i *Issue) Since() campaign.Date {
	if i.Previous == nil {
		return 0
	}
	return i.Previous.Date
}

// Covered returns the events that became known after the issue before, and up to the day of this one.
func (e *Edition) Covered(i *Issue) []Event {
	after := func(day campaign.Date) int {
		return sort.Search(len(e.Events), func(n int) bool { return e.Events[n].Learnt() > day })
	}
	return e.Events[after(i.Since()):after(i.Date)]
}

// Published returns the issues that are not drafts, oldest first.
func (e *Edition) Published() []*Issue {
	return slices.DeleteFunc(slices.Clone(e.Issues), func(i *Issue) bool { return i.Draft })
}

// numberedIssue is an issue with its number settled.
type numberedIssue struct {
	*campaign.Issue
	number int
}

func (s *Script) numberIssues(problems *problem.List) {
	for _, typed := range s.campaign.Issues {
		s.issues = append(s.issues, numberedIssue{Issue: typed})
	}
	slices.SortStableFunc(s.issues, func(a, b numberedIssue) int { return cmp.Or(cmp.Compare(a.Date, b.Date), a.Number-b.Number) })
	last, taken := 0, map[int]*campaign.Issue{}
	for n := range s.issues {
		i := &s.issues[n]
		i.number = cmp.Or(i.Number, last+1)
		if !i.Draft {
			last = i.number
		} else if i.Number == 0 {
			continue // it has no number of its own until it is published
		}
		if first := taken[i.number]; first != nil {
			reportRepeat(i.number, first, i.Issue, problems)
		}
		taken[i.number] = i.Issue
	}
}

func reportRepeat(number int, first, second *campaign.Issue, problems *problem.List) {
	if second.Number == 0 {
		first, second = second, first
	}
	p := problems.Errorf(second.At.In("number"), "there are two issues numbered %d", number)
	if other := first.At.Position().File; first.Number == 0 {
		p.Advise("The other is %s, which takes the number after that of the issue before it. Give one of them another.", other)
	} else {
		p.Advise("The other is %s. Give one of them another number.", other)
	}
}

// NextIssue returns a number that is above every issue's, drafts included, and the date
// of the last issue that is not a draft, even if that is after today.
func (s *Script) NextIssue() (number int, after campaign.Date) {
	for _, i := range s.issues {
		number = max(number, i.number)
		if !i.Draft {
			after = i.Date
		}
	}
	return number + 1, after
}

// tellIssues adds the issues up to today. A draft that is asked for may be dated later, since it does not move today.
func (t *teller) tellIssues() {
	var previous *Issue
	for _, i := range t.issues {
		if i.Draft && (!t.Drafts || t.AsOf != 0 && i.Date > t.AsOf) {
			t.held.Drafts++
			continue
		}
		if !i.Draft && i.Date > t.edition.Today {
			t.held.Issues++
			t.held.waitFor(i.Date)
			continue
		}
		told := &Issue{
			Title: i.Title, Number: i.number, Date: i.Date, Published: i.Published, Draft: i.Draft,
			Text: t.text(i.Notes, i.Date), Previous: previous, Lead: i.Lead, Dropped: i.Dropped,
		}
		t.checkLead(told, i.At.In("lead"))
		t.edition.Issues = append(t.edition.Issues, told)
		if i.Draft {
			continue
		}
		if previous != nil {
			previous.Next = told
		}
		previous = told
	}
}
