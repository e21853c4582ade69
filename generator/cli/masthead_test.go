package cli_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

// mastheadFaults is a function that lists what would trouble a thumb or an eye.
const mastheadFaults = `async () => {
	await document.fonts.ready;
	const faults = [], choices = [...document.querySelectorAll(".masthead :is(a, button)")];
	if (choices.length < 5 || choices.length > 7) faults.push(choices.length + " choices");
	for (const choice of choices) {
		const { width, height } = choice.getBoundingClientRect();
		if (width < 44 || height < 44) faults.push(choice.textContent + " is " + width + " by " + height);
	}
	if (document.querySelector(".masthead nav").offsetHeight > 50) faults.push("the menu has two rows");
	const { top } = document.querySelector("main").getBoundingClientRect();
	if (top > innerHeight / 3) faults.push("the content starts at " + top);
	if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
	const title = document.querySelector(".masthead .title").firstChild, range = new Range();
	for (const { 0: word, index } of title.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+/gu)) {
		range.setStart(title, index);
		range.setEnd(title, index + word.length);
		if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) faults.push(word + " is broken");
	}
	return faults;
}`

func TestTheMastheadFitsAThumbWhateverTheTitle(t *testing.T) {
	site := buildOnDisk(t, testcampaign.Files{"a.toml": searchCampaign, "issues/1.md": "+++\ndate = 1994-03-20\n+++"})
	page := site.visit("public/index.html")
	for _, title := range []string{
		"Ow", "The Spit Bucket", "Knochenbrecherzeitung", "Das Straßenkampfweltmeisterschaftsblatt", "WWWWWWWWMMMMMMMM",
		"The Unofficial and Thoroughly Disreputable Intercontinental Chronicle of Fisticuffs, Grudges and Unpaid Debts",
		"Широкомасштабный мордобой", "Πυγμαχικοπαλαιστική", "地下格闘技新聞と路地裏の果たし合い週報",
	} {
		settings := fmt.Sprintf("title = %q\ntagline = 'Port Lazarus fight results. Read it, then eat it.'", title)
		testcampaign.Files{"content/campaign.toml": settings}.Write(t, site.dir)
		mustRun(t, "-C", site.dir, "build")
		mustRun(t, "-C", site.dir, "build", "--gm")
		for _, file := range []string{"public/index.html", "public/cards/index.html", "private/index.html"} {
			page.do(chromedp.Navigate(site.address(file)))
			if faults := call[[]string](page, mastheadFaults); len(faults) > 0 {
				t.Errorf("%s, in %s: %s", title, file, strings.Join(faults, "; "))
			}
		}
	}
}

func TestTheMenuIsOneRowInPortuguese(t *testing.T) {
	site := buildOnDisk(t, testcampaign.Files{"a.toml": searchCampaign, "campaign.toml": "language = 'pt-BR'"})
	page := site.visit("public/index.html")
	// The first issue changes which sections the menu shows.
	for _, added := range []testcampaign.Files{{}, {"content/issues/1.md": "+++\ndate = 1994-03-20\n+++"}} {
		added.Write(t, site.dir)
		mustRun(t, "-C", site.dir, "build")
		mustRun(t, "-C", site.dir, "build", "--gm")
		for _, file := range []string{"public/index.html", "public/cards/index.html", "private/index.html"} {
			page.do(chromedp.Navigate(site.address(file)))
			if faults := call[[]string](page, mastheadFaults); len(faults) > 0 {
				t.Errorf("%s, with %d issues: %s", file, len(added), strings.Join(faults, "; "))
			}
		}
	}
}

func TestEverySectionIsTwoTapsAwayWithoutScripts(t *testing.T) {
	site := buildOnDisk(t, testcampaign.Read(t, "../../content"))
	page := site.visit("public/index.html")
	if _, err := chromedp.Call(page.ctx, emulation.SetScriptExecutionDisabled,
		emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		t.Fatal(err)
	}
	sections := strings.Fields("issues rankings cards fighters managers teams belts tournaments records history tape")
	check := func(edition string, sections ...string) {
		t.Helper()
		page.do(chromedp.Navigate(site.address(edition + "/index.html")))
		page.do(chromedp.Navigate(call[string](page, `() => [...document.querySelectorAll("nav a")].find((a) => a.text === "More").href`)))
		links := call[[]string](page, `() => [...document.querySelectorAll("nav a, main a")].map((a) => a.href)`)
		for _, section := range sections {
			if !slices.Contains(links, site.address(edition+"/"+section+"/index.html")) {
				t.Errorf("%s: no way to %s", edition, section)
			}
		}
		if !slices.Contains(links, site.address(edition+"/pages/where-to-find-us.html")) {
			t.Errorf("%s: no way to the GM's own page", edition)
		}
	}
	check("public", sections...)

	// A list of pages that knows only of Links must still lead to them all.
	testcampaign.Files{"pages.html": "{{range .Links}}{{.}}{{end}}"}.Write(t, filepath.Join(site.dir, "templates"))
	mustRun(t, "-C", site.dir, "build", "--gm")
	check("private", append(sections, "secrets")...)
}
