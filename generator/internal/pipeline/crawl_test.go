package pipeline_test

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

// crawled is what one page holds.
type crawled struct {
	ids   map[string]bool
	tags  map[string]int
	links []string
	// loads are the addresses that a browser fetches unasked.
	loads []string
	text  string
}

var (
	// openTags have no end tag, or need none.
	openTags    = strings.Fields("meta link img br hr input thead tbody tfoot tr th td li dt dd")
	safeAddress = regexp.MustCompile(`^[a-z0-9._/-]+$`)
	// garbled is what comes of escaping twice, or of printing the wrong value.
	garbled = regexp.MustCompile(`&(amp|lt|gt|quot|#\d+);|ZgotmplZ|%!\w\(|<nil>|\bNaN\b|\bInf\b|[\x{FDD0}\x{FDD1}]`)
)

func crawlPage(t *testing.T, address, source string) *crawled {
	page := &crawled{ids: map[string]bool{}, tags: map[string]int{}}
	var open []string
	var text strings.Builder
	for tokens := html.NewTokenizer(strings.NewReader(source)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); token.Type {
		case html.TextToken:
			text.WriteString(token.Data)
		case html.EndTagToken:
			if slices.Contains(openTags, token.Data) {
				continue
			}
			if len(open) == 0 || open[len(open)-1] != token.Data {
				t.Fatalf("%s: </%s> inside %v", address, token.Data, open)
			}
			open = open[:len(open)-1]
		case html.StartTagToken, html.SelfClosingTagToken:
			page.note(t, address, token)
			if token.Type == html.StartTagToken && !slices.Contains(openTags, token.Data) {
				open = append(open, token.Data)
			}
		}
	}
	page.text = text.String()
	if len(open) > 0 || page.tags["main"] != 1 || page.tags["h1"] != 1 || page.tags["title"] != 1 {
		t.Errorf("%s leaves %v open, and has these tags: %v", address, open, page.tags)
	}
	return page
}

func (page *crawled) note(t *testing.T, address string, token html.Token) {
	page.tags[token.Data]++
	for _, a := range token.Attr {
		switch {
		case a.Key == "id" && page.ids[a.Val], strings.HasPrefix(a.Key, "on"), garbled.MatchString(a.Val):
			t.Errorf("%s has %s=%q, or has it twice", address, a.Key, a.Val)
		case a.Key == "id":
			page.ids[a.Val] = true
		case a.Key == "href" && token.Data == "a":
			page.links = append(page.links, a.Val)
		case a.Key == "href" || a.Key == "src":
			page.loads = append(page.loads, a.Val)
		case a.Key == "content" && strings.HasPrefix(a.Val, "0; url="):
			page.loads = append(page.loads, strings.TrimPrefix(a.Val, "0; url="))
		}
	}
}

// crawl checks every page of a site, and every link from it.
func crawl(t *testing.T, site built) map[string]*crawled {
	t.Helper()
	pages := map[string]*crawled{}
	for address, source := range site {
		if !safeAddress.MatchString(address) {
			t.Errorf("%q is not lower-case ASCII", address)
		}
		if path.Ext(address) == ".html" {
			pages[address] = crawlPage(t, address, source)
		}
	}
	for address, page := range pages {
		if bad := garbled.FindString(page.text); bad != "" {
			t.Errorf("%s prints %q", address, bad)
		}
		for _, link := range slices.Concat(page.links, page.loads) {
			if fault := follow(site, pages, address, link, slices.Contains(page.loads, link)); fault != "" {
				t.Errorf("%s: %q %s", address, link, fault)
			}
		}
	}
	return pages
}

func follow(site built, pages map[string]*crawled, from, link string, loaded bool) (fault string) {
	to, err := url.Parse(link)
	switch {
	case err != nil:
		return err.Error()
	case to.Host != "" && !loaded:
		return ""
	case to.IsAbs() || to.Host != "" || path.IsAbs(to.Path):
		return "is not relative"
	}
	target := from
	if to.Path != "" {
		target = path.Join(path.Dir(from), to.Path)
	}
	if _, there := site[target]; !there {
		return "leads nowhere"
	}
	if to.Fragment != "" && !pages[target].ids[to.Fragment] {
		return "has no such anchor"
	}
	return ""
}

