package cli_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

func night(winner string) string {
	return fmt.Sprintf("date = 1994-03-12\n[[bout]]\nwinner = %q\nloser = 'Thug'\n", winner)
}

func TestServeShowsDraftsAndWritesNothing(t *testing.T) {
	dir := t.TempDir()
	files := testcampaign.Files{"content/log.toml": night("Rosa"), "content/pages/soon.md": "+++\ndraft = true\n+++\nSoon."}
	files.Write(t, dir)
	serve := keepRunning(t, "-C", dir, "serve", "--port", "0")
	if page, err := fetch(serve.address() + "pages/soon.html"); err != nil || !strings.Contains(page, ">Draft<") {
		t.Errorf("the draft is %q, %v", page, err)
	}
	if page, err := fetch(keepRunning(t, "-C", dir, "serve", "--port", "0", "--gm", "--as-of", "1994-01-01").address()); err != nil ||
		!strings.Contains(page, "GM's edition") || strings.Contains(page, "Rosa") {
		t.Errorf("the GM's front page, before the bout, is %q, %v", page, err)
	}
	files["content/log.toml"] = night("Teo")
	files.Write(t, dir)
	serve.await(`(?m)^\d\d:\d\d:\d\d content/log.toml changed\. Ready in \S+s: 1 bout\.$`)
	serve.stop()
	if !maps.Equal(files, testcampaign.Read(t, dir)) || !strings.HasSuffix(serve.String(), "Stopped.\n") {
		t.Errorf("it wrote something, or did not end cleanly:\n%s", serve)
	}
}

func TestWatchingStartsOnABrokenCampaign(t *testing.T) {
	skipIfShort(t)
	dir := t.TempDir()
	testcampaign.Files{"content/log.toml": night("Rosa") + "secert = true\n"}.Write(t, dir)
	build := keepRunning(t, "-C", dir, "build", "--watch")
	build.await(`(?s)content/log.toml:5:1: error: .* Found 1 error in \S+ Nothing was written\.`)
	testcampaign.Files{"content/log.toml": night("Rosa")}.Write(t, dir)
	build.await(`changed\. Built in `)
	if testcampaign.Read(t, dir)["public/fighters/rosa.html"] == "" {
		t.Error("the site was not built")
	}
}

func TestBuildWatchMendsItsFolderUnasked(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	dir := t.TempDir()
	testcampaign.Files{"content/log.toml": night("Rosa")}.Write(t, dir)
	build, page := keepRunning(t, "-C", dir, "build", "--watch"), filepath.Join(dir, "public/fighters/winnie.html")
	testcampaign.Files{"public/fighters/winnie.html": "Mine."}.Write(t, dir)
	testcampaign.Files{"content/log.toml": night("Winnie")}.Write(t, dir)
	build.await(`Failed to write`)
	for _, removed := range []string{page, filepath.Join(dir, "public")} {
		eventually(t, func() error { return os.RemoveAll(removed) })
		eventually(t, func() error {
			_, err := os.Stat(page)
			return err
		})
	}
}

// meddler changes a campaign at random, and always leaves it valid in the end.
type meddler struct {
	*rand.Rand
	t   *testing.T
	dir string
}

