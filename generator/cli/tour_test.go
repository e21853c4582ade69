package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

// The tour takes the site's scripts through every state in which they show words.

// tourCampaign has its own words in double quotes, and none of them is one that a script has any reason to say.
func tourCampaign() testcampaign.Files {
	log := `story = "Brine"
fighter = [
  { name = "Rosa Quill", aka = "Rosie", player = "Sam", team = "Gulls", style = "Savate", from = "Lisbon", division = "Street" },
  { name = "Teo Marsh", player = "Alex", division = "Street" },
  { name = "Ida", division = "Street" },
  { name = "Lou", division = "Street" },
  { name = "Odo", division = "Street" },
  { name = "Vera", division = "Cellar" },
  { name = "Winnie", division = "Attic" },
  { name = "Zed", secret = true },
  { name = "Uma", debut = 1994-01-01, glory = 1 },
]
bout = [
  { date = 1988-01-01, winner = "Odo", loser = "Pim" },
  { date = 1994-01-01, winner = "Rosa Quill", loser = "Ida", by = "Suplex", belt = "Tin Crown", event = "Ebb", venue = "Quay" },
  { date = 1994-01-01, winner = "Rosa Quill", loser = "Lou", belt = "Zinc Sash" },
  { date = 1994-01-02, between = ["Lou", "Ida"], result = 'no contest' },
  { date = 1994-01-03, winner = "Vera", loser = "Yuri" },
  { date = 1994-01-03, winner = "Winnie", loser = "Xan" },
`
	// Rosa and Teo meet with each result, alone and with partners.
	for _, side := range []string{`"Rosa Quill"`, `["Rosa Quill", "Lou"]`, `["Rosa Quill", "Lou", "Ida"]`} {
		for _, bout := range []string{
			`winner = %s, loser = "Teo Marsh"`, `loser = %s, winner = "Teo Marsh"`,
			`between = [%s, "Teo Marsh"], result = 'draw'`, `between = [%s, "Teo Marsh"], result = 'no contest'`,
		} {
			log += "{ date = 1994-02-01, " + fmt.Sprintf(bout, side) + " },\n"
		}
	}
	// Kit and Nell have more common opponents than the tape lists, and more than one page of rankings holds.
	for n := range 201 {
		for _, winner := range []string{"Kit", "Nell"} {
			log += fmt.Sprintf("{ date = 1994-03-01, winner = %q, loser = \"Mook %d\", division = \"Yard\" },\n", winner, n)
		}
	}
	return testcampaign.Files{"log.toml": log + "]\n", "campaign.toml": `title = "Harbour"
today = 1994-03-12
house.basic_maneuvers = ["Jab", "Parry"]
[divisions]
Street = {}
Yard = {}
Cellar = { system = 'points' }
Attic = { system = 'classic' }
`}
}

// tourist works a page by its English labels, which may be in fullwidth letters, and looks at it after each step.
type tourist struct {
	tab
	look func(page tab)
}

// prepareForTour is a function that makes a page's dice predictable, and keeps the text of its dialogs in a list.
const prepareForTour = `() => {
	window.dialogs = [];
	window.alert = window.confirm = window.prompt = (text) => dialogs.push(text) > 0;
	Math.random = () => 0.45;
	window.plain = (text) => text?.normalize("NFKC");
	window.buttonCalled = (label) => [...document.querySelectorAll("button")].find((button) =>
		[button.ariaLabel, button.textContent, button.querySelector("b")?.textContent].map(plain).includes(label));
	return true;
}`

func (v tourist) click(labels ...string) {
	v.t.Helper()
	for _, label := range labels {
		v.run(fmt.Sprintf(`buttonCalled(%q).click()`, label))
	}
}

// set fills in the last field that has a label.
func (v tourist) set(label, value string) {
	v.t.Helper()
	v.run(fmt.Sprintf(`const { control } = [...document.querySelectorAll("label, [aria-label]")]
			.map((e) => ({ label: plain(e.ariaLabel ?? e.firstChild.textContent), control: e.control ?? e }))
			.findLast(({ label }) => label.startsWith(%q));
		control.value = %q;
		control.dispatchEvent(new Event(control.matches("select") ? "change" : "input"))`, label, value))
}

func (v tourist) run(statements string) {
	v.t.Helper()
	call[bool](v.tab, "() => { "+statements+"; return true; }")
	v.look(v.tab)
}

// awaitStatus waits for what a script says once a file has loaded or a promise has settled.
func (v tourist) awaitStatus(text string) {
	v.t.Helper()
	v.await(fmt.Sprintf(`[...document.querySelectorAll("[role=status]")].some((p) => plain(p.textContent).includes(%q))`, text))
	v.look(v.tab)
}

// clickCopy tries a button with a clipboard that works, and then with one that refuses.
func (v tourist) clickCopy(label, copied, refused string) {
	v.t.Helper()
	v.run(`navigator.clipboard.writeText = () => Promise.resolve()`)
	v.click(label)
	v.awaitStatus(copied)
	v.run(`navigator.clipboard.writeText = () => Promise.reject()`)
	v.click(label)
	v.awaitStatus(refused)
}

