// Package spreadsheet reads the cells of CSV, TSV and .xlsx files, and writes CSV
// that a spreadsheet opens as it was meant. It knows nothing of bouts.
package spreadsheet

import (
	"encoding/csv"
	"io"
	"regexp"

	"fightsheet/generator/internal/problem/english"
)

// Table is one way to read a file: a workbook's sheet, or text with one separator.
type Table struct {
	// Sheet is empty for text.
	Sheet string
	Rows  []Row
	// HiddenColumns has the columns that a workbook does not show. Columns count from 0.
	HiddenColumns map[int]bool
	// Fault is what stopped the reading after those rows, if anything did.
	Fault *Fault
}

// Row is numbered as a spreadsheet shows it, from 1.
type Row struct {
	Number int
	Cells  []string
	// Days has the cells that a workbook could be showing as dates, as in "1994-03-12 21:30".
	Days map[int]string
	// Marks and Hidden are what else a workbook says of the row's cells, and of the row.
	Marks  map[int]Mark
	Hidden bool
}

// Mark is what a workbook says of a cell, beside its value.
type Mark uint8

// The marks.
const (
	// Uncomputed is a formula that was saved without its value.
	Uncomputed Mark = iota + 1
	// MergedUp is merged with the cell above, and repeats its text.
	MergedUp
	// MergedLeft is merged with the cell to its left, and is empty.
	MergedLeft
	// Struck has a line through its text.
	Struck
)

// Cell is empty beyond the row's end.
func (r Row) Cell(column int) string {
	if column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// Fault is a reason that a file cannot be read, with what to do about it. Row may be 0.
type Fault struct {
	Row            int
	Reason, Advice string
}

const (
	maxCells = 2_000_000
	inParts  = "Copy the results alone into a new sheet, or import them in parts."
)

var tooManyCells = &Fault{0, "this file has too many cells, empty ones included: the limit is " + english.Number(maxCells), inParts}

// formula matches text that a spreadsheet would run, and text that is guarded against that.
var formula = regexp.MustCompile(`^'*[=+\-@]`)

// Guard keeps text from being run as a formula.
func Guard(text string) string {
	if text != "" && text[0] < 'A' && formula.MatchString(text) {
		return "'" + text
	}
	return text
}

// Unguard undoes Guard.
func Unguard(text string) string {
	if text != "" && text[0] == '\'' && formula.MatchString(text) {
		return text[1:]
	}
	return text
}

// NewWriter starts a CSV file with the byte order mark by which Excel knows UTF-8.
func NewWriter(w io.Writer) (*csv.Writer, error) {
	_, err := io.WriteString(w, "\ufeff")
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer, err
}
