package cli_test

import (
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

const bookedNight = `event = "High Tide"
date = 1994-04-02
story = "The Strike"

[[bout]]
between = ["Ida", "Rosa"] # at last
belt = "The Tin Crown"
announced = 1994-03-12

[[bout]]
between = ["Teo Marsh", "TBA"]
tournament = "The Urn"
stage = "Final"

[[bout]]
between = ["The Boss", "Rosa"]
secret = true
`

func bookedCampaign() testcampaign.Files {
	return testcampaign.Files{
		"a.toml": ringsideCampaign, "bouts/1994-04-02.toml": bookedNight,
		"belts.toml": "career = [{ date = 1994-03-01, fighter = 'Ida', awarded = 'The Tin Crown' }]",
	}
}

// runDuel takes two fighters who are in their corners to the result, in one turn.
func (b tab) runDuel(loser string) {
	b.t.Helper()
	b.tap("Ring the bell", "10", "0", "Roll", "Show the moves", "Jab", "KO: "+loser)
	if call[string](b, `() => Store.saved.bout.phase`) == "offer" {
		b.tap("No: stays down")
	}
	b.tap("End the bout")
}

func (b tab) mustCount(selector string, want int) {
	b.t.Helper()
	b.await(`document.readyState === "complete"`)
	if got := call[int](b, `(selector) => document.querySelectorAll(selector).length`, selector); got != want {
		b.t.Fatalf("the page has %d of %s, want %d", got, selector, want)
	}
}

func TestADownloadedLogSettlesItsBooking(t *testing.T) {
	r := openRingsideOf(t, bookedCampaign())
	r.mustCount(".booking", 2)
	r.await(`!document.documentElement.outerHTML.includes("The Boss")`)
	r.tap("Teo Marsh v TBA", "Ring the bell")
	r.awaitText("The black corner needs a fighter")
	r.fill("Or any name", "Lou")
	r.runDuel("Lou")
	r.publish("1994-04-02-01-teo-v-lou.toml", "1994-04-02-high-tide")

	// The title bout is put together by hand, and is rated second though it is first on the card.
	r.tap("Next bout")
	r.mustCount(".booking", 1)
	r.tap("+ Rosa Quill")
	r.fill("From the roster", "Ida")
	r.runDuel("Ida")
	r.awaitText("This settles the booking: Ida v Rosa Quill.")
	card := r.publish("1994-04-02-02-rosa-v-ida.toml", "1994-04-02-high-tide")
	card.mustCount(".bout", 2)
	card.await(`/Rosa Quill beat .*Ida/.test(document.querySelector("#bout-1").textContent)`)
	card.await(`/The Urn.*Final/s.test(document.querySelector("#bout-2").textContent)`)
	r.visit("public/belts/the-tin-crown.html").awaitText("Rosa Quill")

	// The GM's page offers what is left, and keeps it secret.
	mustRun(t, "-C", r.dir, "build", "--gm")
	r.tab = r.visit("private/ringside/index.html")
	r.tap("The Boss v Rosa Quill")
	r.awaitText("High Tide · Secret")
	r.runDuel("Rosa Quill")
	r.publish("1994-04-02-03-the-v-rosa.toml", "1994-04-02-high-tide").mustCount(".bout", 2)
	r.tap("Next bout")
	r.await(`Store.saved.bout.heading.event === ""`)
}

func TestRingsideSavesAtTheDesk(t *testing.T) {
	browser, d := startBrowser(t), startDesk(t, bookedCampaign())
	before := d.content()
	page := browser.open(d.address + "gm/ringside/index.html")
	page.do(chromedp.EmulateViewport(360, 640))
	page.tap("Ida v Rosa Quill")
	page.runDuel("Ida")
	page.fill("Glory: Rosa Quill", "2")
	page.fill("Notes on the bout", "One line.\n[[bout.turn]]\nAnother.")
	form := url.Values{"log": {call[string](page, `() => document.querySelector(".log").value`)}, "name": {"again.toml"}}

	// A refusal loses nothing, and nor does the reload that an edit brings.
	edit := func(text string) {
		call[bool](page, `() => window.stale = true`)
		testcampaign.Files{"content/bouts/1994-04-02.toml": text}.Write(t, d.dir)
		page.await(`!window.stale && document.querySelector(".log")?.value.includes("Another.") === true`)
	}
	edit(strings.Replace(bookedNight, "1994-04-02", "1994-04-09", 1))
	page.tap("Save to the campaign")
	page.awaitText("Not saved, and the bout is still here. This settles a booking on 2 April 1994, but these sides are booked for 9 April")
	edit(bookedNight)

	page.tap("Save to the campaign")
	page.await(`sheet.bookings.length === 2 &&
		document.querySelector(".status")?.textContent.startsWith("Saved in content/bouts/1994-04-02.toml.")`)
	d.mustHave("bouts/1994-04-02.toml", `(?s)# at last\nwinner = "Rosa"\nby = "KO"\n.*glory = \{ "Rosa Quill" = 2 \}\n.*`+
		`announced = 1994-03-12\n\n\[\[bout.turn\]\]\n.*\n\]\n\n\[\[bout\]\]\nbetween = \["Teo Marsh"`)
	saved := d.content()
	_, answer := d.request(d.address+"ringside/save", form)
	if !strings.Contains(answer, `"already":true`) || !maps.Equal(d.content(), saved) {
		t.Errorf("a second save answers %s", answer)
	}

	// A bout with no booking joins its card. Its twin, with no rolls to tell it by, is another.
	for _, want := range []int{1, 2} {
		page.tap("+ Teo Marsh")
		page.fill("Or any name", "Lou")
		page.tap("Ring the bell", "End the bout here", "A draw")
		call[bool](page, `() => window.stale = true`)
		page.tap("Save to the campaign")
		page.await(`!window.stale && document.querySelector(".status")?.textContent.startsWith("Saved in") === true`)
		if got := strings.Count(d.content()["bouts/1994-04-02.toml"], `result = "draw"`); got != want || len(d.content()) != len(before) {
			t.Fatalf("there are %d draws, want %d, in %v", got, want, d.content())
		}
	}
	mustRun(t, "-C", d.dir, "check", "--strict")
	for range 3 {
		mustRun(t, "-C", d.dir, "undo")
	}
	if !maps.Equal(d.content(), before) {
		t.Errorf("three undos leave %v", d.content())
	}

	// The next desk has another token, and the page keeps its bouts under the same key.
	page.await(`document.readyState === "complete" && !Store.key().includes(location.pathname.split("/")[1])`)
}

func TestTheDeskKeepsALogApartWhereItsBookingHasNoRoom(t *testing.T) {
	const inline = "date = 1994-04-02\nbout = [{ between = ['Ida', 'Lou'], belt = 'The Tin Crown' }]\n"
	const log = "[[bout]]\ndate = 1994-04-02\nsettles = true\nwinner = 'Lou'\nloser = 'Ida'\n\n[[bout.turn]]\nnotes = 'Quick.'\n"
	d := startDesk(t, testcampaign.Files{"night.toml": inline})
	for _, c := range [][2]string{
		{"", "not the log of one finished bout"}, {log + log, "not the log of one finished bout"}, {"[[bout", `"refusal":"T`},
		{log, `"file":"content/bouts/lou-v-ida.toml","already":false`}, {log, `"already":true`},
		{strings.Replace(log, "winner = 'Lou'\nloser = 'Ida'", "winner = 'Ida'\nloser = 'Lou'", 1), "has a result already"},
	} {
		_, answer := d.request(d.address+"ringside/save", url.Values{"log": {c[0]}, "name": {"Lou v Ida.toml"}})
		if !strings.Contains(answer, c[1]) {
			t.Errorf("%q is answered with %s, want %s", c[0], answer, c[1])
		}
	}
	if want := (testcampaign.Files{"night.toml": inline, "bouts/lou-v-ida.toml": log}); !maps.Equal(d.content(), want) {
		t.Errorf("the campaign has %v", d.content())
	}
}

func TestTheDeskPutsTurnsBelowABookingInItsFilesOwnWay(t *testing.T) {
	const booking = "[[bout]]\r\ndate = 1994-04-02\r\nbetween = ['Ida', 'TBA']\r\n"
	const notes = "notes = \"\"\"\r\nAt last.\r\n\"\"\" # soon"
	const log = "[[bout]]\ndate = 1994-04-02\nsettles = true\nwinner = 'Lou'\nloser = 'Ida'\n\n[[bout.turn]]\nnotes = 'Quick.'\n"
	d := startDesk(t, testcampaign.Files{"night.toml": booking + notes})
	d.request(d.address+"ringside/save", url.Values{"log": {log}})
	want := strings.Replace(booking, "'TBA'", `"Lou"`, 1) + "winner = \"Lou\"\r\n" + notes + "\r\n\r\n[[bout.turn]]\r\nnotes = 'Quick.'"
	if got := d.content(); !maps.Equal(got, testcampaign.Files{"night.toml": want}) {
		t.Errorf("the campaign has %q", got)
	}
}

func TestRingsideRunsAMeleeWithExtrasAndGuests(t *testing.T) {
	r := openRingsideOf(t, testcampaign.Files{
		"a.toml": ringsideCampaign,
		"b.toml": "extra = [{ name = 'Dock Hand' }]\nbout = [{ date = 1994-03-12, winner = 'Teo Marsh', loser = 'Dock Hand' }]",
	})
	r.fill("Date", "1994-04-02")
	r.tap("+ Rosa Quill")
	r.fill("From the roster", "Teo Marsh")
	r.tap("Add another side", "Add another side", "Exhibition", "Guests")
	r.fill("Or any name", "2 x Docker")
	r.tap("Ring the bell")
	r.awaitText("Docker is not an extra")
	r.fill("Or any name", "2 x dock hand")
	r.tap("Ring the bell", "Real dice", "5", "5", "1", "1", "9", "9", "2", "2", "Call the speeds", "Show the moves", "Rosa Quill")
	r.fill("Hold", "Dock Hand #2")
	r.tap("KO: Dock Hand #1", "KO: Dock Hand #2", "Next turn", "1", "1", "9", "9", "Call the speeds", "Show the moves")
	r.tap("KO: Rosa Quill", "No: stays down", "End the bout")
	r.fill("Honor: Rosa Quill", "1.5")
	r.tap("Download")
	r.awaitText("Glory and Honor are whole numbers")
	r.fill("Honor: Rosa Quill", "-1")
	r.fill("Glory: Teo Marsh", "3")
	const file = "1994-04-02-01-rosa-v-teo.toml"
	card := r.publish(file)
	got := call[[]string](card, `() => [...document.querySelectorAll(".plays li")].slice(0, 4)
		.map((li) => li.querySelector(".total").lastChild.textContent)`)
	if !slices.Equal(got, []string{"18", "10", "4", "2"}) {
		t.Errorf("the card has the speeds %q", got)
	}
	log, _ := os.ReadFile(filepath.Join(r.dir, "content", file))
	for _, line := range []string{
		`between = ["Teo Marsh", "Rosa Quill", "2 x Dock Hand"]`, `winner = "Teo Marsh"`, "guests = true", "exhibition = true",
		`glory = { "Teo Marsh" = 3 }`, `honor = { "Rosa Quill" = -1 }`,
	} {
		if !strings.Contains(string(log), line+"\n") {
			t.Errorf("the log lacks %s:\n%s", line, log)
		}
	}
}

func TestHeroicResolveSetsTheCounters(t *testing.T) {
	r := openRingside(t)
	r.beginDuel()
	r.tap("Count Health, Chi and Willpower")
	r.fill("Health", "12") // these are Ida's, who is last
	call[bool](r.tab, `() => Object.assign(document.querySelectorAll(".counters input")[2], { value: 3 })
		.dispatchEvent(new Event("input"))`)
	reads := func(want string) {
		t.Helper()
		r.await(`[...document.querySelectorAll("output")].map((o) => o.textContent.split(" ")[1]).join(" ") === "` + want + `"`)
	}
	r.tap("Ring the bell", "3", "3", "Roll", "Show the moves")
	r.tap("Less Chi: Rosa Quill", "Less Chi: Rosa Quill", "Less Willpower: Rosa Quill")
	r.tap("Less Health: Ida", "Less Health: Ida", "More Health: Ida")
	reads("10/10 3/5 2/3 11/12 5/5 5/5")
	r.tap("KO: Rosa Quill", "The team agrees")
	call[bool](r.tab, `() => (Math.random = () => 0, true)`)
	r.tap("Roll Willpower", "Carry on")
	reads("0/10 3/5 2/3 11/12 5/5 5/5")
	call[bool](r.tab, `() => (Math.random = () => 0.95, true)`)
	r.tap("Resolve: Rosa Quill", "The team agrees", "Roll Willpower", "Carry on")
	reads("3/10 5/5 3/3 11/12 5/5 5/5")
}
