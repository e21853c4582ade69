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

var spanWords = regexp.MustCompile(`^(?:by )?(\d{1,5}|[a-z]+ ) ?(day|week|month|year)s?$`)

// ParseSpan reads "3 months", "a year", "two weeks" and the like.
func ParseSpan(text string) (Span, bool) {
	parts := spanWords.FindStringSubmatch(NewName(text).Key)
	if parts == nil {
		return Span{}, false
	}
	n, err := strconv.Atoi(parts[1])
	if word := strings.TrimSpace(parts[1]); word == "a" {
		n = 1
	} else if err != nil {
		n = 1 + slices.Index(strings.Fields("one two three four five six seven eight nine ten eleven twelve"), word)
	}
	return map[string]Span{"day": {days: n}, "week": {days: 7 * n}, "month": {months: n}, "year": {months: 12 * n}}[parts[2]], n > 0
}

// After returns the day that the span ends on. A month from 31 January ends with February.
func (s Span) After(d Date) Date {
	year, month, day := d.Parts()
	last := time.Date(year, time.Month(month+s.months+1), 0, 0, 0, 0, 0, time.UTC)
	return dateOf(last.AddDate(0, 0, min(day-last.Day(), 0)+s.days))
}
