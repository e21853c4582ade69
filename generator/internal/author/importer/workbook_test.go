package importer_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"fightsheet/generator/internal/author/importer"
)

const tab = "Sheet1"

// workbook saves rows with commas between their cells, after an edit. Then it replaces texts, given in pairs,
// in the archive's names and XML, to get what other programs write.
func workbook(t *testing.T, rows string, edit func(*excelize.File) error, replacements ...string) string {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	book := excelize.NewFile()
	for n, row := range strings.Split(rows, "\n") {
		cells := strings.Split(row, ",")
		must(book.SetSheetRow(tab, fmt.Sprint("A", n+1), &cells))
	}
	if edit != nil {
		must(edit(book))
	}
	var packed, data bytes.Buffer
	must(book.Write(&packed))
	from, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	must(err)
	to, change := zip.NewWriter(&data), strings.NewReplacer(replacements...).Replace
	for _, old := range from.File {
		text, err := fs.ReadFile(from, old.Name)
		must(err)
		file, err := to.Create(change(old.Name))
		must(err)
		_, err = io.WriteString(file, change(string(text)))
		must(err)
	}
	must(to.Close())
	return data.String()
}

func merging(areas ...string) func(*excelize.File) error {
	return func(book *excelize.File) (err error) {
		for _, area := range areas {
			from, to, _ := strings.Cut(area, ":")
			err = errors.Join(err, book.MergeCell(tab, from, to))
		}
		return err
	}
}

