package pipeline_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"fightsheet/generator/internal/history/standings"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

// plainCampaign makes up one with no melee, extra, guest, rule change or renown. Do not change what it writes.
func plainCampaign(seed uint64) string {
	r := rand.New(rand.NewPCG(seed, 16))
	systems := []string{"elo", "points", "classic", "weighted"}
	log := fmt.Sprintf("rules = { idle_months = %d, system = %q }\n", 9*r.IntN(2), systems[seed%4])
	log += fmt.Sprintf("divisions = { Street = {}, Temple = { system = %q, elo.c = 40 } }\n", systems[r.IntN(4)])
	log += "[[fighter]]\nname = 'F0'\nrecord = '12-3-1'\nrank = 4\n[[fighter]]\nname = 'F1'\nmask_of = 'Wearer'\n"
	log += "[[career]]\ndate = 1992-01-01\nfighter = 'F1'\nunmasked = true\n"
	for n := range 80 {
		order, sides := r.Perm(10), [2]string{}
		for i, fighter := range order[:2+r.IntN(2)*r.IntN(4)] {
			sides[min(i, 1+r.IntN(2))%2] += fmt.Sprintf("'F%d',", fighter)
		}
		if sides[1] == "" {
			continue
		}
		log += fmt.Sprintf("[[bout]]\ndate = %d-%02d-01\ndivision = %q\nbetween = [[%s], [%s]]\n",
			1990+n/12, 1+n%12, []string{"Street", "Temple"}[r.IntN(2)], sides[0], sides[1])
		won := fmt.Sprintf("winner = 'F%d'\n", order[0])
		log += []string{
			won, won, won + "by = 'KO'\n", won + "by = 'forfeit'\n", "result = 'draw'\n", "result = 'no contest'\n",
			won + "hushed = true\n", won + fmt.Sprintf("secret = true\nrevealed = %d-06-15\n", 1991+n/12),
		}[r.IntN(8)]
	}
	return log
}

// digest sums up all the figures of some standings, to six decimals.
func digest(t *testing.T, text string) string {
	var doc standings.Document
	if err := json.Unmarshal([]byte(text), &doc); err != nil || len(doc.Standings) < 10 {
		t.Fatalf("%v, in %s", err, text)
	}
	sum := sha256.New()
	for _, e := range doc.Standings {
		_, _ = fmt.Fprintln(sum, e.Name, e.Division, e.Active, e.Rank, e.Wins, e.Losses, e.Draws, e.KOs, // a hash takes any bytes
			e.Elo.Rank, e.Points.Rank, e.Classic.Rank, e.Weighted.Rank,
			fmt.Sprintf("%.6f %.6f %.6f %.6f", e.Elo.Rating, e.Points.Score, e.Classic.Percent, e.Weighted.Percent))
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

// TestAPlainCampaignKeepsItsFigures compares with testdata/figures.txt, which has a line for each seed: the digests
// of the players' standings and the GM's, as the first release of format 1 worked them out.
func TestAPlainCampaignKeepsItsFigures(t *testing.T) {
	const unused = "guests = true\nextra = [{ name = 'Hand', rank = 5 }]\nrule_change = [{ date = 2050-01-01, elo.c = 5 }]\n"
	recorded, err := os.ReadFile("testdata/figures.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(recorded)), "\n")
	for seed := range seeds(uint64(len(lines))) {
		// Nobody has a home, so guests change nothing either.
		for _, top := range []string{"", unused} {
			files := testcampaign.Files{"campaign.toml": top + plainCampaign(seed)}
			players, gm := build(t, files, pipeline.Options{}), build(t, files, pipeline.Options{GM: true})
			if got := digest(t, players["data/standings.json"]) + " " + digest(t, gm["data/standings.json"]); got != lines[seed] {
				t.Errorf("seed %d, under %q: got %s, want %s", seed, top, got, lines[seed])
			}
		}
	}
}
