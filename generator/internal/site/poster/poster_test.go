package poster

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/testcampaign"
)

func draw(t testing.TB, p Poster) string {
	var file bytes.Buffer
	if err := p.Draw(&file); err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(file.Bytes())); err != nil || size.Width != 1200 || size.Height != 630 {
		t.Fatalf("it is %d by %d: %v", size.Width, size.Height, err)
	}
	return file.String()
}

func TestOnlyWhatTheFontHasIsSpelt(t *testing.T) {
	for typed, want := range map[string]string{
		"Inés Barragán": "INÉS BARRAGÁN", "Ольга": "ОЛЬГА", "Nguyễn": "NGUYỄN", "Ｆull width": "FULL WIDTH", "Big 🥊 Sam": "BIG SAM",
		"林美玲": "", "Rosa beat ليلى": "", "🥊": "",
	} {
		if got := spell(typed); got != want {
			t.Errorf("%q is spelt %q, want %q", typed, got, want)
		}
	}
	if draw(t, Poster{Headlines: []string{"林美玲", "Mei"}, Lines: []string{"Rosa beat 林美玲"}}) != draw(t, Poster{Headlines: []string{"Mei"}}) {
		t.Error("a name that the font lacks leaves a trace")
	}
}

func TestEachChangeGivesAnotherPictureAndName(t *testing.T) {
	long := strings.Repeat("W", 200)
	pictures, names := map[string]bool{}, map[string]bool{}
	all := []Poster{
		{}, {Site: "A"}, {Strip: "A"}, {Headlines: []string{"A"}},
		{Lines: []string{"A"}}, {Lines: []string{"A", "B"}}, {Lines: []string{"A B"}},
		{Site: long, Strip: long, Headlines: []string{strings.Repeat(long+" ", 9)}, Lines: []string{long, long, long, long}},
		{Portrait: &campaign.Image{Name: "a.png", Bytes: []byte(testcampaign.Picture(3))}},
	}
	for _, p := range all {
		pictures[draw(t, p)] = true
		names[p.Name()] = true
	}
	if len(pictures) != len(all) || len(names) != len(all) {
		t.Errorf("%d posters give %d pictures and %d names", len(all), len(pictures), len(names))
	}
}

func BenchmarkDraw(b *testing.B) {
	for b.Loop() {
		draw(b, Poster{
			Site:      "The Fight Sheet",
			Strip:     "12 March 1994",
			Headlines: []string{"Midnight at the Depot"},
			Lines:     []string{"Rosa Quill beat Teo Marsh"},
		})
	}
}
