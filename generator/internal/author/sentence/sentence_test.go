package sentence_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/author/sentence"
)

func known(name string) bool {
	return slices.Contains([]string{
		"salt and pepper", "salt", "pepper", "smash and grab", "beat poet", "man with no name", "bo jr.",
		`tom "tank" ray`, "'orrible al", "ann",
	}, strings.ToLower(name))
}

func when(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}

func read(text string) string {
	readings, err := sentence.Read(text, known)
	if err != nil {
		return err.Error()
	}
	var told []string
	for _, r := range readings {
		told = append(told, r.String()+when(r.Secret, " secret")+when(r.Hushed, " hushed")+when(r.Exhibition, " exhibition"))
		if r.Round != 0 || r.Date != 0 {
			told[len(told)-1] += fmt.Sprint(" #", r.Round, " ", int(r.Date))
		}
	}
	return strings.Join(told, " | ")
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"Mara Voss beat Iron Tomas by KO":                   "'Mara Voss' beat 'Iron Tomas' by KO",
		"  A   DEFEATED B. ":                                "'A' beat 'B'",
		"A lost to B on points":                             "'B' beat 'A' by points",
		"A was knocked out by B in the third":               "'B' beat 'A' by KO #3 0",
		"A KO’d B with an Elbow, round 2":                   "'A' beat 'B' by KO with Elbow #2 0",
		"A def. B by split decision on March 12, 1994":      "'A' beat 'B' by split decision #0 19940312",
		"A, B, and C & D beat E + F for the Gold at Pier 9": "'A', 'B', 'C' and 'D' beat 'E' and 'F' for the Gold at Pier 9",
		"A drew with B":                                     "'A' drew with 'B'",
		"A and B drew":                                      "'A' drew with 'B'",
		"A fought B to a draw":                              "'A' drew with 'B'",
		"A vs B ended in a no-contest":                      "'A' vs 'B', no contest",
		"A v. B":                                            "'A' vs 'B'",
		"A vs ?":                                            "'A' vs '?'",
		"Man in a Gorilla Suit beat O'Hara":                 "'Man in a Gorilla Suit' beat 'O'Hara'",

		"Smash and Grab beat Beat Poet":       "'Smash and Grab' beat 'Beat Poet'",
		"A beat Man with No Name with a Kick": "'A' beat 'Man with No Name' with Kick",
		`Tom "Tank" Ray beat Bo Jr.`:          `'Tom "Tank" Ray' beat 'Bo Jr.'`,
		"'Orrible Al beat 'Stand by Me'":      "''Orrible Al' beat 'Stand by Me'",
		"Salt and Pepper beat A":              "'Salt' and 'Pepper' beat 'A' | 'Salt and Pepper' beat 'A'",
		"'Salt and Pepper' beat “A and B”":    "'Salt and Pepper' beat 'A and B'",
		"'Salt' and 'Pepper' beat A":          "'Salt' and 'Pepper' beat 'A'",

		"A beat B by KO in an exhibition": "'A' beat 'B' by KO exhibition",
		"A vs B at 'Night on the Town'":   "'A' vs 'B' at Night on the Town",
		"A vs B at May Day, A won":        `"May Day, A won" says more than can be logged there`,
		"A beat B, KO":                    "'A' beat 'B' by KO",
		"A beat Bob Ray (TKO) R3":         "'A' beat 'Bob Ray' by TKO #3 0",
		"Ko Ito beat Secret Agent 3-1":    "'Ko Ito' beat 'Secret Agent' by 3-1",
		"A beat B with a Rolling Pin":     "'A' beat 'B' with Rolling Pin",
		"A vs B - draw":                   "'A' drew with 'B'",
		"A beat B by KO --secret":         "'A' beat 'B' by KO secret",
		"A beat B in secret by KO":        "'A' beat 'B' by KO secret",
		"A beat B by KO (hushed)":         "'A' beat 'B' by KO hushed",

		"A beat B by KO and C beat D":          `"KO and C beat D" says more than can be logged there`,
		"A beat B by KO --belt Gold":           `"KO --belt Gold" says more than can be logged there`,
		"A beat B at 2:31 of round 3":          `"2:31 of" says more than can be logged there`,
		"A beat B by a draw":                   "this gives the bout two results",
		"A beat B on 1994-03-01 on 1994-03-02": "this gives the bout two dates",
		"A beat":                               "this does not say who fought whom",
		"A beat B beat C":                      "this does not say who fought whom",
		"A and B and C drew":                   "this does not say who fought whom",
		"A fought B":                           "this does not say who won",
		"A vs B by KO":                         "this does not say who won",
		"A beat B by":                          "this stops short",
		"A beat B, a draw":                     "this gives the bout two results",
		"A knocked out B by decision":          `this says both "KO" and "decision"`,
		"A beat B on 3/4/1994":                 `"3/4/1994" could be 3 April 1994 or 4 March 1994`,
		"A beat B with Ann and C": `"with" is for the finishing move, and "Ann and C" names a fighter. ` +
			`Join partners with "and"`,
		strings.Repeat("Salt and Pepper and ", 40) + "A beat B": "this is too long, or can be read in too many ways",
	} {
		if got := read(text); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		`Salt and Pepper beat "A & B", C by TKO with a Jab in round 2 for the Gold at Pier 9 on 12 March 1994`,
		"A was KO'd by B in the third, hushed", "A vs ? ended in a no-contest", "Beat Poet and Ann drew in an exhibition",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readings, err := sentence.Read(text, known)
		if (err == nil) == (len(readings) == 0) {
			t.Errorf("%q gives %v and %v", text, readings, err)
		}
		for _, r := range readings {
			if len(r.Sides.First()) == 0 || len(r.Sides.Rest()) == 0 {
				t.Errorf("%q is read as %s", text, r)
			}
		}
		if sides, err := sentence.ReadSide(text, known); (err == nil) == (len(sides) == 0) {
			t.Errorf("as a side, %q gives %v and %v", text, sides, err)
		}
	})
}
