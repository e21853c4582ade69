package spreadsheet

import (
	"bytes"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// ReadWorkbook returns a table for each sheet that is not hidden.
func ReadWorkbook(data []byte) ([]Table, *Fault) {
	merges, fault := survey(data)
	if fault != nil {
		return nil, fault
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = book.Close() }() // only read
	var tables []Table
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); visible { // the name is the workbook's own
			t, err := readSheet(book, name, merges)
			if err != nil {
				return nil, unreadable(err)
			}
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

func readSheet(book *excelize.File, name string, merges bool) (Table, error) {
	t := Table{Sheet: name}
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return t, err
	}
	raw, err := book.GetRows(name, excelize.Options{RawCellValue: true})
	if err != nil {
		return t, err
	}
	shown, err := book.GetRows(name)
	if err != nil {
		return t, err
	}
	for n, cells := range shown {
		row := Row{Number: n + 1, Cells: cells, Days: map[int]string{}}
		// A date is a number that is shown as something else.
		for column := 0; n < len(raw) && column < min(len(cells), len(raw[n])); column++ {
			serial, notNumber := strconv.ParseFloat(raw[n][column], 64)
			if _, err := strconv.ParseFloat(cells[column], 64); notNumber != nil || err == nil || serial < 1 {
				continue
			}
			if day, err := excelize.ExcelDateToTime(serial, properties.Date1904 != nil && *properties.Date1904); err == nil {
				row.Days[column] = day.Format("2006-01-02 15:04")
			}
		}
		t.Rows = append(t.Rows, row)
	}
	if !merges {
		return t, nil
	}
	merged, err := book.GetMergeCells(name, true)
	for _, cells := range merged {
		t.fillDown(cells.GetStartAxis(), cells.GetEndAxis())
	}
	return t, err
}

// fillDown gives each row of a merged cell the value that is shown across them.
func (t *Table) fillDown(from, to string) {
	column, top, _ := excelize.CellNameToCoordinates(from) // with no such cell, nothing is filled
	_, foot, _ := excelize.CellNameToCoordinates(to)
	for n := top; top > 0 && n < min(foot, len(t.Rows)); n++ {
		first, row := t.Rows[top-1], &t.Rows[n]
		if first.Cell(column-1) == "" && row.Cell(column-1) == "" {
			continue
		}
		if len(row.Cells) < column {
			row.Cells = append(row.Cells, make([]string, column-len(row.Cells))...)
		}
		row.Cells[column-1] = first.Cell(column - 1)
		if first.Days[column-1] != "" {
			row.Days[column-1] = first.Days[column-1]
		}
	}
}
