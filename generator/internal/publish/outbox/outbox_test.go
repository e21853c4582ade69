package outbox_test

import (
	"archive/zip"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/publish/outbox"
	"fightsheet/generator/internal/publish/output"
	"fightsheet/generator/internal/testcampaign"
)

func bout(winner, more string) string {
	return "[[bout]]\ndate = 1994-03-01\nloser = \"Teo\"\nwinner = \"" + winner + "\"\n" + more
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// build saves a log in a campaign's folder, and builds its edition.
func build(t *testing.T, dir, log string) *outbox.Edition {
	t.Helper()
	testcampaign.Files{"content/log.toml": log}.Write(t, dir)
	e, err := outbox.Build(dir, outbox.Options{})
	must(t, err)
	return e
}

func git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	said, err := exec.Command("git", append([]string{"-C", dir}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, said)
	}
	return strings.TrimSpace(string(said))
}

// bare makes an empty repository, and keeps git from the user's settings and from any network.
func bare(t *testing.T) string {
	t.Helper()
	if !outbox.HasGit() {
		t.Skip("no git")
	}
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(t.TempDir(), "none"))
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_ALLOW_PROTOCOL", "file:mock")
	dir := t.TempDir()
	git(t, dir, "init", "--bare")
	return dir
}

func prepare(t *testing.T, e *outbox.Edition, remote string) *outbox.Parcel {
	t.Helper()
	p, err := e.ForBranch(t.Context(), outbox.Branch{Remote: remote})
	must(t, err)
	t.Cleanup(p.Close)
	return p
}

func TestAZipHoldsWhatABuildWritesAndWhatWasShown(t *testing.T) {
	dir := t.TempDir()
	e := build(t, dir, bout("Rosa", ""))
	p, err := e.ForZip("")
	must(t, err)
	build(t, dir, bout("Ines", ""))
	must(t, p.Send(t.Context()))

	built, unpacked := t.TempDir(), t.TempDir()
	_, err = (&output.Folder{Dir: built, Edition: edition.Players}).Write(t.Context(), e.Files, func(int) {}, func() {})
	must(t, err)
	archive, err := zip.OpenReader(outbox.LastZip(dir))
	must(t, err)
	must(t, errors.Join(os.CopyFS(unpacked, archive), archive.Close()))
	if !maps.Equal(testcampaign.Read(t, built), testcampaign.Read(t, unpacked)) {
		t.Error("the zip differs from the build")
	}
}

func TestAStoppedZipLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	p, err := build(t, dir, bout("Rosa", "")).ForZip(filepath.Join(dir, "site.zip"))
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if err, left := p.Send(ctx), testcampaign.Read(t, dir); !errors.Is(err, context.Canceled) || len(left) != 2 {
		t.Errorf("got %v, and %d files where the log and a .gitignore should be", err, len(left))
	}
}

func TestTheSealChangesWithWhatIsShownAndNotWithASecret(t *testing.T) {
	remote, dir := bare(t), t.TempDir()
	first := prepare(t, build(t, dir, bout("Rosa", "")), remote)
	if prepare(t, build(t, dir, bout("Rosa", "")+bout("Ines", "secret = true\n")), remote).Seal != first.Seal {
		t.Error("a secret changed the seal")
	}
	other := prepare(t, build(t, dir, bout("Ines", "")), remote)
	must(t, other.Send(t.Context()))
	again := build(t, dir, bout("Rosa", ""))
	others := map[string]*outbox.Parcel{"edition": other, "branch": prepare(t, again, remote), "place": prepare(t, again, bare(t))}
	for what, p := range others {
		if p.Seal == first.Seal {
			t.Errorf("another %s has the same seal", what)
		}
	}
}

