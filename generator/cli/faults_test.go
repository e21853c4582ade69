package cli_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"fightsheet/generator/internal/testcampaign"
)

// twoSites is a campaign whose site differs greatly on two days, and a file of the GM's in its output folder.
type twoSites struct {
	t         *testing.T
	dir, out  string
	days      [2]string
	clean     [2]testcampaign.Files
	buildTook time.Duration
}

func newTwoSites(t *testing.T) *twoSites {
	skipIfShort(t)
	s := &twoSites{t: t, dir: t.TempDir(), days: [2]string{"1994-03-20", "1995-06-01"}}
	testcampaign.Read(t, frozen+"/content").Write(t, filepath.Join(s.dir, "content"))
	for n := range s.days {
		s.out = t.TempDir()
		testcampaign.Files{"CNAME": "example.org"}.Write(t, s.out)
		began := time.Now()
		s.build(n)
		s.clean[n], s.buildTook = testcampaign.Read(t, s.out), time.Since(began)
	}
	return s
}

func (s *twoSites) command(day int) *exec.Cmd {
	return exec.Command("fightsheet", "-C", s.dir, "build", "--as-of", s.days[day], "--out", s.out)
}

func (s *twoSites) build(day int) {
	if said, err := s.command(day).CombinedOutput(); err != nil {
		s.t.Errorf("%v: %s", err, said)
	}
}

func (s *twoSites) mustRecover(day int, from string) {
	s.t.Helper()
	s.build(day)
	if !maps.Equal(testcampaign.Read(s.t, s.out), s.clean[day]) {
		s.t.Fatalf("after %s, the site is not as a clean build leaves it", from)
	}
}

// interrupt signals a build of one day's site over the other's, a little after it starts to write.
func (s *twoSites) interrupt(day int, signal os.Signal, delay time.Duration) (said string) {
	s.mustRecover(1-day, "the last trial")
	var stderr strings.Builder
	doomed, manifest := s.command(day), filepath.Join(s.out, ".fightsheet-manifest")
	doomed.Stderr = &stderr
	if err := doomed.Start(); err != nil {
		s.t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- doomed.Wait() }()
	isWriting := func() bool {
		now, _ := os.ReadFile(manifest)
		return string(now) == s.clean[day][filepath.Base(manifest)]
	}
	for len(ended) == 0 && !isWriting() {
		time.Sleep(100 * time.Microsecond)
	}
	time.Sleep(delay)
	_ = doomed.Process.Signal(signal) // it may have ended
	<-ended
	return stderr.String()
}

// mostTrials is far more than it takes for some signals to come in time.
const mostTrials = 100

func TestCtrlCLetsABuildFinishItsSite(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot press Ctrl-C")
	}
	s := newTwoSites(t)
	for trial := 0; !strings.Contains(s.interrupt(0, os.Interrupt, 0), "The site is whole"); trial++ {
		if trial == mostTrials {
			t.Fatal("no build said that it was stopped")
		}
	}
	if !maps.Equal(testcampaign.Read(t, s.out), s.clean[0]) {
		t.Error("the site is not whole")
	}
}

func TestTheBuildAfterAKillIsClean(t *testing.T) {
	s, random := newTwoSites(t), rand.New(rand.NewPCG(9, 9))
	for trial, broken := 0, 0; broken < 6; trial++ {
		if trial == mostTrials {
			t.Fatal("too few kills came while a build was writing")
		}
		s.interrupt(trial%2, os.Kill, time.Duration(random.Int64N(int64(s.buildTook/4))))
		if !maps.Equal(testcampaign.Read(t, s.out), s.clean[trial%2]) {
			broken++
		}
		s.mustRecover(random.IntN(2), "a kill")
	}
	testcampaign.Files{".fightsheet-manifest.new": "{"}.Write(t, s.out)
	s.mustRecover(0, "a kill in mid-manifest")
}

func TestBuildsAtOnceLeaveOneWholeSite(t *testing.T) {
	s := newTwoSites(t)
	var group sync.WaitGroup
	for n := range 6 {
		group.Go(func() { s.build(n % 2) })
	}
	group.Wait()
	if site := testcampaign.Read(t, s.out); !maps.Equal(site, s.clean[0]) && !maps.Equal(site, s.clean[1]) {
		t.Error("the folder has a mixture of two sites")
	}
}

func TestAFailedWriteNamesItsFileAndIsMended(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a cap on the size of files stands in for a full disk")
	}
	s := newTwoSites(t)
	capped := []string{"-c", `ulimit -f 8; trap "" XFSZ; exec "$@"`, "sh"}
	said, err := exec.Command("sh", append(capped, s.command(0).Args...)...).CombinedOutput()
	if err == nil || !strings.Contains(string(said), s.out) || !strings.Contains(string(said), "cannot be written: file too large") {
		t.Errorf("%v: %s", err, said)
	}
	s.mustRecover(1, "a failed write")
}

func TestInitCanBeTriedAgainAfterAFailedWrite(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a cap on the size of files stands in for a full disk")
	}
	dir := t.TempDir()
	said, err := exec.Command("sh", "-c", `ulimit -f 0; trap "" XFSZ; exec fightsheet init "$0"`, dir).CombinedOutput()
	if left := testcampaign.Read(t, dir); err == nil || !strings.Contains(string(said), "Nothing was written") || len(left) > 0 {
		t.Errorf("%v: %s, and it leaves %q", err, said, left)
	}
	if said, err := exec.Command("fightsheet", "init", dir).CombinedOutput(); err != nil {
		t.Errorf("the second try fails: %v: %s", err, said)
	}
}

func TestAPageIsReplacedAndNeverWrittenThrough(t *testing.T) {
	s, backup := newTwoSites(t), t.TempDir()
	front := filepath.Join(s.out, "index.html")
	if err := errors.Join(os.Link(front, filepath.Join(backup, "index.html")), os.Chmod(front, 0o444)); err != nil {
		t.Skip(err)
	}
	s.mustRecover(0, "a page was linked to and made read-only")
	if testcampaign.Read(t, backup)["index.html"] != s.clean[1]["index.html"] {
		t.Error("a hard link outside the folder has changed")
	}
}

func TestTheSurroundingsDoNotShowInTheSite(t *testing.T) {
	s := newTwoSites(t)
	s.dir, s.out = filepath.Join(t.TempDir(), "Straße 1", "İ"), t.TempDir()
	testcampaign.Read(t, frozen+"/content").Write(t, filepath.Join(s.dir, "content"))
	testcampaign.Files{"CNAME": "example.org"}.Write(t, s.out)
	elsewhere := s.command(1)
	elsewhere.Env = append(os.Environ(), "TZ=Pacific/Kiritimati", "LC_ALL=tr_TR.UTF-8", "GOMAXPROCS=13")
	if said, err := elsewhere.CombinedOutput(); err != nil || !maps.Equal(testcampaign.Read(t, s.out), s.clean[1]) {
		t.Errorf("the site differs: %v: %s", err, said)
	}
}
