package cli_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/testcampaign"
)

const tapeCampaign = `fighter = [
  { name = "Rosa Quill", aka = "Rosie", rating = 1600 },
  { name = "The Moth", mask_of = "Teo" },
  { name = "Ida", team = "The Gulls" },
]
career = [{ date = 1994-05-01, fighter = "The Moth", unmasked = true }]
bout = [
  { date = 1994-01-01, winner = "The Moth", loser = "Rosa Quill", by = "KO" },
  { date = 1994-02-01, winner = ["Rosa Quill", "Lou"], loser = "Teo" },
  { date = 1994-03-01, winner = "Rosa Quill", loser = "Ida" },
  { date = 1994-04-01, winner = "Rosa Quill", loser = "Teo", hushed = true },
  { date = 1994-06-01, between = ["Teo", "Ida"], result = "draw" },
]
`

func TestTheTaleOfTheTapeFromADisk(t *testing.T) {
	site := buildOnDisk(t, testcampaign.Files{"a.toml": tapeCampaign})
	page := site.visit("public/tape/index.html")
	page.awaitText("Put a fighter in each corner.")
	call[bool](page, `() => !document.getElementById("side-a").focus()`)
	page.press("rosa" + kb.Enter)
	page.await(`document.activeElement.id === "side-b"`)
	page.press("teo" + kb.Enter)
	page.await(`location.search === "?a=rosa-quill&b=teo"`)

	const told = `() => document.querySelector(".tape > :last-child").innerText.replace(/\s+/g, " ")`
	tale := call[string](page, told)
	for _, want := range []string{
		"3-1-0 RECORD 1-1-1", "Level at 1-1-0.", "W Ida D",
		"W Rosa Quill, with a partner, beat Teo 1 Feb 1994 L Rosa Quill lost to Teo 1 Jan 1994 · KO",
	} {
		if !strings.Contains(tale, want) {
			t.Errorf("%q is not in: %s", want, tale)
		}
	}

	// A shared address outlives a change of name and an unmasking.
	shared := site.visit("public/tape/index.html?a=rosie&b=the-moth,nobody")
	shared.awaitText("There is no fighter here called “nobody”.")
	got := call[string](shared, told)
	if got != tale {
		t.Errorf("the shared address gives: %s", got)
	}
	shared.fill("And in this", "gulls")
	shared.await(`document.querySelector("[role=option]")?.click() === undefined && location.search === "?a=rosa-quill&b=teo,ida"`)
	shared.tap("Take out Teo")
	shared.awaitText("1-0-0 to Rosa Quill.")
}

func TestTheTapeLinesUpRenownAndTheGMsOwnFacts(t *testing.T) {
	site := buildOnDisk(t, testcampaign.Files{"a.toml": `fighter = [
	  { name = "Ada", rank = 2, glory = 13, facts = { Weight = "80 kg", Age = "<b>31</b>" } },
	  { name = "Bo", rank = 2, facts = { Reach = "2 m", weight = "95 kg" } },
	]`})
	page := site.visit("public/tape/index.html?a=ada&b=bo")
	page.awaitText("80 kg")
	const want = "level 1, 3 pts GLORY level 0, 0 pts level 0, 0 pts HONOR level 0, 0 pts 80 kg WEIGHT 95 kg <b>31</b> AGE – – REACH 2 m"
	if got := call[string](page, `() => document.querySelector(".versus").innerText.replace(/\s+/g, " ")`); !strings.Contains(got, want) {
		t.Errorf("the tape has: %s", got)
	}
}

// reckoning is one side's part of a tale: the chance, and for each fighter and result
// the four figures, the four ranks and the published one, and the cell as it prints.
type reckoning struct {
	Chance  float64
	Figures []float64
	Cells   []string
}

const reckon = `async (slugs, divisionSlug, guests) => {
	Dossiers.guests = guests;
	const sides = await Promise.all(slugs.map((side) => Promise.all(side.map(Dossiers.find))));
	const division = Dossiers.sheet.divisions.find(({ slug }) => slug === divisionSlug), { rules } = division;
	const [own, others] = sides.map((side) => side.map((dossier) => Dossiers.figures(dossier, division)));
	const after = own.flatMap((f, i) =>
		[0, 1, 2].map((result) => Reckon.fight(Dossiers.from(sides[0][i], division).rules, f, own, others, result)));
	const cells = [...Tale.stakes(sides, division).querySelectorAll("td")].slice(0, after.length).map((cell) => cell.textContent.trim());
	return { Chance: Reckon.chance(rules, own, others), Figures: after.flatMap((a) => [...a.figures, ...a.own, a.rank]), Cells: cells };
}`

func reckonInGo(m history.Matchup, rules []*rating.Rules, h *history.History) reckoning {
	r := reckoning{Chance: m.Chance()}
	for n := range m.Own {
		m.Rules = rules[n]
		for _, change := range m.Stakes(n, h.Today) {
			before, after := change.Before.On(m.Rules, h.Today), change.After.On(m.Rules, h.Today)
			for _, system := range rating.Systems {
				r.Figures = append(r.Figures, after.Figure(system))
			}
			for _, rank := range append(after.Own[:], after.Rank) {
				r.Figures = append(r.Figures, float64(rank))
			}
			move := figure.Moved(locale.English(), &change, &before, &after)
			cell := move.Change + " " + move.Ends()
			if after.Rank != before.Rank {
				cell += " " + figure.Rank(locale.English(), after.Rank)
			}
			r.Cells = append(r.Cells, cell)
		}
	}
	return r
}

