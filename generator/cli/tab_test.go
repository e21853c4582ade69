package cli_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

// tab is a page in headless Chromium.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) tab {
	if testing.Short() {
		t.Skip("a browser is slow to start")
	}
	program, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil && os.Getenv("REQUIRE_BROWSER") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.Flag("disable-component-update", true))
	ctx, quit := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(quit)
	return tab{t, ctx}.open("about:blank")
}

// open opens another tab.
func (b tab) open(address string) tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeTab)
	err := chromedp.Do(ctx, chromedp.Navigate(address))
	if err != nil {
		b.t.Fatal(err)
	}
	return tab{b.t, ctx}
}

// onDisk is a built campaign, and a browser to open its files in.
type onDisk struct {
	tab
	dir string
}

func buildOnDisk(t *testing.T, content testcampaign.Files) onDisk {
	site := onDisk{startBrowser(t), t.TempDir()}
	content.Write(t, filepath.Join(site.dir, "content"))
	mustRun(t, "-C", site.dir, "build")
	return site
}

func (site onDisk) address(file string) string {
	file, query, _ := strings.Cut(file, "?")
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(site.dir, file)), RawQuery: query}).String()
}

// visit opens a file at the size of a phone.
func (site onDisk) visit(file string) tab {
	page := site.open(site.address(file))
	page.do(chromedp.EmulateViewport(360, 640))
	return page
}

// await runs a script until it gives true.
func (b tab) await(script string) {
	b.t.Helper()
	eventually(b.t, func() error {
		ctx, cancel := context.WithTimeout(b.ctx, 10*time.Second)
		defer cancel()
		held, err := chromedp.Run(ctx, chromedp.Evaluate[bool](script))
		if err != nil {
			return fmt.Errorf("%s: %w", script, err)
		}
		if !held {
			return fmt.Errorf("%s is not true", script)
		}
		return nil
	})
}

func (b tab) awaitText(text string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.readyState === 'complete' && document.querySelector('main').textContent.includes(%q)", text))
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	err := chromedp.Do(ctx, steps...)
	if err != nil {
		b.t.Fatal(err)
	}
}

// call runs a script's function in a page, and returns what it gives.
func call[T any](b tab, function string, args ...any) T {
	b.t.Helper()
	list, err := json.Marshal(append([]any{}, args...))
	if err != nil {
		b.t.Fatal(err)
	}
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf("(%s)(...%s)", function, list), chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%v, given %s, in:\n%s", err, list, function)
	}
	return result
}

// tap clicks where each button is on the screen, so one that is covered fails.
func (b tab) tap(labels ...string) {
	b.t.Helper()
	for _, label := range labels {
		b.await(`document.readyState === "complete"`)
		at := call[[2]float64](b, `(label) => {
			const button = [...document.querySelectorAll("button")]
				.find((b) => b.checkVisibility() && [b.ariaLabel, b.textContent, b.querySelector("b")?.textContent].includes(label));
			document.getElementById("ring")?.removeAttribute("data-settling"); // however soon it comes, this is no double tap
			button.scrollIntoView({ block: "nearest" });
			const { x, y, width, height } = button.getBoundingClientRect();
			if (document.documentElement.scrollWidth > innerWidth) throw new Error("the page scrolls sideways");
			return [x + width / 2, y + height / 2];
		}`, label)
		b.do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

// fill sets the last field that has a label.
func (b tab) fill(label, value string) {
	b.t.Helper()
	call[bool](b, `(label, value) => {
		const { control } = [...document.querySelectorAll("label")].findLast((l) => l.firstChild.textContent.startsWith(label));
		control.value = value;
		return control.dispatchEvent(new Event(control.matches("select") ? "change" : "input"));
	}`, label, value)
}
