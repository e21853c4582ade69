package page

import (
	"slices"
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/site/markup"
)

// Part is one page of a long list.
type Part struct {
	// Number counts from 1.
	Number int
	// From and To are the items on it.
	From, To int
	// Pager links to the other pages, if there are any.
	Pager markup.HTML
}

// AddList adds as many pages as a list needs, and at least one.
func (s *Site) AddList(first string, items, perPage int, compose func(Part) Page) {
	total := max((items+perPage-1)/perPage, 1)
	for n := 1; n <= total; n++ {
		s.AddPage(address.Paged(first, n), func() Page {
			p := compose(Part{n, (n - 1) * perPage, min(n*perPage, items), s.pager(first, n, total)})
			if n > 1 {
				p.Title = s.Say("pager.title", "title", p.Title, "n", n)
			}
			return p
		})
	}
}

// Items returns those of a list that are on one page. Where several lists share the pages, a short one runs out first.
func Items[T any](list []T, part Part) []T {
	return list[min(part.From, len(list)):min(part.To, len(list))]
}

// NewestFirst does the same for a list that is kept oldest first, and shown the other way.
func NewestFirst[T any](list []T, part Part) []T {
	return lists.Reversed(list[max(len(list)-part.To, 0):max(len(list)-part.From, 0)])
}

// pager links to the ends of a list, to a page's neighbours, and to a few pages between.
func (s *Site) pager(first string, current, total int) markup.HTML {
	if total == 1 {
		return ""
	}
	numbers := []int{1, current / 2, current - 1, current, current + 1, (current + total + 1) / 2, total}
	numbers = lists.Keep(numbers, func(n int) bool { return 1 <= n && n <= total })
	slices.Sort(numbers)
	links := lists.Map(slices.Compact(numbers), func(n int) markup.HTML {
		if n == current {
			return `<b aria-current="page">` + markup.Int(n) + "</b>"
		}
		return s.Link(address.Paged(first, n), strconv.Itoa(n))
	})
	label, word := s.Tell("pager.label"), s.Tell("pager.page")
	return `<nav class="pager" aria-label="` + label + `"><span>` + word + "</span> " + markup.Join(" ", links...) + "</nav>"
}
