package spreadsheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// serialNumber matches a spreadsheet's count of days from 1927 to 2173, with any part of a day.
var serialNumber = regexp.MustCompile(`^[1-9]\d{4}([.,]\d+)?$`)

// SerialDay reads a date that has lost its format, such as 34405, as "1994-03-12 00:00". For other text it is empty.
func SerialDay(text string) string {
	if !serialNumber.MatchString(text) {
		return ""
	}
	return dayShown(strings.Replace(text, ",", ".", 1), "", false)
}

// dayShown is empty unless a cell could be a date: a number that is shown as something else, or a serial number.
func dayShown(raw, shown string, from1904 bool) string {
	const lastDay = 2958465 // 31 December 9999
	serial, err := strconv.ParseFloat(raw, 64)
	if err != nil || serial < 1 || serial > lastDay || math.IsNaN(serial) {
		return ""
	}
	if number, err := strconv.ParseFloat(shown, 64); err == nil && math.Abs(number-serial) < 1 && !serialNumber.MatchString(raw) {
		return ""
	}
	day, _ := excelize.ExcelDateToTime(serial, from1904) // only a negative number is refused
	return day.Format("2006-01-02 15:04")
}
