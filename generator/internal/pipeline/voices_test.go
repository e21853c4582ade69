package pipeline_test

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/testcampaign"
)

var (
	memoParagraph = regexp.MustCompile(`(?s)<p(?: class="warning")?>(.*?)</p>`)
	memoNews      = regexp.MustCompile(`(?s)<[ou]l class="news">.*?</[ou]l>`)
	memoTag       = regexp.MustCompile(`<[^>]*>`)
	memoSentence  = regexp.MustCompile(`\S.*?[.!?]( |$)`)
	memoProspect  = regexp.MustCompile(`Rated (\d+)</a>`)
)

// memoOf returns a report's paragraphs as plain words, without the news from outside the ring.
func memoOf(page string) string {
	_, page, _ = strings.Cut(page, `<div class="memo">`)
	page, _, _ = strings.Cut(page, "</main>")
	var text strings.Builder
	for _, found := range memoParagraph.FindAllStringSubmatch(memoNews.ReplaceAllString(page, ""), -1) {
		text.WriteString(html.UnescapeString(memoTag.ReplaceAllString(found[1], "")) + "\n")
	}
	return strings.ReplaceAll(text.String(), "\u00a0", " ")
}

// louReports builds the report of Lou, who manages Ada.
func louReports(t *testing.T, voice campaign.Voice, settings, log string) string {
	t.Helper()
	manager := "[[manager]]\nname = 'Lou'\n"
	if voice != campaign.Plain {
		manager += fmt.Sprintf("voice = %q\n", voice)
	}
	content := testcampaign.Files{"campaign.toml": settings, "lou.toml": manager, "log.toml": log}
	return build(t, content, pipeline.Options{})["managers/lou.html"]
}

func everyVoice() []campaign.Voice {
	return append([]campaign.Voice{campaign.Plain}, campaign.Voices...)
}

func TestABolderVoiceSeeksHarderOpponents(t *testing.T) {
	// There are far more of them than a report weighs.
	log := "[[fighter]]\nname = 'Ada'\nmanager = 'Lou'\nrating = 1600\n"
	for rating := 1000; rating <= 2200; rating += 10 {
		log += fmt.Sprintf("[[fighter]]\nname = 'Rated %d'\nrating = %[1]d\n", rating)
	}
	// Nobody is warned off a fighter of the same stable.
	log += "[[fighter]]\nname = 'Rated 2500'\nmanager = 'Lou'\nrating = 2500\n"
	// The first to seek, and the first to avoid.
	want := map[campaign.Voice][2]string{
		campaign.Anxious: {"1300", "2200"}, campaign.Smooth: {"1490", "2200"},
		campaign.Gruff: {"1610", "1000"}, campaign.Brash: {"1820", "1000"},
	}
	for _, system := range []string{"elo", "points", "classic", "weighted"} {
		for voice, want := range want {
			page := louReports(t, voice, fmt.Sprintf("[rules]\nsystem = %q\n", system), strings.Replace(log, "\n", "\nrecord = '1-1'\n", 1))
			_, page, _ = strings.Cut(page, "Ada</a></h2>")
			page, _, _ = strings.Cut(page, "</section>")
			if found := memoProspect.FindAllStringSubmatch(page, -1); len(found) != 6 || [2]string{found[0][1], found[3][1]} != want {
				t.Errorf("under %s, %s lists %v, want to seek and avoid %v", system, voice, found, want)
			}
		}
	}
}

