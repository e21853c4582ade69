package campaign

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Span is a length of time.
type Span struct{ months, days int }

var (
	spanWords = regexp.MustCompile(`^(?:by )?(\d{1,5}|\pL+ ) ?(day|week|month|year|dia|semana|m[eê]s|mese|ano)s?$`)
	spanUnits = map[string]Span{
		"day": {days: 1}, "week": {days: 7}, "month": {months: 1}, "year": {months: 12},
		"dia": {days: 1}, "semana": {days: 7}, "mês": {months: 1}, "mes": {months: 1}, "mese": {months: 1}, "ano": {months: 12},
	}
	spanCounts = [][]string{
		{"one", "a", "um", "uma"}, {"two", "dois", "duas"}, {"three", "três", "tres"}, {"four", "quatro"}, {"five", "cinco"},
		{"six", "seis"}, {"seven", "sete"}, {"eight", "oito"}, {"nine", "nove"}, {"ten", "dez"}, {"eleven", "onze"}, {"twelve", "doze"},
	}
)

// ParseSpan reads "3 months", "a year", "two weeks", "1 mês" and the like.
func ParseSpan(text string) (Span, bool) {
	parts := spanWords.FindStringSubmatch(NewName(text).Key)
	if parts == nil {
		return Span{}, false
	}
	n, err := strconv.Atoi(parts[1])
	if err != nil {
		n = 1 + slices.IndexFunc(spanCounts, func(words []string) bool { return slices.Contains(words, strings.TrimSpace(parts[1])) })
	}
	unit := spanUnits[parts[2]]
	return Span{n * unit.months, n * unit.days}, n > 0
}

// After returns the day that the span ends on. A month from 31 January ends with February.
func (s Span) After(d Date) Date {
	year, month, day := d.Parts()
	last := time.Date(year, time.Month(month+s.months+1), 0, 0, 0, 0, 0, time.UTC)
	return dateOf(last.AddDate(0, 0, min(day-last.Day(), 0)+s.days))
}
