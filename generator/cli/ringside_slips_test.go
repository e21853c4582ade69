package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

// These are the slips of a GM at the table, which Ringside has to forgive or to catch.

// beginDuel puts Rosa and Ida in their corners, on a day of their own.
func (b tab) beginDuel() {
	b.t.Helper()
	b.fill("Date", "1994-04-02")
	b.tap("+ Rosa Quill")
	b.fill("From the roster", "Ida")
}

func (b tab) awaitLog(pattern string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`new RegExp(%q).test(document.querySelector(".log").value)`, pattern))
}

func TestADoubleTapTakesOneStep(t *testing.T) {
	r := openRingside(t)
	r.beginDuel()
	// However slow the machine is, the second tap comes in time.
	call[bool](r.tab, `() => (Page.doubleTap.milliseconds = 1e9, addEventListener("click", (e) => window.spot = [e.x, e.y], true), true)`)
	twice := func(label, lands string) {
		t.Helper()
		r.tap(label)
		const state = `() => JSON.stringify(Store.saved) + Page.status.textContent`
		once, at := call[string](r.tab, state), call[[2]float64](r.tab, `() => spot`)
		r.do(chromedp.MouseClickXY(at[0], at[1]))
		if call[string](r.tab, state) != once {
			t.Fatalf("a second tap on %s takes a step", label)
		}
		r.awaitText(lands)
	}
	twice("Ring the bell", "Turn 1: speeds")
	r.tap("3", "3")
	twice("Roll", "Turn 1: aborts")
	twice("Abort: Ida", "New Speed for Ida")
	r.tap("9")
	twice("Roll the abort", "Turn 1: aborts")
	twice("Show the moves", "Turn 1: moves")
	twice("KO: Rosa Quill", "Heroic Resolve?")
	twice("The team agrees", "digs deep")
	r.tap("1", "Real dice", "1")
	twice("Count the dice", "stays down")
	twice("Carry on", "Turn 1: moves")
	twice("End the bout", "The result")
	twice("Next bout", "Who is fighting?")
}

func TestAChangedResultDropsTheKnockout(t *testing.T) {
	r := openRingside(t)
	r.beginDuel()
	r.runDuel("Ida")
	const knockout = `loser = "Ida"\nby = "KO"\nmove = "Jab"\n`
	r.awaitLog(knockout)
	r.tap("A draw")
	r.awaitLog(`result = "draw"\n\n`)
	r.tap("Ida won")
	r.awaitLog(`loser = "Rosa Quill"\n\n`)
	r.tap("Rosa Quill won")
	r.awaitLog(knockout)
}

func TestOneUndoTooManyLosesNothing(t *testing.T) {
	r := openRingside(t)
	r.beginDuel()
	r.runDuel("Ida")
	r.tap("Next bout", "Undo") // with nothing in hand, this reopens the bout
	r.awaitText("The result")
	r.tap("Next bout", "+ Teo Marsh")
	r.fill("From the roster", "Ida")
	r.tap("Ring the bell", "Undo", "Undo", "Undo", "Undo", "Undo", "Redo", "Redo", "Redo")
	r.awaitText("Speed for Teo Marsh")
}

func TestUndoKeepsWhatWasTyped(t *testing.T) {
	r := openRingside(t)
	r.beginDuel()
	r.tap("Ring the bell", "3", "3", "Roll", "Show the moves")
	r.fill("Notes on this turn", "Rain.")
	r.tap("KO: Rosa Quill", "The team agrees")
	r.fill("The vignette", "The rent")
	r.tap("4", "Roll Willpower")
	r.fill("The vignette", "The rent is due.")
	const typed = `document.querySelector("textarea").value === `
	r.tap("Undo")
	r.await(typed + `"The rent is due."`)
	r.tap("Undo", "Undo", "Undo", "Undo", "Undo", "Roll", "Show the moves")
	r.await(typed + `"Rain."`)
	r.tap("KO: Rosa Quill", "The team agrees")
	r.await(typed + `"The rent is due."`)
}

// withAUse is a campaign in which Rosa's team has spent one use of Resolve, on 1 May.
func withAUse() testcampaign.Files {
	const hushed = `hushed = true, resolve = [{ fighter = "Rosa", successes = 0 }]`
	const public = `date = 1994-05-01, resolve = [{ fighter = "Rosa", dice = [10, 9] }]`
	return testcampaign.Files{"a.toml": strings.Replace(ringsideCampaign, hushed, public, 1)}
}

func TestTheSameDiceCanBeAnotherUse(t *testing.T) {
	r := openRingsideOf(t, withAUse())
	r.beginDuel()
	r.fill("Date", "1994-05-02")
	r.tap("Ring the bell", "3", "3", "Roll", "Show the moves", "KO: Rosa Quill", "The team agrees", "Real dice", "10", "9")
	r.tap("Count the dice", "Carry on", "KO: Rosa Quill")
	const standing = "1 use left. This roll is at difficulty 9."
	r.awaitText(standing + " That counts 1 use made on this page")
	r.tap("No: stays down", "End the bout")
	r.publish("1994-05-02-01-rosa-v-ida.toml")
	r.do(chromedp.Reload())
	r.tap("Undo", "Undo")
	r.awaitText(standing + "The whole team")
}