func TestWorkbooks(t *testing.T) {
	const plain, two = "Date,Winner,Loser,Notes\n1994-03-04,Al,Bo,Close\n1994-03-05,Al,Cy", "03-04 Al>Bo; 03-05 Al>Cy"
	const sides = "Date,Red,Blue,Winner\n1994-03-04,Al,Bo"
	const uncomputed = `row 2: the formula under "Winner" was saved without its value`
	var formatted strings.Builder
	for row := 4; row < 3000; row++ {
		fmt.Fprintf(&formatted, `<row r="%d"><c r="AMJ%[1]d" s="0"/></row>`, row)
	}
	chart := func(book *excelize.File) error {
		series := []excelize.ChartSeries{{Categories: tab + "!$A$2:$A$3", Values: tab + "!$B$2:$B$3"}}
		return errors.Join(book.AddChartSheet("Graph", &excelize.Chart{Type: excelize.Col, Series: series}), merging("B2:B3")(book))
	}
	dated := func(format string) func(*excelize.File) error {
		return func(book *excelize.File) error {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
			return errors.Join(err, book.SetCellInt(tab, "A2", 34397), book.SetCellStyle(tab, "A2", "A2", style))
		}
	}
	formula := func(at string) func(*excelize.File) error {
		return func(book *excelize.File) error { return book.SetCellFormula(tab, at, "B2") }
	}
	strike := func(from, to string) func(*excelize.File) error {
		return func(book *excelize.File) error {
			style, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
			return errors.Join(err, book.SetCellStyle(tab, from, to, style))
		}
	}
	hideRow := func(book *excelize.File) error { return book.SetRowVisible(tab, 3, false) }
	hideColumn := func(book *excelize.File) error { return book.SetColVisible(tab, "D", false) }
	for _, c := range []struct{ name, data, want string }{
		{"backslashes in the archive", workbook(t, plain, merging("B2:B3"), "xl/worksheets/", `xl\worksheets\`), two},
		{"cells formatted far to the right", workbook(t, plain, merging("B2:B3"), "</sheetData>", formatted.String()+"</sheetData>"), two},
		{"a chart's sheet", workbook(t, plain, chart), two},
		{"a long name", workbook(t, plain, merging("B2:B3"), tab, "Results of the winter season: 1993/94"), two},
		{"a date shown as 04.03", workbook(t, plain, dated("dd.mm")), two},
		{"a date shown as a number", workbook(t, plain, dated("0")), two},
		{"a heading across the sides", workbook(t, "Winner,Loser,Date\nMarch\nAl,Bo,1994-03-04", merging("A2:C2")), "03-04 Al>Bo"},
		{"a bout two rows tall", workbook(t, plain, merging("A2:A3", "B2:B3", "C2:C3")), "03-04 Al>Bo"},
		{"one pair over two days", workbook(t, plain, merging("B2:B3", "C2:C3")), "03-04 Al>Bo; 03-05 Al>Bo"},
		{
			"headers in two rows",
			workbook(t, "Date,Red,,Blue\n,Name,Score,Name,Score\n1994-03-04,Al,1,Bo,2", merging("A1:A2", "B1:C1", "D1:E1")),
			"03-04 Bo>Al",
		},
		{"a header over partners", workbook(t, "Date,Winners,,Loser\n1994-03-04,Al,Bo,Cy", merging("B1:C1")), "03-04 Al+Bo>Cy"},
		{"a header over scores", workbook(t, "Date,Red,Score,,Blue\n1994-03-04,Al,1,2,Bo", merging("C1:D1")), "03-04 Bo>Al"},
		{"a header over nothing", workbook(t, "Date,Winner,Loser,Notes\n1994-03-04,Al,Bo,Close", merging("D1:F1", "D2:F2")), "03-04 Al>Bo"},
		{"a merged title", workbook(t, "Fights\n"+plain, merging("A1:D1")), two},
		{
			"a header over a rating",
			workbook(t, "Date,Winner,,Loser\n1994-03-04,Al,1500,Bo", merging("B1:C1")),
			`row 1: "Winner" is merged over several columns, and only the first is sure to have fighters`,
		},
		{"a bout struck out", workbook(t, plain, strike("A3", "D3")), "row 3: the sheet strikes out 1 row, from 3"},
		{"losers struck out", workbook(t, plain, strike("C2", "C3")), two},
		{"a hidden row", workbook(t, plain, hideRow), "row 3: the sheet hides 1 row, from 3"},
		{"a hidden secret", workbook(t, "Date,Winner,Loser,Secret\n1994-03-04,Al,Bo\n1994-03-05,Al,Cy,yes", hideRow), two},
		{"hidden notes", workbook(t, plain, hideColumn), `row 1: the column "Notes" is hidden, and the players would see what is in it`},
		{"hidden workings", workbook(t, plain, hideColumn, "Notes", "Workings"), two},
		{"a formula with no value", workbook(t, sides, formula("D2")), uncomputed},
		{"a formula with an empty value", workbook(t, sides, formula("D2"), ` t="str"`, "", "</f>", "</f><v/>"), uncomputed},
		{
			"a formula with a stand-in",
			workbook(t, sides, formula("D2"), "</f>", "</f><v>0</v>", "<calcPr", `<calcPr fullCalcOnLoad="1"`),
			uncomputed,
		},
		{"a formula that gives empty text", workbook(t, sides, formula("D2"), "</f>", "</f><v></v>"), "03-04 Al-Bo"},
		{"a formula in a spare row", workbook(t, sides+",Bo", formula("D3")), "03-04 Bo>Al"},
	} {
		if got := read("a.xlsx", c.data, importer.Options{}); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
	named := importer.Options{Columns: []importer.Mapping{{"Notes", "gm_notes"}}}
	if got := read("no ending", workbook(t, plain, hideColumn), named); got != two {
		t.Errorf("a hidden column that is named gives %s", got)
	}
}

func TestAnOpenDocumentFileIsKnownByItsNameOrItsStart(t *testing.T) {
	const start = "PK\x03\x04 mimetypeapplication/vnd.oasis.opendocument.spreadsheet"
	for name, data := range map[string]string{"a.ODS": "", "a.xlsx": start, "a.csv": start} {
		if got := read(name, data, importer.Options{}); !strings.Contains(got, "OpenDocument") {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

// club.xlsx was saved by LibreOffice Calc. Its results are on the second sheet, under a
// title. Their dates are date cells that show as 04/03/94, one is merged over two rows,
// and one score is a formula.
func TestAWorkbookWithRealDates(t *testing.T) {
	data, err := os.ReadFile("testdata/club.xlsx")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := read("club.xlsx", string(data), importer.Options{}), "03-04 Inés>Bo; 03-04 Cy=Inés; 04-03 Cy>Bo"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := read("club.xlsx", string(data[:len(data)/2]), importer.Options{}); !strings.Contains(got, "cannot be read as a workbook") {
		t.Errorf("half a workbook gives %s", got)
	}
}
