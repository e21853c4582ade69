package cli_test

import (
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"fightsheet/generator/internal/testcampaign"
)

// logsIn returns the files that a build would read.
func logsIn(t *testing.T, dir string) testcampaign.Files {
	files := testcampaign.Read(t, filepath.Join(dir, "content"))
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, ".") })
	return files
}

func TestAddKeepsEveryByteOfTheLog(t *testing.T) {
	const booking = "# Jose\u0301's night\ndate = 1994-03-12   # wet\n\n[[Bout]]\n\tBetween = ['Ann',\n\t\t'Bo'] # at last\n"
	const before = booking + "# no end"
	const after = booking + "\twinner = \"Bo\"\n\tby = \"KO\"\n# no end\n\n[[bout]]\nwinner = \"林\"\nloser = \"Ann\"\n"
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "a BOM": unicode.UTF8BOM,
		"UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "big-endian": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			encode := func(text string) testcampaign.Files {
				data, err := saved.NewEncoder().String(strings.ReplaceAll(text, "\n", lineEnd))
				if err != nil {
					t.Fatal(err)
				}
				return testcampaign.Files{"night.toml": data}
			}
			dir := t.TempDir()
			encode(before).Write(t, filepath.Join(dir, "content"))
			mustRun(t, "-C", dir, "add", "Bo beat Ann by KO")
			mustRun(t, "-C", dir, "add", "林 beat Ann")
			if got := logsIn(t, dir); !maps.Equal(got, encode(after)) {
				t.Errorf("%s with %q gives %q", name, lineEnd, got)
			}
		}
	}
}

func TestAddsAtOnceLoseNoBout(t *testing.T) {
	const writers = 12
	dir := t.TempDir()
	testcampaign.Files{"content/campaign.toml": "today = 1994-03-12"}.Write(t, dir)
	var group sync.WaitGroup
	for n := range writers {
		group.Go(func() {
			command := exec.Command("fightsheet", "-C", dir, "add", fmt.Sprintf("Champ beat Thug %d", n))
			if said, err := command.CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, said)
			}
		})
	}
	group.Wait()
	if log := logsIn(t, dir)["bouts/1994-03-12.toml"]; strings.Count(log, "[[bout]]") != writers {
		t.Errorf("the log has:\n%s", log)
	}
}

func TestASitesBoutsImportAsTheSameBouts(t *testing.T) {
	skipIfShort(t)
	awkward := testcampaign.Files{"log.toml": `date = 1994-03-12
event = "=1+1"
bout = [
  { winner = ["@Ann", "'-Bo", "+Cy"], loser = "Salt & Pepper", by = "-", belt = ["A/B", "Tin"] },
  { winner = "draw", loser = "first", move = 'The "Big" One, again', venue = "Pier; Nine" },
  { winner = "draw", loser = "first", move = 'The "Big" One, again', venue = "Pier; Nine" },
  { between = ["Salt", "Pepper"], result = "no contest", exhibition = true, event = "" },
  { winner = "Salt", loser = "Bye", story = "One" }, { winner = "Total", loser = "007", story = "Two", by = "Quick draw" },
  { between = ["Salt", "TBA"], date = 1994-04-01, tournament = "Cup", format = "knockout", stage = "Final" },
]`}
	for name, content := range map[string]testcampaign.Files{"demo": testcampaign.Read(t, "../../content"), "awkward": awkward} {
		for folder, edition := range map[string]string{"public": "--gm=false", "private": "--gm"} {
			from, to := t.TempDir(), t.TempDir()
			content.Write(t, filepath.Join(from, "content"))
			testcampaign.Files{"content/campaign.toml": content["campaign.toml"]}.Write(t, to)
			mustRun(t, "-C", from, "build", edition)
			mustRun(t, "-C", to, "import", filepath.Join(from, folder, "data", "bouts.csv"))
			mustRun(t, "-C", to, "build", edition)
			var want strings.Builder
			for row := range strings.Lines(testcampaign.Read(t, filepath.Join(from, folder, "data"))["bouts.csv"]) {
				if !strings.Contains(row, "unnamed opponent") {
					want.WriteString(row)
				}
			}
			got := testcampaign.Read(t, filepath.Join(to, folder, "data"))["bouts.csv"]
			if got != want.String() || strings.Count(got, "\n") < 6 {
				t.Errorf("%s, %s:\n%s\nwant:\n%s", name, folder, got, &want)
			}
		}
	}
}

func TestImportReadsAPipe(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("its standard input has no name")
	}
	dir := t.TempDir()
	mustRun(t, "init", dir)
	command := exec.Command("fightsheet", "-C", dir, "import", "/dev/stdin")
	command.Stdin = strings.NewReader("date,winner,loser\n1995-03-04,Ann Lowe,Bo\n")
	if said, err := command.CombinedOutput(); err != nil || !strings.Contains(string(said), "Imported 1 bout") {
		t.Errorf("%v: %s", err, said)
	}
}
