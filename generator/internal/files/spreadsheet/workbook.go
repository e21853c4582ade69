package spreadsheet

import (
	"bytes"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// ReadWorkbook returns a table for each sheet that is not hidden.
func ReadWorkbook(data []byte) ([]Table, *Fault) {
	found, fault := newSurvey(data)
	if fault != nil {
		return nil, fault
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = book.Close() }() // only read
	var tables []Table
	for n, name := range book.GetSheetList() {
		// Other programs allow names that Excel does not, and excelize reads no sheet by such a name.
		alias := "fightsheet's sheet " + strconv.Itoa(n)
		if err := book.SetSheetName(name, alias); err != nil {
			return nil, unreadable(err)
		}
		if visible, _ := book.GetSheetVisible(alias); visible { // the name has just been taken
			rows, err := readRows(book, alias)
			if err != nil {
				return nil, unreadable(err)
			}
			t := Table{Sheet: name, Rows: rows}
			t.markStruck(book, found.sheet(name))
			t.mark(found.sheet(name), found.recalculates)
			tables = append(tables, t)
		}
	}
	return tables, nil
}

func unreadable(err error) *Fault {
	return &Fault{
		Reason: "this cannot be read as a workbook: " + err.Error(),
		Advice: "Open it in a spreadsheet, and save it again as .xlsx or CSV, with no password.",
	}
}

func readRows(book *excelize.File, sheet string) (rows []Row, err error) {
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, err
	}
	raw, err := book.GetRows(sheet, excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, err
	}
	shown, err := book.GetRows(sheet)
	if err != nil {
		return nil, err
	}
	from1904 := properties.Date1904 != nil && *properties.Date1904
	for n, cells := range shown {
		row := Row{Number: n + 1, Cells: cells, Days: map[int]string{}}
		for column := 0; n < len(raw) && column < min(len(cells), len(raw[n])); column++ {
			if day := dayShown(raw[n][column], cells[column], from1904); day != "" {
				row.Days[column] = day
			}
		}
		rows = append(rows, row)
	}
	return rows, nil
}
