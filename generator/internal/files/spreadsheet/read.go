package spreadsheet

import (
	"bytes"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding"
)

// Read returns the tables of a file of any kind. The encoding is for text, and is nil for Unicode.
func Read(name string, data []byte, in encoding.Encoding) ([]Table, *Fault) {
	// A zipped OpenDocument file starts with its type, which is not compressed.
	start, extension := data[:min(len(data), 128)], strings.ToLower(filepath.Ext(name))
	zipped := bytes.HasPrefix(start, []byte("PK\x03\x04"))
	switch {
	case extension == ".ods" || extension == ".fods" || zipped && bytes.Contains(start, []byte("opendocument")):
		return nil, &Fault{
			Reason: "an OpenDocument spreadsheet (.ods) cannot be imported as it is",
			Advice: "In LibreOffice, choose File > Save a Copy, with the type Excel 2007-365 (.xlsx). Then import that copy.",
		}
	case extension == ".xls" || extension == ".xlsb" || extension == ".numbers":
		return nil, &Fault{
			Reason: "a file that ends in " + extension + " cannot be imported",
			Advice: "Open it in its own program, and save it as .xlsx or CSV.",
		}
	case extension == ".xlsx" || extension == ".xlsm" || zipped:
		return ReadWorkbook(data)
	}
	return ReadText(data, in)
}