// tourScripts tours both editions of tourCampaign, which are in the folders public and private. It deletes their search index.
func tourScripts(site onDisk, look func(page tab)) {
	_, err := chromedp.CallBrowser(site.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "deny"})
	if err != nil {
		site.t.Fatal(err)
	}
	for _, edition := range []string{"public", "private"} {
		visit := func(file string) tourist {
			page := site.visit(edition + "/" + file)
			call[bool](page, prepareForTour)
			return tourist{page, look}
		}
		tourSearch(visit("index.html"))
		tourSorting(visit("rankings/street.html"))
		tourSorting(visit("rankings/yard.html"))
		tourTape(visit)
		tourRingside(visit("ringside/index.html"), edition == "private")

		err = os.Remove(filepath.Join(site.dir, edition, "data", "search.js"))
		if err != nil {
			site.t.Fatal(err)
		}
		visit("tape/index.html?a=ida").awaitStatus("did not load")
	}
}

func tourSearch(v tourist) {
	v.click("Search")
	for _, search := range [][2]string{
		{"rosie", "1 found"}, {"mook", "The first 12"}, {"gulls", "1 found"}, {"qqq", "Nothing"}, {"quay", "1 found"},
	} {
		v.set("Find", search[0])
		v.awaitStatus(search[1])
	}
	v.click("Close")
}

func tourSorting(v tourist) {
	for column := range call[int](v.tab, `() => document.querySelector("thead").querySelectorAll("button").length`) {
		for range 2 {
			v.run(fmt.Sprintf(`document.querySelectorAll("thead button")[%d].click()`, column))
		}
	}
}

func tourTape(visit func(file string) tourist) {
	for _, query := range []string{
		"a=kit&b=nell", "a=lou&b=ida", "a=vera&b=yuri,odo", "a=winnie&b=xan", "a=odo&b=ida,lou,pim", "a=ida&b=rosie", "a=uma&b=ida",
		"a=vera&b=ida&guests=1",
	} {
		visit("tape/index.html?" + query).awaitStatus("We make it")
	}
	v := visit("tape/index.html?a=rosa-quill,rosie,sam")
	v.awaitStatus("Put a fighter in each corner")
	v.set("And in this", "teo")
	v.awaitStatus("1 found")
	v.run(`document.querySelector("[role=option]").click()`)
	v.awaitStatus("We make it")
	v.run(`document.getElementById("guests").click()`)
	v.awaitStatus("figures of home")
	v.run(`document.getElementById("guests").click()`)
	v.set("Division", "cellar")
	v.awaitStatus("in Cellar")
	v.clickCopy("Copy the link", "is copied", "Copy this")
}

func tourRingside(v tourist, gm bool) {
	tourSetUp(v)
	tourTurn(v)
	tourResolve(v)
	tourFinish(v, gm)

	// A second bout, one against one, in which the page rolls the dice and both go down.
	v.click("+ Teo Marsh")
	v.set("From the roster", "Ida")
	v.click("Ring the bell", "Real dice", "3", "3", "Roll", "Abort: Ida", "9", "Roll the abort", "Show the moves", "KO: Ida")
	v.click("KO: Teo Marsh", "Stays down", "End the bout", "Throw this bout away", "Forget")
	tourBooked(v)
	tourDesk(v)
	v.run(`Storage.prototype.setItem = () => { throw new Error(); }`)
	v.click("+ Teo Marsh")
}

// tourBooked gives the page the bookings, the extra and the later uses of Resolve that the campaign lacks.
func tourBooked(v tourist) {
	v.run(`const booking = {
			date: "1994-04-02", event: "Ebb", story: "", terms: "Tin Crown", forBelt: true, exhibition: true, veil: "Zed",
			sides: [[{ name: "Rosa Quill" }], [{ name: "", open: true }], [{ name: "Mook" }]],
		};
		const use = { date: "1994-09-09", fighter: "Rosa Quill", dice: [1] };
		Object.assign(sheet, {
			extras: [{ name: "Mook" }], bookings: Array(5).fill(booking), veils: [{ key: "Zed", label: "Zed", mark: "Zed" }],
			spent: [{ team: "Gulls", story: "Brine", uses: [use, use] }],
		});
		Page.draw()`)
	v.run(`sheet.bookings.pop(); Page.draw()`)
	v.run(`document.querySelector(".booking").click()`)
	for _, refused := range []string{"2 x Ida", "101 x Mook", "2 x Mook"} {
		v.set("Or any name", refused)
		v.click("Ring the bell")
	}
	v.click("Undo", "Count Health, Chi and Willpower")
	v.run(`Store.saved.bout.typed[1] = "Ida"; Store.saved.bout.fighters.at(-1).extra = "Lou"`)
	v.click("Ring the bell")
	v.run(`Store.saved.bout.fighters.at(-1).extra = "Mook"; Store.saved.bout.ending.veil = ""`)
	v.click("Ring the bell", "Real dice", "3", "3", "3", "3", "3", "3")
	v.run(`document.querySelector(".onward").click()`)
	v.click("Show the moves", "KO: Rosa Quill")
	v.run(`sheet.spent[0].uses.pop(); Page.draw()`)
	v.click("The team agrees", "10")
	v.run(`document.querySelector(".onward").click()`)
	v.click("Carry on", "End the bout here", "Mook won", "Copy", "Not the booked bout")
	v.set("Glory: Ida", "1.5")
	v.set("Glory: Ida", "1")
	v.set("Date", "1994-10-10")
	v.click("Copy")
	v.set("Date", "1994-04-02")
}

