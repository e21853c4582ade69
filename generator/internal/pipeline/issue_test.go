package pipeline_test

import (
	"encoding/xml"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/site/markup"
	"fightsheet/generator/internal/testcampaign"
)

// mainText returns the paragraphs of a page's own content, without their markup.
func mainText(page string) []string { return markup.ReadMain([]byte(page)).Paragraphs() }

// TestBackIssuesStand checks that later nights rewrite no issue, and no table of a past season.
func TestBackIssuesStand(t *testing.T) {
	for seed := range seeds(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			// Reveals fall anywhere, a mask comes off on night 6, and there is a comeback on night 10.
			later := handedOut(t, testcampaign.Intrigue{Seed: seed, Secrets: 1, Nights: 16}.Files())
			later.mustHave(t, "feed.xml", "The belts", "Semifinal", "(c)")
			for _, nights := range []int{2 + int(seed)%5, 7 + int(seed)%4} {
				compared := 0
				for address, text := range handedOut(t, testcampaign.Intrigue{Seed: seed, Secrets: 2, Nights: nights}.Files()) {
					if !regexp.MustCompile(`^issues/\d|^seasons/|\.discord$`).MatchString(address) {
						continue
					}
					words := func(text string) built {
						return built{address: strings.Join(mainText(text), "\n")}
					}
					tooShort := len(words(text)[address]) < 200 && !strings.HasPrefix(address, "seasons/")
					if d := words(text).difference(words(later[address])); d != "" || tooShort {
						t.Errorf("as of night %d, it is too short, or is rewritten later:\n%s", nights, d)
					}
					compared++
				}
				if compared == 0 {
					t.Errorf("there is no issue by night %d", nights)
				}
			}
		})
	}
}

func TestAnIssuesTopTenIsTheHeadOfThatDaysRankings(t *testing.T) {
	for seed := range seeds(8) {
		h := run(t, testcampaign.Intrigue{Seed: seed, Secrets: 1, Nights: 30}.Files(), pipeline.Options{}).History
		for _, issue := range h.Issues {
			for _, d := range h.Divisions {
				table := h.Table(d, issue.Date)
				survey := h.Survey(d, issue.Date, 4)
				if want := table.Rows[:min(table.Contenders, 4)]; !slices.Equal(survey.Leaders, want) {
					t.Fatalf("seed %d: %s on %s is led by %v, want %v", seed, d.Name, issue.Date, survey.Leaders, want)
				}
			}
		}
	}
}

func TestNoIssueRepeatsAPatternOrGuessesAGender(t *testing.T) {
	content := testcampaign.Circuit(2000)
	maps.Copy(content, testcampaign.Issues(3))
	facts := regexp.MustCompile(`<a [^>]*>[^<]*</a>|[\d.−]+`)
	gendered := regexp.MustCompile(`(?i)\b(he|she|him|her|his|hers)\b|[{}]`)
	site := build(t, content, pipeline.Options{})
	for n := 1; n <= 3; n++ {
		page := site[fmt.Sprintf("issues/%d.html", n)]
		seen := map[string]bool{}
		for _, item := range regexp.MustCompile(`<li>(.*?)</li>`).FindAllStringSubmatch(page, -1) {
			if pattern := facts.ReplaceAllString(item[1], ""); strings.HasSuffix(item[1], ".") && seen[pattern] {
				t.Errorf("issue %d says twice: %s", n, item[1])
			} else {
				seen[pattern] = true
			}
		}
		if word := gendered.FindString(page); word != "" || len(seen) < 20 || len(page) > 64<<10 {
			t.Errorf("issue %d has %q, %d patterns and %d bytes", n, word, len(seen), len(page))
		}
	}
}

func TestTheFeedHasTheLatestTwentyInFullAndPostersAreBounded(t *testing.T) {
	const base = "https://example.org/a&b/"
	content := testcampaign.Circuit(400)
	maps.Copy(content, testcampaign.Issues(25))
	content["campaign.toml"] = "title = 'Jabs & <Hooks>'\nbase_url = '" + base + "'\n" + content["campaign.toml"]
	content["ring.png"] = testcampaign.Picture(1)
	content["issues/24.md"] += "# Top\n\n## Middle\n\n[Up](#middle), [[Fighter 1]], ![The ring](../ring.png) and ]]> <b>."
	site := build(t, content, pipeline.Options{})
	var feed struct {
		XMLName xml.Name `xml:"http://www.w3.org/2005/Atom feed"`
		Title   string   `xml:"title"`
		Entries []struct {
			ID      string `xml:"id"`
			Content string `xml:"content"`
		} `xml:"entry"`
	}
	if err := xml.Unmarshal([]byte(site["feed.xml"]), &feed); err != nil || feed.Title != "Jabs & <Hooks>" || len(feed.Entries) != 20 {
		t.Fatalf("the feed %q has %d entries: %v", feed.Title, len(feed.Entries), err)
	}
	for i, entry := range feed.Entries {
		address := fmt.Sprintf("issues/%d.html", 25-i)
		if entry.ID != base+address || !slices.Equal(mainText(entry.Content), mainText(site[address])) {
			t.Errorf("%s is not the whole of %s", entry.ID, address)
		}
		for _, link := range regexp.MustCompile(`(?:href|src)="([^"#]*)`).FindAllStringSubmatch(entry.Content, -1) {
			if to, whole := strings.CutPrefix(html.UnescapeString(link[1]), base); !whole || site[to] == "" {
				t.Errorf("%s links to %q", entry.ID, link[1])
			}
		}
	}

	posters := map[string]bool{}
	for _, page := range site {
		if tag := regexp.MustCompile(`og:image" content="([^"]*)`).FindStringSubmatch(page); tag != nil {
			posters[strings.TrimPrefix(html.UnescapeString(tag[1]), base)] = true
		}
	}
	if want := 1 + 10 + 10 + 4; len(posters) != want {
		t.Errorf("there are %d posters, want one for the site, ten issues, ten cards and four players", len(posters))
	}
	for address := range posters {
		if !strings.HasPrefix(site[address], "\x89PNG") {
			t.Errorf("%s is not in the site", address)
		}
	}
}
