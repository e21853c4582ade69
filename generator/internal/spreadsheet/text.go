package spreadsheet

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// ReadText returns a table for each separator. A byte order mark outranks the
// encoding, which is nil for UTF-8.
func ReadText(data []byte, in encoding.Encoding) ([]Table, *Fault) {
	decoder := encoding.UTF8Validator
	if in != nil {
		decoder = in.NewDecoder()
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	text := lineEnds.Replace(string(data))
	if bad := strings.IndexAny(text, "\x00\ufffd"); bad >= 0 || err != nil {
		if bad >= 0 {
			text = text[:bad]
		}
		fault := &Fault{1 + strings.Count(text, "\n"), "this line is not UTF-8 text", "Name its encoding, as in --encoding windows-1252, or save the sheet again as CSV UTF-8 or .xlsx."}
		if in != nil {
			fault.Reason = "this line is not text in the encoding that was named"
		}
		return nil, fault
	}
	var tables []Table
	for _, separator := range ",;\t" {
		tables = append(tables, split(text, separator, false))
	}
	return tables, nil
}

// split lets a cell have quotes in its midst, as in a nickname. It never lets a quote
// stay open, since that would swallow the rows below.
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
			t.Fault = &Fault{line - folded, "a quotation mark in this row is not closed where its cell ends", `Take it out, or put the whole cell in quotes and double each quote inside, as in "Tom ""The Hammer"" Ray".`}
			return t
		}
		t.Rows, folded = append(t.Rows, Row{Number: line - folded, Cells: cells}), folded+breaks
	}
}
