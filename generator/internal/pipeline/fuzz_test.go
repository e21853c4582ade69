package pipeline_test

import (
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/txtar"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/testcampaign"
)

// seedWith seeds a fuzz test with every file in TestProblems' archives that has the given extension.
func seedWith(f *testing.F, extension string) {
	names, _ := filepath.Glob("testdata/*.txtar") // the pattern is sound
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range archive.Files {
			if path.Ext(file.Name) == extension {
				f.Add(string(file.Data))
			}
		}
	}
}

// survive takes any campaign as far as it will go, in both editions, and returns the
// players' site if there is one. Each problem must point at the line that it quotes.
func survive(t *testing.T, files testcampaign.Files) built {
	result := pipeline.Run(pipeline.Source{Content: files.FS()}, pipeline.Options{Pages: true})
	for _, p := range result.Problems {
		checkPosition(t, files, p)
	}
	if strings.ContainsFunc(result.Problems.String(), func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
		t.Errorf("a control character would reach the terminal: %q", result.Problems.String())
	}
	if result.Problems.Failed() {
		return nil
	}
	build(t, files, pipeline.Options{GM: true})
	return render(t, result)
}

func checkPosition(t *testing.T, files testcampaign.Files, p problem.Problem) {
	data, known := files[strings.TrimPrefix(p.File, "content/")]
	text, _, _ := plaintext.Decode([]byte(data), nil) // a fault leaves what text there is
	lines := strings.Split(text, "\n")
	fits := known && 1 <= p.Line && p.Line <= len(lines)
	if fits {
		line := lines[p.Line-1]
		fits = 1 <= p.Column && p.Column <= utf8.RuneCountInString(line)+1 && strings.Contains(line, p.Typed)
	}
	if !fits {
		t.Errorf("%s is no place for %q, quoting %q", p.Position, p.Message, p.Typed)
	}
}

func FuzzLog(f *testing.F) {
	slow(f)
	seedWith(f, ".toml")
	for _, text := range testcampaign.Read(f, "../../cli/testdata/format-1/content/bouts") {
		f.Add("fighter = [{ name = 'Flint', player = 'Robin' }]\n" + text)
	}
	f.Fuzz(func(t *testing.T, text string) { survive(t, testcampaign.Files{"campaign.toml": text}) })
}

const oneBout = "bout = [{ date = 1994-03-12, winner = 'Rosa', loser = 'Teo' }]\n"

// FuzzProse covers front matter, hidden spans and links.
func FuzzProse(f *testing.F) {
	slow(f)
	seedWith(f, ".md")
	f.Add("# [[Rosa|<script>]] %% a %%\n\n| [[Teo|b]] |\n|-|\n![c](//d) [e](javascript:f) [g](../index.html) <!-- h -->")
	f.Fuzz(func(t *testing.T, text string) {
		site := survive(t, testcampaign.Files{
			"log.toml":    oneBout,
			"pages/a.md":  text,
			"issues/1.md": "+++\ndate = 1994-03-12\n+++\n" + text,
		})
		_, page, _ := strings.Cut(site["pages/a.html"], "<main")
		for _, live := range []string{"<script", `href="javascript:`, "<mark"} {
			if strings.Contains(strings.ToLower(page), live) {
				t.Errorf("the page has %s:\n%s", live, page)
			}
		}
	})
}

func FuzzRecord(f *testing.F) {
	for _, seed := range []string{"20-15-2", "20 – 15", "99999-99999-99999", "100000-0", "0-0", "-1-2", "٢-٣", "2/1/0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if strings.ContainsAny(typed, "'\n\r") {
			return
		}
		files := testcampaign.Files{"log.toml": "[[fighter]]\nname = 'Rosa'\nrecord = '" + typed + "'\n"}
		result := pipeline.Run(pipeline.Source{Content: files.FS()}, pipeline.Options{})
		if result.Problems.Failed() {
			return
		}
		record := result.History.Tables()[0].Rows[0].Record
		numbers := digitRuns.FindAllStringSubmatch(campaign.Tidy(typed)+" 0", -1)
		if want := numbers[0][1] + "-" + numbers[1][1] + "-" + numbers[2][1]; record.String() != want {
			t.Errorf("%q is read as %s", typed, record)
		}
	})
}

var digitRuns = regexp.MustCompile(`0*(\d+)`)
