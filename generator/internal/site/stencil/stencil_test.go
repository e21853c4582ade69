package stencil

import (
	"bytes"
	"fmt"
	"html/template"
	"reflect"
	"regexp"
	"testing"
)

type inner struct{ Deep string }

type row struct {
	Name string
	N    int
}

type sample struct {
	*inner
	Text, Empty, Digits string
	HTML                template.HTML
	Attr                template.HTMLAttr
	URL                 template.URL
	N, Zero             int
	Yes                 bool
	Rows, None          []row
	Pair                [2]int
	Row, Nil            *row
	Map                 map[string]string
	Any                 any
	hidden              string
}

func newSample(text string) *sample {
	return &sample{
		inner: &inner{text}, Text: text, Digits: "42", N: -3, Yes: true,
		HTML: template.HTML("<b>" + text + "</b>"), Attr: `id="x"`, URL: "javascript:x",
		Rows: []row{{text, 1}, {"", 0}}, Pair: [2]int{1, 2}, Row: &row{text, 2},
		Map: map[string]string{"Key": text}, Any: text, hidden: text,
	}
}

const awkward = "<a href='x'>\"Tom\" & + \x00 \xff é"

var (
	// common must not need the library after their first use.
	common = []string{
		`<p>{{.Text}} {{.HTML}} {{.N}} {{.Deep}} {{.Row.Name}} {{"a&b"}}</p>`,
		`<title>{{.Text}}</title><p {{.Attr}} title="{{.Text}}" style="--n:{{.Digits}}%"><a href="#{{.Digits}}">`,
		`{{if .Empty}}a{{else if not .Yes}}b{{else if and .N .Rows .Pair}}c{{end}}{{or .Empty .HTML}}{{or .Zero "–"}}`,
		`{{with .Nil}}a{{else with .Row}}{{.Name}}{{$.Text}}{{end}}{{if and .Yes (not .Nil)}}d{{end}}`,
		`{{range .Rows}}{{.Name}}{{$.N}}{{end}}{{range .None}}a{{else}}{{.Text}}{{end}}{{range .Pair}}{{.}}{{end}}`,
		`{{define "row"}}{{$.Name}}{{end}}{{define "bare"}}b{{end}}{{template "row" .Row}}{{template "bare"}}<!-- gone -->`,
		`{{if .Empty}}{{printf "%q" .Nonesuch}}{{end}}`,
	}
	// rare are left to the library, faults and all.
	rare = []string{
		`<a href="{{.Text}}" title="{{.HTML}}">`, `<a href="{{.URL}}">`, `<a title={{.Text}}>`, `<a {{.Text}}>`, `<a href="#{{.Text}}">`,
		`<p style="color:{{.Text}}">`, `<p style="top:{{.N}}">`, `<script>x = {{.Rows}}</script>`, `<textarea>{{.HTML}}</textarea>`,
		`{{.Text | html}}`, `{{.Text | len}}`, `{{$x := .Text}}{{$x}}`,
		`{{range $i, $r := .Rows}}{{$i}}{{break}}{{end}}`, `{{range 3}}a{{end}}`,
		`{{.Map.Key}}`, `{{.Any}}`, `{{.Yes}}{{.Row}}{{.Nil}}`, `{{with or .Nil .Row}}{{.Name}}{{end}}`,
		`{{.Text .N}}`, `{{not}}`, `{{or}}`, `{{nil}}`,
		`a{{.Nil.Name}}`, `{{.hidden}}`, `{{.Text.Name}}`, `{{template "none"}}`, `<a href="`,
		`{{define "t"}}{{.}}{{end}}<a title="{{template "t" .Text}}">{{template "t" .Text}}`,
		`{{define "t"}}{{.Name}}{{end}}{{template "t"}}`,
		`{{define "t"}}{{with .}}{{template "t"}}{{end}}{{end}}{{template "t" .Text}}`,
	}
)

// compare checks that a set gives the same bytes and errors as the library. It is compiled on other data first, as on a site.
func compare(t *testing.T, text, value string) *Set {
	t.Helper()
	reference, err := template.New("").Parse(text)
	if err != nil {
		return nil
	}
	set := New(template.Must(template.New("").Parse(text)))
	for _, data := range []*sample{{Nil: &row{}, Row: &row{}, inner: &inner{}}, newSample(value), {}} {
		want, got := bytes.NewBufferString("kept"), bytes.NewBufferString("kept")
		wantErr, gotErr := reference.Execute(want, data), set.Execute(got, "", data)
		if fmt.Sprint(wantErr) != fmt.Sprint(gotErr) || want.String() != got.String() {
			t.Errorf("%s\n got %q, %v\nwant %q, %v", text, got, gotErr, want, wantErr)
		}
	}
	return set
}

func TestCommonTemplatesDoWithoutTheLibrary(t *testing.T) {
	for _, text := range common {
		data := reflect.ValueOf(newSample(awkward))
		compiled, _ := compare(t, text, awkward).compiled.Load(typedTemplate{"", data.Type()})
		if !compiled.(renderer)(new(bytes.Buffer), data, data) {
			t.Errorf("%s was left to the library", text)
		}
	}
}

func FuzzSameAsTheLibrary(f *testing.F) {
	for _, text := range append(common, rare...) {
		f.Add(text, awkward)
	}
	f.Fuzz(func(t *testing.T, text, value string) {
		if !countsHigh.MatchString(text) {
			compare(t, text, value)
		}
	})
}

// countsHigh finds a loop or a padding that could go on for minutes.
var countsHigh = regexp.MustCompile(`\d[\d_eExXpP]{2}`)
