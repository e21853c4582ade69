package pipeline_test

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

// TestSecretsChangeNothing compares all that the players can be given, so a page or
// an export that is added later is covered with no change here.
func TestSecretsChangeNothing(t *testing.T) {
	for seed := range seeds(10) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			bare := testcampaign.Intrigue{Seed: seed, Nights: 14 - int(seed)}
			language := languages[seed%2]
			want := handedOut(t, in(language, bare.Files()))
			truth := build(t, bare.Files(), pipeline.Options{GM: true})
			if want["feed.xml"] == "" || want["exports/1.eml"] == "" || !strings.Contains(want["issues/1.html"], "/posters/") {
				t.Fatal("the campaign has no feed, export or poster to compare")
			}
			want.mustHave(t, "ringside/index.html", `"story":"Act`)
			want.mustHave(t, "belts/index.html", `class="faces"`)
			want.mustHave(t, "tournaments/cup-1.html", `class="tie"`)
			want.mustHave(t, "tournaments/league-0.html", `class="cross"`)
			want.mustHave(t, "records/index.html", `id="reign"`, `id="rivalries"`)
			want.mustHave(t, "about/rankings.html", `id="changes"`)
			want.mustHave(t, "data/bouts.csv", ",third,", "Dock Hand", ",guests")
			want.mustHave(t, "data/search.js", "Cup 1")
			want.mustHave(t, "data/tape/0.js", `"vs"`)
			for secrets := range uint64(2) {
				plotted := bare
				plotted.Secrets = secrets + 1
				if d := want.difference(handedOut(t, in(language, plotted.Files()))); d != "" {
					t.Fatalf("%+v shows in the players' edition:\n%s", plotted, d)
				}
				next := build(t, plotted.Files(), pipeline.Options{GM: true})
				sameStandings := next["data/standings.json"] == truth["data/standings.json"]
				if sameStandings || !strings.Contains(next["secrets/index.html"], testcampaign.Telltale) {
					t.Fatalf("%+v does not show in the GM's edition", plotted)
				}
				truth = next
			}
		})
	}
}

// TestAWithheldUseOfResolveShowsOnlyAsSpent covers the one exception to secrecy: the players see
// that their Heroic Resolve is spent, even by a secret use. They must learn nothing more about it.
func TestAWithheldUseOfResolveShowsOnlyAsSpent(t *testing.T) {
	const cast = "fighter = [{name = 'Rosa', player = 'Sam', team = 'Shift'}, {name = 'Teo', player = 'Al', team = 'Shift'}, " +
		"{name = 'Lou', player = 'Jo'}, {name = 'Moth', mask_of = 'Teo'}]\n"
	const public = "date = 1994-03-12\nstory = 'Docks'\n[[bout]]\nwinner = 'Moth'\nloser = 'Ida'\n"
	site := func(more, secret string) built {
		return handedOut(t, testcampaign.Files{
			"campaign.toml": cast,
			"a.toml":        public + more,
			"b.toml":        "secret = true\n" + secret,
			"issues/1.md":   "+++\ndate = 1994-03-20\n+++",
		})
	}
	without := site("", "")
	spent := site("", "date = 1994-03-13\n[[bout]]\nwinner = 'Rosa'\nloser = 'Boss'\n[[bout.resolve]]\nfighter = 'Rosa'\nsuccesses = 3\n")
	for how, other := range map[string]built{
		"by a teammate, failed, after today": site("", "date = 1994-04-01\n[[bout]]\nwinner = 'Thug'\nloser = 'Teo'\n"+
			"[[bout.resolve]]\nfighter = 'Teo'\ndice = [1]\nnotes = 'Whisper'\n"),
		"outside the ring": site("", "[[resolve]]\ndate = 1994-03-01\nstory = 'DOCKS'\nfighter = 'Teo'\ndice = [9]\n"),
		"under a mask":     site("[[bout.resolve]]\nfighter = 'Moth'\ndice = [9]\nnotes = 'Whisper'\n", ""),
	} {
		if d := spent.difference(other); d != "" {
			t.Errorf("a use %s shows some detail:\n%s", how, d)
		}
	}
	const use = "[[resolve]]\ndate = 1994-03-14\nfighter = 'Rosa'\ndice = [9]\n"
	for how, pair := range map[string][2]built{
		"a story that only a mask's use names": {
			without,
			site("[[resolve]]\nstory = 'Whisper'\nfighter = 'Moth'\ndice = [9]\n", ""),
		},
		"the story of an earlier bout with no use": {
			spent,
			site("", "[[bout]]\ndate = 1994-03-13\nstory = 'Whisper'\nwinner = 'Boss'\nloser = 'Thug'\n"+use),
		},
		"a change of team after today": {
			without,
			site("[[career]]\ndate = 1998-01-01\nfighter = 'Lou'\nteam = 'Shift'\n",
				"date = 1999-01-01\n[[bout]]\nwinner = 'Lou'\nloser = 'Boss'\n[[bout.resolve]]\nfighter = 'Lou'\ndice = [9]\n"),
		},
	} {
		if d := pair[0].difference(pair[1]); d != "" {
			t.Errorf("%s shows:\n%s", how, d)
		}
	}
	var changed []string
	for address := range spent {
		if spent[address] != without[address] {
			changed = append(changed, address)
		}
	}
	slices.Sort(changed)
	want := []string{".fightsheet-inventory", "about/house-rules.html", "index.html", "ringside/index.html", "teams/shift.html"}
	if !slices.Equal(changed, want) {
		t.Errorf("a withheld use changes %v, want %v", changed, want)
	}
}

