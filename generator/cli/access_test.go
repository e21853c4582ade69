package cli_test

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"fightsheet/generator/internal/testcampaign"
)

// axeScript is where `make lint-scripts` installs axe-core.
const axeScript = "../../.ci/node_modules/axe-core/axe.min.js"

// kindsOfPage has a page of the demo for each template, and for each way that one is filled.
// After a page may come a script that puts it in another state.
var kindsOfPage = [][2]string{
	{"public/index.html"}, {"public/404.html"}, {"public/rankings/index.html"},
	{"public/rankings/graveyard.html", `document.querySelectorAll("thead button")[1].click()`},
	{"public/cards/index.html"}, {"public/cards/1996-04-20-small-claims.html"}, {"public/cards/1996-07-13-the-lease.html"},
	{"public/fighters/index.html"}, {"public/fighters/femi-adeyinka.html"}, {"public/fighters/el-tapete.html"},
	{"public/managers/index.html"}, {"public/managers/dot-kowalczyk.html"},
	{"public/reports/cormac-dunphy.html"}, {"public/teams/the-night-laundry.html"},
	{"public/issues/index.html"}, {"public/issues/4.html"}, {"public/pages/index.html"}, {"public/pages/where-to-find-us.html"},
	{"public/about/rankings.html"}, {"public/about/house-rules.html"}, {"public/ringside/index.html"},
	{"public/belts/index.html"}, {"public/belts/the-three-legged-cup.html"},
	{"public/tournaments/index.html"}, {"public/tournaments/the-bilge-water-open.html"}, {"public/tournaments/the-ogilvie-urn.html"},
	{"public/records/index.html"}, {"public/records/rivalries.html", `document.querySelector("details").open = true`},
	{"public/renown/index.html"}, {"public/cards/1996-06-08-closing-time.html"},
	{"public/history/index.html"}, {"public/history/chalk-circle.html"}, {"public/seasons/1995-catchweight.html"},
	{"public/systems/index.html"}, {"public/systems/catchweight.html"},
	{
		"public/tape/index.html?a=ines-barragan,cormac-dunphy&b=zsofia-halasz",
		`await Promise.all(["ines-barragan", "cormac-dunphy", "zsofia-halasz"].map(Dossiers.find))`,
	},
	{
		"public/teams/index.html",
		`document.querySelector(".circuit button").click(); search.value = "an"; search.oninput(); await Finder.index()`,
	},
	{"private/secrets/index.html"}, {"private/belts/the-master-key.html"},
}

func TestEveryKindOfPageIsAccessibleAndFitsAPhone(t *testing.T) {
	skipIfShort(t)
	axe := readAxe(t)
	site := buildOnDisk(t, testcampaign.Read(t, "../../content"))
	mustRun(t, "-C", site.dir, "build", "--gm")
	for name := range testcampaign.Read(t, filepath.Join(site.dir, "public")) {
		inItsFolder := func(kind [2]string) bool {
			return strings.HasPrefix(kind[0], "public/"+path.Dir(name)) || kind[0] == "public/"+name
		}
		if path.Ext(name) == ".html" && !slices.ContainsFunc(kindsOfPage, inItsFolder) && name != "index.html" {
			t.Fatalf("no page like %s is checked", name)
		}
	}
	page := site.visit(kindsOfPage[0][0])
	for _, kind := range kindsOfPage {
		page.do(chromedp.Navigate(site.address(kind[0])))
		page.mustBeAccessible(axe, kind[1])
	}
}

// Another language has the same markup and colours, so it is enough to see that its longer words fit.
func TestEveryKindOfPageFitsAPhoneInPortuguese(t *testing.T) {
	skipIfShort(t)
	demo := testcampaign.Read(t, "../../content")
	demo["campaign.toml"] = "language = 'pt-BR'\n" + demo["campaign.toml"]
	site := buildOnDisk(t, demo)
	mustRun(t, "-C", site.dir, "build", "--gm")
	page := site.visit(kindsOfPage[0][0])
	for _, kind := range kindsOfPage {
		page.do(chromedp.Navigate(site.address(kind[0])))
		faults := call[[]string](page, "async () => {"+kind[1]+`; await document.fonts.ready;
			return [...document.querySelectorAll("html, .gm-banner, h1, h2, h3, button")]
				.filter((e) => e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1)
				.map((e) => e.localName + " overflows: " + e.textContent.slice(0, 60))
				.concat(document.documentElement.lang === "pt-BR" ? [] : "it is not marked as Portuguese") }`)
		if len(faults) > 0 {
			t.Errorf("%s:\n%s", kind[0], strings.Join(faults, "\n"))
		}
	}
}

func readAxe(t *testing.T) string {
	axe, err := os.ReadFile(axeScript)
	if err != nil && os.Getenv("REQUIRE_BROWSER") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	return string(axe)
}

// mustBeAccessible runs a script, and then checks the page in both schemes. It leaves out what is in a frame.
func (b tab) mustBeAccessible(axe, script string) {
	b.t.Helper()
	address := call[string](b, "async () => {"+axe+"\n"+script+"; await document.fonts.ready; return location.pathname }")
	for _, scheme := range []string{"dark", "light"} {
		b.prefer(scheme)
		faults := call[[]string](b, `async () => (await axe.run({ preload: false, iframes: false })).violations
			.map((v) => v.id + ": " + v.nodes[0].html)
			.concat(document.documentElement.scrollWidth > innerWidth ? "it scrolls sideways" : [])`)
		if len(faults) > 0 {
			b.t.Errorf("%s, %s:\n%s", address, scheme, strings.Join(faults, "\n"))
		}
	}
}

func (b tab) prefer(scheme string) {
	b.t.Helper()
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
		b.t.Fatal(err)
	}
	b.await(`matchMedia("(prefers-color-scheme: ` + scheme + `)").matches`)
}
