package spreadsheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

// maxUnpacked caps a workbook's size once it is unzipped.
const maxUnpacked = 64 << 20

// survey checks a workbook's size before excelize reads it. That library fills in the gaps between
// cells, and so can make gigabytes of a small file. A file that is no zip archive is left for it to
// refuse. It is slow to look for merged cells too, so survey says whether there are any.
func survey(data []byte) (merges bool, fault *Fault) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return false, nil
	}
	var size uint64
	for _, file := range archive.File {
		size += min(file.UncompressedSize64, maxUnpacked+1)
		if size > maxUnpacked {
			limit := strconv.Itoa(maxUnpacked>>20) + " MB"
			return false, &Fault{0, "this workbook is too large: the limit is " + limit + " once it is unpacked", inParts}
		}
	}
	var c census
	for _, file := range archive.File {
		if err := c.read(file); err != nil {
			return false, unreadable(err)
		} else if c.tooMany() {
			return false, tooManyCells
		}
	}
	return c.merges, nil
}

// census counts a workbook's cells in three ways, since each can exhaust excelize's memory.
type census struct {
	// written counts the rows and cells in the file. filled counts cells with values, and the gaps before
	// them. spanned counts all cells, the gaps before them and merged areas, which cost only if merges is true.
	written, filled, spanned int
	merges                   bool

	// here is the last cell met, and lastValue the last with a value.
	here, lastValue place
}

type place struct{ column, row int }

// after is how many cells it takes to get to a place from an earlier one.
func (p place) after(earlier place) int {
	if p.row == earlier.row {
		return max(p.column-earlier.column, 0)
	}
	return max(p.row-earlier.row-1, 0) + p.column
}

func (c *census) tooMany() bool {
	return max(c.written, c.filled) > maxCells || c.merges && c.spanned > maxCells
}

// read stops, as excelize does, where a file stops being XML.
func (c *census) read(file *zip.File) error {
	opened, err := file.Open()
	if err != nil {
		return err
	}
	c.here, c.lastValue = place{}, place{}
	decoder := xml.NewDecoder(opened)
	decoder.CharsetReader = charset.NewReaderLabel
	for token, err := decoder.RawToken(); err == nil && !c.tooMany(); token, err = decoder.RawToken() {
		if element, starts := token.(xml.StartElement); starts {
			c.count(element)
		}
	}
	return opened.Close()
}

func (c *census) count(element xml.StartElement) {
	var named string
	for _, attribute := range element.Attr {
		if attribute.Name.Local == "r" || attribute.Name.Local == "ref" {
			named = attribute.Value
		}
	}
	// A place that is left out, or is none, gives zeros.
	switch element.Name.Local {
	case "row":
		row, _ := strconv.Atoi(named)
		c.here = place{0, cmp.Or(min(max(row, 0), excelize.TotalRows), c.here.row+1)}
		c.written++
	case "c":
		column, _, _ := excelize.CellNameToCoordinates(named)
		next := place{cmp.Or(max(column, 0), c.here.column+1), c.here.row}
		c.written, c.spanned, c.here = c.written+1, c.spanned+next.after(c.here), next
	case "v", "is", "f":
		c.filled, c.lastValue = c.filled+c.here.after(c.lastValue), c.here
	case "mergeCell":
		from, to, _ := strings.Cut(named, ":")
		_, top, _ := excelize.CellNameToCoordinates(from)
		right, foot, _ := excelize.CellNameToCoordinates(to)
		c.merges, c.spanned = true, c.spanned+max(right, 0)*max(min(foot, c.here.row)-top, 0)
	}
}
