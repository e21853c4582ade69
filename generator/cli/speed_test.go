package cli_test

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"fightsheet/generator/internal/testcampaign"
)

// BenchmarkSpeed times a cold build of each campaign and then, under serve, the
// whole way from a save to the changed front page in hand: with a second between
// saves, and with none. Last, it times a change at the desk.
func BenchmarkSpeed(b *testing.B) {
	for _, campaign := range []struct {
		name  string
		files func() testcampaign.Files
	}{
		{"demo", func() testcampaign.Files { return testcampaign.Read(b, "../../content") }},
		{"10000", func() testcampaign.Files { return testcampaign.Circuit(10000) }},
		{"100000", func() testcampaign.Files { return testcampaign.Circuit(100000) }},
	} {
		b.Run(campaign.name, func(b *testing.B) {
			dir, files := b.TempDir(), campaign.files()
			files.Write(b, filepath.Join(dir, "content"))
			b.Run("cold-build", func(b *testing.B) { benchmarkBuilds(b, dir) })
			b.Run("save-to-page", func(b *testing.B) { benchmarkSaves(b, dir, files, time.Second) })
			b.Run("saves-in-a-row", func(b *testing.B) { benchmarkSaves(b, dir, files, 0) })
			b.Run("change-at-desk", func(b *testing.B) { benchmarkDesk(b, files) })
		})
	}
}

// BenchmarkIssues times a cold build of 100,000 bouts with no issues, and with 500.
func BenchmarkIssues(b *testing.B) {
	dir := b.TempDir()
	testcampaign.Circuit(100000).Write(b, filepath.Join(dir, "content"))
	for _, count := range []int{0, 500} {
		testcampaign.Issues(count).Write(b, filepath.Join(dir, "content"))
		b.Run(fmt.Sprint(count), func(b *testing.B) { benchmarkBuilds(b, dir) })
	}
}

// BenchmarkShapes times a cold build of each lopsided campaign.
func BenchmarkShapes(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(testcampaign.Shapes)) {
		b.Run(name, func(b *testing.B) {
			dir := b.TempDir()
			testcampaign.Shapes[name]().Write(b, filepath.Join(dir, "content"))
			benchmarkBuilds(b, dir)
		})
	}
}

func benchmarkBuilds(b *testing.B, dir string) {
	out := b.TempDir()
	for b.Loop() {
		mustRun(b, "-C", dir, "build", "--out", out)
		b.StopTimer()
		if err := os.RemoveAll(out); err != nil {
			b.Fatal(err)
		}
		b.StartTimer()
	}
}

func benchmarkSaves(b *testing.B, dir string, files testcampaign.Files, pause time.Duration) {
	logs := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return !strings.HasPrefix(name, "bouts/") })
	defer testcampaign.Files{logs[0]: files[logs[0]]}.Write(b, filepath.Join(dir, "content"))
	address := keepRunning(b, "-C", dir, "serve", "--port", "0").address()
	tab, _, err := websocket.Dial(b.Context(), address+"_fightsheet/live", nil)
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = tab.CloseNow() }()
	hear := func() {
		if _, _, err := tab.Read(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
	hear()
	for n := 0; b.Loop(); n++ {
		b.StopTimer()
		time.Sleep(pause)
		b.StartTimer()
		// The oldest card changes, so that every later figure may.
		name := fmt.Sprint("Newcomer ", n)
		added := fmt.Sprintf("\n[[bout]]\nwinner = %q\nloser = 'Nobody'\n[[fighter]]\nname = %[1]q\nplayer = 'Sam'\n", name)
		testcampaign.Files{logs[0]: files[logs[0]] + added}.Write(b, filepath.Join(dir, "content"))
		hear()
		if page, err := fetch(address); err != nil || !strings.Contains(page, name) {
			b.Fatalf("%s is not on the front page: %v", name, err)
		}
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-held")
}

// benchmarkDesk times the whole way from sending a bout to having the page that says what it moved, with a second between bouts.
func benchmarkDesk(b *testing.B, files testcampaign.Files) {
	dir := b.TempDir()
	files.Write(b, filepath.Join(dir, "content"))
	desk := keepRunning(b, "-C", dir, "desk", "--port", "0", "--open=false").address()
	address := desk + "night"
	for _, page := range []string{address, desk + "players/"} { // the preview then reads each save too, as it does beside a real desk
		if _, err := fetch(page); err != nil {
			b.Fatal(err)
		}
	}
	for n := 0; b.Loop(); n++ {
		b.StopTimer()
		time.Sleep(time.Second)
		b.StartTimer()
		// The names are far apart, or the desk would ask whether one is a slip for another.
		name := "Newcomer " + strings.Repeat(string(rune('A'+n%26)), 6+n/26*4)
		response, err := http.PostForm(address, url.Values{
			"form": {"pick"}, "once": {name}, "do": {"save"}, "winner": {name}, "loser": {"Nobody"},
		})
		if err != nil {
			b.Fatal(err)
		}
		page, err := io.ReadAll(response.Body)
		_ = response.Body.Close() // only read
		if err != nil || !response.Request.URL.Query().Has("done") || !strings.Contains(string(page), name) {
			b.Fatalf("%s was not logged: %v\n%s", name, err, page)
		}
	}
}
