package pipeline_test

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/prose"
	"fightsheet/generator/internal/prose/newsletter"
	"fightsheet/generator/internal/testcampaign"
)

// wordsOf returns the text of a history's nth issue.
func wordsOf(h *history.History, n int) string {
	l := locale.English()
	return strings.Join(newsletter.NewEditor(l, h).Write(h.Issues[n]).Document(l).Paragraphs(), "\n")
}

var (
	figures = regexp.MustCompile(`(?i)\d+º? (de )?\pL+\.? (de )?\d{4}|[−+]?\d([\d.,-]*\d)?(st|nd|rd|th|%|º|ª)?|` +
		`\b(no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|` +
		`uma?|dois|duas|três|quatro|cinco|seis|sete|oito|nove|dez|onze|doze)\b`)
	series   = regexp.MustCompile(`_((, | and | e )_)+`)
	brackets = regexp.MustCompile(` \([^)]*\)`)
	sentence = regexp.MustCompile(`[^.?!]+[.?!]`)
	// walkover leaves "W.O." only the full stop that may end a sentence.
	walkover = strings.NewReplacer("W.O.,", "WO,", "W.O.", "WO.")
)

// blanked returns some prose with its names, dates and figures as blanks. A list of them is one blank.
func blanked(text prose.Text) []string {
	blank := func(prose.Text) prose.Text { return prose.Words("_") }
	nothing := func(prose.Text) prose.Text { return prose.Text{} }
	text = text.Replace(prose.Link, blank).Replace(prose.PlayerLink, blank).Replace(prose.Small, nothing).Replace(prose.Notes, nothing)
	paragraphs := text.Paragraphs()
	for i, p := range paragraphs {
		paragraphs[i] = series.ReplaceAllString(brackets.ReplaceAllString(figures.ReplaceAllString(walkover.Replace(p), "_"), ""), "_")
	}
	return paragraphs
}

// TestIssuesDoNotRepeatThemselves counts a blank as a word. A row of the results or the rankings has no full stop, and is no sentence.
func TestIssuesDoNotRepeatThemselves(t *testing.T) {
	const issues = 26
	busy := testcampaign.Circuit(3000)
	maps.Copy(busy, testcampaign.Issues(issues))
	campaigns := map[string]testcampaign.Files{"busy": busy, "quiet": withIssues(t, saga("", "Ann>Bob", "40 @Ann;notes = ''"), issues, 7)}
	for seed := range seeds(3) {
		campaigns[fmt.Sprint("monthly ", seed)] = withIssues(t, populated(t, seed+1, 60, 3), issues, 30)
		campaigns[fmt.Sprint("half-yearly ", seed)] = withIssues(t, populated(t, seed+1, 40, 14), issues, 182)
		intrigue := testcampaign.Intrigue{Seed: seed, Secrets: 1, Nights: 80}.Files()
		campaigns[fmt.Sprint("intrigue ", seed)] = withIssues(t, intrigue, issues, 135)
	}
	for name, content := range campaigns {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := run(t, content, pipeline.Options{}).History
			mustVary(t, h, locale.English())
			mustVary(t, h, locale.Portuguese())
		})
	}
}

func mustVary(t *testing.T, h *history.History, l *locale.Locale) {
	const inARow = 20
	editor, found, lastOpening := newsletter.NewEditor(l, h), map[string][]int{}, ""
	for n, issue := range h.Issues {
		written := editor.Write(issue)
		for s := range sentencesOf(written.Document(l)) {
			found[s] = append(found[s], n)
			if in := found[s]; len(in) > inARow/2 && n-in[len(in)-1-inARow/2] < inARow {
				t.Errorf("%q is in issues %v", s, in)
				delete(found, s)
			}
		}
		opening := sentence.FindString(blanked(append(written.Lead.Paragraphs, written.Lead.Tally)[0])[0])
		if opening == lastOpening {
			t.Errorf("issues %d and %d both open with %q", n-1, n, opening)
		}
		lastOpening = opening
	}
}

func sentencesOf(text prose.Text) map[string]bool {
	sentences := map[string]bool{}
	for _, paragraph := range blanked(text) {
		for _, s := range sentence.FindAllString(paragraph, -1) {
			if len(strings.Fields(s)) >= 4 {
				sentences[strings.TrimSpace(s)] = true
			}
		}
	}
	return sentences
}

func TestABriefRumourIsSetApartFromItsLikes(t *testing.T) {
	content := saga("", "Ann>Bob", "ISSUE", "20 Ann>Bob")
	for n := range 22 { // two on each day, which is more days than there are ways to say it
		content["people.toml"] += fmt.Sprintf("[[bout]]\ndate = 1994-01-02\nwinner = 'Old %c'\nloser = 'Cy'\n", 'A'+n)
		content["log.toml"] += fmt.Sprintf("[[career]]\nfighter = 'Old %c'\ndate = 1994-03-%02d\nretires = true\n", 'A'+n, n/2+1)
	}
	_, text := lastIssue(t, content, 2)
	if !regexp.MustCompile(`Retired: Old .\. (The same|So too|Ditto)`).MatchString(text) {
		t.Errorf("it reads:\n%s", text)
	}
}
