package campaign

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"fightsheet/generator/internal/problem"
)

// Date is a day in the campaign's calendar, as the number yyyymmdd, so that
// dates compare as numbers do. Zero is no date, and sorts first.
type Date int32

// NewDate returns a date, and whether the calendar has that day.
func NewDate(year, month, day int) (Date, bool) {
	if year < 1 || year > 9999 || month < 1 || month > 12 {
		return 0, false
	}
	if day < 1 || time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Day() != day {
		return 0, false
	}
	return Date(year*10000 + month*100 + day), true
}

// Parts returns the year, month and day.
func (d Date) Parts() (year, month, day int) { return int(d / 10000), int(d / 100 % 100), int(d % 100) }

// Year returns the year.
func (d Date) Year() int { return int(d / 10000) }

// String gives the date as "1994-03-12".
func (d Date) String() string {
	digits := strconv.Itoa(100000000 + int(d))
	return digits[1:5] + "-" + digits[5:7] + "-" + digits[7:]
}

// Long gives the date as "12 March 1994".
func (d Date) Long() string {
	year, month, day := d.Parts()
	return strconv.Itoa(day) + " " + time.Month(month).String() + " " + strconv.Itoa(year)
}

// Short gives the date as "12 Mar 1994".
func (d Date) Short() string {
	year, month, day := d.Parts()
	return strconv.Itoa(day) + " " + time.Month(month).String()[:3] + " " + strconv.Itoa(year)
}

// MonthsSince counts the full months since an earlier day. From 31 January to
// 28 February there are none.
func (d Date) MonthsSince(earlier Date) int {
	year, month, day := d.Parts()
	fromYear, fromMonth, fromDay := earlier.Parts()
	months := (year-fromYear)*12 + month - fromMonth
	if day < fromDay {
		months--
	}
	return max(months, 0)
}

func (d Date) time() time.Time {
	year, month, day := d.Parts()
	return time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
}

func dateOf(t time.Time) Date { return Date(t.Year()*10000 + int(t.Month())*100 + t.Day()) }

// DaysSince counts the days since an earlier one.
func (d Date) DaysSince(earlier Date) int {
	const day = 24 * 60 * 60
	return int((d.time().Unix() - earlier.time().Unix()) / day)
}

// Eve returns the day before.
func (d Date) Eve() Date { return d.DaysOn(-1) }

// DaysOn returns the day that is some days later.
func (d Date) DaysOn(days int) Date { return dateOf(d.time().AddDate(0, 0, days)) }

// Weekday returns the day of the week.
func (d Date) Weekday() time.Weekday { return d.time().Weekday() }

// YearsOn returns the same day so many years later. For 29 February, that is 1 March unless the year is a leap year.
func (d Date) YearsOn(years int) Date {
	const leapDay = 229
	if d%10000 != leapDay {
		return d + Date(years*10000)
	}
	return dateOf(d.time().AddDate(years, 0, 0))
}

var (
	// timeOfDay matches a time at the end of a date: what leads up to it, the time itself, and a zone.
	timeOfDay = regexp.MustCompile(`(?i)(,?\s+((at|[aà]s)\s+)?|t)` +
		`(\d{1,2}:\d\d(:\d\d(\.\d+)?)?\s*([ap]\.?m\.?)?|\d{1,2}\s*[ap]\.?m\.?|\d{1,2}h(\d\d)?)` +
		`\s*(z|[+-]\d\d:?\d\d)?$`)
	// dateWord matches a number, such as 12, 12th or 1º, or a word.
	dateWord = regexp.MustCompile(`\d+(?:st|nd|rd|th|\.?[º°]|o\b)?|[^\s\d,./\-‐‑–—]+`)
)

// DateError is any error in reading a date. Its text, and its phrase for the desk, complete a sentence that starts with what was typed.
type DateError struct {
	text   string
	Phrase *problem.Phrase
}

func (e *DateError) Error() string { return e.text }

// ErrNotADate is the error for text that does not even look like a date.
var ErrNotADate error = &DateError{"is not a date", problem.Say("desk_unread.date_none")}

// ParseDate reads a date that can mean only one day, in English or Portuguese. A time of day is ignored.
// The error is a *DateError.
func ParseDate(text string) (Date, error) { return parseDate(text, false) }

