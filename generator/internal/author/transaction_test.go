package author_test

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

const (
	night   = "date = 1994-03-12\n[[bout]]\nwinner = 'Ann'\nloser = 'Bo'\n"
	rematch = "[[bout]]\nwinner = 'Bo'\nloser = 'Ann'\n"
	// warned is a bout that gets a warning, for having a stage and no tournament.
	warned = "[[bout]]\nwinner = 'Ann'\nloser = 'Cy'\nstage = 'Final'\n"
)

func newCampaign(t *testing.T, files testcampaign.Files) (dir string) {
	dir = t.TempDir()
	files.Write(t, dir)
	return dir
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func begin(t *testing.T, dir string) *author.Transaction {
	t.Helper()
	transaction, err := author.Begin(t.Context(), dir, author.Options{})
	must(t, err)
	t.Cleanup(transaction.Close)
	return transaction
}

func propose(t *testing.T, dir string, changes ...author.Change) *author.Proposal {
	t.Helper()
	p, err := begin(t, dir).Propose(changes)
	must(t, err)
	return p
}

func create(path, text string) author.Change { return author.Change{Path: path, Data: []byte(text)} }

func edit(path, was, text string) author.Change {
	return author.Change{Path: path, Data: []byte(text), Was: []byte(was)}
}

// wantOnly fails unless a folder has just some files, with no draft or empty folder beside them. It may have a journal.
func wantOnly(t *testing.T, dir string, want testcampaign.Files) {
	t.Helper()
	got := testcampaign.Read(t, dir)
	delete(got, "content/.fightsheet-lock") // which Windows has until the transaction is closed
	maps.DeleteFunc(got, func(name, _ string) bool { return strings.HasPrefix(name, journal) })
	if !maps.Equal(got, want) {
		t.Errorf("the campaign has\n%q\nwant\n%q", got, want)
	}
	must(t, filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if inside, _ := os.ReadDir(name); err == nil && entry.IsDir() && len(inside) == 0 {
			t.Errorf("%s is left empty", name)
		}
		return err
	}))
}

// mixed is a campaign, and mixedChanges a set for it with each kind of change in each folder.
var (
	mixed        = testcampaign.Files{"content/night.toml": night, "templates/page.html": "Old."}
	mixedChanges = []author.Change{
		edit("content/night.toml", night, night+rematch),
		create("content/bouts/1995/a.toml", "date = 1995-01-01\n"+rematch),
		create("content/bouts/1995/empty.toml", ""),
		create("content/news.md", "News."),
		edit("templates/page.html", "Old.", "New."),
		create("templates/assets/own.css", "p {}"),
	}
)

func TestAMixedSetIsSavedWholeAndOnlyWhenAsked(t *testing.T) {
	dir, want := newCampaign(t, mixed), testcampaign.Files{}
	p := propose(t, dir, mixedChanges...)
	wantOnly(t, dir, mixed)
	must(t, p.Save())
	for _, c := range mixedChanges {
		want[c.Path] = string(c.Data)
	}
	wantOnly(t, dir, want)
}

func TestAProposalSaysWhatWouldMove(t *testing.T) {
	dir := newCampaign(t, testcampaign.Files{"content/night.toml": night + warned})
	// The old warning moves down the file, and is still the old one.
	p := propose(t, dir, edit("content/night.toml", night+warned, night+rematch+warned),
		create("content/next.toml", "date = 1994-04-01\n"+warned))
	if before, after := len(p.Before.History.Bouts), len(p.After.History.Bouts); before != 2 || after != 4 {
		t.Errorf("there are %d bouts before and %d after, want 2 and 4", before, after)
	}
	if len(p.After.Problems) != 2 || len(p.Problems) != 1 || p.Problems[0].File != "content/next.toml" {
		t.Errorf("of these problems:\n%s\nthe new ones are:\n%s", p.After.Problems, p.Problems)
	}
	must(t, p.Save())
}

func TestASetThatBringsAnErrorLeavesNothing(t *testing.T) {
	for _, bad := range []author.Change{
		create("content/bad.toml", night+"rond = 3\n"),
		create("templates/card.html", "{{if}}"),
		create("templates/card.html", "{{.NoSuchField}}"),
	} {
		dir := newCampaign(t, mixed)
		p := propose(t, dir, append(slices.Clone(mixedChanges), bad)...)
		if err := p.Save(); !errors.Is(err, author.ErrNewErrors) || p.Problems[0].File != bad.Path {
			t.Errorf("%s gives %v, with:\n%s", bad.Data, err, p.Problems)
		}
		wantOnly(t, dir, mixed)
	}
}

func TestErrorsThatWereThereAlreadyStopNoChange(t *testing.T) {
	for _, broken := range []string{"content/broken.toml", "templates/front.html"} {
		files := testcampaign.Files{"content/night.toml": night, broken: "{{if}}"}
		dir := newCampaign(t, files)
		must(t, propose(t, dir, create("templates/page.html", "Mine.")).Save())
		files["templates/page.html"] = "Mine."
		wantOnly(t, dir, files)
	}
}

func TestAFileThatChangedSinceItWasReadStopsTheWholeSet(t *testing.T) {
	for _, name := range []string{"content/night.toml", "content/news.md", "templates/page.html", "templates/assets/own.css"} {
		dir, meanwhile := newCampaign(t, mixed), maps.Clone(mixed)
		p := propose(t, dir, mixedChanges...)
		meanwhile[name] = "# Saved in an editor."
		meanwhile.Write(t, dir)
		if err := p.Save(); !errors.Is(err, author.ErrChanged) || !strings.Contains(err.Error(), filepath.FromSlash(name)) {
			t.Errorf("after %s was saved, the error is %v", name, err)
		}
		wantOnly(t, dir, meanwhile)
	}
}