func TestEveryDeviceLeavesBothSitesWhole(t *testing.T) {
	slow(t)
	for seed := range seeds(4) {
		crawlEditions(t, testcampaign.Intrigue{Seed: seed, Secrets: 1, Nights: 12}.Files())
	}
}

// TestNoPhraseOfTheGMsReachesThePlayers marks those phrases by their keys, so that it holds in any language.
func TestNoPhraseOfTheGMsReachesThePlayers(t *testing.T) {
	const mark = "⛔"
	marked := locale.English().Reworded(func(key, words string) string {
		if strings.HasPrefix(key, "gm.") || strings.HasPrefix(key, "secrets.") {
			return mark + words
		}
		return words
	})
	content := testcampaign.Intrigue{Seed: 2, Secrets: 1, Nights: 14}.Files()
	for address, text := range withExports(t, run(t, content, pipeline.Options{Locale: marked})) {
		if strings.Contains(text, mark) {
			t.Errorf("%s has a phrase that is for the GM", address)
		}
	}
	truth := build(t, content, pipeline.Options{GM: true, Locale: marked})
	for _, address := range []string{"index.html", "secrets/index.html", "ringside/index.html", "assets/gm.css"} {
		truth.mustHave(t, address, mark)
	}
}

// TestNoMarkupOrSourceTellsWhatIsHidden covers what does not come from a phrase: classes, addresses, data and the scripts' own comments.
func TestNoMarkupOrSourceTellsWhatIsHidden(t *testing.T) {
	slow(t)
	giveaway := regexp.MustCompile(`(?i)secret|hushed|claim|padd(ed|ing )|billed|\bgm\b|<mark|\w\.toml|` + testcampaign.Telltale)
	binary := []string{".woff2", ".txt", ".png"}
	for address, text := range build(t, testcampaign.Intrigue{Seed: 2, Secrets: 1, Nights: 14}.Files(), pipeline.Options{}) {
		if found := giveaway.FindString(address + " " + text); found != "" && !slices.Contains(binary, path.Ext(address)) {
			t.Errorf("%s has %q", address, found)
		}
	}
}

func TestEveryPageOfTheGMsEditionSaysSo(t *testing.T) {
	site := build(t, demo(t), pipeline.Options{GM: true})
	for address, text := range site {
		for _, mark := range []string{"<title>[GM]", `class="gm-banner"`, "assets/gm.css", "noindex"} {
			if path.Ext(address) == ".html" && !strings.Contains(text, mark) {
				t.Errorf("%s lacks %s", address, mark)
			}
		}
	}
	if site[".gitignore"] != "*\n" {
		t.Errorf(".gitignore is %q", site[".gitignore"])
	}
}
