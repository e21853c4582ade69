package cli_test

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/testcampaign"
)

// runningDesk is the desk of a campaign, run as a program of its own.
type runningDesk struct {
	t *testing.T
	// dir is the campaign's folder, and address the desk's, with its token.
	dir, address string
}

// startDesk writes a content folder, unless there is nothing to put in it, and opens its desk.
func startDesk(t *testing.T, content testcampaign.Files) runningDesk {
	d, printed := runningDesk{t: t, dir: t.TempDir()}, &running{t: t}
	content.Write(t, filepath.Join(d.dir, "content"))
	program := exec.Command("fightsheet", "-C", d.dir, "desk", "--port", "0", "--open=false")
	program.Stdout, program.Stderr = printed, printed
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = program.Process.Kill()
		_ = program.Wait()
		if matched := regexp.MustCompile(`panic|DATA RACE`).MatchString(printed.String()); matched {
			t.Error(printed)
		}
	})
	d.address = printed.address()
	return d
}

// content returns the campaign's files, without the hidden ones.
func (d runningDesk) content() testcampaign.Files {
	files := testcampaign.Read(d.t, filepath.Join(d.dir, "content"))
	for name := range files {
		if strings.HasPrefix(name, ".") {
			delete(files, name)
		}
	}
	return files
}

// mustHave checks that a file in the content folder matches a pattern.
func (d runningDesk) mustHave(name, pattern string) {
	d.t.Helper()
	if files := d.content(); !regexp.MustCompile(pattern).MatchString(files[name]) {
		d.t.Fatalf("%s does not match %s, in:\n%v", name, pattern, files)
	}
}