func TestARenameThatFailsUndoesThoseBeforeIt(t *testing.T) {
	// Nothing can be renamed into this, since it is a file. Its draft is written like any other.
	const blocker = "content/blocker"
	withTemplates := maps.Clone(mixed)
	withTemplates[blocker] = ""
	for _, c := range []struct {
		files   testcampaign.Files
		changes []author.Change
	}{
		{withTemplates, mixedChanges},
		{testcampaign.Files{"content/night.toml": night, blocker: ""}, []author.Change{create("templates/page.html", "New.")}},
	} {
		dir := newCampaign(t, c.files)
		log := filepath.Join(dir, "content", "night.toml")
		must(t, os.Chmod(log, 0o600))
		mode := modeOf(t, log)
		err := propose(t, dir, append(slices.Clone(c.changes), create(blocker+"/last.toml", ""))...).Save()
		if err == nil || !strings.Contains(err.Error(), "last.toml") || !strings.HasSuffix(err.Error(), "Nothing was written") {
			t.Errorf("the error is %v", err)
		}
		wantOnly(t, dir, c.files)
		if modeOf(t, log) != mode {
			t.Errorf("the log's mode was %v, and is %v", mode, modeOf(t, log))
		}
	}
}

func TestADraftThatCannotBeWrittenLeavesNothing(t *testing.T) {
	dir := newCampaign(t, mixed)
	tooLong := create("content/new/"+strings.Repeat("x", 300)+".toml", "")
	if err := propose(t, dir, append(slices.Clone(mixedChanges), tooLong)...).Save(); !errors.As(err, new(*author.FileError)) {
		t.Errorf("the error is %v", err)
	}
	wantOnly(t, dir, mixed)
}

func modeOf(t *testing.T, name string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(name)
	must(t, err)
	return info.Mode()
}

func TestAnEditKeepsItsFilesLinkAndMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has no such modes, and links need a privilege")
	}
	dir := newCampaign(t, testcampaign.Files{"content/.store/night": night})
	file, link := filepath.Join(dir, "content/.store/night"), filepath.Join(dir, "content/night.toml")
	must(t, errors.Join(os.Chmod(file, 0o640), os.Symlink(".store/night", link)))
	must(t, propose(t, dir, edit("content/night.toml", night, night+rematch)).Save())
	wantOnly(t, dir, testcampaign.Files{"content/.store/night": night + rematch, "content/night.toml": night + rematch})
	if modeOf(t, file) != 0o640 || modeOf(t, link).Type() != fs.ModeSymlink {
		t.Errorf("the file is %v, and the link %v", modeOf(t, file), modeOf(t, link))
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	dir := newCampaign(t, mixed)
	must(t, os.Chmod(filepath.Join(dir, "templates", "page.html"), 0o444))
	if err := propose(t, dir, mixedChanges...).Save(); !errors.Is(err, author.ErrReadOnly) {
		t.Errorf("the error is %v", err)
	}
	wantOnly(t, dir, mixed)
}

func TestAMalformedSetIsRefused(t *testing.T) {
	for name, changes := range map[string][]author.Change{
		"another folder":   {create("public/index.html", "")},
		"a way out":        {create("content/../notes.md", "")},
		"the folder alone": {create("content", "")},
		"no data":          {{Path: "content/a.md"}},
		"one file twice":   {create("content/a.md", "One."), create("content/a.md", "Two.")},
	} {
		dir := newCampaign(t, mixed)
		p, err := begin(t, dir).Propose(changes)
		if err == nil && p.Save() == nil {
			t.Errorf("a set with %s was saved", name)
		}
		wantOnly(t, dir, mixed)
	}
}

func TestAProposalThatMayBeOutOfDateIsNotSaved(t *testing.T) {
	for name, end := range map[string]func(*author.Transaction){
		"closed": (*author.Transaction).Close,
		"saved": func(transaction *author.Transaction) {
			other, err := transaction.Propose(nil)
			must(t, err)
			must(t, other.Save())
		},
	} {
		dir := newCampaign(t, mixed)
		transaction := begin(t, dir)
		p, err := transaction.Propose(mixedChanges)
		must(t, err)
		end(transaction)
		if p.Save() == nil {
			t.Errorf("a transaction that had %s saved again", name)
		}
		wantOnly(t, dir, mixed)
	}
}

func TestASecondWriterWaitsAndThenSeesTheFirstsWork(t *testing.T) {
	t.Parallel()
	dir := newCampaign(t, mixed)
	first := begin(t, dir)
	p, err := first.Propose(mixedChanges)
	must(t, err)
	// The first writer saves only once the second has said that it is waiting.
	var waited atomic.Bool
	saved := make(chan error, 1)
	second, err := author.Begin(t.Context(), dir, author.Options{Waiting: func() {
		waited.Store(true)
		err := p.Save()
		first.Close()
		saved <- err
	}})
	must(t, err)
	defer second.Close()
	if !waited.Load() {
		t.Fatal("the second writer did not wait")
	}
	must(t, <-saved)
	if bouts := len(second.Before.History.Bouts); bouts != 3 {
		t.Errorf("the second writer sees %d bouts, want 3", bouts)
	}
}

func TestBeginFails(t *testing.T) {
	if _, err := author.Begin(t.Context(), t.TempDir(), author.Options{}); !errors.Is(err, pipeline.ErrNoCampaign) {
		t.Errorf("in an empty folder, the error is %v", err)
	}
	dir := newCampaign(t, mixed)
	begin(t, dir)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := author.Begin(ctx, dir, author.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("for a writer who gives up waiting, the error is %v", err)
	}
}
