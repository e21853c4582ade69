package cli_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/rules/houserules"
	"fightsheet/generator/internal/testcampaign"
)

const ringsideCampaign = `date = 1994-03-12
story = "The Docks"
fighter = [
  { name = "Rosa Quill", aka = "Rosa", player = "Sam", team = "The Late Shift", division = "Street" },
  { name = "Teo Marsh", player = "Alex", team = "The Late Shift", division = "Ring" },
  { name = "The Boss", secret = true },
]
bout = [{ winner = "Ida", loser = "Rosa", hushed = true, resolve = [{ fighter = "Rosa", successes = 0 }] }]
`

// ringside is a campaign, and a phone that has its ringside page open from the disk.
type ringside struct{ onDisk }

func openRingside(t *testing.T) ringside {
	return openRingsideOf(t, testcampaign.Files{"a.toml": ringsideCampaign})
}

func openRingsideOf(t *testing.T, content testcampaign.Files) ringside {
	r := ringside{buildOnDisk(t, content)}
	r.tab = r.visit("public/ringside/index.html")
	return r
}

// order reads a turn off the ringside page or off a card: for each fighter the place,
// the name, the total and whatever else befell them.
func (b tab) order(rows string) []string {
	b.t.Helper()
	return call[[]string](b, `(rows) => [...document.querySelectorAll(rows)].map((row) => [
		row.querySelector(".badge").textContent, row.querySelector("p > a, .name > b").textContent,
		row.querySelector(".total").lastChild.textContent,
		...["in time", "too late", "cuts in", "+1 soak"].filter((mark) => row.textContent.toLowerCase().includes(mark)),
	].join(" "))`, rows)
}

// publish downloads the finished bout into the campaign, builds that, and opens its card.
// Unless it is named, the card is that of the file's date.
func (r ringside) publish(file string, card ...string) tab {
	r.t.Helper()
	return r.publishBy("Download", file, card...)
}

// publishBy is publish, given the words on the button.
func (r ringside) publishBy(button, file string, card ...string) tab {
	r.t.Helper()
	content := filepath.Join(r.dir, "content")
	intoContent := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: content}
	_, err := chromedp.CallBrowser(r.ctx, browser.SetDownloadBehavior, intoContent)
	if err != nil {
		r.t.Fatal(err)
	}
	shown := call[string](r.tab, `() => document.querySelector(".log").value`)
	r.tap(button)
	eventually(r.t, func() error {
		saved, err := os.ReadFile(filepath.Join(content, file))
		if err != nil || string(saved) != shown {
			return fmt.Errorf("%s is not the log on the page: %w", file, err)
		}
		return nil
	})
	mustRun(r.t, "-C", r.dir, "check", "--strict")
	mustRun(r.t, "-C", r.dir, "build", "--strict")
	return r.visit("public/cards/" + append(card, file[:len("1994-03-12")])[0] + ".html")
}

func TestATeamBoutGoesFromRingsideToTheCard(t *testing.T) {
	r := openRingside(t)
	r.tap("+ Rosa Quill", "+ Teo Marsh")
	r.fill("From the roster", "Ida")
	r.fill("Or any name", "Thug 1")
	r.fill("Date", "1994-04-02")
	r.tap("Ring the bell", "Real dice")

	// Rosa and Ida tie. Teo's abort only equals Ida's speed, and the thug's beats Teo's.
	r.tap("5", "7", "2", "3", "3", "9", "1", "6", "1", "Call the speeds") // the last die is corrected
	r.awaitText("The odds were 28% ahead of Rosa Quill, 8% tie.")
	r.await(`![...document.querySelectorAll("button")].some((b) => b.textContent === "Jab")`)
	r.tap("Abort: Teo Marsh", "8", "4", "Call the abort", "Abort: Thug 1")
	r.fill("Against", "Teo Marsh")
	r.tap("4", "2", "Call the abort", "Show the moves", "Jab")
	r.fill("Or type one", "Hip Toss")
	r.tap("Teo Marsh", "Block", "Thug 1", "Block")
	first := []string{"Tie Rosa Quill 12 +1 soak", "Tie Ida 12", "3 Teo Marsh 12 too late", "4 Thug 1 6 in time +1 soak"}
	got := r.order(".order li")
	if !slices.Equal(got, first) {
		t.Fatalf("the first turn is %q", got)
	}

	// The hushed use was the first, so this one is at 8. A wrong die is undone, and a reload loses nothing.
	r.tap("KO: Teo Marsh")
	r.awaitText("The Late Shift, in The Docks: 2 uses left. This roll is at difficulty 8.")
	r.tap("The team agrees", "8", "7", "2")
	r.fill("The vignette", "He thinks of the rent.")
	r.tap("Undo", "1", "10", "9")
	r.do(chromedp.Reload())
	r.tap("Undo", "Redo", "Count the dice")
	r.awaitText("2 health levels")

	r.tap("Carry on", "Next turn", "6", "9", "2", "7", "4", "2", "Sits out", "Call the speeds", "Show the moves")
	r.fill("Hold", "Ida")
	second := []string{"1 Teo Marsh 9", "2 Rosa Quill 15 cuts in", "3 Ida 6"}
	got = r.order(".order li:has(button.name)")
	if !slices.Equal(got, second) {
		t.Fatalf("the second turn is %q", got)
	}
	r.tap("KO: Ida", "KO: Thug 1", "End the bout")

	card := r.publish("1994-04-02-01-rosa-v-ida.toml")
	got = card.order(".plays li")
	if !slices.Equal(got, slices.Concat(first, second)) {
		t.Errorf("the card has %q", got)
	}
	for _, text := range []string{
		"The Late Shift Rosa Quill and Teo Marsh beat Ida and Thug 1", "a 28% chance", "He thinks of the rent.",
		"Difficulty 8: three successes", "two health levels",
	} {
		card.awaitText(text)
	}
}