// request sends a form, or with none gets a page, and follows any redirect. Headers are a name and a value in turn.
func (d runningDesk) request(address string, form url.Values, headers ...string) (status int, body string) {
	d.t.Helper()
	request, _ := http.NewRequest(http.MethodGet, address, http.NoBody)
	if form != nil {
		request, _ = http.NewRequest(http.MethodPost, address, strings.NewReader(form.Encode()))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		d.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

// atDesk is a browser at a desk, the size of a phone. It works the forms by keyboard.
type atDesk struct {
	tab
	desk runningDesk
	axe  string
}

func sitAtDesk(t *testing.T, content testcampaign.Files) atDesk {
	browser := startBrowser(t)
	d := atDesk{tab: browser, desk: startDesk(t, content), axe: readAxe(t)}
	d.do(chromedp.EmulateViewport(360, 640), chromedp.Navigate(d.desk.address))
	return d
}

// goTo opens one of the desk's addresses.
func (d atDesk) goTo(address string) {
	d.t.Helper()
	d.do(chromedp.Navigate(d.desk.address + address))
}

// focus moves to the first control or link, within a selector, whose label or text starts with some words.
// It unfolds whatever hides it, and fails unless the keyboard can reach it.
func (d atDesk) focus(within, label string) {
	d.t.Helper()
	call[bool](d.tab, `(within, label) => {
		const named = (e) => (e.ariaLabel ?? e.textContent).trim().startsWith(label);
		const found = [...document.querySelectorAll(within + " :is(label, button, a)")].find(named);
		if (!found) throw new Error("nothing is labelled so in: " + document.querySelector("main").innerText);
		const control = found.control ?? found;
		control.closest("details")?.setAttribute("open", "");
		control.focus();
		control.select?.();
		if (document.activeElement !== control || control.tabIndex < 0) throw new Error("the keyboard cannot reach it");
		return true;
	}`, within, label)
}

// typeIn replaces a field's text. For a menu, that picks the choice that starts so, and a space ticks a box.
func (d atDesk) typeIn(within, label, text string) {
	d.t.Helper()
	d.focus(within, label)
	d.do(chromedp.KeyEvent(text))
}

// pickDate sets a date field, whose keys differ from one country to another.
func (d atDesk) pickDate(within, label, day string) {
	d.t.Helper()
	d.focus(within, label)
	call[string](d.tab, `(day) => document.activeElement.value = day`, day)
}

// press uses a button or a link, and waits for a new page that has some text. That page must be accessible.
func (d atDesk) press(within, label, expected string) {
	d.t.Helper()
	d.focus(within, label)
	call[bool](d.tab, `() => window.isOldPage = true`)
	d.do(chromedp.KeyEvent("\r"))
	d.await(`!window.isOldPage && document.readyState === "complete"`)
	if text := call[string](d.tab, `() => document.querySelector("main").textContent`); !strings.Contains(text, expected) {
		d.t.Fatalf("after %q, the page lacks %q:\n%s", label, expected, strings.Join(strings.Fields(text), " "))
	}
	d.mustBeAccessible(d.axe, `document.querySelectorAll("details").forEach((folded) => folded.open = true)`)
}

// awaitPreview waits for the page beside the desk to have some text.
func (d atDesk) awaitPreview(text string) {
	d.t.Helper()
	d.await(`document.querySelector("iframe").contentDocument.body?.textContent.includes(` + logbook.Quote(text) + `) === true`)
}

var smallCampaign = testcampaign.Files{
	"fighters.toml": "[[fighter]]\nname = 'Rosa Quill'\nplayer = 'Sam'\n\n[[fighter]]\nname = 'Teo Marsh'\n",
	"night.toml": "date = 1994-03-12\n\n[[bout]]\nwinner = 'Rosa Quill'\nloser = 'Teo Marsh'\n\n" +
		"[[bout]]\nwinner = 'Hidden Hand'\nloser = 'Teo Marsh'\nsecret = true\n",
	"booked.toml": "date = 1994-04-02\n\n[[bout]]  # the big one\nbetween = ['Teo Marsh', 'Rosa Quill']\nbelt = 'Pier Belt'\n",
}

func sentence(text string) url.Values {
	return url.Values{"form": {"say"}, "once": {"1"}, "do": {"save"}, "sentence": {text}}
}

func TestTheDeskRefusesStrangers(t *testing.T) {
	d := startDesk(t, smallCampaign)
	root := d.address[:strings.LastIndex(d.address[:len(d.address)-1], "/")+1]
	if !strings.HasPrefix(root, "http://127.0.0.1:") {
		t.Errorf("the desk is at %s", root)
	}
	for _, page := range []string{"", "night", "undo", "gm/index.html", "players/index.html", "assets/desk.js"} {
		if status, _ := d.request(d.address+page, nil); status != http.StatusOK {
			t.Errorf("%q gives %d", page, status)
		}
		for _, form := range []url.Values{nil, sentence("Rosa Quill beat Teo Marsh")} {
			for address, headers := range map[string][]string{
				root + page: nil, root + strings.Repeat("A", 26) + "/" + page: nil,
				d.address + page:        {"Origin", "http://elsewhere.example"},
				d.address + page + "?a": {"Host", "elsewhere.example"},
				d.address + page + "?b": {"Sec-Fetch-Site", "cross-site"},
				d.address + page + "?c": {"Sec-Fetch-Site", "same-site"},
			} {
				status, body := d.request(address, form, headers...)
				if status != http.StatusForbidden || strings.Contains(body, d.address[len(root):]) {
					t.Errorf("%s with %v gives %d: %s", address, headers, status, body)
				}
			}
		}
	}
	if status, _ := d.request(d.address+"gm/index.html", sentence("")); status != http.StatusMethodNotAllowed {
		t.Errorf("a form sent to the preview gives %d", status)
	}
	if status, _ := d.request(d.address+"night", sentence(strings.Repeat("a", 21<<20))); status != http.StatusRequestEntityTooLarge {
		t.Errorf("a huge form gives %d", status)
	}
	if files := d.content(); len(files) != len(smallCampaign) || files["night.toml"] != smallCampaign["night.toml"] {
		t.Errorf("the campaign has changed: %v", files)
	}
}

func TestEachPreviewHasItsOwnEdition(t *testing.T) {
	d := startDesk(t, smallCampaign)
	for edition, hasSecret := range map[string]bool{"players": false, "gm": true} {
		if _, body := d.request(d.address+edition+"/cards/1994-03-12.html", nil); strings.Contains(body, "Hidden Hand") != hasSecret {
			t.Errorf("the %s preview has:\n%s", edition, body)
		}
	}
}

func TestASecondSubmitAddsNothing(t *testing.T) {
	d := startDesk(t, smallCampaign)
	form := sentence("Teo Marsh beat Rosa Quill on 13 March 1994")
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			if _, body := d.request(d.address+"night", form); !strings.Contains(body, "Teo Marsh beat Rosa Quill.") {
				t.Errorf("a repeat does not show what was saved:\n%s", body)
			}
		})
	}
	group.Wait()
	count := func() int { return strings.Count(fmt.Sprint(d.content()), `winner = "Teo Marsh"`) }
	if count() != 1 {
		t.Errorf("it is logged %d times", count())
	}
	form.Set("once", "2") // the form as it is shown again, for a rematch
	if d.request(d.address+"night", form); count() != 2 {
		t.Errorf("a rematch makes %d", count())
	}
}

