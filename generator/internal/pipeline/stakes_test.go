package pipeline_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/testcampaign"
)

// circuit makes up some years of bouts among six fighters, and picks a day and two sides for one more.
func circuit(r *rand.Rand, system string) (log string, day campaign.Date, sides [2]string) {
	log = fmt.Sprintf("rules = { system = %q, idle_months = %d, min_fights = [%d, 4, 5, 6, 7, 8, 9, 10, 11] }\n",
		system, 6*r.IntN(2), r.IntN(4))
	log += `fighter = [{ name = "F0", record = "12-3-1", rank = 4, debut = 1989-01-01 }, { name = "F1", record = "5-5-0" }]` + "\n"
	year := 1990
	for range 5 + r.IntN(25) {
		order := r.Perm(6)
		year += r.IntN(8) / 7
		log += fmt.Sprintf("[[bout]]\ndate = %d-06-01\nwinner = 'F%d'\nloser = 'F%d'\n",
			year, min(order[0], order[1]), max(order[0], order[1]))
	}
	day, _ = campaign.NewDate(year+r.IntN(4), 7+r.IntN(6), 1)
	order := r.Perm(6)
	for n, fighter := range order[:2+r.IntN(3)] {
		sides[n%2] += fmt.Sprintf("'F%d',", fighter)
	}
	return log, day, sides
}

var (
	stakesRow  = regexp.MustCompile(`<tr><th scope="row">.*?>(F\d)<.*`)
	stakesCell = regexp.MustCompile(`<td><b class="\w+">(.*?)</b> <small>(.*?)</small>(?: <small class="shift">(.*?)</small>)?</td>`)
)

// TestStakesAreAPromise settles a booking each way, and holds what happens against what its card said would.
func TestStakesAreAPromise(t *testing.T) {
	en := locale.English()
	for seed := range seeds(24) {
		system := []string{"weighted", "points", "elo", "classic"}[seed%4]
		log, day, sides := circuit(rand.New(rand.NewPCG(seed, 15)), system)
		log += fmt.Sprintf("[[bout]]\ndate = %s\nbetween = [[%s], [%s]]\n", day, sides[0], sides[1])
		promised := map[string][][]string{}
		card := handedOut(t, testcampaign.Files{"campaign.toml": log})["cards/"+day.String()+".html"]
		for _, row := range stakesRow.FindAllStringSubmatch(card, -1) {
			promised[row[1]] = stakesCell.FindAllStringSubmatch(row[0], -1)
		}
		for _, result := range []string{"winner = [" + sides[0] + "]", "winner = [" + sides[1] + "]", "result = 'draw'"} {
			h := run(t, testcampaign.Files{"campaign.toml": log + result}, pipeline.Options{}).History
			for _, e := range h.Bouts[len(h.Bouts)-1].Entries.Everyone() {
				before, after := e.Standings()
				change, _ := figure.Change(en, &e.Change, &before, &after)
				now := h.Rankings().Main(e.Who)
				paid := []string{change, figure.Official(en, &now.Standing), ""}
				if now.Rank != before.Rank {
					paid[2] = figure.Rank(en, now.Rank)
				}
				cells := promised[e.Who.Name.Text]
				if len(cells) != 3 || strings.Join(cells[e.Result][1:], " ") != strings.Join(paid, " ") {
					t.Errorf("seed %d, %s: %s was promised %q, and got %q", seed, result, e.Who.Name, cells, paid)
				}
			}
		}
	}
}
