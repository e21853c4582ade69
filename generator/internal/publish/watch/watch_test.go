package watch_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/publish/watch"
	"fightsheet/generator/internal/testcampaign"
)

// brisk never polls, so that a test passes only if events are heard.
var brisk = watch.Pace{
	Quiet:   5 * time.Millisecond,
	Busy:    time.Second,
	Gone:    20 * time.Millisecond,
	Emptied: 20 * time.Millisecond,
	Poll:    time.Hour,
}

const logFile = "content/bouts/1994/night.toml"

func win(name string) string {
	return fmt.Sprintf("date = 1994-03-12\n[[bout]]\nwinner = %q\nloser = 'Thug'\n", name)
}

// watched is a campaign in the working folder, with a watcher on it.
type watched struct {
	*testing.T
	updates chan watch.Update
}

func start(t *testing.T, w *watch.Watcher, files testcampaign.Files) watched {
	t.Chdir(t.TempDir())
	files.Write(t, ".")
	d, ended := watched{t, make(chan watch.Update, 1000)}, make(chan error)
	w.Dir, w.Options = ".", pipeline.Options{Pages: true}
	go func() {
		ended <- w.Run(t.Context(), func(u watch.Update) error {
			d.updates <- u
			return nil
		})
	}()
	t.Cleanup(func() { d.must(<-ended) })
	return d
}

func startOnAnn(t *testing.T, w *watch.Watcher) watched {
	d := start(t, w, testcampaign.Files{logFile: win("Ann")})
	d.await("Ann")
	return d
}

func (d watched) must(errs ...error) {
	d.Helper()
	if err := errors.Join(errs...); err != nil {
		d.Fatal(err)
	}
}

func (d watched) save(name, text string) { testcampaign.Files{name: text}.Write(d, ".") }

func (d watched) next() watch.Update {
	d.Helper()
	select {
	case u := <-d.updates:
		return u
	case <-time.After(time.Minute):
		d.Fatal("the change was never noticed")
		return watch.Update{}
	}
}

func winners(u watch.Update) string {
	if u.Problems.Failed() {
		return "error"
	}
	var names []string
	for _, b := range u.History.Bouts {
		names = append(names, b.Winners()[0].Fighter.Name.Text)
	}
	return strings.Join(names, " ")
}

// await skips updates until these are the winners.
func (d watched) await(want string) {
	d.Helper()
	for got := winners(d.next()); got != want; got = winners(d.next()) {
		d.Logf("waiting for %q, and passing over %q", want, got)
	}
}

func TestEveryWayOfSavingIsFollowed(t *testing.T) {
	// Each makes Bea the winner, and returns where her bout is then.
	ways := map[string]func(d watched) string{
		"in place": func(d watched) string {
			d.save(logFile, win("Bea"))
			return logFile
		},
		"in place, keeping the size and the time stamp": func(d watched) string {
			old := time.Now().Add(-time.Hour)
			d.save(logFile, win("Eve"))
			d.must(os.Chtimes(logFile, old, old))
			d.await("Eve")
			d.save(logFile, win("Bea"))
			d.must(os.Chtimes(logFile, old, old))
			return logFile
		},
		"by rename": func(d watched) string {
			d.save(logFile+".tmp", win("Bea"))
			d.must(os.Rename(logFile+".tmp", logFile))
			return logFile
		},
		"by delete and create": func(d watched) string {
			d.must(os.Remove(logFile))
			d.save(logFile, win("Bea"))
			return logFile
		},
		"in a new folder": func(d watched) string {
			d.must(os.RemoveAll("content/bouts"))
			d.await("")
			d.save("content/a/b/c/night.toml", win("Bea"))
			return "content/a/b/c/night.toml"
		},
		"in a renamed folder": func(d watched) string {
			d.must(os.Rename("content/bouts", "content/fights"))
			d.await("Ann")
			d.save("content/fights/1994/night.toml", win("Bea"))
			return "content/fights/1994/night.toml"
		},
		"with content swapped": func(d watched) string {
			d.save("new/bouts/1994/night.toml", win("Bea"))
			d.must(os.Rename("content", "old"), os.Rename("new", "content"))
			return logFile
		},
		"with content gone for a while": func(d watched) string {
			d.must(os.Rename("content", "old"))
			d.await("error")
			d.save(logFile, win("Bea"))
			return logFile
		},
		"among thousands of files": func(d watched) string {
			files := 2000
			if testing.Short() {
				files = 200
			}
			for n := range files {
				d.save(fmt.Sprintf("content/%d/%d.toml", n%40, n), "# nothing yet")
			}
			d.save(logFile, win("Bea"))
			return logFile
		},
	}
	for name, way := range ways {
		t.Run(name, func(t *testing.T) {
			d := startOnAnn(t, &watch.Watcher{Pace: brisk})
			file := way(d)
			d.await("Bea")
			d.save(file, win("Cat"))
			d.await("Cat")
		})
	}
}

func TestAPollFindsWhatNoEventTells(t *testing.T) {
	pace := brisk
	pace.Poll = time.Millisecond
	d := startOnAnn(t, &watch.Watcher{Pace: pace, PollOnly: true})
	d.save(logFile, win("Bea"))
	d.await("Bea")
	d.save("content/more/night.toml", win("Cat"))
	d.await("Bea Cat")
}

// patient never takes a file that is gone, empty or shorter to be a finished save.
var patient = watch.Pace{Quiet: brisk.Quiet, Busy: brisk.Busy, Gone: time.Hour, Emptied: time.Hour, Shrunk: time.Hour, Poll: time.Hour}

