package site

import (
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/address"
)

// How many items go on one page of a list.
const (
	rowsPerPage   = 200
	boutsPerPage  = 100
	stablePerPage = 20
)

// sheet is one page of a list.
type sheet struct {
	first         string
	number, total int
	// from and to are the items on it.
	from, to int
	pad      *pad
}

// addSheets adds as many pages as a list needs, and at least one.
func (w writer) addSheets(first string, items, perPage int, compose func(sheet) page) {
	total := max((items+perPage-1)/perPage, 1)
	for n := 1; n <= total; n++ {
		w.addPadded(address.Paged(first, n), func(pad *pad) page {
			p := compose(sheet{first, n, total, (n - 1) * perPage, min(n*perPage, items), pad})
			if n > 1 {
				p.Title += ", page " + strconv.Itoa(n)
			}
			return p
		})
	}
}

// on returns a writer whose fragments are for one sheet alone.
func (w writer) on(s sheet) writer {
	w.pad = s.pad
	return w
}

// newestFirst returns the items on a sheet, of a list that is kept oldest first.
func newestFirst[T any](list []T, s sheet) []T {
	items := slices.Clone(list[len(list)-s.to : len(list)-s.from])
	slices.Reverse(items)
	return items
}

// pager links to the ends of a list, its neighbours and a few pages between.
func (w writer) pager(s sheet) template.HTML {
	if s.total == 1 {
		return ""
	}
	numbers := []int{1, s.number / 2, s.number - 1, s.number, s.number + 1, (s.number + s.total + 1) / 2, s.total}
	numbers = slices.DeleteFunc(numbers, func(n int) bool { return n < 1 || n > s.total })
	slices.Sort(numbers)
	var links []template.HTML
	for _, n := range slices.Compact(numbers) {
		if n == s.number {
			links = append(links, `<b aria-current="page">`+escape(strconv.Itoa(n))+`</b>`)
		} else {
			links = append(links, w.link(address.Paged(s.first, n), strconv.Itoa(n)))
		}
	}
	return `<nav class="pager" aria-label="Pages of this list"><span>Page</span> ` + join(" ", links...) + `</nav>`
}

// each makes a view of every item.
func each[T, V any](items []T, view func(T) V) []V {
	views := make([]V, len(items))
	for i, item := range items {
		views[i] = view(item)
	}
	return views
}