// oddRules adds veterans of every rank to an Intrigue, under every system and under changed constants.
func oddRules(random *rand.Rand) testcampaign.Files {
	content := testcampaign.Intrigue{Seed: 3, Secrets: 1, Nights: 30}.Files()
	content["campaign.toml"] += `[divisions]
Steep.elo = { start = 1000, c = [[1200, 90], [1800, 40], [2500, 10]], per_extra_fighter = 60 }
Steep.min_fights = [2, 4, 8, 16, 24, 32, 40, 48, 56]
Short.system = "points"
Short.points = { stake = 3, reach = 2, equal_draw = 1, promote_base = 1, promote_per_rank = 0.2, demote_at = -2, per_extra_fighter = 0.3 }
Plain = { system = "points" }
Book = { system = "classic", idle_months = 2 }
Faded = { system = "weighted", weighted = { new_year = "07-01", divisors = [2, 3, 7] } }
`
	for n := range 60 {
		division := []string{"Steep", "Short", "Plain", "Book", "Faded"}[n%5]
		content["veterans.toml"] += fmt.Sprintf("[[fighter]]\nname = 'Veteran %d'\ndivision = %q\nrank = %d\nrecord = '%d-%d-%d'\n",
			n, division, 1+n/5%10, random.IntN(60), random.IntN(9), random.IntN(3))
		for range 3 {
			content["veterans.toml"] += fmt.Sprintf("[[bout]]\ndate = %d-03-01\nwinner = 'Veteran %d'\nloser = 'Veteran %d'\n",
				1990+random.IntN(4), n, (n+5+5*random.IntN(11))%60)
		}
	}
	return content
}

func TestTheTapesArithmeticIsGos(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	content := oddRules(random)
	page := buildOnDisk(t, content).visit("public/tape/index.html")
	page.awaitText("Put a fighter in each corner.")
	h := pipeline.Run(pipeline.Source{Content: content.FS()}, pipeline.Options{}).History
	slug := func(p *edition.Profile) string { return strings.TrimSuffix(path.Base(p.Address), ".html") }
	for range 500 {
		d := h.Divisions[random.IntN(len(h.Divisions))]
		// One fighter in ten may be new to the division.
		field := slices.DeleteFunc(slices.Clone(h.Fighters), func(f *edition.Fighter) bool {
			return f.Wearer != nil || h.Career(f).Ledger(d) == nil && random.IntN(10) > 0
		})
		random.Shuffle(len(field), func(i, j int) { field[i], field[j] = field[j], field[i] })
		var slugs [2][]string
		var states [2][]*history.State
		var rules []*rating.Rules // of each fighter on the first side
		guests := random.IntN(4) == 0
		for n, f := range field[:min(len(field), 2+random.IntN(2)*random.IntN(5))] {
			side := n
			if n > 1 {
				side = random.IntN(2)
			}
			from := d
			if guests && f.Home != nil {
				from = f.Home
			}
			slugs[side], states[side] = append(slugs[side], slug(&f.Profile)), append(states[side], h.Career(f).State(from, h.Today))
			if side == 0 {
				rules = append(rules, from.RulesOn(h.Today))
			}
		}
		got := call[reckoning](page, reckon, slugs, slug(&d.Profile), guests)
		want := reckonInGo(history.Matchup{Rules: d.RulesOn(h.Today), Own: states[0], Others: states[1]}, rules, h)
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
		if !near(got.Chance, want.Chance) || !slices.EqualFunc(got.Figures, want.Figures, near) || !slices.Equal(got.Cells, want.Cells) {
			t.Fatalf("%v in %s:\nscript %v\n    Go %v", slugs, d.Name, got, want)
		}
	}
}

func TestTheTapeFollowsAMoveAndANewEdition(t *testing.T) {
	const log = `fighter = [{ name = "Ida", division = "Street" }]
career = [{ date = 1994-02-01, fighter = "Ida", division = "Temple" }]
bout = [{ date = 1994-01-01, winner = "Ida", loser = "Lou" }, { date = 1994-03-01, winner = "Bo", loser = "Lou", division = "Street" }]`
	dir := t.TempDir()
	publish := func(text string) {
		testcampaign.Files{"a.toml": text}.Write(t, filepath.Join(dir, "content"))
		mustRun(t, "-C", dir, "build")
	}
	// This host lets a browser keep every script for a week.
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".js" {
			w.Header().Set("Cache-Control", "max-age=604800")
		}
		http.FileServer(http.Dir(filepath.Join(dir, "public"))).ServeHTTP(w, r)
	}))
	defer host.Close()

	publish(log)
	page := startBrowser(t).open(host.URL + "/tape/?a=ida&b=bo")
	for _, want := range []string{"in Temple.", "New to this division", "1-0-0 in Street"} {
		page.awaitText(want)
	}
	publish(strings.Replace(log, `winner = "Ida", loser = "Lou"`, `winner = "Lou", loser = "Ida"`, 1))
	page.do(chromedp.Navigate(host.URL + "/tape/?b=ida&a=bo"))
	page.awaitText("0-1-0 in Street")
}
