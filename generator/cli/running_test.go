package cli_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"fightsheet/generator/cli"
)

// running is a command that goes on until it is stopped, and all that it has printed.
type running struct {
	t testing.TB
	// stop does as Ctrl-C does.
	stop    func()
	mutex   sync.Mutex
	printed strings.Builder
}

func (r *running) Write(text []byte) (int, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.printed.Write(text)
}

func (r *running) String() string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.printed.String()
}

// keepRunning starts a command, and returns once it is watching, or has opened the desk.
func keepRunning(t testing.TB, args ...string) *running {
	ctx, cancel := context.WithCancel(context.Background())
	r, status := &running{t: t}, make(chan int, 1)
	go func() { status <- cli.Run(ctx, args, r, r) }()
	r.stop = sync.OnceFunc(func() {
		cancel()
		if <-status != 0 {
			t.Errorf("%q failed:\n%s", args, r)
		}
	})
	t.Cleanup(r.stop)
	r.await(`Watching|The desk is at`)
	return r
}

// await returns the first text printed that matches a pattern.
func (r *running) await(pattern string) (found string) {
	r.t.Helper()
	eventually(r.t, func() error {
		found = regexp.MustCompile(pattern).FindString(r.String())
		if found == "" {
			return fmt.Errorf("%s is not in:\n%s", pattern, r)
		}
		return nil
	})
	return found
}

func (r *running) address() string { return r.await(`http://\S+/`) }

func (r *running) port() string { return strings.Trim(r.await(`:\d+/`), ":/") }

// eventually tries a check until it passes. Its limit only ends a hang.
func eventually(t testing.TB, check func() error) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Since(start) > time.Minute {
			t.Fatal(err)
		}
	}
}

func fetch(address string) (string, error) {
	response, err := http.Get(address)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s gives %s", address, response.Status)
	}
	return string(body), err
}

// skipIfShort leaves a slow test out of go test -short, which is meant to take a few seconds.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is too slow for -short")
	}
}

// mustRun runs a command to its end.
func mustRun(t testing.TB, args ...string) string {
	t.Helper()
	var printed strings.Builder
	if cli.Run(context.Background(), args, &printed, &printed) != 0 {
		t.Fatalf("%q failed:\n%s", args, &printed)
	}
	return printed.String()
}
