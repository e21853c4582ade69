package author_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/testcampaign"
)

const journal = "content/.fightsheet-undo/"

func save(t *testing.T, dir string, changes ...author.Change) {
	t.Helper()
	transaction := begin(t, dir)
	defer transaction.Close()
	p, err := transaction.Propose(changes)
	must(t, err)
	must(t, p.Save())
}

// undoWith takes back the last step, and calls meanwhile just before it saves.
func undoWith(t *testing.T, dir string, meanwhile func()) error {
	transaction := begin(t, dir)
	defer transaction.Close()
	last, err := transaction.LastStep()
	if err != nil {
		return err
	}
	p, err := last.Propose()
	if err != nil {
		return err
	}
	meanwhile()
	return p.Save()
}

func undo(t *testing.T, dir string) error { return undoWith(t, dir, func() {}) }

func TestAMixedSetIsTakenBackWithItsFolders(t *testing.T) {
	dir := newCampaign(t, mixed)
	save(t, dir, mixedChanges...)
	testcampaign.Files{"content/bouts/1995/.DS_Store": "A file manager's."}.Write(t, dir)
	must(t, undo(t, dir))
	wantOnly(t, dir, mixed)
}

func TestAFolderWithTheGMsOwnFileStays(t *testing.T) {
	dir, want := newCampaign(t, mixed), maps.Clone(mixed)
	save(t, dir, mixedChanges...)
	want["content/bouts/1995/.plans"] = "Mine."
	testcampaign.Files{"content/bouts/1995/.plans": "Mine."}.Write(t, dir)
	must(t, undo(t, dir))
	wantOnly(t, dir, want)
}

func TestAFileSavedDuringAnUndoStopsIt(t *testing.T) {
	for _, name := range []string{"content/night.toml", "content/news.md", "content/bouts/1995/a.toml", "content/bouts/new.toml"} {
		dir := newCampaign(t, mixed)
		save(t, dir, mixedChanges...)
		var want testcampaign.Files
		err := undoWith(t, dir, func() {
			testcampaign.Files{name: "# Saved in an editor."}.Write(t, dir)
			want = testcampaign.Read(t, dir)
		})
		// A new file only keeps its folder.
		if got := testcampaign.Read(t, dir); got[name] != want[name] || !strings.HasSuffix(name, "new.toml") &&
			(!errors.Is(err, author.ErrChanged) || got["templates/page.html"] != "New.") {
			t.Errorf("after %s was saved, the error is %v, and the campaign has %q", name, err, got)
		}
	}
}

func TestOnlyTheLatestStepsAreKept(t *testing.T) {
	dir, want := newCampaign(t, mixed), maps.Clone(mixed)
	for n := range author.UndoSteps + 2 {
		save(t, dir, create(fmt.Sprintf("content/%d.md", n), fmt.Sprint("Note ", n)))
	}
	for range author.UndoSteps {
		must(t, undo(t, dir))
	}
	if err := undo(t, dir); !errors.Is(err, author.ErrNothingToUndo) {
		t.Errorf("one more gives %v", err)
	}
	want["content/0.md"], want["content/1.md"] = "Note 0", "Note 1"
	wantOnly(t, dir, want)
}

func TestASaveThatFailsIsNoStep(t *testing.T) {
	dir := newCampaign(t, testcampaign.Files{"content/night.toml": night, "content/blocker": ""})
	transaction := begin(t, dir)
	p, err := transaction.Propose([]author.Change{create("content/blocker/last.toml", "")})
	must(t, err)
	if p.Save() == nil {
		t.Fatal("it was saved")
	}
	transaction.Close()
	if err := undo(t, dir); !errors.Is(err, author.ErrNothingToUndo) {
		t.Errorf("undoing gives %v", err)
	}
}

func TestUndoingKeepsALinkToTheTemplates(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege")
	}
	dir := newCampaign(t, testcampaign.Files{"content/night.toml": night})
	link := filepath.Join(dir, "templates")
	must(t, os.Symlink(t.TempDir(), link))
	save(t, dir, create("templates/page.html", "Mine."))
	must(t, undo(t, dir))
	if left, err := os.ReadDir(link); err != nil || len(left) > 0 {
		t.Errorf("the link leads to %v, with %v", left, err)
	}
}

func TestTheJournalStaysOutOfGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	dir := newCampaign(t, testcampaign.Files{"content/night.toml": night})
	git := func(args ...string) []string {
		said, err := exec.Command("git", append([]string{"-C", dir}, args...)...).Output()
		must(t, err)
		return strings.Fields(string(said))
	}
	git("init")
	for _, name := range []string{"content/a.md", "content/b.md"} {
		_ = os.Remove(filepath.Join(dir, journal, ".gitignore")) // each save puts it back
		save(t, dir, create(name, name))
	}
	seen := git("ls-files", "--others", "--exclude-standard")
	if !slices.Equal(seen, []string{"content/a.md", "content/b.md", "content/night.toml"}) {
		t.Errorf("git sees %q", seen)
	}
}