func TestRingsideCountsEachUseOnceBeforeABuildAndAfter(t *testing.T) {
	r := openRingside(t)
	fell := func() {
		r.tap("+ Teo Marsh")
		r.fill("Or any name", "Ida")
		r.tap("Ring the bell")
		r.do(chromedp.KeyEvent("34\r"))
		r.tap("Show the moves", "KO: Teo Marsh")
	}
	r.fill("Date", "1994-04-02")
	fell()
	r.tap("The team agrees", "5", "Roll Willpower", "Carry on")
	r.await(`document.querySelector(".stamp") !== null === (Bouts.uses(Store.saved.bout)[0].health === 0)`)
	call[bool](r.tab, `() =>
		([...document.querySelectorAll("button")].find((b) => b.textContent.startsWith("End the bout")).click(), true)`)
	r.tap("A draw")
	r.publish("1994-04-02-01-teo-v-ida.toml").awaitText("The 2nd use")

	r.tab = r.visit("public/ringside/index.html")
	r.tap("Next bout")
	fell()
	r.await(`document.querySelector(".pause").textContent.includes("1 use left. This roll is at difficulty 9.The whole team")`)
	r.tap("The team agrees", "Real dice", "1", "Count the dice", "Carry on", "Resolve: Teo Marsh")
	r.awaitText("no uses left. That counts 1 use made on this page")

	// A use that is logged by hand is not taken for the one made here.
	testcampaign.Files{
		"content/campaign.toml": "house.resolve_difficulty = [7, 8, 9, 9, 10]",
		"content/b.toml":        "resolve = [{ date = 1994-04-02, fighter = 'Rosa', successes = 1 }]",
	}.Write(t, r.dir)
	mustRun(t, "-C", r.dir, "build")
	r.do(chromedp.Reload())
	r.awaitText("1 use left. This roll is at difficulty 10.")

	// The GM's page, on the same disk, has its own roster and none of this.
	mustRun(t, "-C", r.dir, "build", "--gm")
	r.visit("private/ringside/index.html").await(`document.querySelector("h2").textContent === "Who is fighting?" &&
		document.querySelector("select").textContent.includes("The Boss")`)
}

