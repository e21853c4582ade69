package pipeline_test

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"testing"
	"weak"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history/standings"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

const cachedBout = "[[bout]]\ndate = 1994-03-12\nwinner = 'Rosa Quill'\nloser = 'Teo Marsh'\n"

func TestASavedChangeIsNotWorkedOutAgain(t *testing.T) {
	cache, files := &pipeline.Cache{}, testcampaign.Files{"a.toml": cachedBout}
	const more = "[[bout]]\ndate = 1994-03-13\nwinner = 'Teo Marsh'\nloser = 'Rosa Quill'\n"
	proposed := pipeline.Run(pipeline.Source{Content: files.FS()},
		pipeline.Options{Cache: cache, Unsaved: map[string][]byte{"b.toml": []byte(more)}})
	files["b.toml"] = more
	saved := pipeline.Run(pipeline.Source{Content: files.FS()}, pipeline.Options{Cache: cache})
	if saved.History == nil || saved.History != proposed.History {
		t.Errorf("the history was replayed twice, or not at all:\n%s", saved.Problems)
	}
}

func TestACacheChangesNoResult(t *testing.T) {
	const secret = "[[bout]]\ndate = 1994-03-11\nwinner = 'Ines Vale'\nloser = 'Teo Marsh'\nsecret = true\n"
	describe := func(r *pipeline.Result) string {
		out := bytes.NewBufferString(fmt.Sprint(r.Problems, r.Today, r.HeldBack))
		if r.History != nil {
			if err := standings.JSON(out, r.History, r.History.Tables()); err != nil {
				t.Fatal(err)
			}
		}
		return out.String()
	}
	cache, earlier := &pipeline.Cache{}, edition.Options{AsOf: 19940311}
	for _, files := range []testcampaign.Files{
		{"a.toml": cachedBout},
		{"a.toml": cachedBout, "b.toml": secret},
		{"a.toml": cachedBout, "b.toml": "# moved down\n" + secret},
		{"a.toml": cachedBout, "b.toml": cachedBout},
		{"a.toml": cachedBout, "b.toml": "[[bout"},
		{"a.toml": cachedBout + "by = 'KO'\n"},
		{"a.toml": cachedBout + "by = 'KO'\n", "notes.docx": "not read"},
	} {
		for _, options := range []pipeline.Options{
			{}, {GM: true}, {Strict: true}, {}, {Options: earlier}, {Options: earlier, GM: true}, {},
		} {
			source := pipeline.Source{Content: files.FS()}
			want := describe(pipeline.Run(source, options))
			options.Cache = cache
			if got := describe(pipeline.Run(source, options)); got != want {
				t.Fatalf("with %+v, %v gives:\n%s\nand with no cache:\n%s", options, files, got, want)
			}
		}
	}
}

// A large build would otherwise take a third more memory, and its collector would go through every log each time.
func TestASiteDoesNotKeepItsCampaignInMemory(t *testing.T) {
	cache := &pipeline.Cache{}
	source := pipeline.Source{Content: os.DirFS("../../../content")}
	// Both runs get the same logs from the cache.
	logs := lists.Map(pipeline.Run(source, pipeline.Options{Cache: cache}).Campaign.Logs, weak.Make)
	built := pipeline.Run(source, pipeline.Options{Cache: cache, Pages: true})
	*cache = pipeline.Cache{}
	runtime.GC()
	for _, log := range logs {
		if kept := log.Value(); kept != nil {
			t.Errorf("%s is still in memory", kept.Path)
		}
	}
	if len(built.Files) == 0 {
		t.Fatalf("there is no site:\n%s", built.Problems)
	}
}
