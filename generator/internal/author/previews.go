package author

import (
	"fmt"
	"slices"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
)

// PreviewsChanged returns the numbers of the published issues that the change gives other bouts, or other terms, to preview.
func (p *Proposal) PreviewsChanged() (numbers []int) {
	before, after := p.transaction.Before.History, p.After.History
	if before == nil || after == nil {
		return nil
	}
	was := map[int][]string{}
	for _, issue := range before.Published() {
		was[issue.Number] = previewed(before, issue)
	}
	for _, issue := range after.Published() {
		if old, published := was[issue.Number]; published && !slices.Equal(old, previewed(after, issue)) {
			numbers = append(numbers, issue.Number)
		}
	}
	return numbers
}

// previewed describes the bouts that an issue previews, in the same way for either edition.
func previewed(h *history.History, issue *edition.Issue) (terms []string) {
	for _, card := range h.Previews(issue) {
		for _, b := range card.Bouts {
			terms = append(terms, fmt.Sprint(card.Date, card.Name.Key, b.Division.Name.Key, b.Stage, b.Exhibition, b.Tournament != nil))
			for _, c := range b.Sides.Everyone() {
				terms = append(terms, c.Fighter.Name.Key, b.DivisionOf(&c).Name.Key)
			}
			for _, title := range b.Titles {
				terms = append(terms, title.Belt.Name.Key)
			}
		}
	}
	return terms
}
