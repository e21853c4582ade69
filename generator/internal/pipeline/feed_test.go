package pipeline_test

import (
	"regexp"
	"strings"
	"testing"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

func TestTheRealDayOfPublicationDatesTheFeedAndNothingElse(t *testing.T) {
	withKey := func(line string) map[string]string {
		return build(t, testcampaign.Files{
			"campaign.toml": "base_url = 'https://example.org/'\nbout = [{ date = 2077-03-12, winner = 'Rosa', loser = 'Thug' }]",
			"issues/1.md":   "+++\ndate = 2077-03-20\n+++\n",
			"issues/2.md":   "+++\ndate = 2077-04-20\n" + line + "\n+++\n",
		}, pipeline.Options{})
	}
	dates := func(site map[string]string) string {
		return strings.Join(regexp.MustCompile(`<(updated|published)>[\d-]+`).FindAllString(site["feed.xml"], -1), " ")
	}
	without, with := withKey(""), withKey("published = 2026-05-01")
	if got, want := dates(without), "<updated>2077-04-20 <updated>2077-04-20 <updated>2077-03-20"; got != want {
		t.Errorf("without the key the dates are %s, want %s", got, want)
	}
	if got, want := dates(with), "<updated>2026-05-01 <updated>2026-05-01 <published>2026-05-01 <updated>2077-03-20"; got != want {
		t.Errorf("with the key the dates are %s, want %s", got, want)
	}
	for address, page := range with {
		if address != "feed.xml" && page != without[address] {
			t.Errorf("the key changes %s", address)
		}
	}
}
