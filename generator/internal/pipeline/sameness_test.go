package pipeline_test

import (
	"bytes"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/theme"
	"fightsheet/generator/internal/testcampaign"
)

var (
	keyOrTable = regexp.MustCompile(`(?m)^(\w+ =|\[\[(bout|bout\.turn|bout\.resolve|resolve|fighter|manager|team|career)\]\])`)
	fighting   = regexp.MustCompile(`(?m)^(winner|loser) = "Inés Barragán"`)
)

func TestHoweverFilesAreSavedTheSiteIsTheSame(t *testing.T) {
	slow(t)
	want := build(t, demo(t), pipeline.Options{})
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			saved, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			if err != nil {
				t.Fatal(err)
			}
			return saved
		}
	}
	for name, save := range map[string]func(string) string{
		"BOM":                 func(text string) string { return "\ufeff" + text },
		"CRLF":                func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16 little":       utf16(unicode.LittleEndian),
		"UTF-16 big":          utf16(unicode.BigEndian),
		"decomposed accents":  norm.NFD.String,
		"no last line end":    strings.TrimSpace,
		"keys in capitals":    func(text string) string { return keyOrTable.ReplaceAllStringFunc(text, strings.ToUpper) },
		"a name in lowercase": func(text string) string { return fighting.ReplaceAllStringFunc(text, strings.ToLower) },
	} {
		files := demo(t)
		changed := false
		for path, text := range files {
			if isText(path) {
				files[path] = save(text)
				changed = changed || files[path] != text
			}
		}
		if d := want.difference(build(t, files, pipeline.Options{})); d != "" || !changed {
			t.Errorf("%s (changed a file: %v):\n%s", name, changed, d)
		}
	}
}

func TestTheMachineDoesNotShowInTheSite(t *testing.T) {
	slow(t)
	want := build(t, demo(t), pipeline.Options{})
	defer func(zone *time.Location, cores int) {
		time.Local = zone
		runtime.GOMAXPROCS(cores)
	}(time.Local, runtime.GOMAXPROCS(0))
	for cores, hours := range map[int]int{1: 14, 7: -12} {
		time.Local = time.FixedZone("", hours*3600)
		runtime.GOMAXPROCS(cores)
		if d := want.difference(build(t, demo(t), pipeline.Options{})); d != "" {
			t.Errorf("with %d cores, %d hours from Greenwich:\n%s", cores, hours, d)
		}
	}
}

func TestTheOrderOfRenderingDoesNotShowInAPage(t *testing.T) {
	slow(t)
	look := testcampaign.Files{
		"mine.html":    `{{define "mine"}}{{.}}{{end}}`,
		"card.html":    `<i title="{{template "mine" .Later}}"></i>`,
		"fighter.html": `{{template "mine" .Face}}`,
	}
	var sites [2]testcampaign.Files
	for n := range sites {
		// Without Pages, nothing has been rendered yet.
		result := pipeline.Run(pipeline.Source{Content: demo(t).FS()}, pipeline.Options{})
		files := site.Plan(result.History, theme.Load(look.FS(), locale.English(), &result.Problems))
		if n == 1 {
			slices.Reverse(files)
		}
		sites[n] = testcampaign.Files{}
		for _, file := range files {
			var page bytes.Buffer
			if err := file.Render(&page); err != nil {
				t.Fatal(err)
			}
			sites[n][file.Address] = page.String()
		}
	}
	if !maps.Equal(sites[0], sites[1]) {
		t.Error("the site differs when its pages are rendered backwards")
	}
}

func TestAnAssetMustHaveANameThatCanBeLinkedTo(t *testing.T) {
	var problems problem.List
	theme.Load(testcampaign.Files{"assets/caf\xe9.png": "x"}.FS(), locale.English(), &problems)
	if !strings.Contains(problems.String(), "old encoding") {
		t.Errorf("got %s", problems)
	}
}
