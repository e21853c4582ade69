package spreadsheet

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"

	"fightsheet/generator/internal/files/plaintext"
)

const separators = ",;\t"

// ReadText returns a table for each separator. The encoding is nil for UTF-8.
func ReadText(data []byte, in encoding.Encoding) ([]Table, *Fault) {
	text, at, err := plaintext.Decode(data, in)
	switch row := 1 + strings.Count(text[:at], "\n"); {
	case errors.Is(err, plaintext.ErrEncoding):
		fault := &Fault{
			Row: row, Reason: "this line is not UTF-8 text",
			Advice: "Name its encoding, as in --encoding windows-1252, or save the sheet again as CSV UTF-8 or .xlsx.",
		}
		if in != nil {
			fault.Reason = "this line is not text in the encoding that was named"
		}
		return nil, fault
	case err != nil:
		return nil, &Fault{row, err.Error(), inParts}
	}
	for _, separator := range separators {
		if strings.Count(text, string(separator))+strings.Count(text, "\n") > maxCells {
			return nil, tooManyCells
		}
	}
	var tables []Table
	for _, separator := range separators {
		tables = append(tables, split(text, separator, false))
	}
	return tables, nil
}

// split reads text as a table. A cell may have quotes in its midst, as in a nickname: on meeting one,
// it starts again leniently. A quote that stays open is a fault, since it would swallow the rows below.
func split(text string, separator rune, lenient bool) (t Table) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lenient, separator != '\t'
	// folded counts the line breaks inside cells, which make no rows.
	for folded := 0; ; {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return t
		}
		if errors.Is(err, csv.ErrBareQuote) {
			return split(text, separator, true)
		}
		var line int
		if failure := new(csv.ParseError); errors.As(err, &failure) {
			line = failure.StartLine
		} else {
			line, _ = reader.FieldPos(0)
		}
		breaks := strings.Count(strings.Join(cells, ""), "\n")
		if err != nil || lenient && breaks > 0 {
			t.Fault = &Fault{
				Row: line - folded, Reason: "a quotation mark in this row is not closed where its cell ends",
				Advice: `Take it out, or put the whole cell in quotes and double each quote inside, as in "Tom ""The Hammer"" Ray".`,
			}
			return t
		}
		t.Rows, folded = append(t.Rows, Row{Number: line - folded, Cells: cells}), folded+breaks
	}
}
