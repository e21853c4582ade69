package change

import (
	"cmp"
	_ "embed"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
	"fightsheet/generator/internal/desk/visit"
)

// SearchTemplate shows a *Search.
//
//go:embed search.html
var SearchTemplate string

// Search is one page of what the GM looked for.
type Search struct {
	// Address is the page's own, and Label and Hint are those of its field.
	Address, Label, Hint string
	// Links go above it.
	Links []visit.Link
	Typed string
	Found int
	Items []Item
	// Previous and Next are the addresses of the pages beside it, if there are any.
	Previous, Next string
}

// Item is something that was found.
type Item struct{ Address, Title, Details string }

const perPage = 20

// plain leaves out case, accents and punctuation, but for the hyphens of a date.
func plain(text string) []string {
	words := strings.Fields(campaign.NewName(text).Key)
	for i, word := range words {
		if strings.Trim(word, "0123456789-") != "" {
			words[i] = cmp.Or(spelling.Skeleton(word), word)
		}
	}
	return words
}

// Find fills a search in from the address of its visit. A thing is found if each word that was typed is in its text.
func Find[T any](v *visit.Visit, s *Search, all []T, text func(T) string, item func(T) Item) {
	s.Typed = v.URL.Query().Get("q")
	if wanted := plain(s.Typed); len(wanted) > 0 {
		all = slices.DeleteFunc(all, func(one T) bool {
			words := plain(text(one))
			return slices.ContainsFunc(wanted, func(part string) bool { return !has(words, part) })
		})
	}
	s.Found = len(all)
	last := max((len(all)+perPage-1)/perPage, 1)
	page, _ := strconv.Atoi(v.URL.Query().Get("page")) // anything else is the first
	page = min(max(page, 1), last)
	for _, one := range all[(page-1)*perPage : min(page*perPage, len(all))] {
		s.Items = append(s.Items, item(one))
	}
	address := func(n int) string {
		return s.Address + "?" + url.Values{"q": {s.Typed}, "page": {strconv.Itoa(n)}}.Encode()
	}
	if page > 1 {
		s.Previous = address(page - 1)
	}
	if page < last {
		s.Next = address(page + 1)
	}
}

// has takes a number only whole, so that 2 March is not 12 March.
func has(words []string, part string) bool {
	if _, err := strconv.Atoi(part); err == nil {
		return slices.Contains(words, part)
	}
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, part) })
}
