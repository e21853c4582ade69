package diff

import (
	"bytes"
	"slices"
	"sync"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/issues"
	"fightsheet/generator/internal/site/page"
	"fightsheet/generator/internal/site/theme"
)

// IssuesBetween returns the numbers of the published issues that read differently in one history than in
// another, in the built-in theme. It looks only at those that are dated from some day on.
func IssuesBetween(before, after *history.History, l *locale.Locale, since campaign.Date) (numbers []int, err error) {
	wanted := map[string]bool{}
	for _, issue := range before.Published() {
		if issue.Date >= since {
			wanted[issue.Address] = true
		}
	}
	if len(wanted) == 0 {
		return nil, nil
	}
	look := theme.Load(nil, l, new(problem.List))
	var mutex sync.Mutex
	render := func(h *history.History) (map[string][]byte, error) {
		s, pages := page.NewSite(h, look), map[string][]byte{}
		issues.Plan(s)
		files := lists.Keep(s.Files(), func(f site.File) bool { return wanted[f.Address] })
		return pages, site.RenderAll(files, func(at string, data []byte) error {
			mutex.Lock()
			defer mutex.Unlock()
			pages[at] = bytes.Clone(data)
			return nil
		})
	}
	was, err := render(before)
	if err != nil {
		return nil, err
	}
	now, err := render(after)
	for at, data := range now {
		if bytes.Equal(was[at], data) {
			continue
		}
		if rewrite, differs := compareIssue(at, was[at], data); differs {
			numbers = append(numbers, rewrite.Number)
		}
	}
	slices.Sort(numbers)
	return numbers, err
}