func TestOnlyAFinishedSaveThatChangesSomethingIsReported(t *testing.T) {
	for name, distract := range map[string]func(d watched){
		"leftovers": func(d watched) {
			for _, name := range []string{
				".night.toml.swp", "night.toml~", "#night.toml#", "night.toml.bak", "night.toml.tmp.1", "Thumbs.db",
			} {
				d.save("content/bouts/1994/"+name, win("Eve"))
			}
			d.save("content/bouts/1994/4913", "") // how Vim tries a folder
		},
		"the same bytes":                 func(d watched) { d.save(logFile, win("Ann")) },
		"an unused picture":              func(d watched) { d.save("content/spare.png", testcampaign.Picture(1)) },
		"the output folder":              func(d watched) { d.save("public/index.html", "") },
		"an empty file":                  func(d watched) { d.save(logFile, "") },
		"half a file":                    func(d watched) { d.save(logFile, win("Ann")[:30]) },
		"half a file, cut between lines": func(d watched) { d.save(logFile, "date = 1994-03-12\n") },
		"half a longer file":             func(d watched) { d.save(logFile, win("Eve")+"secr") },
		"a file that's gone":             func(d watched) { d.must(os.Remove(logFile)) },
	} {
		t.Run(name, func(t *testing.T) {
			d := startOnAnn(t, &watch.Watcher{Pace: patient})
			distract(d)
			lulls := time.Duration(10)
			if testing.Short() {
				lulls = 4
			}
			time.Sleep(lulls * patient.Quiet) // long enough for a wrong update to be sent
			d.save(logFile, win("Bea"))
			if u := d.next(); winners(u) != "Bea" || !slices.Equal(u.Edits, []string{logFile}) {
				t.Errorf("the next update has the winners %q, after edits to %q", winners(u), u.Edits)
			}
		})
	}
}

func TestAFileThatIsStillGrowingIsNotRead(t *testing.T) {
	const newFile = "content/more/night.toml"
	for name, c := range map[string]struct {
		added, edited time.Duration
		half          testcampaign.Files
	}{
		"a new file":    {added: time.Hour, half: testcampaign.Files{newFile: win("Eve")}},
		"a longer file": {edited: time.Hour, half: testcampaign.Files{logFile: win("Ann") + "[[bout]]\nwinner = 'Eve'\nloser = 'Thug'\n"}},
	} {
		t.Run(name, func(t *testing.T) {
			pace := patient
			pace.Added, pace.Edited = c.added, c.edited
			d := startOnAnn(t, &watch.Watcher{Pace: pace})
			c.half.Write(t, ".")
			time.Sleep(10 * pace.Quiet) // long enough for a wrong update to be sent
			// The wait never ends, so the half is taken back, and a change of the other kind draws an update.
			d.must(os.RemoveAll("content/more"))
			if c.added > 0 {
				d.save(logFile, win("Bea"))
			} else {
				d.save(logFile, win("Ann"))
				d.save("content/z.toml", win("Bea"))
			}
			got := winners(d.next())
			for got == "error" { // a reading met the folder as it went
				got = winners(d.next())
			}
			if !strings.HasSuffix(got, "Bea") || strings.Contains(got, "Eve") {
				t.Errorf("the next update has the winners %q", got)
			}
		})
	}
}

func TestAFileIsReadOnceItStopsChanging(t *testing.T) {
	pace := brisk
	pace.Added, pace.Edited = brisk.Gone, brisk.Gone
	d := startOnAnn(t, &watch.Watcher{Pace: pace})
	d.save("content/more/night.toml", win("Bea"))
	d.await("Ann Bea")
	d.save("content/more/night.toml", win("Cathy"))
	d.await("Ann Cathy")
}

func TestSettingsPicturesAndTemplatesAreFollowed(t *testing.T) {
	const profile = "[[fighter]]\nname = 'Ann'\nportrait = 'art/ann.png'\n"
	d := start(t, &watch.Watcher{Pace: brisk}, testcampaign.Files{logFile: win("Ann") + profile})
	if u := d.next(); !u.First || !strings.Contains(u.Problems.String(), "no picture") {
		t.Fatalf("it starts with %q", u.Problems)
	}
	portraitWidth := func(width int) func(watch.Update) bool {
		return func(u watch.Update) bool { return u.History != nil && u.History.Images[0].Width == width }
	}
	retitled := func(u watch.Update) bool { return u.History != nil && u.History.Title == "Low Blows" }
	for _, step := range []struct {
		file, text string
		seen       func(u watch.Update) bool
	}{
		{"content/art/ann.png", testcampaign.Picture(3), portraitWidth(3)},
		{"content/art/ann.png", testcampaign.Picture(4), portraitWidth(4)},
		{logFile, win("Ann"), func(u watch.Update) bool { return slices.Equal(u.Edits, []string{logFile}) }},
		{"content/campaign.toml", "title = 'Low Blows'", retitled},
		{"templates/page.html", "{{if}}", func(u watch.Update) bool { return u.Problems.Failed() }},
		{"templates/page.html", "{{.Text}}", func(u watch.Update) bool { return !u.Problems.Failed() }},
		{"templates/assets/extra.css", "p {}", func(u watch.Update) bool { return slices.Contains(u.Edits, "templates/assets/extra.css") }},
	} {
		d.save(step.file, step.text)
		for u := d.next(); !step.seen(u); u = d.next() {
			t.Logf("waiting for %s, and passing over %q", step.file, u.Edits)
		}
	}
}

func TestWithNoCampaignThereIsNothingToWatch(t *testing.T) {
	w := watch.Watcher{Dir: t.TempDir(), Pace: brisk}
	if err := w.Run(context.Background(), nil); !errors.Is(err, pipeline.ErrNoCampaign) {
		t.Errorf("it ends with %v", err)
	}
}