func TestTheDeskOpensOnABrokenCampaignAndCanUndo(t *testing.T) {
	d := sitAtDesk(t, smallCampaign)
	d.typeIn("#say", "In a sentence", "Rosa Quill beat 'Ivy Stone'")
	d.press("#say", "Log it", "New to the campaign: Ivy Stone.")
	d.typeIn("#say", "In a sentence", "Rosa Quill beat Teo Marsh by KO")
	// Now the first bout has a fighter on both sides.
	clash := "[[fighter]]\nname = 'Moth'\nmask_of = 'Rosa Quill'\naka = 'Ivy Stone'\n"
	if err := os.WriteFile(filepath.Join(d.desk.dir, "content", "masks.toml"), []byte(clash), 0o666); err != nil {
		t.Fatal(err)
	}
	d.press("#say", "Log it", "What you typed is kept")
	d.await(`document.querySelector("[name=sentence]").value === "Rosa Quill beat Teo Marsh by KO"`)
	d.press("nav", "Log a night", "night.toml:")
	d.press("nav", "Undo", "The last step: Log Rosa Quill beat 'Ivy Stone'")
	d.press("main", "Take it back", "Taken back")
	d.press("nav", "Log a night", "Settle a booking")
	if got := d.desk.content()["night.toml"]; got != smallCampaign["night.toml"] {
		t.Errorf("the log is left as:\n%s", got)
	}
}

func TestLoggingANightAtTheDesk(t *testing.T) {
	d := sitAtDesk(t, smallCampaign)
	d.pickDate("#say", "Date", "1994-03-19")
	d.typeIn("#say", "In a sentence", "teo marsh knocked out rosa quill in round 2")
	d.awaitText("Teo Marsh beat Rosa Quill. KO, round 2")
	if len(d.desk.content()) != len(smallCampaign) {
		t.Fatal("to see how it is read has saved it")
	}
	d.press("#say", "Log it", "1-1-0")
	d.awaitPreview("19 March 1994")

	// The date stays, a slip is asked about, and a mistake shows beside its field.
	d.typeIn("#pick", "Fighter", "Rosa Quill")
	d.focus("#pick", "+ another: Fighter")
	d.do(chromedp.KeyEvent("\rTeo Marhs"))
	d.typeIn("#pick", "Opponent", "Big Lou")
	d.typeIn("#pick", "Round", "0")
	d.press("#pick", "Log it", "Nothing was saved")
	d.await(`document.activeElement.name === "round" && document.getElementById("pick-round-about").textContent.includes("from 1")`)
	d.typeIn("#pick", "Round", "3")
	d.press("#pick", "Log it", "It could mean")
	d.typeIn("#pick", "Teo Marsh", " ")
	d.press("#pick", "Log it", "Rosa Quill and Teo Marsh beat Big Lou")
	d.desk.mustHave("bouts/1994-03-19.toml",
		`(?s)winner = "Teo Marsh".*by = "KO".*winner = \["Rosa Quill", "Teo Marsh"\]\nloser = "Big Lou"\nround = 3\n$`)

	d.press("main", "Rosa Quill won by KO", "Pier Belt goes to Rosa Quill")
	d.desk.mustHave("booked.toml", `(?s)# the big one\nbetween = .*\nwinner = "Rosa Quill"\nby = "KO"\nbelt = 'Pier Belt'\n$`)
}

func TestThePreviewHasANewCardAsSoonAsItIsSaved(t *testing.T) {
	d := startDesk(t, smallCampaign)
	if status, _ := d.request(d.address+"players/cards/1994-03-20.html", nil); status != http.StatusNotFound {
		t.Fatalf("a card that is yet to be logged gives %d", status)
	}
	d.request(d.address+"night", sentence("Teo Marsh beat Ida Brandt on 20 March 1994"))
	if status, body := d.request(d.address+"players/cards/1994-03-20.html", nil); status != http.StatusOK {
		t.Errorf("the new card gives %d:\n%s", status, body)
	}
}