func TestAnyNameOrVignetteSurvivesRingside(t *testing.T) {
	names := []string{`"Big" O'Hara \ Sons`, `</script><img src=x>`, "林美玲 🥊", `''' """ # [[bout]]`, "Bad \ufffd Byte", "100%%*Star*"}
	vignettes := []string{
		"She said \"\"\"no\"\"\" and left C:\\new\\\n\\\"tab\t'''",
		"# one\n- two\n1. three\n> four\n===\n\n| a | b |\n|---|---|",
		"I gave 110%% <!-- and %% then --> <!– %%% <-- so -->",
		"*stars* _and_ `ticks` ~~gone~~ [[Nobody]] ![x](none.png) [a](b) <https://example.org> <b>&amp; &#65;",
		"[[bout]]\nwinner = 1\n\n\ufffd 🥊 ليلى",
		strings.TrimSpace(strings.Repeat("界界界界界界 ", 1500)),
	}
	r := openRingside(t)
	testcampaign.Files{"content/campaign.toml": "house.resolve_difficulty = [7, 7, 7, 7, 7, 7, 7]"}.Write(t, r.dir)
	mustRun(t, "-C", r.dir, "build")
	r.do(chromedp.Reload())
	r.tap("+ Rosa Quill")
	for _, refused := range []string{"rosa", "TBA", "Thug %% the boss %%"} {
		r.fill("Or any name", refused)
		r.tap("Ring the bell")
		r.await(`document.querySelector(".status").textContent !== "" && Store.saved.bout.fighters.length === 1`)
	}
	for _, name := range names {
		r.fill("Or any name", name)
		call[bool](r.tab, `() => (document.querySelector(".side1 .row button").click(), true)`)
	}
	r.fill("Date", "1994-04-02")
	r.tap("Ring the bell")
	r.tap(slices.Repeat([]string{"3"}, 1+len(names))...)
	r.tap("Roll", "Show the moves")
	r.fill("Or type one", names[0])
	for i, vignette := range vignettes {
		r.tap("KO: Rosa Quill", "The team agrees")
		r.fill("The vignette", vignette)
		if i == 0 {
			r.tap("Real dice")
		}
		r.tap("10", "Count the dice", "Carry on")
	}
	r.tap("End the bout here", "No contest")

	card := r.publish("1994-04-02-01-rosa-v-big.toml")
	got := call[[]string](card, `() => [...document.querySelectorAll("h2 span:last-child a")].map((a) => a.textContent)`)
	if !slices.Equal(got, names) {
		t.Errorf("the card names %q", got)
	}
	got = call[[]string](card, `() => [...document.querySelectorAll(".pause .prose")].map((prose) => prose.innerText)`)
	for i, vignette := range vignettes {
		split := func(text string) []string { return strings.Split(strings.ReplaceAll(text, "\t", " "), "\n") }
		if i == len(vignettes)-1 { // the long one is broken into paragraphs
			split = strings.Fields
		}
		if !slices.Equal(split(got[i]), split(vignette)) {
			t.Errorf("the vignette %.200q prints as %.200q", vignette, got[i])
		}
	}
}

func TestTheScriptKeepsTheSameRules(t *testing.T) {
	page := openRingside(t).tab
	table, err := os.ReadFile("../internal/rules/houserules/testdata/cases.json")
	if err != nil {
		t.Fatal(err)
	}
	type answers struct {
		Odds  []struct{ Want houserules.Odds }
		Rolls []struct{ Want houserules.Roll }
		Turns []struct{ Want []houserules.Act }
	}
	var want, got answers
	given := call[string](page, `({ odds, rolls, turns }) => JSON.stringify({
		odds: odds.map((c) => ({ want: Rules.speedOdds(c.gap) })),
		rolls: rolls.map((c) => ({ want: Rules.count(c, c.dice, c.difficulty) })),
		turns: turns.map((c) => ({ want: Rules.play(sheet.house, c.moves) })),
	})`, json.RawMessage(table))
	err = errors.Join(json.Unmarshal(table, &want), json.Unmarshal([]byte(given), &got))
	if err != nil {
		t.Fatal(err)
	}
	if len(want.Turns) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("the script gives\n%+v, want\n%+v", got, want)
	}

	rules, dice := houserules.Defaults(), rand.New(rand.NewPCG(1, 2))
	turns := make([][]houserules.Move, 500)
	for i := range turns {
		turns[i] = randomTurn(dice)
	}
	var played [][]houserules.Act
	given = call[string](page, `(turns) => {
		const inScriptCase = JSON.stringify(turns).replace(/"[A-Z]\w+":/g, (key) => key.replace(/\w/, (c) => c.toLowerCase()));
		return JSON.stringify(JSON.parse(inScriptCase).map((moves) => Rules.play(sheet.house, moves)));
	}`, turns)
	err = json.Unmarshal([]byte(given), &played)
	if err != nil {
		t.Fatal(err)
	}
	for i, moves := range turns {
		want := rules.Play(moves)
		if !slices.Equal(played[i], want) || len(want) != len(moves) {
			t.Fatalf("for %+v the script gives\n%+v, want\n%+v", moves, played[i], want)
		}
	}
}

// randomTurn has few totals, so that many are equal.
func randomTurn(dice *rand.Rand) []houserules.Move {
	card := func() houserules.Card {
		return houserules.Card{Maneuver: []string{"", "Jab", "Sweep"}[dice.IntN(3)], Speed: dice.IntN(3), Roll: 1 + dice.IntN(4)}
	}
	moves := make([]houserules.Move, 1+dice.IntN(7))
	someone := func() string { return []string{"", fmt.Sprint(dice.IntN(len(moves)))}[dice.IntN(2)] }
	for i := range moves {
		moves[i] = houserules.Move{Fighter: fmt.Sprint(i), Side: dice.IntN(2), Card: card(), CutsIn: someone()}
		if dice.IntN(3) == 0 {
			moves[i].Abort, moves[i].Against = new(card()), someone()
		}
	}
	return moves
}
