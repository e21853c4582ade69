package houserules_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"fightsheet/generator/internal/rules/houserules"
)

// cases is testdata/cases.json, which the ringside page's script is held to as well.
type cases struct {
	Odds []struct {
		Gap  int
		Want houserules.Odds
	}
	Rolls []struct {
		Name       string
		Dice       []int
		Difficulty int
		OnesCancel bool
		Want       houserules.Roll
	}
	Turns []struct {
		Name  string
		Moves []houserules.Move
		Want  []houserules.Act
	}
}

func readCases(t *testing.T) (c cases) {
	file, err := os.Open("testdata/cases.json")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	decoder := json.NewDecoder(file)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&c); err != nil || len(c.Odds)*len(c.Rolls)*len(c.Turns) == 0 {
		t.Fatalf("the cases are missing: %v", err)
	}
	return c
}

func TestSpeedOddsAreThoseOfTheRules(t *testing.T) {
	for _, c := range readCases(t).Odds {
		if got := houserules.SpeedOdds(c.Gap); got != c.Want {
			t.Errorf("a gap of %d gives %+v, want %+v", c.Gap, got, c.Want)
		}
	}
}

func TestTurns(t *testing.T) {
	rules := houserules.Defaults()
	for _, c := range readCases(t).Turns {
		if got := rules.Play(c.Moves); !slices.Equal(got, c.Want) {
			t.Errorf("%s:\n got %+v\nwant %+v", c.Name, got, c.Want)
		}
	}
}

func TestWillpowerRolls(t *testing.T) {
	for _, c := range readCases(t).Rolls {
		rules := houserules.Rules{OnesCancel: c.OnesCancel}
		if got := rules.Count(c.Dice, c.Difficulty); got != c.Want {
			t.Errorf("%s: got %+v, want %+v", c.Name, got, c.Want)
		}
	}
}

func TestTheChanceToRiseIsTheShareOfRollsThatDo(t *testing.T) {
	for _, rules := range []houserules.Rules{{OnesCancel: true}, {OnesCancel: false}} {
		for difficulty := 2; difficulty <= houserules.Faces; difficulty++ {
			rolls := [][]int{nil}
			for willpower := 1; willpower <= 4; willpower++ {
				rolls = oneDieMore(rolls)
				staysDown := func(dice []int) bool { return rules.Count(dice, difficulty).Health() == 0 }
				rises := slices.DeleteFunc(slices.Clone(rolls), staysDown)
				if got, want := rules.ChanceToRise(willpower, difficulty), float64(len(rises))/float64(len(rolls)); got != want {
					t.Errorf("%+v: %d dice at %d give %v, want %v", rules, willpower, difficulty, got, want)
				}
			}
		}
	}
	// With nothing cancelled, only ten misses keep a fighter down.
	if got, want := new(houserules.Rules).ChanceToRise(10, 9), 1-math.Pow(0.8, 10); math.Abs(got-want) > 1e-12 {
		t.Errorf("ten dice at 9 give %v, want %v", got, want)
	}
}

func oneDieMore(rolls [][]int) (longer [][]int) {
	for _, dice := range rolls {
		for die := 1; die <= houserules.Faces; die++ {
			longer = append(longer, append(slices.Clone(dice), die))
		}
	}
	return longer
}
