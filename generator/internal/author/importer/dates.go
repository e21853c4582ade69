package importer

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/spreadsheet"
	"fightsheet/generator/internal/problem"
)

// Order is which comes first in a date such as 3/4/1994.
type Order uint8

// The orders.
const (
	Unknown Order = iota
	DayFirst
	MonthFirst
	// YearFirst is for a date with a year of two digits.
	YearFirst
)

var firstPart = [...]string{DayFirst: "day", MonthFirst: "month", YearFirst: "year"}

var (
	inDigits  = regexp.MustCompile(`^(\d{1,2}) ?[./-] ?(\d{1,2}) ?[./-] ?(\d{4}|\d{2})\b(.*)`)
	shortYear = regexp.MustCompile(`^((?:\pL+,? )?(?:\d{1,2}\pL*[ ./-]+\pL{3,}|\pL{3,}[ ./-]+\d{1,2}\pL*)[ ,./-]+)'?(\d{2})$`)
	unspaced  = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
	weekday   = regexp.MustCompile(`^(?i)(mon|tue|wed|thu|fri|sat|sun|seg|ter|qua|qui|sex|s[aá]b|dom)[a-zç-]*[.,]? `)
	clock     = regexp.MustCompile(`(?i)(\d{1,2}):(\d\d)(?::\d\d)? ?([ap])?`)
)

// calendar reads a sheet's dates.
type calendar struct {
	*reader
	order Order
	// yearUnsure is true if dates such as 24-03-12 could have their year at either end.
	yearUnsure bool
}

func (l line) dateText(role Role) string {
	for _, c := range l.byRole[role] {
		return weekday.ReplaceAllString(cmp.Or(l.row.Days[c.index], l.cell(c)), "")
	}
	return ""
}

// isDate reports whether text looks like a date, in whichever order.
func isDate(text string) bool {
	text = weekday.ReplaceAllString(text, "")
	_, err := campaign.ParseDate(text)
	return err == nil || inDigits.MatchString(text) || shortYear.MatchString(text) || unspaced.MatchString(text) ||
		spreadsheet.SerialDay(text) != ""
}

// newCalendar takes the order from the dates that can have only one, if they all agree.
func (r *reader) newCalendar() *calendar {
	c := &calendar{reader: r, order: r.Order}
	var proof [3]*problem.Phrase
	needed, short := false, [][]string{}
	for _, l := range r.lines {
		parts := inDigits.FindStringSubmatch(l.dateText("date"))
		if parts == nil {
			continue
		}
		if len(parts[3]) == 2 {
			short = append(short, parts)
		}
		switch day, month := c.inOrder(parts, DayFirst), c.inOrder(parts, MonthFirst); {
		case day != 0 && month != 0:
			needed = needed || day != month
		case day != 0:
			proof[DayFirst] = cmp.Or(proof[DayFirst], problem.Say("desk_remark.day_first", "date", parts[0], "row", l.row.Number))
		case month != 0:
			proof[MonthFirst] = cmp.Or(proof[MonthFirst], problem.Say("desk_remark.month_first", "date", parts[0], "row", l.row.Number))
		}
	}
	if r.Portuguese && r.Order == Unknown && proof[MonthFirst] == nil {
		if c.order = DayFirst; needed {
			r.remark(problem.Say("desk_remark.day_as_usual"))
		}
		return c
	}
	c.yearUnsure = r.Order == Unknown && c.couldStartWithYear(short)
	if c.yearUnsure {
		return c
	}
	for _, order := range []Order{DayFirst, MonthFirst} {
		if r.Order == Unknown && needed && proof[order] != nil && proof[DayFirst+MonthFirst-order] == nil {
			c.order = order
			r.remark(proof[order])
		}
	}
	return c
}

// couldStartWithYear is true unless the calendar forbids it, or the last numbers vary less
// than the first, as years do.
func (c *calendar) couldStartWithYear(dates [][]string) bool {
	firsts, lasts := map[string]bool{}, map[string]bool{}
	for _, parts := range dates {
		firsts[parts[1]], lasts[parts[3]] = true, true
		if c.inOrder(parts, YearFirst) == 0 {
			return false
		}
	}
	return len(dates) > 0 && len(firsts) <= len(lasts)
}

func (c *calendar) year(digits string) int {
	const pivot = 50
	year, _ := strconv.Atoi(digits) // a pattern has matched them
	if len(digits) == 4 {
		return year
	}
	c.remark(problem.Say("desk_remark.short_years"))
	return 1900 + pivot + (year+100-pivot)%100
}

// inOrder reads the numbers that inDigits found in one order. It returns zero if there is no such day.
func (c *calendar) inOrder(parts []string, order Order) campaign.Date {
	if order == YearFirst && len(parts[1]) != 2 {
		return 0
	} else if order == YearFirst {
		parts, order = []string{parts[0], parts[3], parts[2], parts[1]}, DayFirst
	}
	day, _ := strconv.Atoi(parts[order]) // a pattern has matched them
	month, _ := strconv.Atoi(parts[DayFirst+MonthFirst-order])
	date, _ := campaign.NewDate(c.year(parts[3]), month, day)
	return date
}

// read returns a cell's day, or zero, and its minute, or −1.
func (c *calendar) read(l line, role Role) (campaign.Date, int) {
	typed := l.dateText(role)
	if isNothing(typed) {
		return 0, -1
	}
	if day := spreadsheet.SerialDay(typed); day != "" {
		c.remark(problem.Say("desk_remark.serial_date", "cell", typed, "date", strings.Fields(day)[0]))
		typed = day
	}
	text, advice := unspaced.ReplaceAllString(typed, "$1-$2-$3"), "Write year-month-day, as in 1994-03-12, or name the month."
	if parts := inDigits.FindStringSubmatch(text); parts != nil && c.order != Unknown {
		if date := c.inOrder(parts, c.order); date != 0 {
			return date, minuteOf(typed)
		}
		l.errorf(role, "%q is not in the calendar, with the %s first", typed, firstPart[c.order]).Advise("Correct it, or check --dates.")
		return 0, -1
	} else if parts != nil && c.yearUnsure && len(parts[3]) == 2 {
		l.errorf(role, "%q could start or end with its year", typed).
			Advise("Say which comes first, with --dates day, --dates month or --dates year.")
		return 0, -1
	} else if parts != nil {
		text, advice = parts[1]+"/"+parts[2]+"/"+strconv.Itoa(c.year(parts[3])), "Say which comes first, with --dates day or --dates month."
	} else if parts := shortYear.FindStringSubmatch(text); parts != nil {
		text = parts[1] + strconv.Itoa(c.year(parts[2]))
	}
	date, err := campaign.ParseDate(text)
	if err != nil {
		l.errorf(role, "%q %v", typed, err).Advise("%s", advice)
	}
	return date, minuteOf(typed)
}

func minuteOf(text string) int {
	parts := clock.FindStringSubmatch(text)
	if parts == nil {
		return -1
	}
	hour, _ := strconv.Atoi(parts[1]) // a pattern has matched them
	minute, _ := strconv.Atoi(parts[2])
	if half := strings.ToLower(parts[3]); half != "" {
		hour = hour%12 + 12*strings.Index("ap", half)
	}
	return 60*hour + minute
}