func TestAReportReactsToTheLastResult(t *testing.T) {
	const (
		cast = "date = 1994-03-12\nfighter = [{name = 'Ada', manager = 'Lou', record = '1-1'}, " +
			"{name = 'Big', rating = 1600}, {name = 'Wee', rating = 900}]\n"
		won, lost = "[[bout]]\nwinner = 'Ada'\nloser = 'Bo'\n", "[[bout]]\nwinner = 'Bo'\nloser = 'Ada'\n"
		belt      = "belt = 'The Urn'\n"
	)
	for _, c := range []struct{ key, opponent, log string }{
		{"won", "Bo", lost + won},
		{"won", "Bo", won + lost + "secret = true\n"},
		{"won", "Bo", won + lost + "hushed = true\n"},
		{"won", "Bo", won + lost + "exhibition = true\n"},
		{"won_by_ko", "Bo", won + "by = 'KO'\n"},
		{"won_upset", "Big", "[[bout]]\nwinner = 'Ada'\nloser = 'Big'\nby = 'KO'\n"},
		{"won_by_forfeit", "Bo", won + "by = 'forfeit'\n"},
		{"won_hushed", "", "[[bout]]\nwinner = 'Ada'\nloser = 'Big'\nhushed = true\n" + belt},
		{"won_title", "Bo", won + belt},
		{"kept_title", "Bo", won + belt + won + belt},
		{"drew", "Bo", "[[bout]]\nbetween = ['Ada', 'Bo']\nresult = 'draw'\n"},
		{"lost", "Bo", lost + belt},
		{"lost", "Bo", "[[bout]]\nwinner = 'Bo'\nloser = ['Ada', 'Wee']\nby = 'KO'\n"},
		{"lost_by_ko", "Bo", lost + "by = 'KO'\n"},
		{"lost_upset", "Wee", "[[bout]]\nwinner = 'Wee'\nloser = 'Ada'\n"},
		{"lost_by_forfeit", "Bo", lost + "by = 'forfeit'\n"},
		{"lost_title", "Bo", won + belt + lost + belt},
		{"came_out", "Bo", lost + "hushed = true\nrevealed = 1994-03-20\n"},
	} {
		for _, voice := range everyVoice() {
			l, key := locale.English(), voice.String()+"."+c.key
			memo, said := memoOf(louReports(t, voice, "today = 1994-04-01\n", cast+c.log)), false
			for way := range l.Phrase(key) {
				said = said || strings.Contains(memo, wayOf(key, way, "b", c.opponent, "belt", "The Urn"))
			}
			if !said {
				t.Errorf("after\n%sthe report does not say %s:\n%s", c.log, key, memo)
			}
		}
	}
}

func wayOf(key string, way int, blanks ...any) string {
	return prose.SayWay(locale.English(), key, way, blanks...).Plain()
}

func TestAReportWarnsOfLosingAndIdleness(t *testing.T) {
	const since = "Ada has not fought in Open since 31 Jan 1994."
	// The results are Ada's, all on 31 January, each against a new opponent.
	for _, c := range []struct{ settings, results, want string }{
		{"today = 1994-02-01", "WLL", ""},
		{"today = 1994-02-01", "WLLL", "Ada has lost three in a row."},
		{"today = 1994-02-01", "LLWWLL", "Ada has lost four of the last six."},
		{"today = 1994-02-01", "LLLLLW", ""},
		{"today = 1994-02-01", "LLLLLL", "Ada has lost six in a row, and one more, to an equal, would cost rank 4."},
		{"today = 1994-07-30", "W", ""},
		{"today = 1994-07-31", "W", since + " Without a bout, that means the inactive list on 31 Jan 1996."},
		{"today = 1996-01-31", "W", since + " Any bout there is a way off the inactive list."},
		{"today = 1994-07-31\nrules.inactive_months = 0", "W", since},
		{
			"today = 1994-04-01\nrules.idle_months = 3", "W",
			since + " Without a bout, that means a drop to rank 4 on 1 May 1994, and the inactive list on 31 Jan 1996.",
		},
	} {
		log := "date = 1994-01-31\n[[fighter]]\nname = 'Ada'\nmanager = 'Lou'\nrating = 1900\n"
		for n, result := range c.results {
			sides := map[rune]string{'W': "winner = 'Ada'\nloser = 'Foe %d'\n", 'L': "loser = 'Ada'\nwinner = 'Foe %d'\n"}[result]
			log += fmt.Sprintf("[[fighter]]\nname = 'Foe %d'\nrating = 1900\n[[bout]]\n"+sides, n, n)
		}
		_, warning, _ := strings.Cut(memoOf(louReports(t, campaign.Plain, c.settings, log)), "Warning ")
		if warning, _, _ = strings.Cut(warning, "\n"); warning != c.want {
			t.Errorf("with %s after %s the warning is %q, want %q", c.settings, c.results, warning, c.want)
		}
	}
}

