package pipeline_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/testcampaign"
)

// TestALargeBracketComesInBlocksThatFitASheet matters since a browser cuts a taller block in two, through whatever is there.
func TestALargeBracketComesInBlocksThatFitASheet(t *testing.T) {
	for _, size := range []int{17, 64, 100} {
		log, field := "date = 1994-05-07\ntournament = 'Cup'\nformat = 'knockout'\n", make([]int, size)
		for i := range field {
			field[i] = i
		}
		for ; len(field) > 1; field = append(field[2:], field[0]) {
			log += fmt.Sprintf("[[bout]]\nwinner = 'No. %d'\nloser = 'No. %d'\n", field[0], field[1])
		}
		page := build(t, testcampaign.Files{"cup.toml": log}, pipeline.Options{})["tournaments/cup.html"]
		blocks := regexp.MustCompile(`--rows:(\d+)`).FindAllStringSubmatch(page, -1)
		for _, block := range blocks {
			if rows, _ := strconv.Atoi(block[1]); rows > 8 {
				t.Errorf("%d entrants give a block of %d rows", size, rows)
			}
		}
		if ties := strings.Count(page, `class="through"`); ties != size-1 || len(blocks) < 2 {
			t.Errorf("%d entrants give %d ties in %d blocks", size, ties, len(blocks))
		}
	}
}

func TestAWithheldFeederSettlesNothingForThePlayers(t *testing.T) {
	site := func(feeder string) built {
		return handedOut(t, testcampaign.Files{"cup.toml": `date = 1994-05-07
			tournament = "Cup"
			bout = [` + feeder + `
				{ winner = "Cy", loser = "Di", stage = "Semifinal" },
				{ between = ["TBA", "TBA"], stage = "Third place", date = 1994-06-04 },
				{ between = ["TBA", "TBA"], stage = "Final", date = 1994-06-04 },
			]`})
	}
	without := site("")
	without.mustHave(t, "cards/1994-06-04.html", "Cy", "Di")
	if d := without.difference(site(`{ winner = "Ada", loser = "Bo", stage = "Semifinal", secret = true },`)); d != "" {
		t.Errorf("a secret semifinal shows:\n%s", d)
	}
	semifinal := site(`{ winner = "Ada", loser = "Bo", stage = "Semifinal", hushed = true },`)
	if d := semifinal.difference(site(`{ winner = "Ada", loser = "Eve", tournament = "", hushed = true },`)); d != "" {
		t.Errorf("a hushed semifinal shows:\n%s", d)
	}
}

// TestTheDrawStandsWhicheverResultsAreIn settles every set of one night's quarterfinals.
func TestTheDrawStandsWhicheverResultsAreIn(t *testing.T) {
	for settled := range 1 << 4 {
		log := "date = 1994-05-07\ntournament = 'Cup'\nformat = 'knockout'\n"
		open := "[[bout]]\nbetween = ['TBA', 'TBA']\nstage = 'Semifinal'\n"
		log += open // on the same night, and above the bouts that feed it
		var want []string
		for n := range 4 {
			log += fmt.Sprintf("[[bout]]\nbetween = ['A%d', 'B%d']\nstage = 'Quarterfinal'\n", n, n)
			want = append(want, "")
			if settled>>n&1 == 1 {
				want[n] = fmt.Sprint("A", n)
				log += "winner = '" + want[n] + "'\n"
			}
		}
		cup := run(t, testcampaign.Files{"cup.toml": log + open}, pipeline.Options{}).History.Tournaments[0]
		var got []string
		for _, semifinal := range []int{0, 5} {
			for _, c := range cup.Bouts[semifinal].Sides.Everyone() {
				got = append(got, "")
				if c.Fighter != nil {
					got[len(got)-1] = c.Fighter.Name.Text
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("the semifinals have %q, not %q", got, want)
		}
	}
}
