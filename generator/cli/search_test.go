package cli_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fightsheet/generator/internal/testcampaign"
)

const searchCampaign = `date = 1994-03-12
event = "Low Tide"
venue = "Quay Street"
fighter = [
  { name = "Zsófia Halász", aka = "Sophie Fisher", manager = "Père Anatole", team = "The Gulls", rating = 1700, record = "2-9" },
  { name = "Wacław O’Hara", nickname = "The Magpie", record = "10-0" },
  { name = "Marta Quill" },
  { name = "Seo-ra", debut = 1994-03-12 },
  { name = "Rosa Marten", player = "Sam" },
  { name = "Martin the Unseen", secret = true },
]
bout = [
  { winner = "Marta Quill", loser = "Zsófia Halász", belt = "Tin Crown" },
  { winner = "<img src=x onerror=go()>", loser = "Rosa Marten" },
  { winner = "Ольга", loser = "Rosa Marten" },
]
`

func searchSite(t *testing.T) onDisk {
	const issue = "+++\ntitle = 'Blood and Brine'\ndate = 1994-03-20\n+++"
	return buildOnDisk(t, testcampaign.Files{"a.toml": searchCampaign, "issues/1.md": issue})
}

func (b tab) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

func TestSearchFromADiskByKeyboard(t *testing.T) {
	page := searchSite(t).visit("public/cards/index.html")
	const indexed = `document.querySelector('script[src*="data/search.js?v="]')`
	page.await(`document.querySelector(".circuit button") !== null && ` + indexed + ` === null`)
	page.press("/")
	page.await(`document.activeElement.id === "search" && ` + indexed + ` !== null`)

	for _, c := range [][2]string{
		{"ZSOFIA halasz", "Zsófia Halász"}, {"hal zso", "Zsófia Halász"}, {"fisher", "Zsófia Halász"},
		{"waclaw o'hara", "Wacław O’Hara"}, {"ohara", "Wacław O’Hara"}, {"magpie", "Wacław O’Hara"},
		{"ольга", "Ольга"}, {"pere", "Père Anatole"}, {"gulls", "The Gulls"}, {"crown", "Tin Crown"},
		{"tide march", "Low Tide"}, {"quay", "Low Tide"}, {"brine", "Blood and Brine"}, {"issue 1", "Blood and Brine"},
		{"onerror", "<img src=x onerror=go()>"}, {"unseen", ""},
		{"seora", "Seo-ra"}, {"house rules", "House rules"},
		{"mart", "Marta Quill, Rosa Marten"},
	} {
		page.fill("Find", c[0])
		page.await(fmt.Sprintf(`[...document.querySelectorAll("[role=option] b")].map((b) => b.textContent).join(", ") === %q`, c[1]))
	}
	page.await(`document.querySelector("dialog [role=status]").textContent === "2 found."`)

	page.press(kb.Escape)
	page.await(`!document.querySelector("dialog").open`)
	page.tap("Search")
	page.press("mar" + kb.Backspace + "rt")
	page.await(`document.querySelectorAll("[role=option]").length === 2`)
	page.press(kb.ArrowDown)
	page.await(`document.getElementById(document.activeElement.getAttribute("aria-activedescendant")).textContent.startsWith("Rosa")`)
	page.press(kb.Enter)
	page.await(`location.pathname.endsWith("/public/fighters/rosa-marten.html")`)
}

func TestSearchForgivesPunctuationAndOneSlip(t *testing.T) {
	roster := "date = 1994-03-12\nfighter = [{ name = 'Pym Oakes', nickname = 'Thunderclap' }]\n"
	for _, name := range []string{"Kondor Bey", "Ulla Kondo", "Konda", "K. Ondo", "J.R. Vexley", "Dr. Ilse Vex", "Pim", "Unit 4471"} {
		roster += fmt.Sprintf("[[bout]]\nwinner = %q\nloser = 'Pym Oakes'\n", name)
	}
	page := buildOnDisk(t, testcampaign.Files{"a.toml": roster}).visit("public/index.html")
	for typed, want := range map[string]string{
		"k.ondo": "K. Ondo, Kondor Bey, Ulla Kondo, Konda", "kondo": "K. Ondo, Ulla Kondo, Kondor Bey, Konda",
		"konda": "Konda, K. Ondo, Ulla Kondo", "vex": "Dr. Ilse Vex, J.R. Vexley",
		"jr vexley": "J.R. Vexley", "vexley jr": "J.R. Vexley", "j r vexley": "J.R. Vexley", "jrvex": "J.R. Vexley",
		"dr.vex": "Dr. Ilse Vex", "ilsevex": "Dr. Ilse Vex",
		// A letter that is wrong, missing, extra or swapped.
		"vaxley": "J.R. Vexley", "vexly": "J.R. Vexley", "vexxley": "J.R. Vexley", "evxley": "J.R. Vexley", "jrvexlye": "J.R. Vexley",
		"oaks pym": "Pym Oakes", "thumderclap": "Pym Oakes", "thumder": "Pym Oakes",
		// A slip in a short word counts only if nothing else is found.
		"pim": "Pim", "pum": "Pim, Pym Oakes",
		"vaxlay": "", "unit 4472": "", "lsevex": "", "zzzz": "",
	} {
		got := call[string](page, `async (typed) => Finder.match((await Finder.index()).filter((l) => l.shelf.folder === "fighters"), typed)
			.map(({ listing }) => listing.names[0]).join(", ")`, typed)
		if got != want {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
}

func TestRankingsSortByColumnAndSaySo(t *testing.T) {
	page := searchSite(t).visit("public/rankings/open.html")
	page.await(`document.querySelector("[aria-sort=ascending]")?.textContent === "#"`)
	for _, c := range []struct{ column, order, said, first, last string }{
		{"Record", "descending", "Sorted by record, highest first.", "Wacław", "Rosa"},
		{"Record", "ascending", "Sorted by record, lowest first.", "Rosa", "Wacław"},
		{"Last", "descending", "Sorted by last, highest first.", "Marta", "Wacław"},
		{"Last", "ascending", "Sorted by last, lowest first.", "Zsófia", "Wacław"},
		{"Fighter", "ascending", "Sorted by fighter, A to Z.", "<img", "Ольга"},
		{"#", "ascending", "Sorted by place, first to last.", "Zsófia", "Rosa"},
	} {
		page.tap(c.column)
		names := call[[]string](page, `() => [...document.querySelectorAll("tbody th > a")].map((a) => a.textContent)`)
		told := call[[]string](page, `() => [...document.querySelectorAll("[aria-sort]")]
			.flatMap((th) => [th.textContent, th.ariaSort]).concat(document.querySelector("main [role=status]").textContent)`)
		sorted := strings.HasPrefix(names[0], c.first) && strings.HasPrefix(names[len(names)-1], c.last)
		if !sorted || !slices.Equal(told, []string{c.column, c.order, c.said}) {
			t.Errorf("%+v gives %q, and says %q", c, names, told)
		}
	}
	page.press(kb.Enter)
	page.await(`document.querySelector("[aria-sort=descending]")?.textContent === "#"`)
}
