package pipeline_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/prose/figure"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/testcampaign"
)

// circuit makes up some years of bouts among six fighters in two divisions, and picks a day and the sides for one more.
func circuit(r *rand.Rand, system string) (log string, day campaign.Date, sides []string) {
	log = fmt.Sprintf("rules = { system = %q, idle_months = %d, min_fights = [%d, 4, 5, 6, 7, 8, 9, 10, 11] }\n",
		system, 6*r.IntN(2), r.IntN(4))
	log += `divisions = { Street = {}, Temple = { elo.c = 40, points.stake = 3 } }
guests = true
extra = [{ name = "Hand", rank = 2 }]
rule_change = [{ date = 1990-06-01, elo.per_extra_fighter = 90, points.promote_base = 2 }]
fighter = [
  { name = "F0", record = "12-3-1", rank = 4, debut = 1989-01-01 },
  { name = "F1", record = "5-5-0", division = "Temple" },
  { name = "F2", mask_of = "F9", division = "Temple" },
]
[[bout]]
date = 1990-01-01
winner = "F3"
loser = "F0"
hushed = true
revealed = 1990-01-02
glory = { F3 = 1 }
[[bout]]
date = 1990-03-01
winner = "F4"
loser = "2 x Hand"
`
	year := 1990
	for range 5 + r.IntN(25) {
		order := r.Perm(6)
		year += r.IntN(8) / 7
		log += fmt.Sprintf("[[bout]]\ndate = %d-06-01\nwinner = 'F%d'\nloser = 'F%d'\n",
			year, min(order[0], order[1]), max(order[0], order[1]))
	}
	day, _ = campaign.NewDate(year+r.IntN(4), 7+r.IntN(6), 1)
	sides = make([]string, 2+r.IntN(2))
	for n, fighter := range r.Perm(6)[:len(sides)+r.IntN(3)] {
		sides[n%len(sides)] += fmt.Sprintf("'F%d',", fighter)
	}
	sides[0] += strings.Repeat("'Hand',", r.IntN(5)/2)
	return log, day, sides
}

var (
	stakesRow  = regexp.MustCompile(`<tr><th scope="row">.*?>(F\d)<.*`)
	stakesCell = regexp.MustCompile(`<td><b class="\w+">(.*?)</b> <small>(.*?)</small>(?: <small class="shift">(.*?)</small>)?`)
)

// stakesOn returns the cells of each fighter's row of stakes on a card.
func stakesOn(card string) map[string][][]string {
	rows := map[string][][]string{}
	for _, row := range stakesRow.FindAllStringSubmatch(card, -1) {
		rows[row[1]] = stakesCell.FindAllStringSubmatch(row[0], -1)
	}
	return rows
}

// TestStakesAreAPromise settles a booking each way, and holds what happens against what its card said would.
func TestStakesAreAPromise(t *testing.T) {
	for seed := range seeds(32) {
		system := []string{"weighted", "points", "elo", "classic"}[seed%4]
		log, day, sides := circuit(rand.New(rand.NewPCG(seed, 15)), system)
		log += fmt.Sprintf("[[bout]]\ndate = %s\nbetween = [[%s]]\n", day, strings.Join(sides, "], ["))
		promised := stakesOn(handedOut(t, testcampaign.Files{"campaign.toml": log})["cards/"+day.String()+".html"])
		results := []string{"result = 'draw'"}
		for _, side := range sides {
			results = append(results, "winner = ["+side+"]")
		}
		// Each promise must come true. Only a loss in a melee, under points, may also turn out better.
		kept := map[string]bool{}
		for _, result := range results {
			h := run(t, testcampaign.Files{"campaign.toml": log + result}, pipeline.Options{}).History
			for _, e := range h.Bouts[len(h.Bouts)-1].Entries.Everyone() {
				cells := promised[e.Who.Name.Text]
				if e.IsExtra() {
					continue
				} else if len(cells) != 3 {
					t.Fatalf("seed %d: %s has no stakes", seed, e.Who.Name)
				}
				promise := fmt.Sprint(e.Who.Name, " ", cells[e.Result][1:], " for result ", e.Result)
				asPromised := slices.Equal(cells[e.Result][1:], paid(h, &e))
				kept[promise] = kept[promise] || asPromised
				if !asPromised && (system != "points" || e.Melee == nil || e.Result != rating.Loss) {
					t.Errorf("seed %d, %s: promised %s, and got %q", seed, result, promise, paid(h, &e))
				}
			}
		}
		for promise, cameTrue := range kept {
			if !cameTrue {
				t.Errorf("seed %d: no result gives %s", seed, promise)
			}
		}
	}
}

// paid returns the change that a bout made, the figure that the rankings then have, and any new rank.
func paid(h *history.History, e *history.Entry) []string {
	en := locale.English()
	before, after := e.Standings()
	change, _ := figure.Change(en, &e.Change, &before, &after)
	now, _ := e.Ledger.On(h.Today)
	if now.Rank == before.Rank {
		return []string{change, figure.Official(en, &now), ""}
	}
	return []string{change, figure.Official(en, &now), figure.Rank(en, now.Rank)}
}
