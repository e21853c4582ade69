package spreadsheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

// maxUnpacked caps a workbook's size once it is unzipped.
const maxUnpacked = 64 << 20

// survey is one pass over a workbook before excelize reads it. That library fills in the gaps between
// cells, and so can make gigabytes of a small file. It does so for a whole sheet when it is asked what is
// merged, hidden or a formula, so the survey notes those as it counts the cells.
type survey struct {
	// written counts the rows and cells in the file. filled counts cells with values, the gaps before
	// them, and merged areas.
	written, filled int
	// parts has the files of the archive, by their base names. targets has those names by their ids,
	// and ids has the ids by the names of sheets.
	parts        map[string]*part
	targets, ids map[string]string
	// recalculates is true of a workbook that asks to be worked out when it is opened.
	recalculates bool
}

// part is what a sheet's file says besides its values.
type part struct {
	hiddenRows            []int
	hiddenColumns, merged []area
	formulas              []*formulaCell
	// styled has the cells with values, by the numbers of their styles.
	styled map[int][]place

	// here is the last cell met, lastValue the last with a value, and kind and style belong to the first.
	here, lastValue place
	kind            string
	style           int
}

// place counts from 1.
type place struct{ column, row int }

type area struct{ from, to place }

// formulaCell is a cell with a formula. Saved is false if it has no value, not even empty text.
type formulaCell struct {
	place
	value string
	saved bool
}

// after is how many cells it takes to get to a place from an earlier one.
func (p place) after(earlier place) int {
	if p.row == earlier.row {
		return max(p.column-earlier.column, 0)
	}
	return max(p.row-earlier.row-1, 0) + p.column
}

// placeOf reads a cell's name. What is none gives zeros.
func placeOf(name string) place {
	column, row, _ := excelize.CellNameToCoordinates(name)
	return place{max(column, 0), max(row, 0)}
}

// newSurvey leaves a file that is no zip archive for excelize to refuse.
func newSurvey(data []byte) (*survey, *Fault) {
	s := &survey{parts: map[string]*part{}, targets: map[string]string{}, ids: map[string]string{}}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return s, nil
	}
	var size uint64
	for _, file := range archive.File {
		size += min(file.UncompressedSize64, maxUnpacked+1)
		if size > maxUnpacked {
			limit := strconv.Itoa(maxUnpacked>>20) + " MB"
			return nil, &Fault{0, "this workbook is too large: the limit is " + limit + " once it is unpacked", inParts}
		}
	}
	for _, file := range archive.File {
		if err := s.read(file); err != nil {
			return nil, unreadable(err)
		} else if s.tooMany() {
			return nil, tooManyCells
		}
	}
	return s, nil
}

func (s *survey) tooMany() bool { return max(s.written, s.filled) > maxCells }

// sheet returns the part that holds a sheet.
func (s *survey) sheet(name string) *part { return cmp.Or(s.parts[s.targets[s.ids[name]]], &part{}) }

func baseName(name string) string {
	return strings.ToLower(path.Base(strings.ReplaceAll(name, `\`, "/")))
}

// read stops, as excelize does, where a file stops being XML.
func (s *survey) read(file *zip.File) error {
	opened, err := file.Open()
	if err != nil {
		return err
	}
	p, inside := &part{styled: map[int][]place{}}, ""
	decoder := xml.NewDecoder(opened)
	decoder.CharsetReader = charset.NewReaderLabel
	for token, err := decoder.RawToken(); err == nil && !s.tooMany(); token, err = decoder.RawToken() {
		switch token := token.(type) {
		case xml.StartElement:
			inside = token.Name.Local
			s.noteCells(p, element(token))
			s.noteBook(baseName(file.Name), element(token))
		case xml.EndElement:
			inside = ""
		case xml.CharData:
			if f := p.formulaHere(); f != nil && inside == "v" {
				f.value, f.saved = string(token), true
			}
		}
	}
	if p.here.row > 0 { // a chart's sheet has no rows, and may share its base name with one that has
		s.parts[baseName(file.Name)] = p
	}
	return opened.Close()
}

func (p *part) formulaHere() *formulaCell {
	if n := len(p.formulas); n > 0 && p.formulas[n-1].place == p.here {
		return p.formulas[n-1]
	}
	return nil
}

type element xml.StartElement

func (e element) text(attribute string) string {
	for _, a := range e.Attr {
		if a.Name.Local == attribute {
			return a.Value
		}
	}
	return ""
}

// number gives 0 for an attribute that is left out, or is no number.
func (e element) number(attribute string, most int) int {
	n, _ := strconv.Atoi(e.text(attribute))
	return min(max(n, 0), most)
}

func (e element) is(attribute string) bool {
	return e.text(attribute) == "1" || e.text(attribute) == "true"
}

func (s *survey) noteBook(file string, e element) {
	switch e.Name.Local {
	case "sheet":
		s.ids[e.text("name")] = e.text("id")
	case "Relationship":
		if strings.HasPrefix(file, "workbook") && strings.HasSuffix(e.text("Type"), "/worksheet") {
			s.targets[e.text("Id")] = baseName(e.text("Target"))
		}
	case "calcPr":
		s.recalculates = e.is("fullCalcOnLoad")
	}
}

func (s *survey) noteCells(p *part, e element) {
	switch e.Name.Local {
	case "col":
		if e.is("hidden") || e.text("width") == "0" {
			from, to := e.number("min", excelize.MaxColumns), e.number("max", excelize.MaxColumns)
			p.hiddenColumns, s.written = append(p.hiddenColumns, area{place{column: from}, place{column: to}}), s.written+max(to-from, 1)
		}
	case "row":
		p.here = place{0, cmp.Or(e.number("r", excelize.TotalRows), p.here.row+1)}
		s.written++
		if e.is("hidden") || e.text("ht") == "0" {
			p.hiddenRows = append(p.hiddenRows, p.here.row)
		}
	case "c":
		p.here.column, p.kind = cmp.Or(placeOf(e.text("r")).column, p.here.column+1), e.text("t")
		p.style = e.number("s", excelize.MaxCellStyles)
		s.written++
	case "v", "is", "f":
		if p.style > 0 && p.here != p.lastValue {
			p.styled[p.style] = append(p.styled[p.style], p.here)
		}
		s.filled, p.lastValue = s.filled+p.here.after(p.lastValue), p.here
		if f := p.formulaHere(); f != nil {
			f.saved = f.saved || e.Name.Local == "is" || e.Name.Local == "v" && p.kind == "str"
		} else if e.Name.Local == "f" {
			p.formulas = append(p.formulas, &formulaCell{place: p.here})
		}
	case "mergeCell":
		from, to, _ := strings.Cut(e.text("ref"), ":")
		a := area{placeOf(from), placeOf(to)}
		a.to.row = min(a.to.row, p.here.row)
		p.merged, s.filled = append(p.merged, a), s.filled+a.to.column*max(a.to.row-a.from.row+1, 0)
	}
}
