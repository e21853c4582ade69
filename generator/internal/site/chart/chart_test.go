package chart

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// drawing is what a chart's SVG holds, once parsed.
type drawing struct {
	Summary  string   `xml:"aria-label,attr"`
	Texts    []string `xml:"text"`
	Polyline struct {
		Points string `xml:"points,attr"`
	} `xml:"polyline"`
	xs, ys []int
}

func draw(t *testing.T, l Line) drawing {
	t.Helper()
	if l.Label == nil {
		l.Label = func(n int) string { return "bout " + strconv.Itoa(n) }
	}
	var d drawing
	if err := xml.Unmarshal([]byte(l.SVG()), &d); err != nil {
		t.Fatalf("%v in %s", err, l.SVG())
	}
	for point := range strings.FieldsSeq(d.Polyline.Points) {
		var x, y int
		if _, err := fmt.Sscanf(point, "%d,%d", &x, &y); err != nil || x < left || x > right || y < top || y > bottom {
			t.Fatalf("the point %s is off the chart (%v)", point, err)
		}
		d.xs, d.ys = append(d.xs, x), append(d.ys, y)
	}
	return d
}

func TestValuesAreDrawnToScale(t *testing.T) {
	d := draw(t, Line{Low: 1000, High: 2000, Values: []float64{1000, 1500, 2000, 5000, -5000}})
	if want := []int{bottom, (top + bottom) / 2, top, top, bottom}; !slices.Equal(d.ys, want) || !slices.IsSorted(d.xs) {
		t.Errorf("drawn at %v across and %v down, want %v down", d.xs, d.ys, want)
	}
	if want := []string{"bout 0", "bout 2", "bout 4"}; !slices.Equal(d.Texts[:3], want) {
		t.Errorf("labelled %q, want %q first", d.Texts, want)
	}
}

func TestOneValueIsOnePoint(t *testing.T) {
	if d := draw(t, Line{Low: 0, High: 10, Values: []float64{5}}); len(d.ys) != 1 {
		t.Errorf("drawn as %q", d.Polyline.Points)
	}
}

func TestALongCareerKeepsItsEndsPeakAndTrough(t *testing.T) {
	values := slices.Repeat([]float64{50}, 5000)
	values[0], values[1234], values[3211], values[4999] = 40, 100, 0, 60
	line := Line{Low: 0, High: 100, Values: values}
	d := draw(t, line)
	notable := slices.DeleteFunc(slices.Clone(d.ys), func(y int) bool { return y == line.y(50) })
	if want := []int{line.y(40), top, bottom, line.y(60)}; !slices.Equal(notable, want) || len(d.ys) > maxPoints+3 {
		t.Errorf("%d points, with %v off the level, want %v", len(d.ys), notable, want)
	}
}

func TestLabelsAreLeftOutWhereTheyDoNotFit(t *testing.T) {
	d := draw(t, Line{Low: 0, High: 100, Values: []float64{1, 2}, Bands: []Band{
		{From: -50, Name: "under", Tick: "-50"},
		{From: 0, Name: "wide", Tick: "0"},
		{From: 50, Name: "narrow", Tick: "50"},
		{From: 52, Name: "last", Tick: "52"},
		{From: 150, Name: "over", Tick: "150"},
	}})
	if want := []string{"0", "wide", "50", "last", "bout 0"}; !slices.Equal(d.Texts[:len(want)], want) {
		t.Errorf("labelled %q, want %q first", d.Texts, want)
	}
}

func TestWordsStayText(t *testing.T) {
	const words = `"><b>Bo & Sons</b>`
	d := draw(t, Line{
		Summary: words, XLabel: words, YLabel: words, Label: func(int) string { return words },
		Low: 0, High: 1, Values: []float64{0, 1}, Bands: []Band{{Name: words, Tick: words}},
	})
	if want := slices.Repeat([]string{words}, 6); d.Summary != words || !slices.Equal(d.Texts, want) {
		t.Errorf("read back as %q and %q", d.Summary, d.Texts)
	}
}
