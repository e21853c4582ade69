package edition

import (
	"cmp"
	"slices"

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
	// Previous is the published issue before it, and Next the one after, if it is
	// published itself.
	Previous, Next *Issue
}

// Since returns the last day that an earlier issue covered, or zero.
func (i *Issue) Since() campaign.Date {
	if i.Previous == nil {
		return 0
	}
	return i.Previous.Date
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
		if i.number = cmp.Or(i.Number, last+1); !i.Draft {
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

// NextIssue returns a number that is above every issue's, drafts included, and the
// last date of one that is no draft, held back or not.
func (s *Script) NextIssue() (number int, after campaign.Date) {
	for _, i := range s.issues {
		if number = max(number, i.number); !i.Draft {
			after = i.Date
		}
	}
	return number + 1, after
}

// tellIssues lets in a draft whatever its date, since a draft does not move today.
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
			Title: i.Title, Number: i.number, Date: i.Date, Draft: i.Draft,
			Text: t.text(i.Notes, i.Date), Previous: previous,
		}
		if t.edition.Issues = append(t.edition.Issues, told); i.Draft {
			continue
		}
		if previous != nil {
			previous.Next = told
		}
		previous = told
	}
}
