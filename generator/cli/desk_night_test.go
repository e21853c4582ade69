package cli_test

import (
	"net/url"
	"strings"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

func TestOnlyAPublicBoutsCardIsCarriedOverAtTheDesk(t *testing.T) {
	d := startDesk(t, smallCampaign)
	for veil, want := range map[string]bool{"": true, "secret": false} {
		_, page := d.request(d.address+"night", url.Values{
			"form": {"pick"}, "winner": {"Rosa Quill"}, "loser": {"Teo Marsh"},
			"date": {"1994-03-19"}, "event": {"The Vault"}, "veil": {veil},
		})
		unfolded, _, _ := strings.Cut(page, "<details")
		const filledIn = `value="The Vault"`
		saved := strings.Contains(page, "note done")
		if !saved || strings.Contains(page, filledIn) != want || strings.Contains(unfolded, filledIn) != want {
			t.Errorf("after a bout with the veil %q, the page is:\n%s", veil, page)
		}
	}
}

func TestTheDeskAdvisesOnAPassedBookingWithoutTOML(t *testing.T) {
	d := startDesk(t, testcampaign.Files{"night.toml": `bout = [
	{ date = 1994-03-05, between = ['Ann', 'Bo'] },
	{ date = 1994-03-05, between = ['Cy', 'Di'] },
	{ date = 1994-03-12, winner = 'Cy', loser = 'Di' },
]`})
	_, page := d.request(d.address+"night", nil)
	for advice, want := range map[string]bool{
		"give it its result": true, "any belt at stake": true, "add winner": false, "add settles": false,
	} {
		if strings.Contains(page, advice) != want {
			t.Errorf("%q should be there: %v. The page is:\n%s", advice, want, page)
		}
	}
}
