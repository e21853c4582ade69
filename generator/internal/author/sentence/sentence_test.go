package sentence_test

import (
	"strings"
	"testing"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/sentence"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
)

var known = func() *directory.Cast {
	cast := &directory.Cast{}
	for list, names := range map[*directory.Directory][]string{
		&cast.Fighters: {
			"A", "B", "Salt and Pepper", "Salt", "Pepper", "Smash and Grab", "Beat Poet", "Man with No Name", "Bo Jr.",
			`Tom "Tank" Ray`, "'Orrible Al", "Ann", "Secret Agent",
		},
		&cast.Belts:       {"The Gold", "Belt of the Night on Fire"},
		&cast.Extras:      {"Dock Hand", "Henchman"},
		&cast.Divisions:   {"Temple"},
		&cast.Events:      {"Low Tide", "Fight for Life"},
		&cast.Tournaments: {"May Cup"},
	} {
		for _, name := range names {
			list.Add(campaign.NewName(name))
		}
	}
	return cast
}()

// read returns the readings of a sentence, or why it is refused, or why a name in it is doubted.
func read(text string) string { return readWith(known, text) }

func readWith(cast *directory.Cast, text string) string {
	readings, err := sentence.Read(text, cast)
	if err != nil {
		return "refused: " + err.Error()
	}
	var told []string
	for _, r := range readings {
		for _, name := range r.Sides.Everyone() {
			if name.Doubt != nil {
				return "doubted: " + name.Text + ": " + locale.English().Word(name.Doubt)
			}
		}
		told = append(told, r.String())
	}
	return strings.Join(told, " | ")
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"Mara Voss beat Iron Tomas by KO":                   "'Mara Voss' beat 'Iron Tomas' by KO",
		"  A   DEFEATED B. ":                                "'A' beat 'B'",
		"A lost to B on points":                             "'B' beat 'A' by points",
		"A was knocked out by B in the third":               "'B' beat 'A' by KO in round 3",
		"A KO’d B with an Elbow, round 2":                   "'A' beat 'B' by KO with Elbow in round 2",
		"A def. B by split decision on March 12, 1994":      "'A' beat 'B' by split decision on 12 March 1994",
		"A, B, and C & D beat E + F for the Gold at Pier 9": "'A', 'B', 'C' and 'D' beat 'E' and 'F' for the Gold at Pier 9",
		"A drew with B":                                     "'A' drew with 'B'",
		"A and B drew":                                      "'A' drew with 'B'",
		"A and B drew with Cass Oduya":                      "'A' and 'B' drew with 'Cass Oduya'",
		"A fought B to a draw":                              "'A' drew with 'B'",
		"A vs B, split draw":                                "'A' drew with 'B' by split draw",
		"A vs B - draw":                                     "'A' drew with 'B'",
		"A vs B ended in a no-contest":                      "'A' vs 'B', no contest",
		"A vs B, NC":                                        "'A' vs 'B', no contest",
		"A vs B: B won by KO":                               "'B' beat 'A' by KO",
		"A v. B":                                            "'A' vs 'B'",
		"A vs ?":                                            "'A' vs '?'",
		"A vs to be announced":                              "'A' vs 'to be announced'",
		"A beat up Cass Oduya":                              "'A' beat 'Cass Oduya'",

		"A beat B and C in a three-way":                    "'A' vs 'B' vs 'C', 'A' won",
		"B and C lost to A by KO in a triple threat match": "'A' vs 'B' vs 'C', 'A' won by KO",
		"Free-for-all: A beat B, C and D":                  "'A' vs 'B' vs 'C' vs 'D', 'A' won",
		"A and B beat C and D in a 3-way":                  "'A' and 'B' vs 'C' vs 'D', 'A' and 'B' won",
		"A vs B vs C":                                      "'A' vs 'B' vs 'C'",
		"A, B and C in a three-way":                        "'A' vs 'B' vs 'C'",
		"A, B and C drew in a three-way":                   "'A' vs 'B' vs 'C', a draw",
		"A vs B & C vs Dov and Eli, Eli and Dov won":       "'Dov' and 'Eli' vs 'A' vs 'B' and 'C', 'Dov' and 'Eli' won",
		"A beat B and 2 Henchmen in a three-way":           "'A' vs 'B' vs '2 Henchmen', 'A' won",
		"A beat two Henchmen in a three-way":               "'A' vs 'Henchman' vs 'Henchman', 'A' won",
		"A beat three Dock Hands in three":                 "'A' beat 'three Dock Hands' in round 3",
		"A vs a mystery rank 2 fighter on 7 May 1994":      "'A' vs 'a mystery rank 2 fighter' on 7 May 1994",
		"A beat B by KO as guests":                         "'A' beat 'B' by KO, as guests",

		"Smash and Grab beat Beat Poet":       "'Smash and Grab' beat 'Beat Poet'",
		"A beat Man with No Name with a Kick": "'A' beat 'Man with No Name' with Kick",
		`Tom "Tank" Ray beat Bo Jr.`:          `'Tom "Tank" Ray' beat 'Bo Jr.'`,
		"'Orrible Al beat 'Stand by Me'":      "''Orrible Al' beat 'Stand by Me'",
		"Salt and Pepper beat A":              "'Salt' and 'Pepper' beat 'A' | 'Salt and Pepper' beat 'A'",
		"'Salt and Pepper' beat “A and B”":    "'Salt and Pepper' beat 'A and B'",
		"'Salt' and 'Pepper' beat A":          "'Salt' and 'Pepper' beat 'A'",
		"Kelly Stone beat Dr. No and Thug 2":  "'Kelly Stone' beat 'Dr. No' and 'Thug 2'",
		"Jack the Knife beat O'Hara":          "'Jack the Knife' beat 'O'Hara'",
		"cass oduya beat a by ko":             "'cass oduya' beat 'a' by ko",
		"The Champ beat Rookie 2":             "'The Champ' beat 'Rookie 2'",
		"Ko Ito beat Secret Agent 3-1":        "'Ko Ito' beat 'Secret Agent' by 3-1",

		"A beat B, UD":                                    "'A' beat 'B' by UD",
		"A beat Bob Ray (TKO) R3":                         "'A' beat 'Bob Ray' by TKO in round 3",
		"A beat Bob Ray. KO. Round two.":                  "'A' beat 'Bob Ray' by KO in round 2",
		"A beat B by first-round knockout":                "'A' beat 'B' by knockout in round 1",
		"A beat B with a 2nd round TKO":                   "'A' beat 'B' by TKO in round 2",
		"A beat B by TKO due to cuts in 3":                "'A' beat 'B' by TKO (cuts) in round 3",
		"A beat B by decision (2-1)":                      "'A' beat 'B' by decision 2-1",
		"A beat B by TKO (doctor stoppage)":               "'A' beat 'B' by TKO (doctor stoppage)",
		"A beat B by ground and pound":                    "'A' beat 'B' by ground and pound",
		"A beat B by submission with kimura":              "'A' beat 'B' by submission with kimura",
		"A submitted B by armbar":                         "'A' beat 'B' by submission (armbar)",
		"A beat B with a round kick at the Training Hall": "'A' beat 'B' with round kick at the Training Hall",
		"A beat B in the first round of the May Cup":      "'A' beat 'B' in May Cup in the First round",
		"A beat B at the May Cup final":                   "'A' beat 'B' at May Cup in May Cup in the Final",
		"A beat B W/O":                                    "'A' beat 'B' by W/O",
		"A beat B by default":                             "'A' beat 'B' by forfeit (default)",
		"A beat B with a Rolling Pin":                     "'A' beat 'B' with Rolling Pin",
		"A beat B with a kick to the head KO":             "'A' beat 'B' by KO with kick to the head",

		"A beat B, 7 May 1994":                             "'A' beat 'B' on 7 May 1994",
		"A beat B by decision 25/5/1994":                   "'A' beat 'B' by decision on 25 May 1994",
		"On Saturday 7th May 1994 Cass beat B":             "'Cass' beat 'B' on 7 May 1994",
		"At May Day, A beat B":                             "'A' beat 'B' at May Day",
		"Low Tide: A vs B, main event":                     "'A' vs 'B' at Low Tide, main event",
		"A vs B at 'Night on the Town'":                    "'A' vs 'B' at Night on the Town",
		"A vs B at Rumble in the Jungle 1994":              "'A' vs 'B' at Rumble in the Jungle 1994",
		"A beat B to win the Gold at Fight for Life":       "'A' beat 'B' for the Gold at Fight for Life",
		"A vs B for the Belt of the Night on Fire":         "'A' vs 'B' for the Belt of the Night on Fire",
		"A beat B by decision in the Temple division":      "'A' beat 'B' by decision in Temple",
		"A beat B in the semifinals of the May Cup":        "'A' beat 'B' in May Cup in the Semifinal",
		"A beat B by decision in an exhibition match":      "'A' beat 'B' by decision, exhibition",
		"A beat B by KO (hushed)":                          "'A' beat 'B' by KO, hushed",
		"A beat 'Johnny Knockout' by 'sheer luck, really'": "'A' beat 'Johnny Knockout' by sheer luck, really",
	} {
		if got := read(text); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestWhatIsNotUnderstoodIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"A beat":                               "refused: this does not say who fought whom",
		"A and B and C drew":                   "refused: this does not say who fought whom",
		"A beat B beat C":                      `refused: "beat C" was not understood`,
		"A fought B":                           "refused: this does not say who won",
		"A vs B by KO":                         "refused: this does not say who won",
		"A beat B by":                          "refused: this stops short",
		"A beat B by a draw":                   "refused: this gives the bout two results",
		"A beat B, a draw":                     "refused: this gives the bout two results",
		"A beat B on 1994-03-01 on 1994-03-02": "refused: this gives the bout two dates",
		"A beat B R2 in the third":             "refused: this gives the bout two rounds",
		"A knocked out B by decision":          `refused: this says both "KO" and "decision"`,
		"A beat B on 3/4/1994":                 `refused: "3/4/1994" could be 3 April 1994 or 4 March 1994`,
		"A beat B 7 May 94":                    `refused: "7 May 94" needs its year in full`,
		"A beat B on Saturday":                 `refused: "Saturday" is not a date`,
		"A beat B by KO and C beat D":          `refused: "KO and C beat D" says more than can be logged there`,
		"A beat B by KO --belt Gold":           `refused: "KO --belt Gold" says more`,
		"A beat B by armbar Saturday night":    `"Saturday night" may be about a date`,
		"A beat B by KO in the Heavy division": `refused: "KO in the Heavy division" says more`,
		"A beat B by armbar friendly":          `"friendly" may be about whether the bout counts`,
		"A beat B at 2:31 of round 3":          `refused: "2:31 of" says more`,
		"A beat B at the docks in the rain":    `"in" seems to start something else`,
		"A beat B at Low Tide in Tokyo":        `"Low Tide" is one of the campaign's events`,
		"A vs B at May Day cancelled":          `"cancelled" may be about the result`,
		"A beat B by KO (annulled)":            "refused: ",
		"A beat B by armbar omit":              `"omit" seems to start something else`,
		"A beat B with Nina Falk":              "it may be a fighter",
		"A beat B R2 2:35":                     `refused: "2:35" was not understood`,
		"A lost to B by DQ and kept the Gold":  `refused: "and kept" is said of the loser`,
		"a beat b and retired":                 "doubted: retired",
		"A beat B with a KO punch":             `"KO" may be about how the bout ended`,
		"A beat B with ease":                   `refused: "ease" says more`,
		"A beat B with Ann and C":              `"Ann" is one of the campaign's fighters. Join partners with "and"`,

		"A beat B and C in a four-way":            "refused: this says 4 sides, and names 3",
		"A vs B vs C vs D, triple threat":         "refused: this says 3 sides, and names 4",
		"A beat B in a free-for-all":              "refused: a free-for-all has three sides or more",
		"A and B beat C and D in a free-for-all":  "refused: this does not say who was on whose side",
		"A beat B & C and D in a free-for-all":    "refused: this does not say who was on whose side",
		"A beat 3 Dock Hands in a free-for-all":   "refused: this does not say who was on whose side",
		"A vs B vs C, Ann won":                    "doubted: ",
		"A beat B vs C":                           `refused: "vs C" was not understood`,
		"A beat B and Cass Threeway":              "doubted: ",
		"A beat B with a Dock Hand":               "is one of the campaign's extras",
		"A beat 3 Sailors":                        "it may be a mob",
		"Three Sailors beat A":                    "it may be a mob",
		"A beat a Sailor":                         "it may be a mob",
		"A beat Sailor X3":                        "it may be a mob",
		"A Gang of Sailors beat A":                "doubted: A Gang of Sailors",
		"A" + strings.Repeat(" vs Dock Hand", 30): "refused: this has 31 sides, and the limit is 30",

		"A beat B, Heel Stamp":                                  `doubted: Heel Stamp: it is not joined to the others by "and"`,
		"A beat Johnny Knockout":                                "doubted: Johnny Knockout",
		"A beat Cass Oduya in Tokyo":                            `doubted: Cass Oduya in Tokyo: "in" has no capital`,
		"A beat Cass Oduya Temple":                              `"Temple" is one of the campaign's divisions`,
		"A Beat Cass Oduya Again":                               "doubted: Cass Oduya Again",
		"Yesterday Cass beat A":                                 "doubted: Yesterday Cass",
		"Finally Cass beat A":                                   "doubted: Finally Cass",
		"cass never beat a":                                     "doubted: cass never",
		"A beat Cass Oduya May 1994":                            "doubted: Cass Oduya May 1994",
		"Did Cass beat B?":                                      "doubted: ",
		strings.Repeat("Salt and Pepper and ", 40) + "A beat B": "refused: this is too long, or can be read in too many ways",
	} {
		if got := read(text); !strings.Contains(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

// Each hint goes in every place that a sentence has.
func TestAHintOfSecrecyNeverGoesUnheard(t *testing.T) {
	places := []string{
		"%: Cass beat A", "% Cass beat A", "Cass % beat A", "A beat Cass %", "A beat Cass, %", "A beat B (%)", "A beat B by KO %",
		"A beat B by armbar %", "A beat B by TKO (%)", "A beat B with a Jab %", "A beat B at May Day %", "A beat B at the docks %",
		"A vs B on 7 May 1994 %", "a beat cass %",
	}
	for _, hint := range []string{
		"secret", "SECRET", "Secret", "secretly", "in secret", "in a secret bout", "--secret", "secert", "top-secret", "not public",
		"GM only", "GM Only", "off the record", "off-screen", "hidden", "in private", "hush-hush", "unlisted", "Confidential",
		"don't publish", "players don't know", "no witnesses", "under wraps", "behind closed doors", "spoiler", "keep it quiet",
		"dont post",
	} {
		for _, place := range places {
			text := strings.Replace(place, "%", hint, 1)
			got := read(text)
			if !strings.HasSuffix(got, ", secret") && !strings.HasPrefix(got, "refused: ") && !strings.HasPrefix(got, "doubted: ") {
				t.Errorf("%s is public, as %s", text, got)
			}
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
