package pipeline_test

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/publish/export"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/letter"
	"fightsheet/generator/internal/testcampaign"
)

// built is a site's files, by address.
type built map[string]string

// slow leaves a test out of a short run.
func slow(t testing.TB) {
	if testing.Short() {
		t.Skip("it builds many sites")
	}
}

// seeds returns how many campaigns a property is tried on: the full number, or one in a short run.
func seeds(full uint64) uint64 {
	if testing.Short() {
		return 1
	}
	return full
}

// run reads a campaign that must have no errors.
func run(t testing.TB, content testcampaign.Files, options pipeline.Options) *pipeline.Result {
	t.Helper()
	options.Pages = true
	result := pipeline.Run(pipeline.Source{Content: content.FS()}, options)
	if result.Problems.Failed() {
		t.Fatalf("the campaign does not build:\n%s", result.Problems)
	}
	return result
}

// build reads a campaign, and renders every file of its site.
func build(t testing.TB, content testcampaign.Files, options pipeline.Options) built {
	t.Helper()
	return render(t, run(t, content, options))
}

// handedOut is all that the players can be given: their site, and each issue in
// every format, under exports/.
func handedOut(t testing.TB, content testcampaign.Files) built {
	t.Helper()
	return withExports(t, run(t, content, pipeline.Options{}))
}

func withExports(t testing.TB, result *pipeline.Result) built {
	t.Helper()
	files := render(t, result)
	maps.Copy(files, exports(t, result))
	return files
}

func exports(t testing.TB, result *pipeline.Result) built {
	t.Helper()
	files := built{}
	for _, issue := range result.History.Issues {
		l, err := letter.New(result.History, result.Theme, issue)
		if err != nil {
			t.Fatal(err)
		}
		for format, write := range export.Formats {
			data, err := write(l)
			if err != nil {
				t.Fatal(err)
			}
			files[fmt.Sprintf("exports/%d.%s", issue.Number, format)] = string(data)
		}
	}
	return files
}

func render(t testing.TB, result *pipeline.Result) built {
	t.Helper()
	var mutex sync.Mutex
	files := built{}
	err := site.RenderAll(result.Files, func(address string, data []byte) error {
		mutex.Lock()
		defer mutex.Unlock()
		files[address] = string(data)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(files) != len(result.Files) {
		t.Fatalf("%d files share %d addresses", len(result.Files), len(files))
	}
	return files
}

// difference describes the first way in which two sites differ, if they do.
func (b built) difference(other built) string {
	names := slices.Sorted(maps.Keys(b))
	otherNames := slices.Sorted(maps.Keys(other))
	if d := diff.Diff("one", []byte(strings.Join(names, "\n")), "other", []byte(strings.Join(otherNames, "\n"))); d != nil {
		return string(d)
	}
	for _, name := range names {
		if b[name] != other[name] {
			return string(diff.Diff(name, []byte(b[name]), name, []byte(other[name])))
		}
	}
	return ""
}

// mustHave stops a test whose campaign lacks what it is meant to try.
func (b built) mustHave(t *testing.T, address string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(b[address], text) {
			t.Fatalf("%s has no %q", address, text)
		}
	}
}

func isText(name string) bool { return path.Ext(name) == ".toml" || path.Ext(name) == ".md" }

func demo(t testing.TB) testcampaign.Files { return testcampaign.Read(t, "../../../content") }

func BenchmarkBuildInMemory(b *testing.B) {
	source := pipeline.Source{Content: testcampaign.Circuit(10000).FS()}
	for b.Loop() {
		result := pipeline.Run(source, pipeline.Options{Pages: true})
		if err := site.RenderAll(result.Files, func(string, []byte) error { return nil }); err != nil || result.Problems.Failed() {
			b.Fatal(err, result.Problems)
		}
	}
}

func TestLongListsOfBookingsAndResolveArePaged(t *testing.T) {
	log := "date = 1994-03-12\nfighter = [{ name = 'Rosa', player = 'Sam', manager = 'Boss' }]\n[[bout]]\nwinner = 'Ann'\nloser = 'Bo'\n"
	for n := range 130 {
		log += fmt.Sprintf("[[bout]]\ndate = 1995-01-01\nbetween = ['Rosa', 'Thug %d']\n", n)
	}
	for n := range 130 {
		log += fmt.Sprintf("[[resolve]]\nfighter = 'Rosa'\nstory = 'Story %d'\ndice = [9]\nnotes = 'Vignette %[1]d.'\n", n)
	}
	site := handedOut(t, testcampaign.Files{"log.toml": log})
	for _, item := range []string{`<a href="../fighters/thug-`, "Vignette "} {
		first, second := strings.Count(site["fighters/rosa.html"], item), strings.Count(site[address.Paged("fighters/rosa.html", 2)], item)
		if first != 100 || second != 30 {
			t.Errorf("the two pages have %d and %d of %s", first, second, item)
		}
	}
	if !strings.Contains(site["managers/boss.html"], "124 more bookings") {
		t.Error("the report does not lead to the rest of the bookings")
	}
}