func TestANewPlayerCharacterIsOfferedFirstOpponents(t *testing.T) {
	// Ada has no home, nobody is ranked in the default division, and the rest are far too good.
	const log = "fighter = [{name = 'Ada', manager = 'Lou', player = 'Sam'}, {name = 'Rated 2000', rating = 2000, division = 'Ring'}, " +
		"{name = 'Rated 2400', rating = 2400, division = 'Ring'}, {name = 'Idler', debut = 1994-01-01, division = 'Street'}]\n"
	for _, voice := range everyVoice() {
		page := louReports(t, voice, "today = 1994-02-01\n[divisions.Street]\n[divisions.Ring]\n", log)
		found := memoProspect.FindAllStringSubmatch(page, -1)
		if !strings.Contains(page, "First opponents") || len(found) != 2 || found[0][1] != "2000" {
			t.Errorf("%s offers %v:\n%s", voice, found, memoOf(page))
		}
	}
	alone := louReports(t, campaign.Gruff, "", "fighter = [{name = 'Ada', manager = 'Lou', player = 'Sam'}]")
	if memo := memoOf(alone); !strings.Contains(memo, "whoever turns up") {
		t.Errorf("with nobody to fight, the report is:\n%s", memo)
	}
}

func TestAReportSaysNoSentenceTwice(t *testing.T) {
	reports := map[string]string{}
	for name, page := range build(t, testcampaign.Circuit(600), pipeline.Options{}) {
		if strings.HasPrefix(name, "managers/manager") {
			reports[name] = page
		}
	}
	// These fighters are alike in all but name: six are new, and twelve have each lost the same three bouts long ago.
	log := "date = 1994-01-01\n"
	for n := range 18 {
		log += fmt.Sprintf("[[fighter]]\nname = 'Twin %d'\nmanager = 'Lou'\nplayer = 'Sam'\nglory = 2\n", n)
		if n >= 6 {
			log += "rank = 3\n" + strings.Repeat(fmt.Sprintf("[[bout]]\nwinner = 'Thug'\nloser = 'Twin %d'\n", n), 3)
		}
	}
	for _, voice := range everyVoice() {
		reports[voice.String()] = louReports(t, voice, "today = 1995-01-01\nrules.idle_months = 9\n", log+"[[extra]]\nname = 'Thug'\n")
	}
	for name, page := range reports {
		said := map[string]bool{}
		for _, sentence := range memoSentence.FindAllString(strings.ReplaceAll(memoOf(page), "\n", " "), -1) {
			if sentence = strings.TrimSpace(sentence); said[sentence] {
				t.Errorf("%s repeats %q", name, sentence)
			}
			said[sentence] = true
		}
		if len(said) < 40 {
			t.Errorf("%s has only %d sentences", name, len(said))
		}
	}
}

func TestEveryVoiceHasEveryPhrase(t *testing.T) {
	l := locale.English()
	for _, key := range l.Keys() {
		table, name, _ := strings.Cut(key, ".")
		if !slices.ContainsFunc(everyVoice(), func(v campaign.Voice) bool { return v.String() == table }) {
			continue
		}
		for _, voice := range campaign.Voices {
			if l.Phrase(voice.String()+"."+name) == nil {
				t.Errorf("%s has no %s", voice, name)
			}
		}
	}
}

func TestAVoiceInASecretFileWaitsForItsReveal(t *testing.T) {
	content := testcampaign.Files{
		"log.toml": "date = 1994-01-01\nfighter = [{name = 'Ada', manager = 'Lou'}]\nbout = [{winner = 'Ada', loser = 'Bo'}]\n",
		"lou.toml": "secret = true\nrevealed = 1994-06-01\n[[manager]]\nname = 'Lou'\nvoice = 'brash'\n",
	}
	for today, want := range map[string]bool{"1994-05-31": false, "1994-06-01": true} {
		content["campaign.toml"] = "today = " + today
		if memo := memoOf(build(t, content, pipeline.Options{})["managers/lou.html"]); strings.Contains(memo, "Kids, ") != want {
			t.Errorf("on %s the report is:\n%s", today, memo)
		}
	}
}
