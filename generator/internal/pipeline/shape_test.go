package pipeline_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/rules/rating"
	"fightsheet/generator/internal/testcampaign"
)

var circuitSeeds = flag.Uint64("circuits", 2, "how many circuits to measure under each system")

// shape is what is measured of a circuit, by the name of each figure.
type shape map[string]float64

// measure takes the true results, and the ranks and odds that the players see.
func (s shape) measure(truth *history.History, when string) {
	var wins, losses, expected, scored, bouts, farDown float64
	for _, b := range truth.Bouts {
		if b.Outcome == campaign.Won {
			wins, losses = wins+float64(len(b.Sides.First())), losses+float64(len(b.Sides.Rest()))
		}
	}
	for _, b := range truth.Billed.Bouts {
		if b.Hushed() || !b.Sides.IsDuel() {
			continue
		}
		chance, score := b.Chance(), b.Lead().Result.Score()
		if chance < 0.5 {
			chance, score = 1-chance, 1-score
		}
		expected, scored, bouts = expected+chance, scored+score, bouts+1
		one, _ := b.Lead().Standings()
		if other, _ := b.Entries.Rest()[0].Standings(); max(one.Rank-other.Rank, other.Rank-one.Rank) >= 4 {
			farDown++
		}
	}
	table, held := truth.Billed.Tables()[0], [rating.Top + 1]float64{}
	for _, row := range table.Rows[:table.Contenders] {
		held[row.Rank]++
		s["top rank"+when] = max(s["top rank"+when], float64(row.Rank))
	}
	s["ranks held"+when] = float64(len(slices.DeleteFunc(slices.Clone(held[:]), func(n float64) bool { return n == 0 })))
	s["ranks 1 and 2"+when], s["ranks 7 to 10"+when] = held[1]+held[2], held[7]+held[8]+held[9]+held[10]
	s["active"+when], s["losses over wins %"+when] = float64(table.Contenders), 100*(losses/wins-1)
	s["favourites' odds %"+when], s["favourites' score %"+when] = 100*expected/bouts, 100*scored/bouts
	s["four ranks down %"+when] = 100 * farDown / bouts
}

func sumUp(t *testing.T, system rating.System, all map[string][]float64) {
	t.Helper()
	for name, figures := range all {
		sum := 0.0
		for _, figure := range figures {
			sum += figure
		}
		if mean := sum / float64(len(figures)); name == "ranks held" && mean < 6.5 && len(figures) > 1 {
			t.Errorf("only %.1f ranks are held", mean)
		}
		t.Logf("%s %s: %.1f, %.1f, %.1f", system, name, slices.Min(figures), sum/float64(len(figures)), slices.Max(figures))
	}
}

// TestTheCircuitKeepsItsShape prints, with -v, the least, the mean and the most of each figure.
func TestTheCircuitKeepsItsShape(t *testing.T) {
	const later = ", later"
	for _, system := range rating.Systems {
		t.Run(system.String(), func(t *testing.T) {
			t.Parallel()
			all, fewestRanks := map[string][]float64{}, 7.0
			if system == rating.Weighted { // old wins fade, so a middle rank is sometimes empty
				fewestRanks = 6
			}
			for seed := range seeds(*circuitSeeds) {
				s := shape{}
				content, p := populate(t, testcampaign.Files{"campaign.toml": fmt.Sprintf("rules.system = %q", system)}, seed, 80, 8)
				s.measure(p.After.History, "")
				for _, span := range []string{"3 months", "9 months", "19 years"} {
					content, p = advance(t, content, seed, span)
				}
				s.measure(p.After.History, later)
				s["with seven ranks %"] = 100 * min(math.Floor(s["ranks held"]/7), 1)
				for name, figure := range s {
					all[name] = append(all[name], figure)
				}
				if math.Abs(s["losses over wins %"]) > 5 || s["ranks held"] < fewestRanks || s["ranks 1 and 2"] <= s["ranks 7 to 10"] ||
					math.Abs(s["favourites' odds %"]-s["favourites' score %"]) > 6 || s["four ranks down %"] > 3 ||
					math.Abs(s["active"+later]-80) > 20 || s["top rank"+later] < 7 {
					t.Errorf("seed %d is out of shape: %v", seed, s)
				}
			}
			sumUp(t, system, all)
		})
	}
}

func BenchmarkPopulate(b *testing.B) {
	for _, size := range [][2]int{{60, 5}, {600, 5}, {60, 50}} {
		b.Run(fmt.Sprintf("%d fighters for %d years", size[0], size[1]), func(b *testing.B) {
			for b.Loop() {
				populate(b, testcampaign.Files{"campaign.toml": ""}, 7, size[0], size[1])
			}
		})
	}
}