func TestAPushFailsIfTheBranchHasMoved(t *testing.T) {
	remote, dir := bare(t), t.TempDir()
	for _, race := range []struct {
		name string
		move func()
	}{
		{"started", func() { must(t, prepare(t, build(t, dir, bout("Ines", "")), remote).Send(t.Context())) }},
		{"moved on", func() { must(t, prepare(t, build(t, dir, bout("Noor", "")), remote).Send(t.Context())) }},
		{"moved back", func() { git(t, remote, "branch", "--force", "gh-pages", "gh-pages~") }},
		{"deleted", func() { git(t, remote, "branch", "-D", "gh-pages") }},
	} {
		p := prepare(t, build(t, dir, bout("Rosa", "")), remote)
		race.move()
		before := git(t, remote, "for-each-ref")
		if err := p.Send(t.Context()); err == nil || !strings.Contains(err.Error(), "has changed since it was compared") {
			t.Errorf("%s: got %v", race.name, err)
		}
		if git(t, remote, "for-each-ref") != before {
			t.Errorf("%s: the branch was changed", race.name)
		}
	}
}

func TestTheCampaignsOwnSignInIsUsedAndItsTokenGoesNowhere(t *testing.T) {
	const start = "mock://gm:s3cret-token@host.invalid/"
	remote, dir := bare(t), t.TempDir()
	git(t, dir, "init")
	git(t, dir, "config", "url."+remote+".insteadOf", start+"site")
	testcampaign.Files{"content/campaign.toml": "[publish]\nto = \"" + start + "site\"\n"}.Write(t, dir)
	e := build(t, dir, bout("Rosa", ""))
	p, err := e.ForBranch(t.Context(), outbox.Branch{Remote: e.Publish.To, Scratch: dir})
	must(t, err)
	must(t, p.Send(t.Context()))
	p.Close()
	all := git(t, remote, "log", "--patch", "--text", "gh-pages")
	if !strings.Contains(all, "Rosa") || strings.Contains(all+p.Where, "s3cret") {
		t.Error("the site is missing, or the token got out")
	}
	if left, _ := fs.Glob(os.DirFS(dir), ".fightsheet*"); left != nil {
		t.Errorf("%v was left behind", left)
	}
}

func TestAFailureNamesItsCauseAndNoPassword(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the mock is a shell script")
	}
	bare(t)
	programs := t.TempDir()
	const mock = "#!/bin/sh\necho \"fatal: $SAYS for '$2', with prompts at $GIT_TERMINAL_PROMPT\" >&2\nexit 1\n"
	must(t, os.WriteFile(filepath.Join(programs, "git-remote-mock"), []byte(mock), 0o700))
	t.Setenv("PATH", programs+string(os.PathListSeparator)+os.Getenv("PATH"))
	e := build(t, t.TempDir(), bout("Rosa", ""))
	for says, want := range map[string]string{
		"could not read Username":        "could not sign in to mock://host.invalid/site",
		"Permission denied (publickey)":  "could not sign in",
		"Host key verification failed":   "does not trust",
		"Repository not found":           "there is no repository",
		"Could not resolve host: s3cret": "cannot be reached",
		"something new":                  "git could not publish",
	} {
		t.Setenv("SAYS", says)
		_, err := e.ForBranch(t.Context(), outbox.Branch{Remote: "mock://gm:s3cret@host.invalid/site"})
		var r *problem.Refusal
		if !errors.As(err, &r) {
			t.Fatalf("%s: got %v", says, err)
		}
		said := r.Reason + r.Advice
		if !strings.Contains(r.Reason, want) || !strings.Contains(said, "prompts at 0") || strings.Contains(said, "s3cret") {
			t.Errorf("%s: got %s. %s", says, r.Reason, r.Advice)
		}
	}
}

func TestWithoutPassword(t *testing.T) {
	for address, want := range map[string]string{
		"https://token@example.org/a.git":        "https://example.org/a.git",
		"https://gm:p/a@ss@example.org/a.git":    "https://example.org/a.git",
		"https://example.org/a.git?token=s3cret": "https://example.org/a.git",
		"https://example.org/@gm/a.git":          "https://example.org/@gm/a.git",
		"ssh://git@example.org/a.git":            "ssh://git@example.org/a.git",
		"git@example.org:gm/a.git":               "git@example.org:gm/a.git",
	} {
		if got := outbox.WithoutPassword(address); got != want {
			t.Errorf("%s is shown as %s, want %s", address, got, want)
		}
	}
}