func (m meddler) must(err error) {
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m meddler) meddle(step int) {
	files := testcampaign.Read(m.t, m.dir)
	logs := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return !strings.HasPrefix(name, "content/bouts/") })
	fresh := fmt.Sprintf("content/bouts/%d/deep/%d.toml", m.IntN(4), step)
	if len(logs) < 3 {
		testcampaign.Files{fresh: night("Newcomer")}.Write(m.t, m.dir)
		return
	}
	name := logs[m.IntN(len(logs))]
	log := filepath.Join(m.dir, name)
	longer := files[name] + fmt.Sprintf("[[bout]]\nwinner = 'Fighter %d'\nloser = 'Thug %d'\n", m.IntN(8), step)
	save := func(name, text string) { testcampaign.Files{name: text}.Write(m.t, m.dir) }
	[]func(){
		func() { save(name, longer) },
		func() { save(fresh, night("Newcomer")) },
		func() { save(name, "[[bout"); save(name, longer) },
		func() { save(name+".tmp", longer); m.must(os.Rename(log+".tmp", log)) },
		func() { m.must(os.Remove(log)); save(name, longer) },
		func() { m.must(os.Remove(log)) },
		func() { m.must(os.RemoveAll(filepath.Dir(log))) },
		func() { m.must(os.Rename(filepath.Dir(log), fmt.Sprint(filepath.Dir(log), "-", step))) },
		func() { save("content/pages/news.md", fmt.Sprint("![Step](../ring.png) ", step)) },
		func() { save("content/ring.png", testcampaign.Picture(1+step)) },
		func() { save("templates/page.html", fmt.Sprint("<h1>{{.Title}}</h1>{{.Text}}", step)) },
		func() { m.must(os.RemoveAll(filepath.Join(m.dir, "templates"))) },
		func() {
			m.must(os.RemoveAll(filepath.Join(m.dir, "content")))
			files[name] = longer
			files.Write(m.t, m.dir)
		},
	}[m.IntN(13)]()
}

var reloadScript = regexp.MustCompile(`<script src="/_fightsheet/[^>]*></script>`)

func TestAfterRandomEditsAllEqualsACleanBuild(t *testing.T) {
	skipIfShort(t)
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			dir, watched, files := t.TempDir(), t.TempDir(), testcampaign.Circuit(80)
			files["ring.png"] = testcampaign.Picture(1)
			files.Write(t, filepath.Join(dir, "content"))
			address := keepRunning(t, "-C", dir, "serve", "--port", "0").address()
			keepRunning(t, "-C", dir, "build", "--watch", "--out", watched)

			var readers sync.WaitGroup
			var over atomic.Bool
			defer readers.Wait()
			defer over.Store(true)
			for _, page := range []string{"", "rankings/index.html"} {
				readers.Go(func() {
					for !over.Load() {
						if _, err := fetch(address + page); err != nil {
							t.Error(err)
							return
						}
					}
				})
			}
			m, seen := meddler{rand.New(rand.NewPCG(seed, 4)), t, dir}, testcampaign.Files{}
			for step := range 24 {
				m.meddle(step)
				if step%6 == 5 {
					clean := t.TempDir()
					mustRun(t, "-C", dir, "build", "--out", clean)
					want := testcampaign.Read(t, clean)
					maps.Copy(seen, want)
					eventually(t, func() error { return compareServed(address, want, seen) })
					eventually(t, func() error { return compareFolder(watched, want) })
				}
			}
		})
	}
}

// compareServed also expects that what was once seen, and is not wanted, is gone.
func compareServed(address string, want, seen testcampaign.Files) error {
	for name := range seen {
		got, err := fetch(address + name)
		switch text, wanted := want[name]; {
		case strings.HasPrefix(name, "."):
		case !wanted && err == nil:
			return fmt.Errorf("%s is still served", name)
		case wanted && (reloadScript.ReplaceAllString(got, "") != text || (got != text) != (path.Ext(name) == ".html")):
			return fmt.Errorf("%s is served as:\n%s\nand built as:\n%s", name, got, text)
		}
	}
	return nil
}

// compareFolder reads a folder that may be changing.
func compareFolder(dir string, want testcampaign.Files) error {
	count := 0
	err := filepath.WalkDir(dir, func(name string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		count++
		if data, _ := os.ReadFile(name); string(data) != want[filepath.ToSlash(name[len(dir)+1:])] {
			return fmt.Errorf("%s is not as a clean build has it", name)
		}
		return nil
	})
	if err == nil && count != len(want) {
		return fmt.Errorf("the folder has %d files, and a clean build %d", count, len(want))
	}
	return err
}