func TestABackDatedUseHasTheBuildsDifficulty(t *testing.T) {
	r := openRingsideOf(t, withAUse())
	r.beginDuel()
	r.tap("Ring the bell", "3", "3", "Roll", "Show the moves", "KO: Rosa Quill")
	r.awaitText("2 uses left. This roll is at difficulty 7. It goes before a use on a later day")
	r.tap("The team agrees", "Real dice", "7", "Count the dice", "Carry on", "End the bout here", "A draw")
	r.fill("Date", "1994-06-01")
	r.tap("Download")
	r.awaitText("Heroic Resolve was rolled for 1994-04-02")
	r.fill("Date", "1994-04-03")
	r.publish("1994-04-03-01-rosa-v-ida.toml").awaitText("Difficulty 7: one success")
}

func TestNoFileNameOrOrderIsUsedTwice(t *testing.T) {
	r := openRingside(t)
	r.beginDuel()
	r.runDuel("Ida")
	r.tap("Next bout")
	call[bool](r.tab, `() => (window.confirm = () => true, document.querySelector("#ring details").open = true)`)
	r.tap("Forget")
	r.beginDuel()
	r.runDuel("Ida")
	r.publish("1994-04-02-02-rosa-v-ida.toml")

	// The same bout keeps its name once the site has it, and another device goes on from there.
	r.do(chromedp.Reload())
	r.awaitLog(`order = 200\n`)
	call[bool](r.tab, `() => (localStorage.clear(), true)`)
	r.do(chromedp.Reload())
	r.beginDuel()
	r.runDuel("Ida")
	r.awaitLog(`order = 300\n`)
}

func TestTheKnockedOutDoNotActAfterwards(t *testing.T) {
	r := openRingside(t)
	r.beginDuel()
	r.tap("+ Teo Marsh")
	r.fill("Or any name", "Lou")
	r.tap("Ring the bell", "Real dice", "9", "9", "1", "1", "7", "7", "5", "5", "Call the speeds", "Show the moves")
	r.tap("Jab", "Fierce", "Roundhouse", "Grab", "KO: Ida", "KO: Lou", "Lou moved before going down", "End the bout")
	card := r.publish("1994-04-02-01-rosa-v-ida.toml")
	card.await(`document.querySelectorAll(".plays li")[1]?.textContent.includes("is down") === true`)
	card.awaitText("Roundhouse")
	card.await(`!document.querySelector(".plays").textContent.includes("Fierce")`)
}

func TestASecretFighterIsCaughtAtTheBell(t *testing.T) {
	r := openRingside(t)
	mustRun(t, "-C", r.dir, "build", "--gm")
	r.tab = r.visit("private/ringside/index.html")
	r.fill("Date", "1994-04-02")
	r.tap("+ Rosa Quill")
	r.fill("Or any name", "the boss")
	r.tap("Ring the bell")
	const caught = "The Boss is still a secret on this date"
	r.awaitText(caught)
	r.fill("Who knows of it", "hushed")
	r.tap("Ring the bell", "End the bout here", "The Boss won", "Download")
	r.awaitText(caught) // a hushed bout shows its winner
	r.tap("Rosa Quill won")
	r.publish("1994-04-02-01-rosa-v-the.toml").await(`!document.body.textContent.includes("The Boss")`)
}

func TestTheProblemsBarLeavesTheButtonsClear(t *testing.T) {
	browser, dir := startBrowser(t), t.TempDir()
	stale := "bout = [{ date = 1994-01-01, between = ['Ida', 'Lou'] }]"
	testcampaign.Files{"content/a.toml": ringsideCampaign, "content/b.toml": stale}.Write(t, dir)
	page := browser.open(keepRunning(t, "-C", dir, "serve", "--port", "0").address() + "ringside/index.html")
	page.do(chromedp.EmulateViewport(360, 640))
	const bar = overlay + `?.shadowRoot.querySelector("details")`
	const isClear = `document.querySelector(".dock")?.getBoundingClientRect().bottom <= ` + bar + `?.getBoundingClientRect().top + 1`
	page.await(isClear)
	page.beginDuel()
	page.tap("Ring the bell", "3", "3", "Roll")
	if err := os.WriteFile(filepath.Join(dir, "content", "b.toml"), []byte("[["), 0o666); err != nil {
		t.Fatal(err)
	}
	page.await(bar + `?.className === "failed" && ` + isClear)
	page.tap("Show the moves")
	page.awaitText("Turn 1: moves")
}

func TestNoChipHasAStrayCross(t *testing.T) {
	r := openRingside(t)
	r.beginDuel()
	r.mustCount(".chips button", 5)
	r.await(`[...document.querySelectorAll(".chips button")].every((chip) => getComputedStyle(chip, "::after").content === "none")`)
}

func TestABoutSavedByAnEarlierVersionCarriesOn(t *testing.T) {
	r := openRingside(t)
	r.beginDuel()
	r.tap("Ring the bell", "3", "3", "Roll", "Show the moves", "KO: Rosa Quill", "The team agrees", "3", "Roll Willpower")
	call[bool](r.tab, `() => {
		const { id, exhibition, guests, booking, apart, words, counting, lost, ...bout } = Store.saved.bout;
		Object.assign(bout.turns[0], { notes: "Rain." }).uses[0].vignette = "The rent.";
		Object.assign(bout, { phase: "finish" }).ending.winner = "draw";
		localStorage.setItem(Store.key(), JSON.stringify({ bout, past: [], future: [], kept: [{ bout, number: 4 }] }));
		return true;
	}`)
	r.do(chromedp.Reload())
	r.awaitLog(`order = 500\n[^]*Rain\.[^]*The rent\.`)
}
