package load

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// IssueFolder is where the newsletter's issues are, under the content folder.
const IssueFolder = "issues"

const maxIssueNumber = 999999

// readIssue returns nil for an issue with errors.
func (f *file) readIssue() *campaign.Issue {
	front, body := f.splitFrontMatter()
	if front == nil {
		if !f.problems.Failed() {
			f.problems.Errorf(problem.InFile(f.shown), "this issue has no front matter, and so no date").
				Advise("Start the file with these three lines:\n+++\ndate = 1994-03-20\n+++")
		}
		return nil
	}
	date := front.Take("date")
	issue := &campaign.Issue{Title: readLine(front.Take("title")), Date: date.Date(), Draft: front.Take("draft").Bool(), At: front.At}
	issue.Published = front.Take("published").Date()
	issue.Number, _ = front.Take("number").Whole(1, maxIssueNumber)
	issue.Lead = lists.Keep(lists.Map(front.Take("lead").List(), readName), campaign.Name.Given)
	issue.Dropped = readSections(front.Take("drop"))
	issue.Notes.GM = f.readGMNotes(front)
	sound := front.Finish("an issue", adviseOnIssueKey)
	if sound && !date.Given() && !f.problems.Failed() {
		f.problems.Errorf(problem.InFile(f.shown), "this issue has no date").
			Advise("Add one between the +++ lines, as in date = 1994-03-20.")
	}
	issue.Title = f.readBody(body, issue.Title, &issue.Notes)
	if !issue.Draft {
		f.checkStrayKeys(issue.Notes.Public)
	}
	if issue.Date == 0 {
		return nil
	}
	return issue
}

func readSections(v tomlfile.Value) (sections []campaign.Section) {
	own := lists.Map(campaign.SectionNames[:], func(names []string) string { return names[0] })
	for _, typed := range v.List() {
		key := campaign.NewName(typed.Text()).Key
		if i := slices.IndexFunc(campaign.SectionNames[:], func(names []string) bool { return slices.Contains(names, key) }); i >= 0 {
			sections = append(sections, campaign.Section(i))
		} else if i, known := typed.Word(own...); known {
			sections = append(sections, campaign.Section(i))
		}
	}
	return sections
}

func adviseOnIssueKey(key string) string {
	if key == "secret" || key == "revealed" {
		return "To keep an issue from the players, write draft = true."
	}
	return ""
}
