package author

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"time"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/load"
)

// IssueProposal starts the newsletter's next issue.
type IssueProposal struct {
	*Proposal
	// Issue follows on from those in the history Before.
	Issue *edition.Issue
	// Path is from the campaign's folder.
	Path string
}

// ErrNoToday is the error for an issue in a campaign that has no bouts, and no today in its settings.
var ErrNoToday = errors.New("the campaign has no date yet, so the issue would have none")

// TooSoonError is the error for an issue that would not be dated after the last.
type TooSoonError struct{ Today, LastIssue campaign.Date }

func (e *TooSoonError) Error() string {
	return fmt.Sprintf("today is %s, and there is an issue dated %s already", e.Today.Long(), e.LastIssue.Long())
}

const issueText = `+++
%s
date = %s
published = %s    # the real day that it goes out, for feed readers and mail
number = %d
draft = %t
# Your own words go under the next line. The results and rankings write themselves.
+++
`

// ProposeIssue dates the next issue with the players' today, since its file is public. The title may be empty.
// Now gives the real day of publication.
func (t *Transaction) ProposeIssue(title string, draft bool, now time.Time) (*IssueProposal, error) {
	before := t.Before
	switch {
	case before.Problems.Failed():
		return nil, ErrBroken
	case before.Today == 0:
		return nil, ErrNoToday
	case before.Today <= before.LastIssue:
		return nil, &TooSoonError{before.Today, before.LastIssue}
	}
	issue := &edition.Issue{Title: title, Number: before.NextIssue, Date: before.Today}
	players := cmp.Or(before.History.Billed, before.History)
	if published := players.Published(); len(published) > 0 {
		issue.Previous = published[len(published)-1]
	}
	titleLine := `# title = "Left out, the lead story's headline is the title"`
	if title != "" {
		titleLine = "title = " + logbook.Quote(title)
	}
	name := path.Join(load.Folder, t.content.FreeName(fmt.Sprintf("%s/%03d", load.IssueFolder, issue.Number), ".md"))
	text := fmt.Appendf(nil, issueText, titleLine, issue.Date, now.Format(time.DateOnly), issue.Number, draft)
	proposal, err := t.Propose([]Change{{Path: name, Data: text}})
	if err != nil {
		return nil, err
	}
	return &IssueProposal{Proposal: proposal, Issue: issue, Path: name}, nil
}