// ParseDayFirst is ParseDate for where 7/5/1994 can mean only 7 May.
func ParseDayFirst(text string) (Date, error) { return parseDate(text, true) }

func parseDate(text string, dayIsFirst bool) (Date, error) {
	var numbers []string
	month := 0
	text = strings.ToLower(timeOfDay.ReplaceAllString(Tidy(text), ""))
	for _, word := range dateWord.FindAllString(text, -1) {
		switch named := MonthCalled(word); {
		case word[0] >= '0' && word[0] <= '9':
			numbers = append(numbers, strings.TrimRight(word, "stndrh.º°o"))
		case word == "primeiro":
			numbers = append(numbers, "1")
		case named > 0 && month == 0:
			month = named
		case !slices.Contains(dateFillers, word) && nameIndex(word, weekdays) == 0:
			return 0, ErrNotADate
		}
	}
	wanted := 3
	if month > 0 {
		wanted = 2
	}
	if len(numbers) != wanted {
		return 0, ErrNotADate
	}
	yearFirst := len(numbers[0]) == 4
	if !yearFirst && len(numbers[len(numbers)-1]) != 4 {
		return 0, &DateError{"needs its year in full", problem.Say("desk_unread.date_year")}
	}
	n := make([]int, len(numbers))
	for i, digits := range numbers {
		n[i], _ = strconv.Atoi(digits) // an overflow gives a number that no calendar has
	}
	switch {
	case month > 0 && yearFirst:
		return calendarDate(n[0], month, n[1])
	case month > 0:
		return calendarDate(n[1], month, n[0])
	case yearFirst:
		return calendarDate(n[0], n[1], n[2])
	}
	dayFirst, dayFirstOK := NewDate(n[2], n[1], n[0])
	monthFirst, monthFirstOK := NewDate(n[2], n[0], n[1])
	switch {
	case dayFirstOK && dayIsFirst:
		return dayFirst, nil
	case dayFirstOK && monthFirstOK && dayFirst != monthFirst:
		return 0, &DateError{
			fmt.Sprintf("could be %s or %s", dayFirst.Long(), monthFirst.Long()),
			problem.Say("desk_unread.date_either", "one", dayFirst, "other", monthFirst),
		}
	case monthFirstOK:
		return monthFirst, nil
	}
	return calendarDate(n[2], n[1], n[0])
}

// Each month and weekday has its names in English and in Portuguese.
var (
	months = [][]string{
		{"january", "janeiro"}, {"february", "fevereiro"}, {"march", "março", "marco"}, {"april", "abril"}, {"may", "maio"},
		{"june", "junho"}, {"july", "julho"}, {"august", "agosto"}, {"september", "setembro"}, {"october", "outubro"},
		{"november", "novembro"}, {"december", "dezembro"},
	}
	weekdays = [][]string{
		{"sunday", "domingo"}, {"monday", "segunda"}, {"tuesday", "terça", "terca"}, {"wednesday", "quarta"},
		{"thursday", "quinta"}, {"friday", "sexta"}, {"saturday", "sábado", "sabado"},
	}
	dateFillers = []string{"of", "the", "de", "dia", "feira"}
)

// MonthCalled returns the number of the month that a word in lower case names, or 0.
func MonthCalled(word string) int { return nameIndex(word, months) }

// nameIndex returns the number, from 1, of the names of which a word spells one, or shortens
// it to three letters or more. It returns 0 if there is none.
func nameIndex(word string, list [][]string) int {
	return 1 + slices.IndexFunc(list, func(names []string) bool {
		return utf8.RuneCountInString(word) >= 3 &&
			slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, word) })
	})
}

func calendarDate(year, month, day int) (Date, error) {
	if date, ok := NewDate(year, month, day); ok {
		return date, nil
	}
	if _, ok := NewDate(year, month, 1); ok {
		last := time.Date(year, time.Month(month+1), 0, 0, 0, 0, 0, time.UTC)
		return 0, &DateError{
			fmt.Sprintf("is not in the calendar: %s %d has %d days", last.Month(), year, last.Day()),
			problem.Say("desk_unread.date_past_end", "n", last.Day()),
		}
	}
	return 0, &DateError{"is not in the calendar", problem.Say("desk_unread.date_impossible")}
}