// tourDesk stands in for the desk, and gives each answer that it can.
func tourDesk(v tourist) {
	v.run(`Desk.root = () => "/"; Page.draw()`)
	for _, c := range [][2]string{
		{`Promise.reject()`, "did not answer"}, {`{ refusal: "Brine" }`, "Not saved"},
		{`{ file: "Ebb", warnings: "Brine" }`, "Saved in"}, {`{ file: "Ebb", already: true }`, "already"},
	} {
		v.run(`window.fetch = () => new Promise((resolve) => (window.answer = () => resolve({ json: () => (` + c[0] + `) })))`)
		v.click("Save to the campaign")
		v.run(`answer()`)
		v.awaitStatus(c[1])
	}
}

func tourSetUp(v tourist) {
	v.click("Ring the bell", "+ Rosa Quill", "+ Teo Marsh", "Ring the bell")
	for _, refused := range []string{"?", "Rosie", strings.Repeat("7", 201), "Mook %% 1 %%"} {
		v.set("Or any name", refused)
		v.click("Ring the bell")
	}
	v.set("Or any name", "Mook Sam")
	v.run(`document.querySelector(".side1 .row button").click()`)
	v.set("Date", "")
	v.click("Ring the bell")
	v.run(`window.story = sheet.story; sheet.story = ""`)
	v.set("Story", "")
	v.run(`sheet.story = story`)
	v.set("Date", "1994-04-02")
	v.set("From the roster", "Ida")
	v.click("Ring the bell")
}

func tourTurn(v tourist) {
	v.click("Roll", "Sits out", "Sits out", "Sits out", "Sits out", "Call the speeds")
	v.click("Undo", "Undo", "Undo", "Undo", "Redo", "Undo")
	v.set("Another Speed", "-21")
	v.click("Roll", "Real dice", "Rosa Quill")
	v.set("Another Speed", "-3")
	v.click("Rosa Quill", "5", "7", "Teo Marsh", "2", "Roll it", "Ida", "3", "9", "Mook Sam")
	v.set("Another Speed", "-8")
	v.run(`document.querySelector(".keys input").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }))`)
	v.click("1", "Call the speeds", "Abort: Teo Marsh", "Cancel", "Abort: Teo Marsh", "1", "1", "Call the abort", "Abort: Mook Sam")
	v.set("Against", "Teo Marsh")
	v.click("4", "6", "Call the abort", "Show the moves", "Jab")
	v.set("Or type one", "Suplex")
	v.set("Hold", "Teo Marsh")
	v.click("Teo Marsh")
	v.set("Notes on this turn", "%% 1 %%")
	v.click("Next turn")
	v.set("Notes on this turn", "Brine")
	v.click("Next turn", "1", "1", "2", "2", "3", "3", "Sits out", "Call the speeds", "Show the moves")
}

// tourResolve spends all the uses of Rosa's team, and all of Teo's, who has no team.
func tourResolve(v tourist) {
	for _, fighter := range []string{"Rosa Quill", "Teo Marsh"} {
		v.click("KO: "+fighter, "The team agrees", "Count the dice", "10", "10", "10", "1", "Count the dice", "Carry on")
		v.click("KO: "+fighter, "The team agrees", "Real dice", "Roll Willpower", "4", "Roll Willpower", "Carry on")
		v.click("Resolve: "+fighter, "No: stays down", "Resolve: "+fighter, "The team agrees", "Real dice", "10")
		// As if the site had been rebuilt, with the last use spent elsewhere.
		v.run(`window.lastUse = sheet.house.difficulties.pop()`)
		v.click("Count the dice")
		v.run(`sheet.house.difficulties.push(lastUse)`)
		v.click("1", "Count the dice", "Undo", "10", "Count the dice", "Carry on", "KO: "+fighter, "Stays down")
	}
	v.click("Undo", "Undo")
}

func tourFinish(v tourist, gm bool) {
	v.click("End the bout here", "Next bout", "No contest", "A draw")
	v.set("Round", "1.5")
	v.click("Download")
	v.set("Round", "2")
	if gm {
		v.set("Who knows of it", "hushed")
		v.click("Copy")
	}
	v.click("Rosa Quill and Teo Marsh won", "Download")
	v.clickCopy("Copy", "Copied", "is selected")
	v.click("Next bout")
}