// crawlEditions crawls both editions, and returns the players'.
func crawlEditions(t *testing.T, content testcampaign.Files) map[string]*crawled {
	t.Helper()
	crawl(t, build(t, content, pipeline.Options{GM: true}))
	return crawl(t, build(t, content, pipeline.Options{}))
}

func TestTheDemoHasNoBrokenLinkOrMarkup(t *testing.T) {
	slow(t)
	if pages := crawlEditions(t, demo(t)); len(pages) < 100 {
		t.Errorf("only %d pages were crawled", len(pages))
	}
}

func TestAnEmptyCampaignHasNoBrokenLink(t *testing.T) {
	if front := crawlEditions(t, testcampaign.Files{})["index.html"]; !strings.Contains(front.text, "Nobody has thrown a punch") {
		t.Errorf("the front page says %q", front.text)
	}
}

func TestLongListsPageWithNoBrokenLink(t *testing.T) {
	slow(t)
	const thug = "[[bout]]\nwinner = 'Champ'\nloser = 'Thug %d'\ntournament = 'Gauntlet'\nformat = 'knockout'\n" +
		"[[career]]\nfighter = 'Thug %[1]d'\nawarded = 'Mug'\n" +
		"[[fighter]]\nname = 'Thug %[1]d'\nmanager = 'Boss'\nteam = 'Mob'\n"
	log := "date = 1994-03-12\n"
	for n := range 230 {
		log += fmt.Sprintf(thug, n)
	}
	pages := crawlEditions(t, testcampaign.Files{"log.toml": log})
	for _, address := range []string{
		"cards/1994-03-12.3.html", "fighters/champ.3.html", "rankings/open.2.html", "managers/boss.12.html", "teams/mob.12.html",
		"belts/mug.12.html", "tournaments/gauntlet.3.html", "systems/open.2.html",
	} {
		if pages[address] == nil {
			t.Errorf("there is no %s", address)
		}
	}
}

var awkwardNames = []string{
	`<script>alert(1)</script>`, `"><img src=x onerror=go()>`, `O'Hara & Sons`, `{{.Title}}`, `../../up`, `CON`, `index`, `林美玲`, `Ольга`,
	`ليلى`, `🥊`, `!!!`, `100% *Star*`, `a#b?c=d`, `</title><blink>`, `@everyone`, `]]> <![CDATA[`,
}

func TestAnyNameStaysTextAndGetsAPage(t *testing.T) {
	slow(t)
	for _, name := range awkwardNames {
		log := strings.ReplaceAll(`title = NAME
tagline = NAME
base_url = "https://example.org/"
event = NAME
venue = NAME
story = NAME
date = 1994-03-12
[house]
basic_maneuvers = [NAME]
[divisions.NAME]
[[fighter]]
name = NAME
id = "fixed"
player = NAME
nickname = NAME
style = NAME
signature = NAME
manager = NAME
[[fighter]]
name = "Ally"
team = "Plain"
[[bout]]
winner = NAME
loser = ["Ally", "Third"]
by = NAME
move = NAME
belt = NAME
tournament = NAME
format = "knockout"
stage = NAME
turn = [{ moves = [
  { fighter = NAME, move = NAME, speed = 9, roll = 1, abort = { move = NAME, speed = 1, roll = 1 } },
  { fighter = "Ally", move = NAME, speed = 1, roll = 10 },
  { fighter = "Third", speed = 1, roll = 1 },
] }]
resolve = [{ fighter = NAME, dice = [9] }]
[[bout]]
date = 1993-01-01
winner = NAME
loser = "Ally"
tournament = "League"
format = "round robin"
[[bout]]
date = 1994-04-01
between = [NAME, "Ally"]
`, "NAME", fmt.Sprintf("%q", name))
		issue := fmt.Sprintf("+++\ntitle = %q\ndate = 1994-03-12\n+++", name)
		pages := crawlEditions(t, testcampaign.Files{"campaign.toml": log, "issues/1.md": issue})
		for address, page := range pages {
			if page.tags["blink"]+page.tags["img"] > 0 || !strings.Contains(page.text, name) {
				t.Errorf("%s does not print %s as text: %v", address, name, page.tags)
			}
		}
		if pages["fighters/fixed.html"] == nil {
			t.Errorf("%s has no page", name)
		}
	}
}
